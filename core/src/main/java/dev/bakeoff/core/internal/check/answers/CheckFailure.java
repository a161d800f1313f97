package dev.bakeoff.core.internal.check.answers;

import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Reason;
import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a strategy did wrong, and on which input. */
public record CheckFailure(
    String strategy,
    Reason reason,
    @Nullable InputOrigin origin,
    @Nullable String expected,
    @Nullable String actual,
    String detail)
    implements Serializable {

  /** A failure in which no answer was given. */
  public static CheckFailure of(
      String strategy, Reason reason, @Nullable InputOrigin origin, String detail) {
    return new CheckFailure(strategy, reason, origin, null, null, detail);
  }

  /** Whether the strategy needs a class or a member that is not on the class path. */
  public boolean failedToLink() {
    return reason == Reason.THREW
        && detail.matches(
            "threw java\\.lang\\.(NoSuch(Method|Field)|NoClassDefFound|IllegalAccess|AbstractMethod|IncompatibleClassChange)Error.*");
  }

  /** An exception in one line, with the first frame that is the user's own. */
  public static String describe(Throwable thrown) {
    Throwable cause =
        thrown instanceof ExceptionInInitializerError && thrown.getCause() != null
            ? thrown.getCause()
            : thrown;
    String place =
        Arrays.stream(cause.getStackTrace())
            .filter(frame -> frame.getModuleName() == null && frame.getFileName() != null)
            .findFirst()
            .filter(frame -> !frame.getClassName().startsWith("dev.bakeoff.core."))
            .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
            .orElse("");
    return Words.cut(cause.toString().replaceAll("\\s*\\p{Cntrl}+\\s*", " "), 300) + place;
  }
}
