package dev.bakeoff.benchmarks;

import dev.bakeoff.benchmarks.internal.files.Json;
import dev.bakeoff.benchmarks.internal.files.ResultFolder;
import dev.bakeoff.core.internal.analysis.Ranking;
import dev.bakeoff.core.internal.analysis.Report;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Run;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The result of {@link Bakeoff#compare}. */
public final class Comparison {
  private final Run run;
  private final Report report;

  Comparison(Run run) {
    this.run = run;
    this.report = Report.of(run);
  }

  /** Returns the strategy that is shown to win on every workload and size, if there is one. */
  public Optional<String> winner() {
    Set<@Nullable String> winners = new HashSet<>();
    report.rankings().forEach(ranking -> winners.add(ranking.winner()));
    return winners.size() == 1 ? Optional.ofNullable(winners.iterator().next()) : Optional.empty();
  }

  /** Returns the names of the strategies that failed, and so were not ranked. */
  public List<String> rejected() {
    return report.rejected().stream().map(Findings.Rejected::id).toList();
  }

  /** Returns every figure, as {@code bakeoff compare --format json} prints them. */
  public String toJson() {
    return Json.pretty(report);
  }

  /** Writes {@code results.json} and {@code jmh.json}, for {@code bakeoff report} and the rest. */
  public void saveTo(Path folder) {
    new ResultFolder(folder).save(run);
  }

  /** The rejections, then the verdict and the warnings for each workload and size. */
  @Override
  public String toString() {
    var text = new StringJoiner("\n");
    report.rejected().forEach(rejected -> text.add(rejected.describe()));
    report.skipped().forEach(skipped -> text.add(skipped.describe()));
    for (Ranking ranking : report.rankings()) {
      text.add(ranking.title() + ": " + ranking.summary());
      ranking.warnings().forEach(warning -> text.add("  Warning: " + warning));
    }
    return text.toString();
  }
}
