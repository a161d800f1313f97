package dev.bakeoff.benchmarks.internal.engine;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.fork.Target;
import dev.bakeoff.benchmarks.internal.fork.Targets;
import dev.bakeoff.benchmarks.internal.schedule.Launcher;
import dev.bakeoff.benchmarks.internal.system.Parallel;
import dev.bakeoff.benchmarks.internal.trace.AgentJar;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.internal.run.CaseEvidence;
import dev.bakeoff.core.internal.run.Findings;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.run.plan.SubjectFacts;
import dev.bakeoff.core.internal.run.plan.Variant;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot.Match;
import dev.bakeoff.core.results.Reason;
import dev.bakeoff.core.results.Rejection;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/**
 * Doubts a JMH benchmark that returns another value than its rivals, or than its old build, on the
 * first call after its set-up.
 */
final class ReturnCheck {
  /** The JVM's start and JMH's. */
  private static final Duration GRACE = Duration.ofSeconds(10);

  /** Sums that are taken in another order differ in their last digits. */
  private static final double TOLERANCE = 1e-5;

  /**
   * A value that differs must come again so often, in each of so many more JVMs. Even a coin that
   * is tossed once in a JVM then seldom passes for a constant.
   */
  private static final int REPEATS = 2;

  private static final int MORE_JVMS = 3;

  private record Call(RaceCase raceCase, Subject subject) {}

  private final Targets targets;
  private final List<String> flags;
  private final Map<Call, Event.Returned> returned = new ConcurrentHashMap<>();

  private ReturnCheck(Targets targets, List<String> flags) {
    this.targets = targets;
    this.flags = flags;
  }

  static Launcher.Checked apply(
      Launcher.Checked checked, Targets targets, Supplier<Path> scratch, Progress progress) {
    List<List<Call>> cases =
        checked.cases().stream()
            .map(CaseEvidence::raceCase)
            .filter(one -> one.holdsBenchmarks() && !one.rules().unchanged())
            .map(
                one ->
                    one.subjects().stream()
                        .map(subject -> new Call(one, subject))
                        .filter(call -> runsOnOneThread(job(targets, call)))
                        .toList())
            .filter(calls -> calls.size() > 1)
            .toList();
    if (cases.isEmpty()) {
      return checked;
    }
    progress.step("Comparing what the benchmarks return");
    var check = new ReturnCheck(targets, AgentJar.returningFlags(scratch.get()));
    check.ask(cases.stream().flatMap(List::stream).toList(), 1, check.returned::put);
    for (int i = 0; i < MORE_JVMS; i++) {
      check.forgetWhatVaries(
          cases.stream()
              .flatMap(calls -> check.disputes(calls).stream())
              .flatMap(List::stream)
              .flatMap(List::stream)
              .toList(),
          i % 2 == 0);
    }
    return check.withDoubts(
        checked, cases.stream().flatMap(calls -> check.disputes(calls).stream()).toList());
  }

  private static boolean runsOnOneThread(Job.Benchmark job) {
    return job.threads == 1 && !job.group;
  }

  private static Job.Benchmark job(Targets targets, Call call) {
    return (Job.Benchmark) targets.of(call.raceCase, call.subject).job();
  }

  /** Benchmarks of one class share a JVM, and so may share static fields. */
  private void ask(List<Call> calls, int repeats, BiConsumer<Call, Event.Returned> onValue) {
    Map<List<?>, List<Call>> byJvm = new LinkedHashMap<>();
    for (Call call : calls) {
      Target target = targets.of(call.raceCase, call.subject);
      String type = target.entryClass().substring(0, target.entryClass().lastIndexOf('.'));
      byJvm
          .computeIfAbsent(
              List.of(target.jvm(), target.classPath(), type), key -> new ArrayList<>())
          .addAll(Collections.nCopies(repeats, call));
    }
    Parallel.each(
        List.copyOf(byJvm.values()),
        some ->
            targets
                .of(some.get(0).raceCase, some.get(0).subject)
                .start(
                    new Job.SeeReturns(some.stream().map(call -> job(targets, call)).toList()),
                    flags)
                .finish(
                    targets.calls().timeout().plus(GRACE),
                    event -> {
                      if (event instanceof Event.Returned value) {
                        onValue.accept(some.get(value.index()), value);
                      }
                    }));
  }

  /**
   * Calls these again in new JVMs.
   *
   * @param backwards shows up a value that depends on what ran before
   */
  private void forgetWhatVaries(List<Call> calls, boolean backwards) {
    List<Call> ordered = new ArrayList<>(calls);
    if (backwards) {
      Collections.reverse(ordered);
    }
    Map<Call, Integer> alike = new ConcurrentHashMap<>();
    ask(
        ordered,
        REPEATS,
        (call, again) ->
            alike.merge(call, match(valueOf(call), again) == Match.SAME ? 1 : 0, Integer::sum));
    calls.stream().filter(call -> alike.getOrDefault(call, 0) < REPEATS).forEach(returned::remove);
  }

  private Event.Returned valueOf(Call call) {
    return requireNonNull(returned.get(call));
  }

  private static Match match(Event.Returned one, Event.Returned other) {
    return one.value()
        .compareWith(other.value(), TOLERANCE, ClassLoader.getPlatformClassLoader())
        .match();
  }

  /**
   * For each kind of method in a case whose values differ, its calls by their value. The commonest
   * value comes first, or else the old build's.
   */
  private List<List<List<Call>>> disputes(List<Call> calls) {
    Map<String, List<List<Call>>> byDescriptor = new LinkedHashMap<>();
    calls.stream()
        .filter(returned::containsKey)
        .sorted(Comparator.comparing(call -> call.subject.variant().build() != Variant.Build.OLD))
        .forEach(
            call -> {
              List<List<Call>> parties =
                  byDescriptor.computeIfAbsent(
                      valueOf(call).descriptor(), key -> new ArrayList<>());
              parties.stream()
                  .filter(party -> match(valueOf(party.get(0)), valueOf(call)) != Match.DIFFERENT)
                  .findFirst()
                  .ifPresentOrElse(
                      party -> party.add(call), () -> parties.add(new ArrayList<>(List.of(call))));
            });
    byDescriptor
        .values()
        .forEach(parties -> parties.sort(Comparator.comparing(party -> -party.size())));
    return byDescriptor.values().stream().filter(parties -> parties.size() > 1).toList();
  }

  private Launcher.Checked withDoubts(Launcher.Checked checked, List<List<List<Call>>> disputes) {
    Findings findings = checked.findings();
    Map<Call, String> doubts = new HashMap<>();
    for (List<List<Call>> parties : disputes) {
      Call expected = parties.get(0).get(0);
      for (Call call : parties.stream().skip(1).flatMap(List::stream).toList()) {
        doubts.put(call, contrast(call, expected));
        Rejection doubt = doubt(call, expected);
        if (Findings.doubtOf(findings.doubts(), doubt.problem(), doubt.id()).isEmpty()) {
          findings = findings.plusDoubt(doubt);
        }
      }
      // Nothing says which of two rivals is right, so the doubt follows whichever wins.
      if (parties.get(0).size() == parties.get(1).size() && expected.raceCase.holdsRivals()) {
        parties.get(0).forEach(call -> doubts.put(call, contrast(call, parties.get(1).get(0))));
      }
    }
    return new Launcher.Checked(
        findings,
        checked.cases().stream().map(one -> one.with(marked(one.raceCase(), doubts))).toList());
  }

  private static RaceCase marked(RaceCase raceCase, Map<Call, String> doubts) {
    return raceCase.with(
        raceCase.subjects().stream()
            .map(
                subject ->
                    subject.facts() instanceof SubjectFacts.OfBenchmark facts
                        ? subject.with(
                            new SubjectFacts.OfBenchmark(
                                facts.operations(), doubts.get(new Call(raceCase, subject))))
                        : subject)
            .toList());
  }

  private String contrast(Call call, Call other) {
    return "returns %s where %s returns %s"
        .formatted(
            Words.cut(valueOf(call).text(), 30),
            other.subject.id(),
            Words.cut(valueOf(other).text(), 30));
  }

  private Rejection doubt(Call call, Call expected) {
    return new Rejection(
        call.raceCase.series().problem(),
        call.subject.strategy(),
        call.subject.id().toString(),
        Reason.WRONG_ANSWER,
        null,
        valueOf(expected).text(),
        valueOf(call).text(),
        "returned another value than " + expected.subject.id(),
        "the first call in " + call.raceCase.title(),
        null,
        null);
  }
}
