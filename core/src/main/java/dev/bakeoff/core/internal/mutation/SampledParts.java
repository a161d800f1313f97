package dev.bakeoff.core.internal.mutation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The parts of some sample inputs, by their sites. */
final class SampledParts {
  /** For each sample. */
  private final List<Map<String, List<InputTree>>> samples = new ArrayList<>();

  private final Map<String, List<InputTree>> all = new LinkedHashMap<>();

  SampledParts(List<InputTree> drafts) {
    for (InputTree draft : drafts) {
      Map<String, List<InputTree>> sample = new HashMap<>();
      for (InputTree part : draft.all()) {
        sample.computeIfAbsent(part.site, site -> new ArrayList<>()).add(part);
        all.computeIfAbsent(part.site, site -> new ArrayList<>()).add(part);
      }
      samples.add(sample);
    }
  }

  /** The sites at which every part is of this sort. */
  List<String> where(Predicate<InputTree> sort) {
    return all.keySet().stream().filter(site -> at(site).stream().allMatch(sort)).toList();
  }

  List<InputTree> at(String site) {
    return all.getOrDefault(site, List.of());
  }

  /** For each sample, the lengths or the whole numbers that it has at this site. */
  List<long[]> figures(String site) {
    return samples.stream()
        .map(
            sample ->
                sample.getOrDefault(site, List.of()).stream()
                    .mapToLong(SampledParts::figure)
                    .toArray())
        .toList();
  }

  private static long figure(InputTree part) {
    return part.value instanceof Number n ? n.longValue() : part.parts.size();
  }
}
