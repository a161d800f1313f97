package dev.bakeoff.core.internal.check;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.Definition;
import dev.bakeoff.core.internal.check.StrategyCheck.Reply;
import dev.bakeoff.core.internal.structure.Equality;
import dev.bakeoff.core.internal.structure.Fingerprint;
import dev.bakeoff.core.internal.structure.Printer;
import dev.bakeoff.core.results.Reason;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.function.BiPredicate;
import java.util.stream.BaseStream;
import org.jspecify.annotations.Nullable;

/** Decides whether a strategy's behaviour on one input is right. */
final class Examiner {
  /** An input, its fingerprint before anyone touched it, and the right answer. */
  record Question(Object input, long fingerprint, Origin origin, @Nullable Object expected) {}

  /** The reference gave no answer. The caller knows whether that is the problem's fault. */
  static final class NoAnswer extends Exception {
    private static final long serialVersionUID = 1;

    NoAnswer(String what) {
      super(what);
    }
  }

  private final Definition problem;
  private final Watch watch;

  private @Nullable Object lastAnswer;
  private long lastAnswerPrint;

  /** An object in which the reference has returned two different answers. */
  private @Nullable Object buffer;

  private @Nullable RuntimeException equivalenceThrew;

  Examiner(Definition problem, Watch watch) {
    this.problem = problem;
    this.watch = watch;
  }

  /** Asks the reference, and holds it to the rules that it holds the others to. */
  Question ask(StrategyCheck reference, Object input, Origin origin, boolean twice)
      throws NoAnswer {
    long fingerprint = Fingerprint.of(input);
    Reply prepared = reference.prepare(input, origin);
    Reply reply = reference.solve(prepared, input, origin);
    if (reply.thrown() != null) {
      throw new NoAnswer(reply.show());
    }
    refuseLazy(reply.answer());
    noticeBuffer(reply.answer());
    if (Fingerprint.of(input) != fingerprint) {
      throw blame(reference, origin, changedInput());
    }
    if (twice) {
      Reply again = reference.solve(prepared, input, origin);
      if (!agrees(reply.answer(), again)) {
        throw blame(reference, origin, inconsistent(reply.show(), again));
      }
    }
    reference.passed++;
    return new Question(input, fingerprint, origin, reply.answer());
  }

  void requireKnownAnswer(StrategyCheck reference, Question question, Object known) {
    if (!agrees(known, new Reply(question.expected(), null))) {
      String gave = Printer.show(question.expected());
      throw blame(
          reference, question.origin(), "answered " + gave + ", not " + Printer.show(known));
    }
  }

  /** Returns what the strategy did wrong, or null if nothing. */
  @Nullable Failure examine(StrategyCheck check, Question q, boolean twice) {
    long expected = Fingerprint.of(q.expected());
    Reply prepared = check.prepare(q.input(), q.origin());
    Reply first = check.solve(prepared, q.input(), q.origin());
    if (first.thrown() != null) {
      return failure(check, Reason.THREW, q, first.show(), "threw " + first.show());
    }
    if (isSpoiled(q)) {
      return failure(check, Reason.CHANGED_INPUT, q, null, changedInput());
    }
    boolean shares =
        (buffer != null && first.answer() == buffer) || Fingerprint.of(q.expected()) != expected;
    if (shares && !check.name().equals(problem.reference())) {
      throw Watch.fault(
          "'%s' and the reference write their answers into the same object, so one cannot be checked against the other; give each its own"
              .formatted(check.name()));
    }
    boolean right = agrees(q.expected(), first);
    if (right && !twice) {
      return null;
    }
    String firstShown = first.show(); // The second call may overwrite it.
    Reply second = check.solve(prepared, q.input(), q.origin());
    if (isSpoiled(q)) {
      return failure(check, Reason.CHANGED_INPUT, q, null, changedInput());
    }
    if (right != agrees(q.expected(), second)) {
      return failure(
          check,
          Reason.INCONSISTENT,
          q,
          right ? second.show() : firstShown,
          inconsistent(firstShown, second));
    }
    return right ? null : wrongAnswer(check, q, first);
  }

  private void noticeBuffer(@Nullable Object answer) {
    long print = Fingerprint.of(answer);
    buffer = answer == lastAnswer && print != lastAnswerPrint ? answer : buffer;
    lastAnswer = answer;
    lastAnswerPrint = print;
  }

  boolean isSpoiled(Question question) {
    return Fingerprint.of(question.input()) != question.fingerprint();
  }

  private Failure wrongAnswer(StrategyCheck check, Question q, Reply reply) {
    String actual = reply.show();
    String detail = "gave a wrong answer" + hint(q.expected(), reply.answer());
    // State left by earlier calls makes a counterexample that would pass if tried alone.
    Question earlier = check.earlierQuestion();
    if (earlier != null) {
      Reply prepared = check.prepare(earlier.input(), earlier.origin());
      Reply again = check.solve(prepared, earlier.input(), earlier.origin());
      if (!agrees(earlier.expected(), again)) {
        return failure(
            check,
            Reason.INCONSISTENT,
            earlier,
            again.show(),
            "answered this input rightly at first and wrongly later: it keeps state between calls");
      }
    }
    return failure(check, Reason.WRONG_ANSWER, q, actual, detail);
  }

  private String hint(@Nullable Object expected, @Nullable Object actual) {
    if (problem.equivalence() != null) {
      return equivalenceThrew == null
          ? ""
          : ", on which .equivalence threw " + Failure.describe(equivalenceThrew);
    }
    if (expected instanceof Number a
        && actual instanceof Number b
        && (a instanceof Double || a instanceof Float)
        && Math.abs(a.doubleValue() - b.doubleValue()) < 1e-5 * Math.abs(a.doubleValue())) {
      return "; if the difference is only rounding, give the problem an .equivalence";
    }
    int index = Equality.firstDifference(expected, actual);
    return index < Printer.MAX_ITEMS ? "" : "; the first difference is at index " + index;
  }

  @SuppressWarnings("NullAway") // Answers may be null, and the user's test is told so as it is.
  private boolean agrees(@Nullable Object expected, Reply reply) {
    if (reply.thrown() != null) {
      return false;
    }
    BiPredicate<Object, Object> equivalence = problem.equivalence();
    return watch.problem(
        "the comparison of two answers",
        () -> {
          if (equivalence == null) {
            return sameStructure(expected, reply.answer());
          }
          equivalenceThrew = null;
          try {
            return equivalence.test(expected, reply.answer());
          } catch (UnsupportedOperationException e) {
            throw Watch.fault(
                ".equivalence tried to change an answer that cannot be changed: "
                    + Failure.describe(e));
          } catch (RuntimeException e) {
            equivalenceThrew = e;
            // If the right answer alone upsets it, this throws again and the problem is blamed.
            boolean unused = equivalence.test(expected, expected);
            return false;
          }
        });
  }

  private static boolean sameStructure(@Nullable Object expected, @Nullable Object actual) {
    try {
      return Equality.same(expected, actual);
    } catch (Equality.Incomparable e) {
      throw Watch.fault("answers cannot be compared: " + e.getMessage() + "; add .equivalence");
    }
  }

  private static void refuseLazy(@Nullable Object answer) {
    if (answer instanceof BaseStream
        || answer instanceof Iterator
        || answer instanceof Spliterator
        || answer instanceof Enumeration
        || (answer != null && answer.getClass().isHidden())) {
      throw Watch.fault(
          "the answer is lazy (a Stream, an Iterator or a lambda), so the work would not be timed;"
              + " return a list or an array");
    }
  }

  private String changedInput() {
    return problem.copy() == null
        ? "changed its input; if it is meant to, give the problem a .copy(input -> copy)"
        : "changed the original input through its copy; .copy must make a deep copy";
  }

  private static String inconsistent(String first, Reply second) {
    return "answered differently on a second call: " + first + ", then " + second.show();
  }

  private static Failure failure(
      StrategyCheck check, Reason reason, Question q, @Nullable String actual, String detail) {
    return new Failure(
        check.name(), reason, q.origin(), Printer.show(q.expected()), actual, detail);
  }

  static BadInputException blame(StrategyCheck reference, Origin origin, String what) {
    return Watch.fault(
        "the reference '%s' %s\n  input: %s (%s)"
            .formatted(reference.name(), what, origin.text(), origin.where()));
  }
}
