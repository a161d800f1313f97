package dev.bakeoff.core.internal.mutation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The parts of some sample inputs, indexed by their paths. */
final class InputPartsByPath {
  /** For each sample. */
  private final List<Map<String, List<InputTree>>> samples = new ArrayList<>();

  private final Map<String, List<InputTree>> all = new LinkedHashMap<>();

  InputPartsByPath(List<InputTree> trees) {
    for (InputTree tree : trees) {
      Map<String, List<InputTree>> sample = new HashMap<>();
      for (InputTree part : tree.descendants()) {
        sample.computeIfAbsent(part.path, path -> new ArrayList<>()).add(part);
        all.computeIfAbsent(part.path, path -> new ArrayList<>()).add(part);
      }
      samples.add(sample);
    }
  }

  /** The paths at which every part is of this sort. */
  List<String> where(Predicate<InputTree> sort) {
    return all.keySet().stream().filter(path -> at(path).stream().allMatch(sort)).toList();
  }

  List<InputTree> at(String path) {
    return all.getOrDefault(path, List.of());
  }

  /** For each sample, the lengths or the whole numbers that it has at this path. */
  List<long[]> magnitudes(String path) {
    return samples.stream()
        .map(
            sample ->
                sample.getOrDefault(path, List.of()).stream()
                    .mapToLong(InputPartsByPath::magnitude)
                    .toArray())
        .toList();
  }

  private static long magnitude(InputTree part) {
    return part.value instanceof Number n ? n.longValue() : part.parts.size();
  }
}
