package dev.bakeoff.benchmarks.internal.files;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.Names;
import dev.bakeoff.core.internal.Words;
import dev.bakeoff.core.internal.samples.Case;
import dev.bakeoff.core.internal.samples.Environment;
import dev.bakeoff.core.internal.samples.Evidence;
import dev.bakeoff.core.internal.samples.Findings;
import dev.bakeoff.core.internal.samples.Rules;
import dev.bakeoff.core.internal.samples.Run;
import dev.bakeoff.core.internal.samples.Sample;
import dev.bakeoff.core.internal.samples.Series;
import dev.bakeoff.core.internal.samples.Subject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Arranges the results of a JMH file into cases.
 *
 * @param by the parameter whose values compete; null for the methods of a class
 * @param sizeParam the parameter that is the size; null to take a lone numeric one
 */
public record JmhImport(@Nullable String by, @Nullable String sizeParam) {
  private record Key(Series series, @Nullable Long size) {}

  Run read(JsonNode json) {
    if (json.isEmpty()) {
      throw new BadInputException("the file holds no results");
    }
    List<JmhResult> results = new ArrayList<>();
    for (JsonNode entry : json) {
      try {
        results.add(JmhResult.of(entry));
      } catch (BadInputException e) {
        throw new BadInputException("result " + (results.size() + 1) + ": " + e.getMessage());
      }
    }
    List<String> params =
        results.stream().flatMap(r -> r.params().keySet().stream()).distinct().toList();
    Stream.of(by, sizeParam)
        .filter(Objects::nonNull)
        .forEach(name -> Names.find("param", name, params, Function.identity()));
    if (by != null && by.equals(sizeParam)) {
      throw new BadInputException("--by and --size-param name the same param");
    }

    Map<String, List<JmhResult>> classes = new LinkedHashMap<>();
    results.forEach(
        result -> classes.computeIfAbsent(result.type(), type -> new ArrayList<>()).add(result));
    Map<Key, List<JmhResult>> groups = new LinkedHashMap<>();
    List<String> notes = new ArrayList<>();
    for (List<JmhResult> ofClass : classes.values()) {
      String size = sizeParam != null ? sizeParam : loneNumericParam(ofClass);
      for (JmhResult result : ofClass) {
        if (Double.isNaN(result.nanos())) {
          notes.add(
              "%s.%s %s (%s) has no score above zero, so it cannot be ranked."
                  .formatted(result.type(), result.method(), result.params(), result.mode()));
        } else {
          groups.computeIfAbsent(key(result, size), key -> new ArrayList<>()).add(result);
        }
      }
    }
    List<Evidence> cases = new ArrayList<>();
    groups.forEach((key, group) -> cases.add(evidence(key, group)));
    var findings = Findings.NONE.plusNotes(notes);
    return Run.begin(environment(results), null, null, null, null).with(findings, cases, true);
  }

  /** Of several numeric parameters, the only one that varies counts as lone too. */
  private @Nullable String loneNumericParam(List<JmhResult> results) {
    Map<String, Set<String>> values = new HashMap<>();
    results.forEach(
        r ->
            r.params()
                .forEach(
                    (name, value) ->
                        values.computeIfAbsent(name, n -> new HashSet<>()).add(value)));
    values
        .entrySet()
        .removeIf(
            p ->
                p.getKey().equals(by)
                    || p.getKey().startsWith("jmh.")
                    || p.getKey().equals("workload")
                    || !p.getValue().stream().allMatch(JmhImport::isSize));
    if (values.size() > 1) {
      values.values().removeIf(distinct -> distinct.size() == 1);
    }
    return values.size() == 1 ? values.keySet().iterator().next() : null;
  }

  private static boolean isSize(String value) {
    return value.matches("\\d{1,18}");
  }

  private Key key(JmhResult result, @Nullable String sizeName) {
    Map<String, String> params = new TreeMap<>(result.params());
    String size = sizeName == null ? null : params.remove(sizeName);
    if (size != null && !isSize(size)) {
      throw new BadInputException(
          "--size-param "
              + sizeName
              + " has the value '"
              + Words.cut(size, 20)
              + "', which is not a whole number");
    }
    boolean byValue = by != null && params.remove(by) != null;
    String problem = byValue ? result.type() + "." + result.method() : result.type();
    String workload = params.remove("workload");
    return new Key(
        new Series(problem, workload, result.mode(), params),
        size == null ? null : Long.valueOf(size));
  }

  private Evidence evidence(Key key, List<JmhResult> group) {
    boolean severalJvms =
        group.stream().map(result -> result.variant().jvm()).distinct().count() > 1;
    Map<String, Integer> seen = new HashMap<>();
    List<Subject> subjects = new ArrayList<>();
    List<Sample> samples = new ArrayList<>();
    for (JmhResult result : group) {
      String name =
          by == null ? result.method() : result.params().getOrDefault(by, result.method());
      String id = severalJvms ? name + "@" + result.variant().jvm() : name;
      int copy = seen.merge(id, 1, Integer::sum);
      var subject =
          new Subject(
              copy == 1 ? id : id + "#" + copy,
              name,
              result.variant(),
              null,
              null,
              null,
              result.nanos(),
              null,
              null);
      subjects.add(subject);
      for (int i = 0; i < result.forks().size(); i++) {
        samples.add(new Sample(subject.id(), i, 0, null, result.forks().get(i), null, List.of()));
      }
    }
    Rules rules = Rules.unpaired(Rules.DEFAULT_MARGIN, null);
    return new Evidence(
        new Case(key.series(), key.size(), null, null, false, rules, subjects), samples);
  }

  private static Environment environment(List<JmhResult> results) {
    List<String> jvms =
        results.stream()
            .map(result -> result.variant().jvm())
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    return new Environment(
        null, null, null, null, jvms.isEmpty() ? null : "Java " + Words.list(jvms), List.of());
  }
}
