package dev.bakeoff.core.internal.pattern;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.Workload;
import dev.bakeoff.core.internal.mutation.InputTree;
import dev.bakeoff.core.internal.mutation.SteeredRandom;
import dev.bakeoff.core.internal.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A rule that turns a workload's input of any size into a special one. It is written as a
 * workload's name, so that every command can make its inputs: {@code random~ascending}, {@code
 * words~text=repeat::a;needle=repeat::a:::b}, {@code sparse~@draws=chance/stride:1}.
 *
 * @param parts by the names that {@link InputPlaces} gives
 * @param draws for the workload's random draws, which take these shapes in turn
 */
public record InputPattern(String workload, Map<String, PartShape> parts, List<DrawShape> draws) {
  private static final String MARK = "~";
  private static final String DRAWS = "@draws";

  /** More fixed draws than this are not worth reading. */
  private static final int MAX_LANES_IN_WORDS = 8;

  public InputPattern {
    parts = Collections.unmodifiableMap(new TreeMap<>(parts));
  }

  /** Nothing unless this name is one of these workloads, followed by a pattern. */
  public static Optional<InputPattern> parse(String name, List<String> workloads) {
    int mark = name.lastIndexOf(MARK);
    if (mark < 0 || workloads.contains(name) || !workloads.contains(name.substring(0, mark))) {
      return Optional.empty();
    }
    Map<String, PartShape> parts = new HashMap<>();
    List<DrawShape> draws = new ArrayList<>();
    try {
      for (String rule : name.substring(mark + 1).split(";", -1)) {
        String place = rule.substring(0, Math.max(0, rule.indexOf('=')));
        String shape = rule.substring(rule.indexOf('=') + 1);
        if (place.equals(DRAWS)) {
          Stream.of(shape.split("/", -1)).map(DrawShape::parse).forEach(draws::add);
        } else {
          parts.put(place, PartShape.parse(shape));
        }
      }
    } catch (IllegalArgumentException e) {
      throw mistake(name, String.valueOf(e.getMessage()));
    }
    return Optional.of(new InputPattern(name.substring(0, mark), parts, draws));
  }

  private static BadInputException mistake(String name, String cause) {
    return new BadInputException("in the workload '%s': %s".formatted(Words.cut(name, 80), cause));
  }

  /** How many operations show what they cost on a structure of this size: enough to double it. */
  public static int operationsAt(int size) {
    return Math.max(1, 2 * size);
  }

  static String spelling(Enum<?> kind) {
    return kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /**
   * Makes one input.
   *
   * @param operation for a structure, the number of this operation; otherwise null
   */
  public Object generate(Workload<?> source, int size, long seed, @Nullable Integer operation)
      throws Exception {
    Object input =
        source.generate(
            size, draws.isEmpty() ? new Random(seed) : shapedRandom(size, seed, operation));
    return parts.isEmpty() ? input : reshaped(input, size);
  }

  private Random shapedRandom(int size, long seed, @Nullable Integer operation) {
    int items = operation == null ? Math.max(1, size) : operationsAt(size);
    return new SteeredRandom(
        seed,
        (earlier, low, high, byChance) ->
            draws
                .get(earlier.size() % draws.size())
                .value(
                    (operation == null ? earlier.size() / draws.size() : operation) % items,
                    items,
                    low,
                    high,
                    byChance));
  }

  private Object reshaped(Object input, int size) {
    InputTree tree;
    try {
      tree = InputTree.of(input, Set.of());
    } catch (InputTree.TooLarge e) {
      throw mistake(
          toString(), "the input is too large for a pattern at size " + Words.count(size));
    }
    Map<String, List<InputTree>> places = InputPlaces.of(tree);
    // A needle must grow with its haystack to hurt, and the input then stays within twice its size.
    int longest = places.values().stream().mapToInt(at -> at.get(0).parts.size()).max().orElse(0);
    parts.forEach(
        (place, shape) -> {
          // An empty list has no items to name, but all else is there at every size.
          if (!places.containsKey(place.replaceFirst("\\[.*", ""))) {
            throw mistake(
                toString(),
                "the input has no part named '%s'; it has %s"
                    .formatted(
                        place,
                        places.keySet().stream()
                            .filter(name -> !name.isEmpty())
                            .collect(Collectors.joining(", "))));
          }
          List<InputTree> there = places.getOrDefault(place, List.of());
          if (!there.stream().allMatch(shape::suits)) {
            throw mistake(
                toString(),
                "'%s' cannot take the shape %s"
                    .formatted(place.isEmpty() ? "the input" : place, spelling(shape.kind())));
          }
          shape.applyTo(there, size, InputPlaces.isSingle(place) ? longest / 2 : 0);
        });
    return tree.build().orElseThrow(() -> mistake(toString(), "the input cannot take that shape"));
  }

  public InputPattern with(String place, PartShape shape) {
    Map<String, PartShape> more = new HashMap<>(parts);
    more.put(place, shape);
    return new InputPattern(workload, more, draws);
  }

  public InputPattern with(List<DrawShape> otherDraws) {
    return new InputPattern(workload, parts, List.copyOf(otherDraws));
  }

  public String words() {
    List<String> rules = new ArrayList<>();
    parts.forEach((place, shape) -> rules.add(InputPlaces.words(place) + " " + shape.words()));
    if (draws.size() > MAX_LANES_IN_WORDS) {
      rules.add("one input, which no pattern extends to other sizes");
    } else if (!draws.isEmpty()) {
      rules.add(
          "the workload's random draws "
              + (draws.size() == 1 ? "" : "by turns: ")
              + draws.stream().map(DrawShape::words).collect(Collectors.joining("; ")));
    }
    return String.join("; ", rules);
  }

  /** Its name as a workload. */
  @Override
  public String toString() {
    List<String> rules = new ArrayList<>();
    parts.forEach((place, shape) -> rules.add((place.isEmpty() ? "" : place + "=") + shape));
    if (!draws.isEmpty()) {
      rules.add(
          draws.stream()
              .map(DrawShape::toString)
              .collect(Collectors.joining("/", DRAWS + "=", "")));
    }
    return workload + MARK + String.join(";", rules);
  }
}
