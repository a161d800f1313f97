package dev.bakeoff.benchmarks.internal.report;

import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Coverage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Says which lines the cross-check never reached, and which the race does not. */
public final class CoverageText {
  private static final int MAX_STRATEGIES = 4;
  private static final int MAX_RANGES = 4;

  /** The timed inputs are said to miss a part of so many lines, if that is over half. */
  private static final int LARGE_PART = 5;

  private CoverageText() {}

  /** A sentence for each strategy of this problem that has such lines. */
  static List<String> of(Report report, String problem) {
    List<String> sentences =
        report.coverage().stream()
            .filter(coverage -> coverage.problem().equals(problem))
            .sorted(Comparator.comparingDouble(c -> (double) c.reached() / Math.max(1, c.lines())))
            .map(CoverageText::of)
            .filter(sentence -> !sentence.isEmpty())
            .toList();
    return sentences.size() <= MAX_STRATEGIES
        ? sentences
        : Stream.concat(
                sentences.stream().limit(MAX_STRATEGIES - 1),
                Stream.of(
                    "The JSON has the lines of %d more."
                        .formatted(sentences.size() - MAX_STRATEGIES + 1)))
            .toList();
  }

  /** Empty if there is nothing to say. */
  public static String of(Coverage coverage) {
    int untimed = coverage.lines() - coverage.timed();
    boolean partlyTimed =
        coverage.timed() > 0 && untimed >= LARGE_PART && untimed > coverage.timed();
    if (coverage.missed().isEmpty()) {
      return partlyTimed
          ? "The timed inputs reach only %d of the %d lines of %s."
              .formatted(coverage.timed(), coverage.lines(), coverage.id())
          : "";
    }
    return "Reached %d of %d lines of %s; never %s.%s"
        .formatted(
            coverage.reached(),
            coverage.lines(),
            coverage.id(),
            Words.shortenedList(ranges(coverage.missed()), MAX_RANGES),
            partlyTimed ? " The timed inputs reach only " + coverage.timed() + "." : "");
  }

  /** As {@code Parser.java:88-90}, with the file only where it changes. */
  private static List<String> ranges(List<Coverage.Line> lines) {
    List<String> ranges = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Coverage.Line first = lines.get(i);
      boolean newFile = i == 0 || !lines.get(i - 1).file().equals(first.file());
      while (i + 1 < lines.size()
          && lines.get(i + 1).equals(new Coverage.Line(first.file(), lines.get(i).line() + 1))) {
        i++;
      }
      ranges.add(
          (newFile ? first.file() + ":" : "")
              + first.line()
              + (lines.get(i).equals(first) ? "" : "-" + lines.get(i).line()));
    }
    return ranges;
  }
}
