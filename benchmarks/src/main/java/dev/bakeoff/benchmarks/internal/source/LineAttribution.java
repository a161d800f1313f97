package dev.bakeoff.benchmarks.internal.source;

import dev.bakeoff.benchmarks.internal.classpath.MethodNames;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.core.internal.run.SourceProfile;
import dev.bakeoff.core.internal.run.plan.RaceCase;
import dev.bakeoff.core.internal.run.plan.Series;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Why;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Charges each sample to the innermost line of the user's own code. */
public final class LineAttribution {
  /** About three samples. */
  private static final double LEAST_SHARE = 0.002;

  private static final int MAX_LINES = 40;
  private static final int MAX_TYPES = 5;

  /** Source is kept around lines with this share, and only so much of it. */
  private static final double SHOWN_SHARE = 0.02;

  private static final int CONTEXT = 3;
  private static final int MAX_SHOWN = 10;
  private static final int MAX_WIDTH = 200;

  private record Place(UserCodeFilter.Source source, int line) {}

  private LineAttribution() {}

  /** The function gives the file of a class that is the user's. */
  public static SourceProfile of(
      RaceCase raceCase,
      String id,
      Event.Sampled sampled,
      Function<String, Optional<UserCodeFilter.Source>> files) {
    Map<Place, Long> counts = new HashMap<>();
    Map<Place, String> methods = new HashMap<>();
    sampled
        .stacks()
        .forEach(
            (stack, count) ->
                stack.stream()
                    .filter(frame -> files.apply(frame.type()).isPresent())
                    .findFirst()
                    .ifPresent(
                        frame -> {
                          var place =
                              new Place(files.apply(frame.type()).orElseThrow(), frame.line());
                          counts.merge(place, count, Long::sum);
                          methods.put(place, MethodNames.enclosing(frame.type(), frame.method()));
                        }));
    Map<Place, Double> shares = largest(counts, sum(sampled.stacks()), MAX_LINES);
    List<Why.Line> lines = new ArrayList<>();
    shares.forEach(
        (at, share) ->
            lines.add(
                new Why.Line(
                    at.source.name(),
                    at.line,
                    share,
                    methods.getOrDefault(at, ""),
                    hasCode(at)
                        ? Words.cut(at.source.lines().get(at.line - 1).strip(), MAX_WIDTH)
                        : null)));
    List<Why.Allocation> allocations = new ArrayList<>();
    largest(sampled.bytes(), sum(sampled.bytes()), MAX_TYPES)
        .forEach((type, share) -> allocations.add(new Why.Allocation(typeName(type), share)));
    Series s = raceCase.series();
    return new SourceProfile(
        new Why(
            s.problem(),
            s.workload(),
            raceCase.size(),
            s.mode(),
            s.params(),
            id,
            sampled.gcShare(),
            sampled.sampledShare(),
            lines,
            allocations),
        excerpts(shares));
  }

  private static boolean hasCode(Place at) {
    return at.line > 0 && at.line <= at.source.lines().size();
  }

  private static long sum(Map<?, Long> counts) {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }

  /** As shares, in descending order. */
  private static <K> Map<K, Double> largest(Map<K, Long> counts, long total, int limit) {
    Map<K, Double> shares = new LinkedHashMap<>();
    counts.entrySet().stream()
        .filter(count -> count.getValue() > LEAST_SHARE * (double) total)
        .sorted(Map.Entry.<K, Long>comparingByValue().reversed())
        .limit(limit)
        .forEach(count -> shares.put(count.getKey(), (double) count.getValue() / (double) total));
    return shares;
  }

  /** The JVM writes an array as {@code [I} or {@code [Ljava.lang.Object;}. */
  private static String typeName(String name) {
    if (!name.startsWith("[")) {
      return name;
    }
    String item = name.substring(1);
    return (item.startsWith("[")
            ? typeName(item)
            : item.startsWith("L")
                ? item.substring(1, item.length() - 1)
                : java.lang.constant.ClassDesc.ofDescriptor(item).displayName())
        + "[]";
  }

  /** The costliest file comes first. */
  private static List<SourceProfile.Excerpt> excerpts(Map<Place, Double> shares) {
    Map<UserCodeFilter.Source, BitSet> shown = new LinkedHashMap<>();
    shares.entrySet().stream()
        .filter(share -> share.getValue() >= SHOWN_SHARE)
        .map(Map.Entry::getKey)
        .filter(LineAttribution::hasCode)
        .limit(MAX_SHOWN)
        .forEach(
            at ->
                shown
                    .computeIfAbsent(at.source, source -> new BitSet())
                    .set(
                        Math.max(0, at.line - 1 - CONTEXT),
                        Math.min(at.source.lines().size(), at.line + CONTEXT)));
    List<SourceProfile.Excerpt> excerpts = new ArrayList<>();
    shown.forEach(
        (source, lines) -> {
          int from = lines.nextSetBit(0);
          while (from >= 0) {
            int to = lines.nextClearBit(from);
            while (lines.nextSetBit(to) >= 0 && lines.nextSetBit(to) <= to + CONTEXT) {
              to = lines.nextClearBit(lines.nextSetBit(to));
            }
            excerpts.add(
                new SourceProfile.Excerpt(
                    source.name(),
                    from + 1,
                    source.lines().subList(from, to).stream()
                        .map(line -> Words.cut(line, MAX_WIDTH))
                        .toList()));
            from = lines.nextSetBit(to);
          }
        });
    return excerpts;
  }
}
