package dev.bakeoff.benchmarks.internal.io.jmh;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.BadInputException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the table that JMH prints last, alone or anywhere in a console log. */
public final class JmhTableReader {
  /** No row is nearly so long, and the patterns would be slow on one that was. */
  private static final int MAX_LINE = 4_000;

  private static final Pattern COLOUR = Pattern.compile("\u001b\\[[\\d;]*[A-Za-z]");
  private static final Pattern WORD = Pattern.compile("\\S+");
  private static final Set<String> MODES = Set.of("thrpt", "avgt", "sample", "ss");

  /**
   * What follows the mode: a count, a score or "about" and a power of ten, an error, and a unit.
   * The signs are often mangled by an encoding. A score always has decimals, and a count never.
   */
  private static final Pattern FIGURES =
      Pattern.compile(
          "(?:\\d+ )?(?:(?<score>-?\\d+[.,]\\d+|NaN)(?: ?[^\\s\\d]{0,3}? ?(?<error>\\d+[.,]\\d+|NaN))?|[^\\s\\d]{1,3} (?:0|10\\S*)) (?<unit>[^\\s\\d]\\S*)");

  private final JmhScoreRows rows = new JmhScoreRows();

  /** From "Benchmark" to "Mode". */
  private List<MatchResult> header = List.of();

  /** How many words a build tool puts before each line. */
  private int prefix;

  private final JmhLogReader log;
  private boolean inTable;

  private JmhTableReader(JmhLogReader log) {
    this.log = log;
  }

  /** Returns nothing if the text holds no such table. */
  public static Optional<List<JmhResult>> read(String text, JmhLogReader log) {
    var table = new JmhTableReader(log);
    Iterator<String> lines = text.lines().iterator();
    for (int number = 1; lines.hasNext(); number++) {
      String line = lines.next();
      try {
        String plain =
            line.length() > MAX_LINE
                ? ""
                : COLOUR.matcher(line).replaceAll("").replace('\u00a0', ' ');
        log.readLine(plain, number);
        table.readLine(plain);
      } catch (BadInputException e) {
        throw new BadInputException("line " + number + ": " + e.getMessage());
      }
    }
    return table.header.isEmpty()
        ? Optional.empty()
        : Optional.of(table.rows.results(log.allForked));
  }

  private void readLine(String line) {
    List<MatchResult> found = WORD.matcher(line).results().toList();
    List<String> words = found.stream().map(MatchResult::group).toList();
    int start = words.indexOf("Benchmark");
    if (start >= 0 && words.indexOf("Mode") > start && words.contains("Units")) {
      header = found.subList(start, words.indexOf("Mode") + 1);
      prefix = start;
      inTable = true;
      return;
    }
    int mode = words.size() - 1;
    while (mode > prefix && !MODES.contains(words.get(mode))) {
      mode--;
    }
    if (header.isEmpty() || mode <= prefix) {
      inTable = false;
      return;
    }
    Matcher figures = FIGURES.matcher(String.join(" ", words.subList(mode + 1, words.size())));
    if (figures.matches()) {
      JmhLogReader.Heading heading = log.heading(words.get(prefix));
      rows.add(
          heading.name(),
          words.get(mode),
          params(line, found.subList(prefix, mode + 1)),
          heading.threads(),
          requireNonNullElse(figures.group("score"), "0"),
          requireNonNullElse(figures.group("error"), ""),
          figures.group("unit"));
      inTable = true;
    } else if (inTable) {
      throw new BadInputException("this row of JMH's table is cut short or damaged");
    }
  }

  /**
   * A value may hold spaces, and then only its column shows where it ends. Columns are aligned on
   * the right.
   */
  private Map<String, String> params(String line, List<MatchResult> row) {
    int shift = row.get(row.size() - 1).end() - header.get(header.size() - 1).end();
    Map<String, String> params = new TreeMap<>();
    int from = row.get(0).end();
    for (int i = 1; i < header.size() - 1; i++) {
      int to = row.size() == header.size() ? row.get(i).end() : header.get(i).end() + shift;
      if (to < from || !Character.isWhitespace(line.charAt(to))) {
        throw new BadInputException("its params do not line up with the table's header");
      }
      String value = line.substring(from, to).strip();
      if (!value.equals("N/A")) {
        params.put(header.get(i).group().replaceAll("^\\(|\\)$", ""), value);
      }
      from = to;
    }
    return params;
  }
}
