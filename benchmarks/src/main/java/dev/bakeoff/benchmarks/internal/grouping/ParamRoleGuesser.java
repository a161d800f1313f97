package dev.bakeoff.benchmarks.internal.grouping;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Guesses from their names and values which JMH param is the size, and which names the rivals. */
final class ParamRoleGuesser {
  private static final Pattern NAMES_RIVALS =
      Pattern.compile(
          "(?i)impl|lib|algo|strategy|engine|provider|backend|variant|framework|parser|codec");

  static final String WORKLOAD = "workload";

  private final Map<String, Set<String>> values = new TreeMap<>();

  /** Looks at the params of these benchmarks, except any whose role is already known. */
  ParamRoleGuesser(List<BenchmarkKey> some, @Nullable String by) {
    for (BenchmarkKey one : some) {
      one.params()
          .forEach((name, value) -> values.computeIfAbsent(name, n -> new HashSet<>()).add(value));
    }
    values
        .keySet()
        .removeIf(name -> name.equals(by) || name.startsWith("jmh.") || name.equals(WORKLOAD));
  }

  /**
   * The only numeric one that varies. One that does not could as well be a seed, unless its name
   * says so.
   */
  @Nullable String size() {
    for (Predicate<String> isSize :
        List.<Predicate<String>>of(
            SizeParamParser::isPlain, value -> SizeParamParser.parse(value) != null)) {
      List<String> varying = varying(all -> all.stream().allMatch(isSize)).toList();
      if (!varying.isEmpty()) {
        return varying.size() == 1 ? varying.get(0) : null;
      }
    }
    return values.containsKey("size")
            && values.get("size").stream().allMatch(v -> SizeParamParser.parse(v) != null)
        ? "size"
        : null;
  }

  /** Of those that vary and are no numbers, the likeliest to name rivals. */
  Optional<String> rivals() {
    return varying(all -> !all.stream().allMatch(ParamRoleGuesser::isNumber))
        .min(Comparator.comparing(param -> !namesRivals(param)));
  }

  static boolean namesRivals(String param) {
    return NAMES_RIVALS.matcher(param).find();
  }

  private static boolean isNumber(String value) {
    return value.matches("-?[\\d.]+([eE]-?\\d+)?") || SizeParamParser.parse(value) != null;
  }

  private Stream<String> varying(Predicate<Set<String>> wanted) {
    return values.entrySet().stream()
        .filter(param -> param.getValue().size() > 1 && wanted.test(param.getValue()))
        .map(Map.Entry::getKey);
  }
}
