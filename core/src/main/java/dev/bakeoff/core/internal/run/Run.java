package dev.bakeoff.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.run.plan.Plan;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that a run saves, and the form of {@code results.json}. It holds no conclusions: those are
 * worked out afresh whenever it is read.
 *
 * @param command repeats the run
 * @param finished false if the run was stopped, or is still going
 * @param samples a list for each case of the plan
 * @param checkpoint null unless the command line raced it
 */
public record Run(
    int formatVersion,
    Environment environment,
    @Nullable String command,
    @Nullable String started,
    boolean finished,
    Plan plan,
    Findings findings,
    List<List<Sample>> samples,
    @Nullable Checkpoint checkpoint) {

  public static final int FORMAT_VERSION = 3;

  public Run {
    requireNonNull(environment, "environment");
    requireNonNull(findings, "findings");
    samples = samples.stream().map(List::copyOf).toList();
    if (samples.size() != plan.cases().size()) {
      throw new IllegalArgumentException("each case needs its list of samples");
    }
  }

  /** A run whose plan has no cases yet. */
  public static Run begin(
      Environment environment, @Nullable String command, @Nullable String started, Plan plan) {
    return new Run(
        FORMAT_VERSION, environment, command, started, false, plan, Findings.NONE, List.of(), null);
  }

  public Run with(Findings found, List<CaseEvidence> evidence, boolean nowFinished) {
    return new Run(
        formatVersion,
        environment,
        command,
        started,
        nowFinished,
        new Plan(
            plan.seed(),
            plan.budgetSeconds(),
            plan.gate(),
            evidence.stream().map(CaseEvidence::raceCase).toList(),
            plan.shards()),
        found,
        evidence.stream().map(CaseEvidence::samples).toList(),
        checkpoint);
  }

  public Run with(Checkpoint reached) {
    return new Run(
        formatVersion, environment, command, started, finished, plan, findings, samples, reached);
  }

  /** Each case with its samples. */
  public List<CaseEvidence> evidence() {
    return IntStream.range(0, samples.size())
        .mapToObj(i -> new CaseEvidence(plan.cases().get(i), samples.get(i)))
        .toList();
  }

  /** The same without the subjects that were disqualified: what is to be judged. */
  public List<CaseEvidence> admissible() {
    return evidence().stream().map(evidence -> evidence.withoutDisqualified(findings)).toList();
  }

  public Run withMargin(double margin) {
    return with(
        findings,
        evidence().stream()
            .map(e -> e.with(e.raceCase().with(e.rules().withMargin(margin))))
            .toList(),
        finished);
  }
}
