package dev.bakeoff.benchmarks.internal.calls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bakeoff.benchmarks.Calls;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("ArrayRecordComponent") // As the records of real calls have.
class CallReaderTest {
  static final class ListNode {
    int val;
    ListNode next;
  }

  static final class TreeNode {
    int val;
    TreeNode left;
    TreeNode right;
  }

  record Board(char[][] board) {}

  record TwoSum(int[] nums, int target) {}

  record Nodes(ListNode head, TreeNode root, List<List<String>> words) {}

  @TempDir Path folder;

  private <T extends Record> List<String> read(Class<T> call, String text) throws Exception {
    return read(call, Files.writeString(folder.resolve("calls"), text));
  }

  private static <T extends Record> List<String> read(Class<T> call, Path file) throws Exception {
    return Calls.reader(call).read(file).stream().map(ValuePrinter::show).toList();
  }

  @Test
  void aFileAsPeopleSaveItReadsAsACleanOne() throws Exception {
    assertThat(read(TwoSum.class, "\uFEFF[[2,7],9]\r\n\r\n  [\n [ ],\n -1 ]"))
        .containsExactly("TwoSum[nums=[2, 7], target=9]", "TwoSum[nums=[], target=-1]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[[[\"5\",\".\"],[\"1\",\"2\"]]]",
        "[[\"5\",\".\"],[\"1\",\"2\"]]",
        "[[\"5.\",\"12\"]]"
      })
  void aSoleArgumentMayStandBare(String line) throws Exception {
    assertThat(read(Board.class, line)).containsExactly("Board[board=[[5, .], [1, 2]]]");
  }

  @Test
  void listsAndTreesAreArrays() throws Exception {
    assertThat(read(Nodes.class, "[[1,2],[1,null,2,3],[[\"a\"]]]\n[[],[],null]"))
        .containsExactly(
            "Nodes[head=ListNode[val=1, next=ListNode[val=2, next=null]], root=TreeNode[val=1, left=null, right=TreeNode[val=2, left=TreeNode[val=3, left=null, right=null], right=null]], words=[[\"a\"]]]",
            "Nodes[head=null, root=null, words=null]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [[1,2]]              | it has 1 value
          [[1,2.5],3]          | nums[1]: Cannot coerce Floating-point value
          [[1],null]           | target: Cannot map `null`
          [[1],3000000000]     | target: Numeric value
          nums = [1], target=2 | this is not JSON
          """)
  void aBadLineIsNamedWithItsCause(String line, String cause) {
    assertThatThrownBy(() -> read(TwoSum.class, "[[],0]\n" + line))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("line 2: " + cause)
        .hasMessageEndingWith("[nums, target]");
  }

  /** Files of this version must go on being read. */
  @Test
  void aRecordingOfVersion1IsRead() throws Exception {
    Path sample = Path.of(getClass().getResource("/calls-v1.bin").toURI());

    assertThat(read(TwoSum.class, sample)).containsExactly("TwoSum[nums=[2, 7], target=9]");
    assertThatThrownBy(() -> read(Board.class, sample))
        .hasMessageContaining("takes (int[],int), and these take (char[][])");
    byte[] whole = Files.readAllBytes(sample);
    Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(whole, whole.length - 1));
    assertThatThrownBy(() -> read(TwoSum.class, cut)).hasMessageContaining("cut short");
    assertThatThrownBy(() -> read(TwoSum.class, "bakeoff calls 2\n"))
        .hasMessageContaining("later Bakeoff");
  }
}
