package dev.bakeoff.benchmarks;

import dev.bakeoff.benchmarks.internal.Internal;
import dev.bakeoff.benchmarks.internal.io.Json;
import dev.bakeoff.benchmarks.internal.io.ResultFolder;
import dev.bakeoff.benchmarks.internal.report.CommandResult;
import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.benchmarks.internal.report.ReportSections;
import dev.bakeoff.benchmarks.internal.report.TextReport;
import dev.bakeoff.core.internal.notes.Note;
import dev.bakeoff.core.internal.question.Conclusion;
import dev.bakeoff.core.internal.question.GateQuestion;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.plan.Strictness;
import dev.bakeoff.core.results.Change;
import dev.bakeoff.core.results.Count;
import dev.bakeoff.core.results.Coverage;
import dev.bakeoff.core.results.Crossover;
import dev.bakeoff.core.results.Growth;
import dev.bakeoff.core.results.Passed;
import dev.bakeoff.core.results.Profile;
import dev.bakeoff.core.results.Ranking;
import dev.bakeoff.core.results.Rejection;
import dev.bakeoff.core.results.Skipped;
import dev.bakeoff.core.results.Why;
import dev.bakeoff.core.results.Worst;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@link Bakeoff#compare}, {@link Bakeoff#verify} or {@link Bakeoff#count}. Its lists
 * are those of the JSON.
 */
public final class Comparison {
  private final CommandResult result;
  private final Report report;

  private Comparison(CommandResult result) {
    this.result = result;
    this.report = result.report();
  }

  static Comparison ofCheck(Run run) {
    return new Comparison(CommandResult.ofCheck(run));
  }

  static Comparison ofRace(Run run) {
    return new Comparison(CommandResult.ofRace(run));
  }

  /**
   * For the command line and the plugin; not part of the API.
   *
   * @hidden
   */
  @Internal
  @SuppressWarnings("InvalidBlockTag")
  public CommandResult result() {
    return result;
  }

  /**
   * Returns the strategy that is shown to win on every workload and size, if there is one. Against
   * an old build it names the build too, as in {@code sort@new}; {@link #changes} says more there.
   */
  public Optional<String> winner() {
    Set<@Nullable String> winners = new HashSet<>();
    report.rankings().forEach(ranking -> winners.add(ranking.winner()));
    return winners.size() == 1 ? Optional.ofNullable(winners.iterator().next()) : Optional.empty();
  }

  /** Returns the names of the strategies that failed, and so were not ranked. */
  public List<String> rejected() {
    return report.rejected().stream().map(Rejection::id).toList();
  }

  /** Returns how each of {@link #rejected} failed. */
  public List<Rejection> rejections() {
    return report.rejected();
  }

  /**
   * Returns where strategies disagreed with the reference on inputs that the workload may never
   * make. With {@code .accepts} only those about an exception, a null or the sign of zero are left;
   * the rest are rejections.
   */
  public List<Rejection> doubts() {
    return report.doubts();
  }

  /** Returns the strategies that agreed with the reference. */
  public List<Passed> passed() {
    return report.passed();
  }

  /** Returns how much of each strategy's code the cross-check ran. */
  public List<Coverage> coverage() {
    return report.coverage();
  }

  /** Returns the strategies that were too slow from some size up. */
  public List<Skipped> skipped() {
    return report.skipped();
  }

  /** Returns a ranking for each workload and size. */
  public List<Ranking> rankings() {
    return report.rankings();
  }

  /** Returns how each strategy's time grows with size, or where nothing was timed, its steps. */
  public List<Growth> growth() {
    return report.growth();
  }

  /** Returns the steps and bytes of a call at each size that was counted. */
  public List<Count> counts() {
    return report.counts();
  }

  /** Returns what the search for worst cases found, if {@link Bakeoff#worst} asked for that. */
  public List<Worst> worst() {
    return report.worst();
  }

  /** Returns the sizes at which the lead changes hands. */
  public List<Crossover> crossovers() {
    return report.crossovers();
  }

  /** Returns what became of each strategy since the build given to {@link Bakeoff#against}. */
  public List<Change> changes() {
    return report.changes();
  }

  /** Returns where each row's time went, if {@link Bakeoff#why} asked for that. */
  public List<Why> why() {
    return report.why();
  }

  /** Returns what the profilers printed. */
  public List<Profile> profiles() {
    return report.profiles();
  }

  /** Returns what else there is to know, as sentences. */
  public List<String> notes() {
    return report.notes().stream().map(Note::toString).toList();
  }

  /** Returns every figure, as {@code bakeoff compare --format json} prints them. */
  public String toJson() {
    return Json.pretty(report);
  }

  /** Writes {@code results.json}, {@code jmh.json} and {@code report.html}. */
  public void saveTo(Path folder) {
    new ResultFolder(folder).save(result.run());
  }

  /**
   * Makes a test of a race {@link Bakeoff#against} an old build, as {@code --fail-unresolved} does.
   * The notes are printed to standard error.
   *
   * @throws AssertionError if a strategy is rejected, a regression is shown or not excluded, or
   *     nothing was compared
   */
  public void assertNoRegression() {
    report.notes().forEach(System.err::println);
    var gate = new GateQuestion(Strictness.FAIL_IF_UNRESOLVED);
    if (gate.conclude(report.outcome()).kind() != Conclusion.Kind.FINE) {
      throw new AssertionError(
          gate.isUnanswered(report.outcome()) ? "Nothing was compared." : toString());
    }
  }

  void assertAgree(PrintStream remarks) {
    report.skipped().forEach(skipped -> remarks.println(ReportSections.describe(skipped)));
    report.doubts().forEach(doubt -> remarks.println(ReportSections.describeDoubt(doubt)));
    report.notes().forEach(remarks::println);
    List<String> faults =
        Stream.of(
                report.rejected().stream().map(ReportSections::describe),
                report.passed().stream()
                    .filter(p -> p.inputs() == 0)
                    .map(p -> p.id() + " was checked on no input"),
                report.unsettledCosts().stream().map(Note::text))
            .flatMap(Function.identity())
            .toList();
    if (!faults.isEmpty()) {
      throw new AssertionError(String.join("\n", faults));
    }
  }

  /** The rejections, then the verdict and the warnings for each workload and size. */
  @Override
  public String toString() {
    return TextReport.brief(report);
  }
}
