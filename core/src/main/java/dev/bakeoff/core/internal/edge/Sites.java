package dev.bakeoff.core.internal.edge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The parts of some sample inputs, by their sites. */
final class Sites {
  /** For each sample. */
  private final List<Map<String, List<Draft>>> samples = new ArrayList<>();

  private final Map<String, List<Draft>> all = new LinkedHashMap<>();

  Sites(List<Draft> drafts) {
    for (Draft draft : drafts) {
      Map<String, List<Draft>> sample = new HashMap<>();
      for (Draft part : draft.all()) {
        sample.computeIfAbsent(part.site, site -> new ArrayList<>()).add(part);
        all.computeIfAbsent(part.site, site -> new ArrayList<>()).add(part);
      }
      samples.add(sample);
    }
  }

  /** The sites at which every part is of this sort. */
  List<String> where(Predicate<Draft> sort) {
    return all.keySet().stream().filter(site -> at(site).stream().allMatch(sort)).toList();
  }

  List<Draft> at(String site) {
    return all.getOrDefault(site, List.of());
  }

  /** For each sample, the lengths or the whole numbers that it has at this site. */
  List<long[]> figures(String site) {
    return samples.stream()
        .map(
            sample ->
                sample.getOrDefault(site, List.of()).stream().mapToLong(Sites::figure).toArray())
        .toList();
  }

  private static long figure(Draft part) {
    return part.value instanceof Number n ? n.longValue() : part.parts.size();
  }
}
