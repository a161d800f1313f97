package dev.bakeoff.app.internal.console;

import dev.bakeoff.core.internal.question.Conclusion;
import java.io.PrintWriter;

/** The exit codes. Of several, the highest wins. */
public final class ExitCode {
  public static final int FINE = 0;
  public static final int NO = 1;
  public static final int BAD_INPUT = 2;
  public static final int FAILED = 3;

  private ExitCode() {}

  public static int of(Conclusion conclusion, PrintWriter err) {
    if (conclusion.remark() != null) {
      err.println(
          (conclusion.kind() == Conclusion.Kind.FINE ? "" : "bakeoff: ") + conclusion.remark());
    }
    return switch (conclusion.kind()) {
      case FINE -> FINE;
      case NO -> NO;
      case BAD_INPUT -> BAD_INPUT;
    };
  }
}
