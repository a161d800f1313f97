package dev.bakeoff.core.internal.check.answers;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy.Reply;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.values.Difference;
import dev.bakeoff.core.internal.values.LazyAnswerDetector;
import dev.bakeoff.core.internal.values.MutationDetector;
import dev.bakeoff.core.internal.values.ValuePrinter;
import dev.bakeoff.core.results.Reason;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides whether a strategy's behaviour on one input is right. */
public final class StrategyExaminer {
  /** An input, what it held before anyone touched it, the right answer, and who gave that. */
  public record ReferenceAnswer(
      Object input,
      MutationDetector imprint,
      InputOrigin origin,
      @Nullable Object expected,
      CheckedStrategy asked) {}

  /** The reference gave no answer. The caller knows whether that is the problem's fault. */
  public static final class ReferenceThrew extends Exception {
    private static final long serialVersionUID = 1;

    final Throwable thrown;

    ReferenceThrew(Throwable thrown) {
      super(ValuePrinter.showThrown(thrown));
      this.thrown = thrown;
    }
  }

  public final AnswerComparator agreement;
  private final ProblemDefinition problem;

  private @Nullable Object lastAnswer;
  private MutationDetector lastAnswerBefore = MutationDetector.of(null);

  /** An object in which the reference has returned two different answers. */
  private @Nullable Object buffer;

  public StrategyExaminer(ProblemDefinition problem, UserCodeMonitor monitor) {
    this.problem = problem;
    this.agreement = new AnswerComparator(problem, monitor);
  }

  /** Asks the reference, and holds it to the rules that it holds the others to. */
  public ReferenceAnswer ask(
      CheckedStrategy reference, Object input, InputOrigin origin, boolean twice)
      throws ReferenceThrew {
    MutationDetector imprint = MutationDetector.of(input);
    Reply reply = reference.answer(input, origin);
    if (reply.thrown() != null) {
      throw new ReferenceThrew(reply.thrown());
    }
    if (LazyAnswerDetector.isUnreadable(reply.answer())) {
      throw UserCodeMonitor.problemFault("the answer " + LazyAnswerDetector.UNREADABLE);
    }
    noticeBuffer(reply.answer());
    Difference change = imprint.change();
    if (change == null && (twice || imprint.cachesFilled() > 0)) {
      Second again = again(reference, input, origin, reply.answer());
      change = imprint.change();
      if (change == null && !again.right) {
        throw blame(reference, origin, inconsistent(reply.show(), again.shown.get()));
      }
    }
    if (change != null) {
      throw blame(reference, origin, changedInput(change));
    }
    reference.passed++;
    reference.noteLaziness(reply.answer(), input);
    return new ReferenceAnswer(input, imprint, origin, reply.answer(), reference);
  }

  public void requireKnownAnswer(
      CheckedStrategy reference, ReferenceAnswer question, Object known) {
    if (!agreement.holds(known, new Reply(question.expected(), null))) {
      String gave = ValuePrinter.show(question.expected());
      throw blame(
          reference, question.origin(), "answered " + gave + ", not " + ValuePrinter.show(known));
    }
  }

  /** Returns what the strategy did wrong, or null if nothing. */
  public @Nullable CheckFailure examine(CheckedStrategy check, ReferenceAnswer q, boolean twice) {
    MutationDetector expected = MutationDetector.of(q.expected());
    int caches = q.imprint().cachesFilled();
    Reply first = check.answer(q.input(), q.origin());
    if (first.thrown() != null) {
      return failure(
              check,
              Reason.THREW,
              q,
              first.show(),
              "threw "
                  + first.show()
                  + (first.thrown() instanceof StackOverflowError ? "" : tooSmall(q.origin())))
          .causedBy(first.thrown());
    }
    Difference change = q.imprint().change();
    if (change != null) {
      return failure(check, Reason.CHANGED_INPUT, q, null, changedInput(change));
    }
    boolean shares = (buffer != null && first.answer() == buffer) || expected.change() != null;
    if (shares && !check.name().equals(problem.reference())) {
      throw UserCodeMonitor.problemFault(
          "'%s' and the reference write their answers into the same object, so one cannot be checked against the other; give each its own"
              .formatted(check.name()));
    }
    if (LazyAnswerDetector.isUnreadable(first.answer())) {
      return failure(
          check,
          Reason.WRONG_ANSWER,
          q,
          null,
          "gave an answer that " + LazyAnswerDetector.UNREADABLE);
    }
    check.noteLaziness(first.answer(), q.input());
    String objection = agreement.objection(q.expected(), first.answer());
    boolean right = objection == null;
    boolean cached = q.imprint().cachesFilled() > caches;
    if (right && !twice && !cached) {
      return null;
    }
    String firstShown = first.show(); // The second call may overwrite it.
    Second second = again(check, q.input(), q.origin(), q.expected());
    change = q.imprint().change();
    if (change != null) {
      return failure(check, Reason.CHANGED_INPUT, q, null, changedInput(change));
    }
    boolean steady = right == second.right;
    if (cached && !(steady && stillAnswers(q))) {
      return failure(
          check,
          Reason.CHANGED_INPUT,
          q,
          null,
          "set a private field of its input, and the answer then changed" + copyAdvice());
    } else if (!steady) {
      return failure(
          check,
          Reason.INCONSISTENT,
          q,
          right ? second.shown.get() : firstShown,
          inconsistent(firstShown, second.shown.get()));
    }
    return objection == null
        ? null
        : failure(check, Reason.WRONG_ANSWER, q, firstShown, "gave a wrong answer" + objection);
  }

  private record Second(boolean right, Supplier<String> shown) {}

  /**
   * Asks again, on fresh state. A call after that shows whether the state was used up, which is no
   * fault.
   */
  private Second again(
      CheckedStrategy check, Object input, InputOrigin origin, @Nullable Object expected) {
    Reply prepared = check.prepare(input, origin);
    Reply reply = check.solve(prepared, input, origin);
    boolean right = agreement.holds(expected, reply);
    if (!right
        || !check.code.info().prepared()
        || problem.freshState()
        || check.reuseSymptom != null) {
      return new Second(right, reply::show);
    }
    String shown = reply.show();
    if (!agreement.holds(expected, check.solve(prepared, input, origin))) {
      check.reuseSymptom = CheckedStrategy.OTHER_ANSWER;
    }
    return new Second(true, () -> shown);
  }

  private boolean stillAnswers(ReferenceAnswer q) {
    return agreement.holds(q.expected(), q.asked().answer(q.input(), q.origin()));
  }

  private void noticeBuffer(@Nullable Object answer) {
    buffer = answer == lastAnswer && lastAnswerBefore.change() != null ? answer : buffer;
    lastAnswer = answer;
    lastAnswerBefore = MutationDetector.of(answer);
  }

  private String tooSmall(InputOrigin origin) {
    Integer size = origin.set() == null ? null : origin.set().size();
    return size != null && size < problem.sizes().get(0)
        ? "; if it is not meant for inputs this small, say so with Contender.sizes or .accepts"
        : "";
  }

  private String changedInput(Difference change) {
    return "changed %s%s, from %s to %s%s"
        .formatted(
            problem.copy() == null ? "its input" : "the original input through its copy",
            change.path().isEmpty() ? "" : " at " + change.path(),
            change.showFirst(),
            change.showSecond(),
            copyAdvice());
  }

  private String copyAdvice() {
    return problem.copy() == null
        ? "; if it is meant to, give the problem a .copy(input -> copy)"
        : "; .copy must make a deep copy";
  }

  private static String inconsistent(String first, String second) {
    return "answered differently on a second call: "
        + first
        + ", then "
        + second
        + "; it depends on earlier calls, or on chance";
  }

  private static CheckFailure failure(
      CheckedStrategy check,
      Reason reason,
      ReferenceAnswer q,
      @Nullable String actual,
      String detail) {
    return new CheckFailure(
        check.name(), reason, q.origin(), ValuePrinter.show(q.expected()), actual, detail);
  }

  public static BadInputException blame(
      CheckedStrategy reference, InputOrigin origin, String what) {
    return UserCodeMonitor.problemFault(
        "the reference '%s' %s\n  input: %s (%s)"
            .formatted(reference.name(), what, origin.text(), origin.where()));
  }
}
