package dev.bakeoff.core;

/** What the user supplied cannot be used. The message names the place and the cause. */
public final class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Creates one with a message that is fit to show as it is. */
  public BadInputException(String message) {
    super(message);
  }
}
