package dev.bakeoff.benchmarks.internal.race;

import dev.bakeoff.benchmarks.internal.child.Event;
import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.analysis.Gate;
import dev.bakeoff.core.internal.check.CheckedPool;
import dev.bakeoff.core.internal.check.Failure;
import dev.bakeoff.core.internal.samples.Findings;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that the new build answers as the old one did. */
final class OldAnswers {
  private OldAnswers() {}

  /**
   * If it does not, every strategy of the new build is rejected, since they agree with each other.
   */
  static Verifier.Verified check(Contest contest, Verifier.Verified verified) {
    Verifier.Cleared old = first(verified, Gate.OLD);
    Verifier.Cleared now = first(verified, Gate.NEW);
    if (old == null || now == null) {
      return verified;
    }
    long seed = contest.request().seed();
    Duration timeout = contest.request().timeout();
    List<CheckedPool> pools = old.checked().outcome().pools();
    Event sheet =
        run(old, timeout, provider -> new Job.Answer(provider, pools, null, seed, timeout));
    Event judged =
        sheet instanceof Event.Answered answered
            ? run(
                now,
                timeout,
                provider -> new Job.Answer(provider, List.of(), answered.sheet(), seed, timeout))
            : sheet;
    Findings findings = verified.findings();
    if (!(judged instanceof Event.Compared compared)) {
      String note =
          "Old answers were not checked against new ones: the reference "
              + ((Event.Died) judged).detail()
              + ".";
      return new Verifier.Verified(findings.plusNote(note), verified.cleared());
    }
    if (compared.verdict().unjudged() > 0) {
      findings =
          findings.plusNote(
              "On %s, old and new answers could not be compared: the builds make different inputs, or"
                      .formatted(Words.count(compared.verdict().unjudged(), "input"))
                  + " .equivalence needs answers that are Serializable.");
    }
    Failure failure = compared.verdict().failure();
    if (failure == null) {
      return new Verifier.Verified(findings, verified.cleared());
    }
    for (Competitor who : contest.competitors()) {
      if (Gate.NEW.equals(who.platform().build()) && !findings.rejects(contest.name(), who.id())) {
        findings = findings.plus(contest.rejection(who, failure).withReplay(null));
      }
    }
    return new Verifier.Verified(findings, List.of());
  }

  private static Verifier.@Nullable Cleared first(Verifier.Verified verified, String build) {
    return verified.cleared().stream()
        .filter(
            group -> group.competitors().stream().anyMatch(c -> build.equals(c.platform().build())))
        .findFirst()
        .orElse(null);
  }

  private static Event run(Verifier.Cleared group, Duration timeout, Function<String, Job> job) {
    Platform on = group.competitors().get(0).platform();
    return ChildJvm.run(
        on.jvm().command(on.classPath(), on.modules(Stream.of(on.reference()))),
        job.apply(on.outline().provider()),
        timeout.plusSeconds(60),
        event -> {});
  }
}
