package dev.bakeoff.benchmarks.internal.classpath;

import java.util.regex.Pattern;

/** Names methods as a reader of the source would. */
public final class MethodNames {
  private MethodNames() {}

  private static final Pattern LAMBDA =
      Pattern.compile("^lambda\\$(.*?)(\\$\\p{XDigit}+)?\\$\\d+$");

  /** "Bitmask.solve", or "a lambda in Bitmask.solve". */
  public static String describe(String type, String method) {
    return (LAMBDA.matcher(method).matches() ? "a lambda in " : "") + enclosing(type, method);
  }

  /** The same for a lambda as for the method around it, with which it may share a line. */
  public static String enclosing(String type, String method) {
    String simple = type.substring(type.lastIndexOf('.') + 1).replace('$', '.');
    String outer = LAMBDA.matcher(method).replaceFirst("$1");
    return switch (outer) {
      case "<init>", "new" -> "the constructor of " + simple;
      case "<clinit>", "static" -> simple;
      default -> simple + "." + outer;
    };
  }
}
