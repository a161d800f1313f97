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
import net.jqwik.api.Tag;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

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

  /** Nine lists in a list, with the given brackets and with each cell between two quotes. */
  private static String nested(String line, String open, String close, String quote) {
    List<String> rows =
        rows(line, r -> open + quote + apart(r, quote + ", " + quote) + quote + close);
    return open + String.join(", ", rows) + close;
  }

  private static String numbers(String line) {
    return nested(line.replace('.', '0'), "[", "]", "");
  }

  /** A grid whose rows begin with the labels, each put in the format. */
  private static String labelled(String grid, String labels, String format) {
    List<String> rows = grid.lines().toList();
    return IntStream.range(0, rows.size())
        .mapToObj(r -> format.formatted(labels.charAt(r), rows.get(r)) + "\n")
        .collect(Collectors.joining());
  }

  private static String withRow(String grid, int row, String text) {
    List<String> rows = new ArrayList<>(grid.lines().toList());
    rows.set(row - 1, text);
    return String.join("\n", rows) + "\n";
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
          Map.entry("python", b -> "board = " + nested(b, "[", "]", "'") + "\nprint(board)\n"),
          Map.entry("python none", b -> numbers(b).replace("0", "None") + "\n"),
          Map.entry("tuples", b -> "check(" + nested(b, "(", ")", "\"") + ", True)\n"),
          Map.entry(
              "leetcode", b -> "Input: board = " + nested(b, "[", "]", "\"") + "\nOutput: true\n"),
          Map.entry("javascript", b -> "const b1 = " + numbers(b) + ";\nsolve(b1);\n"),
          Map.entry("java", b -> "char[][] b = new char[][] " + nested(b, "{", "}", "'") + ";\n"),
          Map.entry("java rows", b -> "var b = " + nested(b, "new char[] {", "}", "'") + ";\n"),
          Map.entry("java value", b -> nested(b.replace('.', '0'), "{", "}", "") + "\n"),
          Map.entry("java printed", b -> nested(b, "[", "]", "") + "\n"),
          Map.entry("rows in code", b -> "b = " + rows(b, r -> "\"" + r + "\"") + "\n"),
          Map.entry("flat in code", b -> "b = [" + apart(b, ",") + "]\n"),
          Map.entry(
              "code over lines", b -> "b = np.array(" + numbers(b).replace("], ", "],\n") + ")\n"),
          Map.entry(
              "java over lines",
              b -> "int[][] b = {\n" + grid(b, r -> "{" + apart(r, ",") + "},") + "};\n"),
          Map.entry("list in tsv", b -> numbers(b) + "\ttrue\tsee [1]\n"),
          Map.entry("list in csv", b -> "7,\"" + nested(b, "[", "]", "\"\"") + "\",true\n"),
          Map.entry("list in bare csv", b -> numbers(b) + ",true\n"),
          Map.entry("list in json text", b -> "{\"board\": \"" + numbers(b) + "\"}\n"),
          Map.entry(
              "numbered",
              b ->
                  "  1 2 3 4 5 6 7 8 9\n"
                      + labelled(grid(b, r -> apart(r, " ")), "123456789", "%s %s")),
          Map.entry(
              "numbered all round",
              b ->
                  " 123456789\n\n"
                      + labelled(grid(b, r -> r), "987654321", "%s|%s|%1$s")
                      + " 123456789\n\n"),
          Map.entry(
              "lettered rows",
              b ->
                  "123 456 789\n---------\n"
                      + banded(labelled(grid(b, r -> r), "ABCDEFGHI", "%s | %s"), "")),
          Map.entry(
              "lettered columns",
              b -> "A B C D E F G H I\n" + labelled(grid(b, r -> r), "123456789", "%s: %s")),
          Map.entry(
              "named rows", b -> labelled(grid(b, r -> apart(r, " ")), "123456789", "Row %s: %s")),
          Map.entry(
              "data frame",
              b ->
                  ",0,1,2,3,4,5,6,7,8\n"
                      + labelled(
                          grid(b, r -> apart(r, ",").replace(".", "")), "012345678", "%s,%s")),
          Map.entry(
              "named fields",
              b ->
                  "row,c1,c2,c3,c4,c5,c6,c7,c8,c9\n"
                      + labelled(
                          grid(b, r -> apart(r, ",").replace(".", "")), "123456789", "r%s,%s")),
          Map.entry(
              "floats",
              b -> grid(b, r -> apart(r, ",").replace(".", "").replaceAll("\\d", "$0.0")) + "\n"),
          Map.entry(
              "numpy floats",
              b ->
                  numbers(b).replace("], ", "]\n").replace(",", "").replaceAll("\\d", "$0.")
                      + "\n"),
          Map.entry("json floats", b -> numbers(b).replaceAll("\\d", "$0.0") + "\n"),
          Map.entry(
              "labelled and closed",
              b -> labelled(grid(b, r -> apart(r, ",")), "123456789", "%s,%s,")),
          Map.entry("dated", b -> "2024.1.15\n" + grid(b, r -> r)),
          Map.entry("nine-letter title", b -> "Sudoku_01\n" + banded(grid(b, r -> r), "")),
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
  @Tag("slow")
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
  @Tag("slow")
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
        Arguments.of(grid.replace("4..7..1..", "4..7") + grid, "2: row 2 has 4 cells"),
        Arguments.of(withRow(grid, 5, "8..2.1..z") + grid, "5: row 5, column 9 holds 'z'"),
        Arguments.of(withRow(grid, 5, "8..2 lO.") + grid, "5: row 5 has 7 cells"),
        Arguments.of(withRow(grid, 5, "8,,4,2,3,1,5,7,9,6") + grid, "5: row 5 has 10 cells"),
        Arguments.of(withRow(grid, 5, "n/a,,,2,,1,,,6") + grid, "5: row 5, column 1 holds 'n/a'"),
        Arguments.of(
            withRow(grid, 5, "8 . . 2 . 1. . . 6") + grid, "5: row 5, column 6 holds '1.'"),
        Arguments.of(
            "b = " + numbers(LINE).replaceFirst("8", "") + "\n" + LINE,
            "1: row 1, column 3 holds ','"),
        Arguments.of(
            labelled(
                    withRow(grid(LINE, r -> apart(r, ",")), 2, "4,,,,7,,,1,,"),
                    "123456789",
                    "%s,%s")
                + LINE,
            "2: row 2 has 10 cells"),
        Arguments.of(grid.replace('.', 'O') + "\n" + grid, "1: row 1, column 1 holds 'O'"),
        Arguments.of(
            String.join(" ", rows(LINE, r -> r)).replaceFirst(" 4", "4 ") + "\n" + LINE,
            "1: row 1 has 10 cells"),
        Arguments.of(
            "b = "
                + numbers(LINE).replaceFirst("], \\[4", ", 4], [").replace("[, ", "[")
                + "\n"
                + LINE,
            "1: row 1 has 10 cells"),
        Arguments.of(
            "b = " + numbers(LINE).substring(0, 115) + "\n" + LINE, "1: the grid has 4 rows"),
        Arguments.of(
            "b = " + numbers(LINE).replaceFirst("8", "10") + "\n" + LINE,
            "1: row 1, column 3 holds '10'"),
        Arguments.of(
            "  123456789\n" + labelled(grid.substring(10), "12345678", "%s %s") + LINE,
            "2: the grid has 8 rows"),
        Arguments.of(
            "  123456789\n" + labelled(withRow(grid, 4, ".1...7.."), "123456789", "%s %s") + LINE,
            "5: row 4 has 8 cells"),
        Arguments.of(
            labelled("5,,,,,,,,\n".repeat(9), "123456789", "%s,%s") + LINE,
            "1: each row has 10 fields"),
        Arguments.of(
            numbers(LINE).replace("], ", "],\n").replace("[8", "[11") + "\n\"" + LINE + "\"",
            "5: row 5, column 1 holds '11'"),
        Arguments.of(
            "["
                + apart(LINE.replace('.', '0'), ",\n").replaceFirst("4", "44")
                + "]\n\""
                + LINE
                + "\"",
            "5: row 1, column 5 holds '44'"),
        Arguments.of("[\n\"535\",\n\"" + LINE + "\"]", "2: '535' stands in a list of boards"),
        Arguments.of("[\"" + LINE + "1\",\n\"" + LINE + "\"]", "1: the board has 82 cells"));
  }

  @ParameterizedTest
  @MethodSource("damaged")
  void aDamagedRecordIsNamedAndTheNextIsStillRead(String text, String cause) {
    assertThat(read(text))
        .satisfiesExactly(
            bad -> assertThat(bad).startsWith(cause), good -> assertThat(good).isEqualTo(LINE));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"O98OOOO6O", "ab.8.3..1", "O 9 8 O O O O 6 O", "OO8 OOO O6O", "abcdefg12"})
  void aRowWithLettersIsNamedWhereverItStands(String typo) {
    String grid = grid(LINE, r -> r);
    String cause = "%d: row %d, column 1 holds '" + typo.charAt(0) + "'";
    for (int row = 1; row <= 9; row++) {
      String bad = withRow(grid, row, typo);
      Map.of(
              grid + bad + grid,
              9 + row,
              grid + "Grid 02\n" + bad + "Grid 03\n" + grid,
              10 + row,
              banded(grid + bad + grid, ""),
              12 + row + (row - 1) / 3,
              (grid + "\n" + bad + "\n" + grid).replace("\n", "\n\n"),
              19 + 2 * row)
          .forEach(
              (text, line) ->
                  assertThat(read(text))
                      .as(text)
                      .containsExactly(
                          LINE,
                          cause.formatted(line, 1 + bad.lines().toList().indexOf(typo))
                              + "; a cell is 1 to 9, or . or 0 for empty",
                          LINE));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"2024.1.15", "15.1.2024", "1/15/2024", "2024-1-15", "2024.01.15 10:30"})
  void aDateIsNeverARow(String date) {
    String grid = grid(LINE, r -> r);

    assertThat(read(date + "\n" + grid)).containsExactly(LINE);
    assertThat(read(date + "\n" + grid.substring(10)))
        .containsExactly("2: the grid has 8 rows, not 9");
    assertThat(read(grid.substring(10) + date)).containsExactly("1: the grid has 8 rows, not 9");
  }

  @ParameterizedTest
  @ValueSource(strings = {"123456789", "1987.3.24"})
  void aRowThatLooksLikeAHeadingStaysARow(String row) {
    String board = row + LINE.substring(9);

    assertThat(read(grid(board, r -> r))).containsExactly(board);
  }

  @Test
  void emptyRowsOfASpreadsheetAreSpacingBesideNineFilledOnes() {
    String grid = grid(LINE, r -> apart(r, ",").replace(".", ""));

    assertThat(read("Monday,,,,,,,,\n,,,,,,,,\n" + banded(grid, ",,,,,,,,"))).containsExactly(LINE);
  }

  @Test
  void missingValuesAreEmptyCellsAndAnUnknownBlankIsNeverATitle() {
    for (String blank : List.of("NA", "NaN", "nan")) {
      assertThat(read(grid(LINE, r -> apart(r, ",").replace(".", blank)))).containsExactly(LINE);
    }
    assertThat(read(grid(LINE, r -> apart(r, " ").replace(".", "NaN").replaceAll("\\d", "$0.0"))))
        .containsExactly(LINE);
    for (String blank : List.of("-1", "blank")) {
      assertThat(read(LINE + "\n\n" + grid(LINE, r -> apart(r, ",").replace(".", blank))))
          .hasSize(2)
          .last()
          .asString()
          .contains(blank);
    }
  }

  @Test
  void anIdBesideAColumnForEachCellIsNoCell() {
    String heading =
        IntStream.range(0, 81).mapToObj(i -> ",c" + i).collect(Collectors.joining("", "id", "\n"));
    String row = "," + apart(LINE.replace('.', '0'), ",") + "\n";

    assertThat(read(heading + "17" + row + "5" + row.substring(2)))
        .satisfiesExactly(
            whole -> assertThat(whole).isEqualTo(LINE), cut -> assertThat(cut).contains("80"));
  }

  @Test
  void everyListInALineOfCodeIsReadButOneColumnOfATable() {
    String empty = ".".repeat(81);
    byte[] table = ("quiz\tsolution\n" + numbers(LINE) + "\t" + numbers(empty)).getBytes(UTF_8);

    assertThat(read("boards = [" + numbers(LINE) + ", " + numbers(empty) + "]"))
        .containsExactly(LINE, empty);
    assertThat(read(BoardReader.anyLayout(), table, new ArrayList<>())).containsExactly(LINE);
    assertThat(read(BoardReader.column("solution"), table, new ArrayList<>()))
        .containsExactly(empty);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "b | {'a': [NO, NO], 'b': [YES, YES]} | 2",
        "2 | {'n': 1, 'a': [NO, NO], 'b': [YES, YES], 'c': [NO]} | 2",
        "1 | {'a': [YES], 'b': [NO]} | 1",
        "b | {'b': YES, 'history': [NO, [NO], 'junk'], 'meta': {'c': NO}} | 1",
        "b | [NO, {'a': NO}, {'x': {'a': NO, 'B': YES}}] | 1",
        "easy | {'easy': [{'quiz': YES, 'solution': NO}], 'hard': [{'quiz': NO}]} | 1",
        "2 | [{'a': NO, 'b': YES}, {'b': YES, 'a': NO}] | 2",
      })
  void aColumnOfJsonIsThatFieldAlone(String column, String json, int boards) {
    byte[] bytes =
        json.replace("YES", "'" + LINE + "'")
            .replace("NO", numbers("5".repeat(81)))
            .getBytes(UTF_8);

    assertThat(read(BoardReader.column(column), bytes, new ArrayList<>()))
        .hasSize(boards)
        .containsOnly(LINE);
  }

  @Test
  void aMissingJsonFieldDoesNotLetTheOtherIn() {
    String json = "{'a': '%s', 'b': '%1$s'}\n{'b': '%1$s'}\n{'a': [[]]}".formatted(LINE);
    String damaged = "3: the field 'a' holds no whole board";
    List<String> notes = new ArrayList<>();

    assertThat(read(json)).containsExactly(LINE, "2: the object has no field 'a'", damaged);
    assertThat(read(BoardReader.column("a"), json.getBytes(UTF_8), notes))
        .containsExactly(LINE, damaged);
    assertThat(notes).containsExactly("Left out objects that have boards only in other fields: 1.");
    assertThat(read(BoardReader.column("c"), json.getBytes(UTF_8), notes))
        .containsExactly("fatal: no board found in column 'c'");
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
