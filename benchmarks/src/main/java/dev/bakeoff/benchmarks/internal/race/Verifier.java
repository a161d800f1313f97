package dev.bakeoff.benchmarks.internal.race;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.child.Event;
import dev.bakeoff.benchmarks.internal.child.Event.Cause;
import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.ToolFailure;
import dev.bakeoff.core.internal.StrategyInfo;
import dev.bakeoff.core.internal.analysis.Gate;
import dev.bakeoff.core.internal.check.CheckPlan;
import dev.bakeoff.core.internal.check.Failure;
import dev.bakeoff.core.internal.check.InputSet;
import dev.bakeoff.core.internal.check.Origin;
import dev.bakeoff.core.internal.check.Reason;
import dev.bakeoff.core.internal.check.Watch;
import dev.bakeoff.core.internal.samples.Findings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Has child JVMs cross-check a contest. Strategies share a child, so that the reference answers
 * each input once; when one of them brings the child down, the rest start again in another.
 */
final class Verifier {
  /** Strategies that passed together in one JVM. */
  record Cleared(List<Competitor> competitors, Event.Checked checked) {}

  /** What a check found, and who may race. */
  record Verified(Findings findings, List<Cleared> cleared) {}

  private final Contest contest;
  private final CheckPlan plan;
  private final List<Cleared> cleared = new ArrayList<>();
  private Findings findings = Findings.NONE;

  private final Progress progress;

  private Verifier(Contest contest, CheckPlan plan, Progress progress) {
    this.progress = progress;
    this.contest = contest;
    this.plan = plan;
  }

  static Verified verify(Contest contest, Progress progress) {
    var verifier = new Verifier(contest, plan(contest, contest.sets(), true), progress);
    contest
        .unbuilt()
        .forEach(
            (who, errors) ->
                verifier.reject(who, Failure.of(who.name(), Reason.DID_NOT_COMPILE, null, errors)));
    return verifier.verify(contest.competitors());
  }

  /** Checks one more set of inputs, for competitors that have passed the rest. */
  static Verified verifyMore(Contest contest, List<Competitor> competitors, InputSet set) {
    return new Verifier(contest, plan(contest, List.of(set), false), Progress.SILENT)
        .verify(competitors);
  }

  private static CheckPlan plan(Contest contest, List<InputSet> sets, boolean small) {
    Request request = contest.request();
    return new CheckPlan(request.seed(), request.timeout(), sets, request.pool(), small, List.of());
  }

  private Verified verify(List<Competitor> competitors) {
    Map<Platform, List<Competitor>> groups = new LinkedHashMap<>();
    competitors.forEach(c -> groups.computeIfAbsent(c.platform(), p -> new ArrayList<>()).add(c));
    groups.values().forEach(group -> check(group, new ArrayList<>()));
    for (Competitor who : competitors) {
      for (Cleared group : cleared) {
        Integer inputs = group.checked().outcome().passed().get(who.name());
        if (inputs != null && group.competitors().contains(who)) {
          findings =
              findings.plus(new Findings.Passed(contest.name(), who.name(), who.id(), inputs));
        }
      }
    }
    return new Verified(findings, cleared);
  }

  private void check(List<Competitor> group, List<CheckPlan.Limit> limits) {
    if (group.isEmpty()) {
      return;
    }
    Map<String, Failure> failures = new LinkedHashMap<>();
    List<String> notes = new ArrayList<>();
    Event end = runChild(group, limits, failures, notes);
    List<Competitor> left = new ArrayList<>();
    for (Competitor who : group) {
      Failure failure = failures.get(who.name());
      if (failure == null) {
        left.add(who);
      } else {
        reject(who, failure);
      }
    }
    if (end instanceof Event.Checked checked) {
      notes.forEach(note -> findings = findings.plusNote(note));
      cleared.add(new Cleared(left, checked));
    } else if (end instanceof Event.Died died && !isOneOf(died, failures.keySet())) {
      recover(died, left, left.size() < group.size(), limits);
    } else {
      check(left, limits);
    }
  }

  /** A strategy that has already failed may still hang while its counterexample is shrunk. */
  private static boolean isOneOf(Event.Died died, Set<String> failed) {
    return died.during() != null && failed.contains(died.during().strategy());
  }

  private void recover(
      Event.Died died, List<Competitor> left, boolean othersRan, List<CheckPlan.Limit> limits) {
    Watch.Activity during = died.during();
    String name = during == null ? null : during.strategy();
    String reference = contest.outline().reference();
    List<Competitor> suspects = left.stream().filter(c -> !c.name().equals(reference)).toList();
    List<Competitor> rest = new ArrayList<>(left);
    Competitor named = left.stream().filter(c -> c.name().equals(name)).findFirst().orElse(null);

    if (during != null && name != null && died.cause() == Cause.TIMED_OUT && during.mayBeSlow()) {
      InputSet set = requireNonNull(during.origin().set());
      limits.add(new CheckPlan.Limit(name, set.workload(), requireNonNull(set.size())));
      if (named != null) {
        findings = findings.plus(contest.skip(named, set, died.detail()));
      }
      check(left, limits);
    } else if (died.cause() == Cause.DID_NOT_START || (suspects.isEmpty() && !othersRan)) {
      throw notAStrategy(died);
    } else if (named != null && suspects.contains(named)) {
      // A full heap or an exit may be the doing of another's leak or thread, so it is tried alone.
      if (died.cause() == Cause.TIMED_OUT || (suspects.size() == 1 && !othersRan)) {
        reject(named, failure(named, died));
      } else {
        check(List.of(named), limits);
      }
      rest.remove(named);
      check(rest, limits);
    } else if (during != null && died.cause() == Cause.TIMED_OUT) {
      throw notAStrategy(died);
    } else if (othersRan) {
      check(left, limits);
    } else {
      // Nothing says who did it. The reference goes first: if it dies alone, all the rest would.
      Platform platform = left.get(0).platform();
      rest.removeAll(suspects);
      if (rest.isEmpty()) {
        requireSoundReference(platform, limits);
      }
      check(rest, limits);
      if (suspects.size() == 1) {
        reject(suspects.get(0), failure(suspects.get(0), died));
      } else {
        suspects.forEach(suspect -> check(List.of(suspect), limits));
      }
    }
  }

  private void requireSoundReference(Platform platform, List<CheckPlan.Limit> limits) {
    StrategyInfo info = platform.reference();
    var alone = new Competitor(info, new Job.Source(info.name(), null), platform);
    if (runChild(List.of(alone), limits, new HashMap<>(), new ArrayList<>())
        instanceof Event.Died died) {
      throw notAStrategy(died);
    }
  }

  private Event runChild(
      List<Competitor> group,
      List<CheckPlan.Limit> limits,
      Map<String, Failure> failures,
      List<String> notes) {
    Platform platform = group.get(0).platform();
    Stream<StrategyInfo> infos =
        Stream.concat(Stream.of(platform.reference()), group.stream().map(Competitor::info));
    return ChildJvm.run(
        platform.jvm().command(platform.classPath(), platform.modules(infos)),
        new Job.Check(
            platform.outline().provider(),
            group.stream().map(Competitor::source).toList(),
            plan.withLimits(limits)),
        plan.timeout().plusSeconds(60),
        event -> {
          if (event instanceof Event.Failed failed) {
            failures.put(failed.failure().strategy(), failed.failure());
            progress.failed(failed.failure());
          } else if (event instanceof Event.Note note) {
            notes.add(note.sentence());
          }
        });
  }

  /** One that the old build cannot run is new, and has done nothing wrong. */
  private void reject(Competitor who, Failure failure) {
    if (!(failure.failedToLink() && Gate.OLD.equals(who.platform().build()))) {
      findings = findings.plus(contest.rejection(who, failure));
    }
  }

  private static Failure failure(Competitor who, Event.Died died) {
    Watch.Activity during = died.during();
    Origin origin = during != null && who.name().equals(during.strategy()) ? during.origin() : null;
    return Failure.of(who.name(), reason(died), origin, died.detail());
  }

  static Reason reason(Event.Died died) {
    return switch (died.cause()) {
      case TIMED_OUT -> Reason.TIMED_OUT;
      case THREW -> Reason.THREW;
      case OUT_OF_MEMORY, EXITED, DID_NOT_START -> Reason.CRASHED;
    };
  }

  /** The error for a death that no competitor can be blamed for. */
  static RuntimeException notAStrategy(Event.Died died) {
    Watch.Activity during = died.during();
    if (died.cause() == Cause.DID_NOT_START) {
      return new ToolFailure("a child could not start: it " + died.detail());
    } else if (during == null) {
      return Watch.fault("its code " + died.detail());
    } else if (during.strategy() == null) {
      return Watch.fault(during.origin().where() + " " + died.detail());
    }
    return Watch.fault(
        "the reference '%s' %s\n  input: %s (%s)"
            .formatted(
                during.strategy(), died.detail(), during.origin().text(), during.origin().where()));
  }
}
