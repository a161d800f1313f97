package dev.bakeoff.core.internal.check.answers;

import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.values.ValuePrinter;
import dev.bakeoff.core.results.Reason;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What a strategy did wrong, and on which input.
 *
 * @param failedToLink whether it needs a class or a member that is not on the class path
 */
public record CheckFailure(
    String strategy,
    Reason reason,
    @Nullable InputOrigin origin,
    @Nullable String expected,
    @Nullable String actual,
    String detail,
    boolean failedToLink)
    implements Serializable {

  public CheckFailure(
      String strategy,
      Reason reason,
      @Nullable InputOrigin origin,
      @Nullable String expected,
      @Nullable String actual,
      String detail) {
    this(strategy, reason, origin, expected, actual, detail, false);
  }

  /** A failure in which no answer was given. */
  public static CheckFailure of(
      String strategy, Reason reason, @Nullable InputOrigin origin, String detail) {
    return new CheckFailure(strategy, reason, origin, null, null, detail);
  }

  /** A failure in which the strategy threw, and nothing was expected of it yet. */
  public static CheckFailure threw(String strategy, InputOrigin origin, Throwable thrown) {
    return of(strategy, Reason.THREW, origin, "threw " + ValuePrinter.showThrown(thrown))
        .causedBy(thrown);
  }

  public CheckFailure on(InputOrigin other) {
    return new CheckFailure(strategy, reason, other, expected, actual, detail, failedToLink);
  }

  /** The same failure, marked as one of linking if that is what was thrown. */
  public CheckFailure causedBy(@Nullable Throwable thrown) {
    boolean linking =
        thrown instanceof IncompatibleClassChangeError || thrown instanceof NoClassDefFoundError;
    return new CheckFailure(strategy, reason, origin, expected, actual, detail, linking);
  }
}
