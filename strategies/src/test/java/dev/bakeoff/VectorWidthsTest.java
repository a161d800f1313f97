package dev.bakeoff;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.bakeoff.core.Problem;
import dev.bakeoff.knights.KnightsProblem;
import dev.bakeoff.knights.Position;
import dev.bakeoff.knights.Square;
import dev.bakeoff.sudoku.SudokuProblem;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A JVM has one preferred vector width, so each width gets a JVM. A flag can only narrow what the
 * processor has, and other processors than x86 ignore UseAVX.
 */
@Tag("slow")
class VectorWidthsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "-XX:MaxVectorSize=64",
        "-XX:MaxVectorSize=32",
        "-XX:UseAVX=2",
        "-XX:UseAVX=2 -XX:MaxVectorSize=16",
        "-XX:MaxVectorSize=8"
      })
  void vectorStrategiesAreRightAndBoxNothingAtEveryWidth(String flags) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    // With -Xbatch a method is compiled after a count of calls, however busy the machine is.
    command.addAll(
        List.of(
            "--add-modules=jdk.incubator.vector", "-Xbatch", "-XX:+IgnoreUnrecognizedVMOptions"));
    command.addAll(List.of(flags.split(" ")));
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), Exhaustive.class.getName()));
    Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(child.getInputStream().readAllBytes(), UTF_8);

    assertThat(child.waitFor()).as(output).isZero();
    assertThat(output)
        .contains("sudoku: 29160 checked, 0 B a call", "knights: 12000 checked, 0 B a call");
  }

  /** Each input is checked before and after the kernel is compiled. */
  static final class Exhaustive {
    public static void main(String[] args) throws Exception {
      check(new SudokuProblem().problem(), "bitmask", Fixtures.everyPairOfCells());
      check(new KnightsProblem().problem(), "neighbours", oneKnightAmongDecoys());
    }

    /** One knight near the king in each place of the list, among some that share the king's x. */
    private static List<Position> oneKnightAmongDecoys() {
      var random = new Random(1);
      List<Position> positions = new ArrayList<>();
      while (positions.size() < 12_000) {
        List<Square> army = new ArrayList<>();
        for (int i = random.nextInt(100); i > 0; i--) {
          army.add(new Square(random.nextInt(40) == 0 ? 0 : random.nextInt(2_000) - 1_000, 4 + i));
        }
        var near = new Square(random.nextInt(7) - 3, random.nextBoolean() ? 2 : -1);
        army.add(random.nextInt(army.size() + 1), near);
        positions.add(Position.of(new Square(0, 0), army));
      }
      return positions;
    }

    private static void check(Problem<?, ?> problem, String other, List<?> inputs)
        throws Exception {
      var vector = problem.definition().strategy("vector").solver();
      List<Object> answers = inputs.stream().map(i -> Fixtures.solve(problem, other, i)).toList();
      var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
      long bytes = 0;
      for (int pass = 0; pass < 5; pass++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < inputs.size(); i++) {
          if (!vector.solve(problem, inputs.get(i)).equals(answers.get(i))) {
            throw new AssertionError("vector is wrong on " + inputs.get(i));
          }
        }
        bytes = (threads.getCurrentThreadAllocatedBytes() - before) / inputs.size();
      }
      System.out.printf("%s: %d checked, %d B a call%n", problem.name(), inputs.size(), bytes);
    }
  }
}
