package dev.bakeoff.benchmarks.internal.system;

/** The kit or the machine failed, through no fault in what the user supplied. */
public final class ToolFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public ToolFailure(String message) {
    super(message);
  }

  public ToolFailure(String message, Throwable cause) {
    super(message + ": " + cause, cause);
  }
}
