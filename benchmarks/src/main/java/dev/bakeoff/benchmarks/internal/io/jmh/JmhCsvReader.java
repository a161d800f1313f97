package dev.bakeoff.benchmarks.internal.io.jmh;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.text.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads what JMH writes with {@code -rf csv} and {@code -rf scsv}. */
public final class JmhCsvReader {

  /** A spreadsheet may put a title, empty rows or a line such as "sep=;" before the header. */
  private static final int MAX_LINES_BEFORE = 20;

  private static final String NAME = "Benchmark";
  private static final String PARAM = "Param: ";

  private JmhCsvReader() {}

  /** Returns nothing if the text is of another kind. */
  public static Optional<List<JmhResult>> read(String text) {
    return Stream.of(",", ";", "\t")
        .filter(
            delimiter ->
                text.lines().limit(MAX_LINES_BEFORE).anyMatch(line -> isHeader(line, delimiter)))
        .findFirst()
        .map(delimiter -> read(text, delimiter));
  }

  private static boolean isHeader(String line, String delimiter) {
    List<String> cells =
        Stream.of(line.replace("\"", "").split(delimiter)).map(String::strip).toList();
    // JMH's text table says "Units".
    return cells.size() > 1 && cells.contains(NAME) && !cells.contains("Units");
  }

  private static List<JmhResult> read(String text, String delimiter) {
    var rows = new JmhScoreRows();
    try (CSVParser csv =
        CSVParser.parse(
            text, CSVFormat.DEFAULT.builder().setDelimiter(delimiter).setTrim(true).get())) {
      List<String> header = List.of();
      for (CSVRecord record : csv) {
        try {
          // Files that were joined have a header each, and a spreadsheet may leave empty rows.
          if (record.toList().contains(NAME)
              && (header.isEmpty() || record.toList().contains("Score"))) {
            header = header(record);
          } else if (!header.isEmpty() && !String.join("", record).isEmpty()) {
            add(header, record.toList(), rows);
          }
        } catch (BadInputException e) {
          throw new BadInputException("line " + csv.getCurrentLineNumber() + ": " + e.getMessage());
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(
          "not valid CSV: " + requireNonNullElse(e.getCause(), e).getMessage());
    }
    return rows.results(true);
  }

  private static List<String> header(CSVRecord record) {
    List<String> header =
        record.stream().map(name -> name.startsWith("Score Error") ? "Score Error" : name).toList();
    for (String column : List.of("Mode", "Score", "Unit")) {
      if (!header.contains(column)) {
        throw new BadInputException("the header lacks the column " + column);
      }
    }
    return header;
  }

  private static void add(List<String> header, List<String> cells, JmhScoreRows rows) {
    if (cells.size() != header.size()) {
      throw new BadInputException(
          "it has %s, where the header has %d"
              .formatted(Words.count(cells.size(), "field"), header.size()));
    }
    UnaryOperator<String> cell =
        name -> header.contains(name) ? cells.get(header.indexOf(name)) : "";
    Map<String, String> params = new TreeMap<>();
    header.stream()
        .filter(name -> name.startsWith(PARAM) && !cell.apply(name).isEmpty())
        .forEach(name -> params.put(name.substring(PARAM.length()), cell.apply(name)));
    String threads = cell.apply("Threads");
    if (!threads.matches("\\d{0,6}")) {
      throw new BadInputException("'" + Words.cut(threads, 20) + "' is not a number of threads");
    }
    rows.add(
        cell.apply(NAME),
        cell.apply("Mode"),
        params,
        threads.isEmpty() ? 1 : Integer.parseInt(threads),
        cell.apply("Score"),
        cell.apply("Score Error"),
        cell.apply("Unit"));
  }
}
