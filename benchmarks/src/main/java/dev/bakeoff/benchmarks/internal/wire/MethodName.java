package dev.bakeoff.benchmarks.internal.wire;

import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.core.BadInputException;
import java.io.Serializable;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A plain method as the user names it: {@code Text.java::join} or {@code
 * com.acme.Text::join(int[],char)}.
 *
 * @param place a source file, or a class
 * @param method null for the one public method there
 * @param parameters null unless an overload is named
 */
public record MethodName(
    String text, String place, @Nullable String method, @Nullable List<String> parameters)
    implements Serializable {
  /** The simple name of the problem class that Bakeoff generates to call plain methods. */
  public static final String GENERATED_CLASS = "BakeoffMethods";

  private static final Pattern FORM =
      Pattern.compile("(.+?)(?:::\\s*([\\p{L}\\w$.]+)\\s*(?:\\((.*)\\))?)?\\s*");

  public static MethodName parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches() || parts.group(1).contains("::")) {
      throw new BadInputException(
          "'%s' names no method; write Text.java::join or 'com.acme.Text::join(int[],char)'"
              .formatted(text));
    }
    return new MethodName(
        text,
        parts.group(1),
        parts.group(2),
        parts.group(3) == null
            ? null
            : Stream.of(erased(parts.group(3)).split(",", -1))
                .filter(type -> !type.isBlank())
                .map(MethodName::simple)
                .toList());
  }

  private static String erased(String types) {
    String shorter = types.replaceAll("<[^<>]*>", "");
    return shorter.equals(types) ? types : erased(shorter);
  }

  /** A parameter as it may be pasted from a declaration, without its package and its name. */
  private static String simple(String parameter) {
    return parameter
        .replace("...", "[] ")
        .replaceAll("\\bfinal\\b|\\s+(?=\\[)", "")
        .strip()
        .replaceFirst("\\s.*", "")
        .replaceFirst(".*[.$]", "");
  }

  public boolean isInFile() {
    return place.endsWith(".java");
  }

  /** Whether a method with parameters of these types, whatever their packages, may be meant. */
  public boolean takes(List<String> types) {
    return parameters == null || parameters.equals(types.stream().map(MethodName::simple).toList());
  }

  /** The message for a name that fits no method, or several. */
  public String notOne(int fitting, List<String> choices) {
    return text
        + (fitting == 0 ? " names no method" : " may mean several methods")
        + (choices.isEmpty() ? "" : "; choose from:")
        + choices.stream()
            .map(choice -> "\n  '" + place + "::" + choice + "'")
            .sorted()
            .collect(Collectors.joining());
  }

  @Override
  public String toString() {
    return text;
  }

  /** Whether this class is one that was generated for plain methods, or lies within it. */
  public static boolean isGenerated(String type) {
    return ClassPaths.topLevelClass(type).replaceFirst(".*\\.", "").equals(GENERATED_CLASS);
  }
}
