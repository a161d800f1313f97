package dev.bakeoff.benchmarks.internal.io;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Environment;
import dev.bakeoff.core.internal.run.ForkTiming;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.run.Sample;
import dev.bakeoff.core.internal.run.plan.HiddenCosts;
import dev.bakeoff.core.internal.run.plan.LegacyRules;
import dev.bakeoff.core.internal.run.plan.Plan;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.run.plan.Shard;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectFacts;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.run.plan.UntimedWork;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.run.plan.VerdictRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A {@code results.json} of format version 2, and its migration. */
record ResultsV2(
    Environment environment,
    @Nullable String command,
    @Nullable String started,
    boolean finished,
    SavedPlan plan,
    LegacyFindings findings,
    List<List<SavedSample>> samples) {
  record SavedPlan(
      @Nullable Long seed,
      @Nullable Double budgetSeconds,
      List<SavedCase> cases,
      @Nullable List<Shard> shards) {
    SavedPlan {
      cases = List.copyOf(cases);
    }
  }

  record SavedCase(
      Series series,
      @Nullable Long size,
      @Nullable String sizeUnit,
      @Nullable Integer pool,
      @Nullable Long heapBytes,
      boolean copies,
      LegacyRules rules,
      List<SavedSubject> subjects) {
    RaceCase migrate() {
      return new RaceCase(
          series,
          size,
          sizeUnit,
          pool,
          heapBytes,
          copies,
          VerdictRules.of(rules),
          subjects.stream().map(SavedSubject::migrate).toList());
    }
  }

  /** Which fields were set told its kind. */
  record SavedSubject(
      String name,
      String strategy,
      Variant variant,
      @Nullable String cost,
      @Nullable Long retainedBytes,
      @Nullable Long directBytes,
      @Nullable Long peakNanos,
      @Nullable Double score,
      @Nullable Double spread,
      @Nullable Integer operations,
      @Nullable String doubt,
      @Nullable UntimedWork untimed) {
    Subject migrate() {
      SubjectFacts facts =
          operations != null
              ? new SubjectFacts.OfBenchmark(operations, null)
              : score != null
                  ? new SubjectFacts.OfImport(score, requireNonNullElse(spread, 1.0))
                  : new SubjectFacts.OfStrategy(
                      cost,
                      retainedBytes,
                      requireNonNullElse(directBytes, 0L),
                      requireNonNullElse(peakNanos, 0L),
                      doubt,
                      untimed,
                      HiddenCosts.NONE);
      return new Subject(name, strategy, variant, facts);
    }
  }

  record SavedSample(
      @Nullable String subject,
      int round,
      int group,
      @Nullable Double seconds,
      @Nullable ForkTiming timing,
      Sample.@Nullable Failure fault,
      List<String> jvmArgs) {
    Sample migrate(Map<String, SubjectId> ids) {
      SubjectId id =
          subject == null ? null : ids.getOrDefault(subject, new SubjectId(subject, null));
      return new Sample(id, round, group, seconds, timing, fault, jvmArgs);
    }
  }

  Run migrate() {
    if (samples.size() != plan.cases.size()) {
      throw new BadInputException("each case needs its list of samples");
    }
    List<CaseEvidence> cases = new ArrayList<>();
    for (int i = 0; i < samples.size(); i++) {
      RaceCase raceCase = plan.cases.get(i).migrate();
      Map<String, SubjectId> ids = new HashMap<>();
      raceCase.subjects().forEach(subject -> ids.put(subject.id().toString(), subject.id()));
      cases.add(
          new CaseEvidence(
              raceCase, samples.get(i).stream().map(sample -> sample.migrate(ids)).toList()));
    }
    Plan settings =
        Plan.of(plan.seed, plan.budgetSeconds, null, requireNonNullElse(plan.shards, List.of()));
    return findings.migrate(environment, command, started, settings, cases, finished);
  }
}
