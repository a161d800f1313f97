package dev.bakeoff.benchmarks.internal.report.html;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Leaves out the packages of a report's classes, unless two classes would then look alike. */
final class PackageShortener implements UnaryOperator<String> {
  private static final Pattern QUALIFIED =
      Pattern.compile("(?<![\\w.])((?:[a-z][\\w]*+\\.)++)(\\p{Lu}[\\w$]*+)");

  /** Of each simple name. */
  private final Map<String, Set<String>> packages = new HashMap<>();

  PackageShortener(List<String> problems) {
    problems.stream()
        .map(QUALIFIED::matcher)
        .filter(Matcher::lookingAt)
        .forEach(
            name ->
                packages
                    .computeIfAbsent(name.group(2), simple -> new HashSet<>())
                    .add(name.group(1)));
  }

  /** Those that are left out. */
  List<String> packages() {
    return packages.values().stream()
        .filter(all -> all.size() == 1)
        .flatMap(Set::stream)
        .map(name -> name.substring(0, name.length() - 1))
        .distinct()
        .sorted()
        .toList();
  }

  @Override
  public String apply(String text) {
    return packages.isEmpty()
        ? text
        : QUALIFIED
            .matcher(text)
            .replaceAll(
                name -> Set.of(name.group(1)).equals(packages.get(name.group(2))) ? "$2" : "$0");
  }
}
