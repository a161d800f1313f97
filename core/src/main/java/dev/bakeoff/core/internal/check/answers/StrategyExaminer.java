package dev.bakeoff.core.internal.check.answers;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy.Reply;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.values.Difference;
import dev.bakeoff.core.internal.values.LazyAnswerDetector;
import dev.bakeoff.core.internal.values.ValueChangeDetector;
import dev.bakeoff.core.internal.values.ValuePrinter;
import dev.bakeoff.core.results.Reason;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides whether a strategy's behaviour on one input is right. */
public final class StrategyExaminer {
  /**
   * An input, a record of it from before any call, the right answer, and the strategy that gave it.
   */
  public record ReferenceAnswer(
      Object input,
      ValueChangeDetector inputBefore,
      InputOrigin origin,
      Reply reply,
      CheckedStrategy answeredBy) {
    public @Nullable Object expected() {
      return reply.answer();
    }
  }

  /** The reference gave no answer. The caller knows whether that is the problem's fault. */
  public static final class ReferenceThrew extends Exception {
    private static final long serialVersionUID = 1;

    final Throwable thrown;

    ReferenceThrew(Throwable thrown) {
      super(ValuePrinter.showThrown(thrown));
      this.thrown = thrown;
    }
  }

  public final AnswerComparator comparator;
  private final ProblemDefinition problem;

  /** What the strategy that was examined last gave at its first call. */
  public Reply lastReply = new Reply(null, null);

  private @Nullable Object lastAnswer;
  private ValueChangeDetector lastAnswerBefore = ValueChangeDetector.of(null);

  /** An object in which the reference has returned two different answers. */
  private @Nullable Object reusedAnswer;

  public StrategyExaminer(ProblemDefinition problem, UserCodeMonitor monitor) {
    this.problem = problem;
    this.comparator = new AnswerComparator(problem, monitor);
  }

  /**
   * Gets the reference's answer, and checks that it is consistent and leaves the input unchanged.
   */
  public ReferenceAnswer ask(
      CheckedStrategy reference, Object input, InputOrigin origin, boolean twice)
      throws ReferenceThrew {
    ValueChangeDetector inputBefore = ValueChangeDetector.of(input);
    Reply reply = reference.answer(input, origin);
    if (reply.thrown() != null) {
      throw new ReferenceThrew(reply.thrown());
    }
    if (LazyAnswerDetector.isUnreadable(Effects.returnedIn(reply.answer()))) {
      throw UserCodeMonitor.problemFault("the answer " + LazyAnswerDetector.UNREADABLE);
    }
    noticeReusedAnswer(Effects.returnedIn(reply.answer()));
    Difference change = inputBefore.change();
    if (change == null && (twice || inputBefore.cachesFilled() > 0)) {
      SecondCall again = callAgain(reference, input, origin, reply.answer());
      change = inputBefore.change();
      if (change == null && !again.right) {
        throw referenceFault(reference, origin, inconsistent(reply.show(), again.shown.get()));
      }
    }
    if (change != null) {
      throw referenceFault(reference, origin, changedInput(change));
    }
    reference.passed++;

    return new ReferenceAnswer(input, inputBefore, origin, reply, reference);
  }

  public void requireKnownAnswer(
      CheckedStrategy reference, ReferenceAnswer referenceAnswer, Object known) {
    if (!comparator.agrees(known, referenceAnswer.reply())) {
      String gave = referenceAnswer.reply().show();
      throw referenceFault(
          reference,
          referenceAnswer.origin(),
          "answered " + gave + ", not " + ValuePrinter.show(known));
    }
  }

  /** Returns what the strategy did wrong, or null if nothing. */
  public @Nullable CheckFailure examine(
      CheckedStrategy check, ReferenceAnswer referenceAnswer, boolean twice) {
    ValueChangeDetector expected =
        ValueChangeDetector.of(Effects.returnedIn(referenceAnswer.expected()));
    int caches = referenceAnswer.inputBefore().cachesFilled();
    Reply first = check.answer(referenceAnswer.input(), referenceAnswer.origin());
    lastReply = first;
    if (first.anyThrown() != null && !comparator.agrees(referenceAnswer.expected(), first)) {
      return failure(
              check,
              Reason.THREW,
              referenceAnswer,
              first.show(),
              "threw "
                  + first.show()
                  + (referenceAnswer.expected() instanceof Thrown
                      ? ", where the reference threw another class"
                      : first.thrown() instanceof StackOverflowError
                          ? ""
                          : sizeAdvice(referenceAnswer.origin())))
          .causedBy(first.anyThrown());
    }
    Difference change = referenceAnswer.inputBefore().change();
    if (change != null) {
      return failure(check, Reason.CHANGED_INPUT, referenceAnswer, null, changedInput(change));
    }
    Object returned = Effects.returnedIn(first.answer());
    boolean shares =
        (reusedAnswer != null && returned == reusedAnswer) || expected.change() != null;
    if (shares && !check.name().equals(problem.reference())) {
      throw UserCodeMonitor.problemFault(
          "'%s' and the reference write their answers into the same object, so one cannot be checked against the other; give each its own"
              .formatted(check.name()));
    }
    if (LazyAnswerDetector.isUnreadable(returned)) {
      return failure(
          check,
          Reason.WRONG_ANSWER,
          referenceAnswer,
          null,
          "gave an answer that " + LazyAnswerDetector.UNREADABLE);
    }

    String difference = comparator.describeDifference(referenceAnswer.expected(), first.answer());
    boolean right = difference == null;
    boolean cached = referenceAnswer.inputBefore().cachesFilled() > caches;
    if (right && !twice && !cached) {
      return null;
    }
    String firstShown = first.show(); // The second call may overwrite it.
    SecondCall second =
        callAgain(
            check, referenceAnswer.input(), referenceAnswer.origin(), referenceAnswer.expected());
    change = referenceAnswer.inputBefore().change();
    if (change != null) {
      return failure(check, Reason.CHANGED_INPUT, referenceAnswer, null, changedInput(change));
    }
    boolean consistent = right == second.right;
    if (cached && !(consistent && stillAnswers(referenceAnswer))) {
      return failure(
          check,
          Reason.CHANGED_INPUT,
          referenceAnswer,
          null,
          "set a private field of its input, and the answer then changed" + copyAdvice());
    } else if (!consistent) {
      return failure(
          check,
          Reason.INCONSISTENT,
          referenceAnswer,
          right ? second.shown.get() : firstShown,
          inconsistent(firstShown, second.shown.get()));
    }
    return difference == null
        ? null
        : failure(
            check,
            Reason.WRONG_ANSWER,
            referenceAnswer,
            firstShown,
            referenceAnswer.expected() instanceof Thrown
                ? "gave an answer where the reference threw"
                : "gave a wrong answer" + difference);
  }

  private record SecondCall(boolean right, Supplier<String> shown) {}

  /**
   * Calls the strategy a second time, on freshly prepared state. A third call on that state shows
   * whether calls consume it, which is no fault.
   */
  private SecondCall callAgain(
      CheckedStrategy check, Object input, InputOrigin origin, @Nullable Object expected) {
    Reply prepared = check.prepare(input, origin);
    Reply reply = check.solve(prepared, input, origin);
    boolean right = comparator.agrees(expected, reply);
    if (!right
        || !check.code.info().prepared()
        || problem.freshState()
        || check.reuseSymptom != null) {
      return new SecondCall(right, reply::show);
    }
    String shown = reply.show();
    if (!comparator.agrees(expected, check.solve(prepared, input, origin))) {
      check.reuseSymptom = CheckedStrategy.OTHER_ANSWER;
    }
    return new SecondCall(true, () -> shown);
  }

  private boolean stillAnswers(ReferenceAnswer referenceAnswer) {
    return comparator.agrees(
        referenceAnswer.expected(),
        referenceAnswer.answeredBy().answer(referenceAnswer.input(), referenceAnswer.origin()));
  }

  private void noticeReusedAnswer(@Nullable Object answer) {
    reusedAnswer =
        answer == lastAnswer && lastAnswerBefore.change() != null ? answer : reusedAnswer;
    lastAnswer = answer;
    lastAnswerBefore = ValueChangeDetector.of(answer);
  }

  private String sizeAdvice(InputOrigin origin) {
    Integer size = origin.set() == null ? null : origin.set().size();
    return size != null && size < problem.sizes().get(0) && !origin.ofSearch()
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
        : problem.effects() == null
            ? "; .copy must make a deep copy"
            : "; something in it cannot be copied, such as what a lambda captured. Compare static methods that make it from plain data";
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
      ReferenceAnswer referenceAnswer,
      @Nullable String actual,
      String detail) {
    return new CheckFailure(
        check.name(),
        reason,
        referenceAnswer.origin(),
        referenceAnswer.reply().show(),
        actual,
        detail);
  }

  public static BadInputException referenceFault(
      CheckedStrategy reference, InputOrigin origin, String what) {
    return referenceFault(reference.name(), origin, what);
  }

  public static BadInputException referenceFault(
      String reference, InputOrigin origin, String what) {
    return UserCodeMonitor.problemFault(
        "the reference '%s' %s\n  input: %s (%s)"
            .formatted(reference, what, origin.text(), origin.where()));
  }
}
