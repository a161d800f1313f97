package dev.bakeoff.core.internal.check.edges;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy.Reply;
import dev.bakeoff.core.internal.check.answers.StrategyExaminer;
import dev.bakeoff.core.internal.check.answers.StrategyExaminer.ReferenceAnswer;
import dev.bakeoff.core.internal.check.answers.StrategyPanel;
import dev.bakeoff.core.internal.check.answers.Thrown;
import dev.bakeoff.core.internal.check.edges.EdgeFinding.Force;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.Tracer;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.mutation.InputMutator;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.internal.values.ContentHash;
import dev.bakeoff.core.results.Reason;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says how a strategy differs from the reference on one input, within limits on their steps. */
final class EdgeJudge {
  /** For the reference on an edge case, unless the workload's own inputs take it more. */
  private static final long MIN_STEPS = 1_000_000;

  /** What the reference is given beside those for each part of a long input. */
  private static final long STEPS_FOR_A_PART = 100;

  /** A strategy that takes so many times the reference's steps may not be going to end. */
  private static final long SUSPECT_FACTOR = 50;

  /** What a suspect is given for each second of the timeout: about a second in all, by default. */
  private static final long STEPS_PER_SECOND = 8_000_000;

  /** A loop is not called endless unless it has taken so many times the reference's steps. */
  private static final long ENDLESS_FACTOR = 1_000;

  /** A strategy that was only slow so often is given no more. */
  private static final int MAX_LONG_RUNS = 2;

  /** Below this, an input is too short to be the cause of a stack overflow by its length alone. */
  private static final int DEEP_RECURSION = 1_000;

  private static final String SIGN_OF_ZERO = "gave a zero of the other sign";

  final StrategyPanel panel;
  private final ProblemDefinition problem;
  private final UserCodeMonitor monitor;
  private final long longRun;
  private final Map<String, Integer> longRuns = new HashMap<>();
  private final Set<String> stopped = new HashSet<>();
  private final Set<String> timed = new HashSet<>();

  /** These are not charged to the search. */
  long stepsOfLongRuns;

  long nanosOfLongRuns;

  /** How long a strategy is let run. */
  enum Patience {
    SHORT_RUN,
    LONG_RUN_IF_NEEDED,
    LONG_RUN,
    /** A long run, on an input that the main check gives it too. */
    OWN_INPUT
  }

  /** The most steps that the reference has taken on a small input of the workload. */
  private long usualSteps;

  /** The reference's answer, and what it took. */
  record Asked(ReferenceAnswer answer, long steps) {}

  EdgeJudge(
      ProblemDefinition problem,
      List<StrategyCode> strategies,
      CheckPlan plan,
      UserCodeMonitor monitor) {
    this.problem = problem;
    this.monitor = monitor;
    this.panel =
        new StrategyPanel(problem.withSameExceptions(), strategies, plan, monitor, failure -> {});
    this.longRun = STEPS_PER_SECOND * Math.max(1, plan.timeout().toSeconds());
    limit(longRun);
  }

  private void limit(long steps) {
    monitor.maxSteps = name -> name == null ? longRun : steps;
  }

  /**
   * Nothing if the reference gives no answer.
   *
   * @param own whether the input is one that the problem itself makes
   */
  Optional<Asked> ask(Object input, InputOrigin origin, boolean own) {
    limit(
        own
            ? longRun
            : Math.max(MIN_STEPS, 4 * usualSteps)
                + STEPS_FOR_A_PART * ContentHash.digest(input).parts());
    var unused = monitor.tracer.takeOverrun();
    long before = monitor.tracer.steps();
    try {
      ReferenceAnswer answer = panel.examiner.ask(panel.reference, input, origin, false);
      long steps = monitor.tracer.steps() - before;
      usualSteps = own && origin.text().length() < 100 ? Math.max(usualSteps, steps) : usualSteps;
      boolean refusesNull = answer.expected() instanceof Thrown && InputMutator.holdsNull(input);
      return refusesNull || monitor.tracer.hasOverrun()
          ? Optional.empty()
          : Optional.of(new Asked(answer, steps));
    } catch (StrategyExaminer.ReferenceThrew | BadInputException | OutOfMemoryError e) {
      return Optional.empty();
    } finally {
      if (monitor.tracer.hasOverrun()) {
        stopped.add(panel.reference.name());
      }
    }
  }

  /** Whether the reference, which was just asked, loops for ever. */
  Optional<EdgeFinding> endlessReference(InputOrigin origin) {
    return Optional.ofNullable(monitor.tracer.takeOverrun())
        .map(Tracer.Overrun::endlessLoop)
        .map(
            loop ->
                new EdgeFinding(endless(panel.reference, origin, loop, longRun), Force.ENDLESS));
  }

  /**
   * Nothing if it agrees, or if that cannot be told.
   *
   * @param patience how many steps it is given
   */
  Optional<EdgeFinding> judge(CheckedStrategy check, Asked asked, Patience patience) {
    boolean own = patience == Patience.OWN_INPUT;
    boolean longFirst = own || patience == Patience.LONG_RUN;
    limit(longFirst ? longRun : MIN_STEPS + SUSPECT_FACTOR * asked.steps);
    long before = monitor.tracer.steps();
    long nanosBefore = monitor.strategyNanos;
    CheckFailure failure = examine(check, asked.answer);
    Tracer.Overrun overrun = monitor.tracer.takeOverrun();
    if (longFirst && (!own || overrun != null)) {
      stepsOfLongRuns += monitor.tracer.steps() - before;
      nanosOfLongRuns += monitor.strategyNanos - nanosBefore;
    }
    if (overrun == null) {
      return classify(failure, asked.answer);
    }
    stopped.add(check.name());

    if (!longFirst) {
      boolean worthIt =
          patience == Patience.LONG_RUN_IF_NEEDED
              && longRuns.merge(check.name(), 1, Integer::sum) <= MAX_LONG_RUNS;
      return worthIt ? judge(check, asked, Patience.LONG_RUN) : Optional.empty();
    }
    boolean open = isOpen(asked.answer);
    if (overrun.endlessLoop() != null && asked.steps * ENDLESS_FACTOR <= longRun) {
      return Optional.of(
          new EdgeFinding(
              endless(check, asked.answer.origin(), overrun.endlessLoop(), longRun),
              open ? Force.ONLY_DOUBT : own ? Force.ENDLESS : Force.DISAGREEMENT));
    } else if (own || open || problem.accepts() == null || !timed.add(check.name())) {
      return Optional.empty();
    }
    return Optional.of(
        new EdgeFinding(
            CheckFailure.of(
                check.name(), Reason.TIMED_OUT, asked.answer.origin(), "ran out of steps"),
            Force.SLOW));
  }

  /** Calls every strategy that is meant for this input, only for the lines that they reach. */
  void run(Object input, InputOrigin origin) {
    limit(10 * MIN_STEPS);
    for (CheckedStrategy check : panel.runnersOf(requireNonNull(origin.set()))) {
      Reply unused = check.answer(input, origin);
    }
  }

  /** Whether it, or the reference, has been stopped in mid-call in this JVM. */
  boolean wasStopped(CheckedStrategy check) {
    return stopped.contains(check.name()) || stopped.contains(panel.reference.name());
  }

  private @Nullable CheckFailure examine(CheckedStrategy check, ReferenceAnswer answer) {
    try {
      CheckFailure failure = panel.examiner.examine(check, answer, false);
      Reply reply = panel.examiner.lastReply;
      if (failure == null
          && panel.examiner.comparator.differInSignOfZero(answer.expected(), reply.answer())) {
        return new CheckFailure(
            check.name(),
            Reason.WRONG_ANSWER,
            answer.origin(),
            answer.reply().show(),
            reply.show(),
            SIGN_OF_ZERO);
      }
      // Instrumented code has larger frames, so it overflows where the real code may not.
      return reply.thrown() instanceof StackOverflowError
              && ContentHash.digest(answer.input()).parts() > DEEP_RECURSION
          ? null
          : failure;
    } catch (BadInputException e) {
      return null; // The answers could not be judged.
    } catch (OutOfMemoryError e) {
      // Where the reference refuses a huge size, a rival that takes it at its word shows nothing.
      if (isOpen(answer)) {
        return null;
      }
      throw e;
    }
  }

  Optional<EdgeFinding> classify(@Nullable CheckFailure failure, ReferenceAnswer answer) {
    return Optional.ofNullable(failure)
        .map(
            it ->
                new EdgeFinding(
                    it,
                    it.detail().equals(SIGN_OF_ZERO) || isOpen(answer)
                        ? Force.ONLY_DOUBT
                        : Force.DISAGREEMENT));
  }

  /** Whether the problem leaves open what is to happen on this input. */
  private boolean isOpen(ReferenceAnswer answer) {
    return (answer.expected() instanceof Thrown && !problem.sameExceptions())
        || InputMutator.holdsNull(answer.input());
  }

  /** Whether the reference, asked twice, gives one answer. */
  boolean isReliable(Object input, InputOrigin origin) {
    try {
      limit(longRun);
      var unused = panel.examiner.ask(panel.reference, input, origin, true);
      return true;
    } catch (StrategyExaminer.ReferenceThrew | BadInputException e) {
      return false;
    }
  }

  private static CheckFailure endless(
      CheckedStrategy check, InputOrigin origin, String loop, long steps) {
    return CheckFailure.of(
        check.name(),
        Reason.TIMED_OUT,
        origin,
        "did not finish: the loop at %s went round in circles for %s steps. A larger --timeout allows more"
            .formatted(loop, Words.brief((double) steps)));
  }
}
