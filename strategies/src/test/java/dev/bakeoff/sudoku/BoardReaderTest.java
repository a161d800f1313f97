package dev.bakeoff.sudoku;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bakeoff.core.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BoardReaderTest {
  private static final String LINE =
      "..8.4..6.4..7..1...6...3..5.1...7..28..2.1..62..9...3.9..4...1...5..9..3.7..5.2..";

  /** Each record as its 81 cells, or as "line: cause". */
  private static List<String> read(BoardReader reader, byte[] bytes, List<String> notes) {
    List<String> records = new ArrayList<>();
    try {
      reader.read(
          new ByteArrayInputStream(bytes),
          new BoardReader.Listener() {
            @Override
            public void board(long line, Board board) {
              records.add(board.toString());
            }

            @Override
            public void malformed(long line, String cause) {
              records.add(line + ": " + cause);
            }

            @Override
            public void note(String sentence) {
              notes.add(sentence);
            }
          });
    } catch (BadInputException e) {
      records.add("fatal: " + e.getMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return records;
  }

  private static List<String> read(String text) {
    return read(BoardReader.anyLayout(), text.getBytes(UTF_8), new ArrayList<>());
  }

  private static List<String> rows(String line, UnaryOperator<String> write) {
    return IntStream.range(0, 9)
        .mapToObj(r -> write.apply(line.substring(9 * r, 9 * r + 9)))
        .toList();
  }

  private static String grid(String line, UnaryOperator<String> write) {
    return String.join("\n", rows(line, write)) + "\n";
  }

  private static String apart(String cells, String separator) {
    return String.join(separator, cells.split("", 0));
  }

  private static String banded(String grid, String between) {
    return grid.replaceAll("((?:.*\n){3})", "$1" + between + "\n");
  }

  private static String blanks(String line, String symbol) {
    return line.chars().filter(c -> c == '.').count() < 9 ? line : line.replace(".", symbol);
  }

  private static final Map<String, UnaryOperator<String>> LAYOUTS =
      Map.ofEntries(
          Map.entry("bare", b -> b + "\n"),
          Map.entry("id and rating", b -> "00a1b2c3d4e5 " + b.replace('.', '0') + "  7.2\n"),
          Map.entry("comment", b -> "# 12.5\n" + b + " # easy, 3.1\n"),
          Map.entry("csv", b -> "17,\"hard, very\",\"" + b + "\",3.5\n"),
          Map.entry("spreadsheet error", b -> "#" + b + "\n#N/A," + b + "\n"),
          Map.entry("tsv", b -> "\t" + b + "\tnote\n"),
          Map.entry(
              "81 fields", b -> apart(b.replaceFirst("\\.", "0"), ",").replace(".", "") + "\n"),
          Map.entry("rows in a line", b -> String.join(" ", rows(b, r -> r)) + "\n"),
          Map.entry("titled", b -> "Grid 01\n" + grid(b.replace('.', '0'), r -> r)),
          Map.entry("back to back", b -> grid(b, r -> r)),
          Map.entry("bands", b -> banded(grid(b, r -> apart(r, " ")), "")),
          Map.entry("double spaced", b -> grid(b, r -> r + "\n") + "\n"),
          Map.entry("ruled", b -> banded(grid(b, r -> r.replaceAll("(...)", "$1|")), "---------")),
          Map.entry(
              "framed",
              b -> "+---+\n" + banded(grid(b, r -> "| " + apart(r, " ") + " |"), "+---+")),
          Map.entry("box drawing", b -> banded(grid(b, r -> "║" + apart(r, "│")), "╠══╪══╣")),
          Map.entry("empty fields", b -> grid(b, r -> apart(r, ",").replace(".", "")) + "\n"),
          Map.entry("empty tabs", b -> grid(b, r -> apart(r, "\t").replace(".", "")) + "\n"),
          Map.entry(
              "closed fields", b -> grid(b, r -> apart(r, ";").replace(".", "") + ";") + "\n"),
          Map.entry("dashes", b -> grid(blanks(b, "-"), r -> r) + "\n"),
          Map.entry("stars", b -> grid(blanks(b, "*"), r -> apart(r, " ")) + "\n"),
          Map.entry("crosses", b -> blanks(b, "X") + "\n"),
          Map.entry("json strings", b -> rows(b, r -> "[\"" + apart(r, "\",\"") + "\"]") + "\n"),
          Map.entry(
              "json numbers",
              b -> rows(b.replace('.', '0'), r -> "[" + apart(r, ",") + "]") + "\n"),
          Map.entry(
              "numpy",
              b ->
                  "["
                      + String.join(
                          "\n ", rows(b.replace('.', '0'), r -> "[" + apart(r, " ") + "]"))
                      + "]\n"),
          Map.entry("json rows", b -> rows(b, r -> "\"" + r + "\"") + "\n"),
          Map.entry("json flat", b -> "[" + apart(b.replace('.', '0'), ",") + "]\n"),
          Map.entry(
              "json object", b -> "{\"id\": 3, \"tags\": [1, 2], \"puzzle\": \"" + b + "\"}\n"));

  @Provide
  Arbitrary<Board> boards() {
    return Arbitraries.frequencyOf(
        Tuple.of(8, Boards.nearMisses()),
        Tuple.of(1, Arbitraries.longs().map(seed -> Boards.solved(new Random(seed)))),
        Tuple.of(1, Arbitraries.just(Board.of(new int[81]))));
  }

  @Provide
  Arbitrary<String> encodings() {
    return Arbitraries.of("UTF-8", "UTF-16LE", "UTF-16BE");
  }

  @Provide
  Arbitrary<String> lineEnds() {
    return Arbitraries.of("\n", "\r\n", "\r");
  }

  @Property(seed = "1", tries = 200)
  void boardsReadBackInEveryLayout(
      @ForAll @Size(min = 1, max = 3) List<@net.jqwik.api.From("boards") Board> boards,
      @ForAll("encodings") String encoding,
      @ForAll("lineEnds") String lineEnd) {
    List<String> lines = boards.stream().map(Board::toString).toList();
    LAYOUTS.forEach(
        (name, layout) -> {
          String text = lines.stream().map(layout).collect(Collectors.joining());
          byte[] bytes =
              ("\uFEFF" + text.replace("\n", lineEnd)).getBytes(Charset.forName(encoding));
          assertThat(read(BoardReader.anyLayout(), bytes, new ArrayList<>()))
              .as("%s:%n%s", name, text)
              .isEqualTo(lines);
        });
  }

  @Property(seed = "2", tries = 3_000)
  void damageNeverCrashesTheReaders(@ForAll @Size(max = 12) byte[] junk, @ForAll long seed) {
    var random = new Random(seed);
    List<String> names = LAYOUTS.keySet().stream().sorted().toList();
    String text = LAYOUTS.get(names.get(random.nextInt(names.size()))).apply(LINE).repeat(2);
    byte[] bytes = text.getBytes(UTF_8);
    byte[] symbols = "[]{},\"\n\t |-0:#".getBytes(UTF_8);
    for (byte b : junk) {
      bytes[random.nextInt(bytes.length)] =
          random.nextBoolean() ? b : symbols[random.nextInt(symbols.length)];
    }
    for (BoardReader reader :
        List.of(BoardReader.anyLayout(), BoardReader.strict(), BoardReader.column("2"))) {
      assertThat(read(reader, junk, new ArrayList<>())).isNotEmpty();
      assertThat(
              read(
                  reader,
                  Arrays.copyOf(bytes, 1 + random.nextInt(bytes.length)),
                  new ArrayList<>()))
          .isNotEmpty();
    }
  }

  static Stream<Arguments> damaged() {
    String grid = grid(LINE, r -> r);
    String bands = banded(grid, "");
    return Stream.of(
        Arguments.of(LINE.substring(1) + "\n" + LINE, "1: the board has 80 cells"),
        Arguments.of(LINE + "1\n" + LINE, "1: the board has 82 cells"),
        Arguments.of("a " + LINE.substring(40) + "\nb " + LINE, "1: the board has 41 cells"),
        Arguments.of(
            "id,board\n1,5.3E+80\n2," + LINE, "2: '5.3E+80' is a board that a spreadsheet"),
        Arguments.of(
            "puzzle,solution\n" + LINE.replace('.', ' ') + "," + LINE + "\n" + LINE + ",",
            "2: column 1 holds '8 4"),
        Arguments.of("1;5,3E+80\n2;" + LINE, "1: '5,3E+80' is a board that a spreadsheet"),
        Arguments.of(LINE.replace("8.4", "8X4") + "\n" + LINE, "1: row 1, column 4 holds 'X'"),
        Arguments.of(grid.substring(10) + "\n" + grid, "1: the grid has 8 rows"),
        Arguments.of("Grid 1\n123456789\n" + grid + "Grid 2\n" + grid, "2: the grid has 10 rows"),
        Arguments.of(bands.substring(10) + bands, "1: the grid has 8 rows"),
        Arguments.of("123456789\n" + bands + bands, "1: the grid has 10 rows"),
        Arguments.of(grid.replace("4..7..1..", "4..7") + grid, "1: row 2 (line 2) has 4 cells"),
        Arguments.of("[\"" + LINE + "1\",\n\"" + LINE + "\"]", "1: the board has 82 cells"));
  }

  @ParameterizedTest
  @MethodSource("damaged")
  void aDamagedRecordIsNamedAndTheNextIsStillRead(String text, String cause) {
    assertThat(read(text))
        .satisfiesExactly(
            bad -> assertThat(bad).startsWith(cause), good -> assertThat(good).isEqualTo(LINE));
  }

  @Test
  void aMissingBoardDoesNotLetTheOtherColumnIn() {
    String solved = Boards.solved(new Random(1)).toString();
    byte[] table = ("quiz,solution\n" + LINE + "," + solved + "\n," + solved).getBytes(UTF_8);
    List<String> notes = new ArrayList<>();

    assertThat(read(BoardReader.anyLayout(), table, notes))
        .containsExactly(LINE, "3: column 1 holds nothing, not a board");
    assertThat(notes).anyMatch(note -> note.contains("--column"));
    assertThat(read(BoardReader.column("Solution"), table, notes)).containsExactly(solved, solved);
    assertThat(read(BoardReader.column("answer"), table, notes))
        .singleElement()
        .asString()
        .contains("column 1 and 2");
  }

  @Test
  void aDamagedJsonFieldIsNeitherDroppedNorReplaced() {
    assertThat(
            read(
                "{'puzzle': '%s'}\n{'puzzle': '535'}\n{'solution': '%1$s', 'puzzle': null}"
                    .formatted(LINE)))
        .containsExactly(
            LINE,
            "2: the field 'puzzle' holds no whole board",
            "3: the field 'puzzle' holds no whole board");
  }

  @Test
  void endlessInputIsRefused() {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return '1';
          }

          @Override
          public int read(byte[] into, int offset, int length) {
            Arrays.fill(into, offset, offset + length, (byte) '1');
            return length;
          }
        };
    assertThatThrownBy(
            () ->
                BoardReader.anyLayout()
                    .read(endless, BoardReader.failFast(new ArrayList<>(), note -> {})))
        .hasMessage("line 1 is longer than the limit of 1 MiB");
    assertThat(read("[".repeat(100_000))).singleElement().asString().contains("nested deeper");
    assertThat(read("Just words\n")).singleElement().asString().startsWith("fatal: no board found");
  }

  @Test
  void linesMayStraddleTheBuffer() {
    assertThat(read((LINE + "\r\n").repeat(5_000) + "1" + LINE))
        .hasSize(5_001)
        .containsOnly(LINE, "5001: the board has 82 cells, not 81");
  }

  @Test
  void theStrictFormGuessesNothing() {
    String grid = grid(LINE, r -> r);
    assertThat(Board.parse("\uFEFF\r\n" + grid(LINE, r -> apart(r, ",\u00A0\t") + "\r\n")))
        .hasToString(LINE);
    assertThatThrownBy(() -> Board.parse(LINE)).hasMessage("line 1: row 1 has 81 cells, not 9");
    assertThatThrownBy(() -> Board.parse(grid.replace('.', '_')))
        .hasMessageContaining("row 1, column 1 holds '_'");
    assertThatThrownBy(() -> Board.parse(grid + grid)).hasMessageStartingWith("line 10:");
    assertThatThrownBy(() -> Board.parse("")).hasMessageContaining("ends after 0");
  }
}
