package dev.bakeoff.core.internal.mutation;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.mutation.Trait.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The values, lengths and characters that a workload's inputs have at each path. It says what sets
 * another input apart.
 */
public final class WorkloadRange {
  /** Stand for the two ends of a text in a {@link Kind#PAIR}. */
  static final char START = 2;

  static final char END = 3;

  record Measure(String path, Kind kind, String detail) {}

  /** Sees each measure of a part. One that is only there or not has the value 0. */
  private interface Visitor {
    void see(Kind kind, String detail, double value);
  }

  private static final int MAX_CHOICES = 24;

  private final WorkloadInvariants invariants;
  private final Map<Measure, DoubleSummaryStatistics> seen = new HashMap<>();

  /**
   * The texts, constants or whole numbers at each path where there are few, and the same at every
   * size.
   */
  private final Map<String, Set<Object>> choices = new HashMap<>();

  /** The marks that each path's texts have. */
  private final Map<String, Set<Integer>> marks = new HashMap<>();

  /** For each path, the least leaf of each kind: of a text, a letter, a digit and each mark. */
  private final Map<String, NavigableMap<Character, Object>> simplest = new HashMap<>();

  /**
   * The largest size of the small samples, that of the large ones, and the largest that is raced.
   */
  public record Sizes(int small, int large, int raced) {
    /** What a measure comes to at the raced size, if it goes on growing by a power of the size. */
    double extrapolate(double atSmall, double atLarge) {
      if (raced <= large || small >= large || atLarge <= 2 * Math.max(1, atSmall)) {
        return atLarge;
      }
      double power = Math.log(atLarge / Math.max(1, atSmall)) / Math.log((double) large / small);
      return Math.ceil(atLarge * Math.pow((double) raced / large, Math.max(1, Math.rint(power))));
    }
  }

  public WorkloadRange(
      WorkloadInvariants invariants, List<Object> small, List<Object> large, Sizes sizes) {
    this.invariants = invariants;
    List<InputTree> smallParts = partsOf(small);
    List<InputTree> largeParts = partsOf(large);
    Stream.concat(smallParts.stream(), largeParts.stream()).forEach(this::learnLeaf);
    learnChoices(valuesByPath(smallParts), valuesByPath(largeParts));
    smallParts.forEach(this::learn);
    Map<Measure, Double> before = new HashMap<>();
    seen.forEach((measure, range) -> before.put(measure, range.getMax()));
    largeParts.forEach(this::learn);
    before.forEach(
        (measure, most) -> range(measure).accept(sizes.extrapolate(most, range(measure).getMax())));
  }

  private List<InputTree> partsOf(List<Object> inputs) {
    List<InputTree> parts = new ArrayList<>();
    for (Object input : inputs) {
      try {
        parts.addAll(invariants.treeOf(input).descendants());
      } catch (InputTree.TooLarge e) {
        // The smaller ones must do.
      }
    }
    return parts;
  }

  private static Map<String, List<Object>> valuesByPath(List<InputTree> parts) {
    return parts.stream()
        .filter(
            part ->
                part.isText()
                    || part.value instanceof Integer
                    || part.value instanceof Long
                    || part.value instanceof Enum)
        .collect(
            Collectors.groupingBy(
                part -> part.path,
                Collectors.mapping(WorkloadRange::valueOf, Collectors.toList())));
  }

  private static Object valueOf(InputTree part) {
    return part.isText()
        ? part.text()
        : part.value instanceof Enum<?> constant ? constant.name() : requireNonNull(part.value);
  }

  private void learnChoices(Map<String, List<Object>> small, Map<String, List<Object>> large) {
    small.forEach(
        (path, values) -> {
          Set<Object> distinct =
              new TreeSet<>(
                  Comparator.comparing(
                      Object::toString,
                      Comparator.comparingInt(String::length)
                          .thenComparing(Comparator.naturalOrder())));
          distinct.addAll(values);
          if (distinct.size() <= MAX_CHOICES
              && distinct.containsAll(large.getOrDefault(path, List.of()))) {
            choices.put(path, distinct);
          }
        });
  }

  Set<Object> choices(String path) {
    return choices.getOrDefault(path, Set.of());
  }

  private void learnLeaf(InputTree part) {
    int c = character(part);
    if (c >= 0) {
      simplest
          .computeIfAbsent(part.path, path -> new TreeMap<>())
          .merge(
              kindOf(c),
              requireNonNull(part.value),
              (a, b) -> character(InputTree.leaf("", a)) <= c ? a : b);
      if (part.value instanceof InputTree.CodePoint && c < 128 && !Character.isLetterOrDigit(c)) {
        marks.computeIfAbsent(part.path, path -> new TreeSet<>()).add(c);
      }
    }
  }

  private void learn(InputTree part) {
    measure(
        part,
        (kind, detail, value) ->
            seen.computeIfAbsent(
                    new Measure(part.path, kind, detail), m -> new DoubleSummaryStatistics())
                .accept(value));
  }

  private void measure(InputTree part, Visitor visitor) {
    if (part.value != null && choices.containsKey(part.path)) {
      visitor.see(Kind.CHOICE, "", choices(part.path).contains(valueOf(part)) ? 0 : 1);
    }
    int c = character(part);
    if (part.value == null && part.kind == InputTree.Kind.LEAF) {
      visitor.see(Kind.NULL, "", 0);
    } else if (c >= 0) {
      visitor.see(
          Kind.CHARACTER,
          c < 128
              ? Character.toString(c)
              : c > 0xFFFF ? "wide" : Character.isSurrogate((char) c) ? "half" : "other",
          0);
    } else if (part.value instanceof Number n && EdgeValues.isNumber(n)) {
      double value = n.doubleValue();
      visitor.see(
          Double.isNaN(value)
              ? Kind.NAN
              : Double.compare(value, -0.0) == 0 ? Kind.NEGATIVE_ZERO : Kind.VALUE,
          "",
          Double.isNaN(value) ? 0 : value);
    } else if (part.isText()) {
      measureText(part.text(), marks.getOrDefault(part.path + "[]", Set.of()), visitor);
    } else if (part.isResizable()) {
      visitor.see(Kind.LENGTH, "", part.parts.size());
    } else if (part.kind == InputTree.Kind.TUPLE) {
      measureGaps(part.parts, visitor);
    }
  }

  private void measureGaps(List<InputTree> components, Visitor visitor) {
    int[] lists =
        IntStream.range(0, components.size())
            .filter(i -> invariants.isPerhapsTied(components.get(i)))
            .toArray();
    for (int k = 1; k < lists.length; k++) {
      visitor.see(
          Kind.GAP,
          lists[k - 1] + " " + lists[k],
          length(components.get(lists[k - 1])) - length(components.get(lists[k])));
    }
  }

  private static int length(InputTree list) {
    return list.isText() ? list.text().length() : list.parts.size();
  }

  private static void measureText(String text, Set<Integer> marks, Visitor visitor) {
    visitor.see(Kind.LENGTH, "", text.length());
    marks.forEach(
        mark ->
            visitor.see(
                Kind.COUNT,
                Character.toString(mark),
                (double) text.chars().filter(c -> c == mark).count()));
    Set<String> pairs = new LinkedHashSet<>();
    int digits = 0;
    int longest = 0;
    char before = START;
    for (int i = 0; i <= text.length(); i++) {
      char kind = i == text.length() ? END : kindOf(text.charAt(i));
      pairs.add(new String(new char[] {before, kind}));
      digits = kind == '0' ? digits + 1 : 0;
      longest = Math.max(longest, digits);
      before = kind;
    }
    visitor.see(Kind.DIGITS, "", longest);
    pairs.forEach(pair -> visitor.see(Kind.PAIR, pair, 0));
  }

  /** 'a' for a letter or anything beyond ASCII, '0' for a digit, and a mark for itself. */
  private static char kindOf(int c) {
    return c >= 128 || Character.isLetter(c) ? 'a' : Character.isDigit(c) ? '0' : (char) c;
  }

  static int character(InputTree leaf) {
    return leaf.value instanceof InputTree.CodePoint point
        ? point.value()
        : leaf.value instanceof Character c ? c : -1;
  }

  DoubleSummaryStatistics range(Measure measure) {
    return seen.getOrDefault(measure, new DoubleSummaryStatistics());
  }

  /** Whether the workload has, at this path, any character that passes this test. */
  boolean hasCharacter(String path, IntPredicate test) {
    return IntStream.range(0, 128)
        .filter(test)
        .anyMatch(c -> seen.containsKey(new Measure(path, Kind.CHARACTER, Character.toString(c))));
  }

  List<Trait> traitsOutside(InputTree tree) {
    return tree.descendants().stream().flatMap(part -> traitsOf(part).stream()).distinct().toList();
  }

  /** Those of this part itself. */
  List<Trait> traitsOf(InputTree part) {
    List<Trait> traits = new ArrayList<>(0);
    measure(
        part,
        (kind, detail, value) -> {
          var measure = new Measure(part.path, kind, detail);
          DoubleSummaryStatistics range = range(measure);
          boolean above = value > range.getMax();
          // A gap that varies in the workload itself is no rule of it.
          if ((above || value < range.getMin())
              && (kind != Kind.GAP || range.getMin() == range.getMax())) {
            traits.add(new Trait(part.path, kind, detail, above));
          }
        });
    return traits;
  }

  /** Values that are nearer to the workload's simplest than this leaf's is, the simplest first. */
  List<Object> simpler(InputTree leaf) {
    int c = character(leaf);
    if (c >= 0) {
      NavigableMap<Character, Object> kinds = simplest.getOrDefault(leaf.path, new TreeMap<>());
      // A letter is the plainest, then a digit, then a mark.
      List<Object> plain =
          Stream.concat(Stream.of('a', '0'), kinds.keySet().stream())
              .distinct()
              .flatMap(kind -> Stream.ofNullable(kinds.get(kind)))
              .toList();
      return plain.subList(
          0, plain.contains(leaf.value) ? plain.indexOf(leaf.value) : plain.size());
    } else if (leaf.value instanceof Number n && EdgeValues.isNumber(n)) {
      DoubleSummaryStatistics range = range(new Measure(leaf.path, Kind.VALUE, ""));
      double nearest =
          range.getCount() == 0 ? 0 : Math.max(range.getMin(), Math.min(range.getMax(), 0));
      return EdgeValues.simpler(
          n,
          EdgeValues.isWhole(n)
              ? EdgeValues.whole(n, (long) nearest)
              : EdgeValues.real(n, nearest));
    }
    return List.of();
  }

  /** What sets this input apart, in words and as a condition; nothing if that cannot be told. */
  public Optional<Novelty> noveltyOf(Object input) {
    try {
      return NoveltyText.of(invariants.treeOf(input), this);
    } catch (InputTree.TooLarge e) {
      return Optional.empty();
    }
  }
}
