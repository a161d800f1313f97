package dev.bakeoff.benchmarks.internal.source;

/** Names methods as a reader of the source would. */
public final class Methods {
  private Methods() {}

  /** "Bitmask.solve", or "a lambda in Bitmask.solve". */
  public static String describe(String type, String method) {
    String simple = type.substring(type.lastIndexOf('.') + 1).replace('$', '.');
    String outer = method.replaceFirst("^lambda\\$(.*?)(\\$\\p{XDigit}+)?\\$\\d+$", "$1");
    String place =
        switch (outer) {
          case "<init>", "new" -> "the constructor of " + simple;
          case "<clinit>", "static" -> simple;
          default -> simple + "." + outer;
        };
    return outer.equals(method) ? place : "a lambda in " + place;
  }
}
