package dev.bakeoff.benchmarks.internal.report;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.report.page.Page;
import dev.bakeoff.core.internal.analysis.BuildChanges;
import dev.bakeoff.core.internal.analysis.SlowdownAttribution;
import dev.bakeoff.core.internal.analysis.Standings;
import dev.bakeoff.core.internal.run.SourceProfile;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Row;
import dev.bakeoff.core.results.Why;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where the time went, in two or three lines for each row. */
public final class WhySection {
  /** A line with less is not worth the reader's time, unless it is the costliest. */
  private static final double NOTABLE = 0.1;

  private static final int CODE_WIDTH = 60;

  private WhySection() {}

  static void ranking(Standings standings, List<SourceProfile> studies, Page page) {
    var text = new StringJoiner("\n");
    for (Row row : standings.rows()) {
      SourceProfile.find(studies, standings.raceCase(), row.id())
          .map(SourceProfile::why)
          .ifPresent(
              why -> {
                text.add("%s: %s".formatted(why.id(), remarks(why)));
                notable(why.lines(), NOTABLE, 2)
                    .forEach(line -> text.add(line(percent(line.share()), line)));
              });
    }
    if (text.length() > 0) {
      page.paragraph("Where the time goes:");
      page.verbatim(text.toString());
    }
  }

  /** For a change that is not shown to be harmless. */
  public static void extraTime(BuildChanges.Line change, List<SourceProfile> studies, Page page) {
    Double ratio = change.change().ratio();
    List<SourceProfile> both = builds(change, studies);
    if (both.size() < 2
        || ratio == null
        || ratio <= 1
        || change.change().verdict() == Change.Kind.WITHIN) {
      return;
    }
    Why old = both.get(0).why();
    Why now = both.get(1).why();
    var text = new StringJoiner("\n");
    notable(SlowdownAttribution.of(old, now, ratio), NOTABLE * (ratio - 1), 3)
        .forEach(line -> text.add(line("+" + percent(line.share()), line)));
    page.paragraph(
        "Where the extra time of %s on %s went, as a share of the old time:"
            .formatted(change.change().id(), change.raceCase().title()));
    page.verbatim(text.add("old: " + remarks(old)).add("new: " + remarks(now)).toString());
  }

  /** The old and the new, where they were studied. */
  public static List<SourceProfile> builds(BuildChanges.Line change, List<SourceProfile> studies) {
    return Stream.of(Variant.Build.values())
        .flatMap(
            build ->
                SourceProfile.find(
                    studies,
                    change.raceCase(),
                    new SubjectId(change.change().id(), build).toString())
                    .stream())
        .toList();
  }

  private static List<Why.Line> notable(List<Why.Line> lines, double least, int limit) {
    return IntStream.range(0, Math.min(limit, lines.size()))
        .filter(i -> i == 0 || lines.get(i).share() >= least)
        .mapToObj(lines::get)
        .toList();
  }

  private static String line(String share, Why.Line line) {
    return "%6s  %s  %s"
        .formatted(
            share,
            place(line),
            Words.cut(requireNonNullElse(line.code(), "in " + line.method()), CODE_WIDTH));
  }

  public static String place(Why.Line line) {
    return line.line() > 0 ? line.file() + ":" + line.line() : line.file();
  }

  /** What is known of it apart from its lines. */
  public static String remarks(Why why) {
    List<String> types =
        why.allocations().stream()
            .filter(allocation -> allocation.share() >= NOTABLE)
            .limit(3)
            .map(
                a ->
                    a.type().substring(a.type().lastIndexOf('.') + 1).replace('$', '.')
                        + " "
                        + percent(a.share()))
            .toList();
    var text = new StringJoiner("; ");
    text.add(types.isEmpty() ? "no allocation seen" : "allocates " + String.join(", ", types));
    text.add("collector " + percent(why.gcShare()) + " of the time");
    if (why.sampledShare() < SourceProfile.LEAST_SAMPLED) {
      text.add("mostly waits or copies arrays, so the shares of its lines are approximate");
    }
    double outside = 1 - why.lines().stream().mapToDouble(Why.Line::share).sum();
    if (outside > 0.5) {
      text.add(percent(outside) + " is on no line of yours");
    }
    return text.toString();
  }

  public static String percent(double share) {
    return Math.round(100 * share) + "%";
  }
}
