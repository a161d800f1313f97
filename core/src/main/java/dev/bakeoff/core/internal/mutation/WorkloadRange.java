package dev.bakeoff.core.internal.mutation;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.mutation.Trait.Kind;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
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

  private final WorkloadInvariants invariants;
  private final Map<Measure, DoubleSummaryStatistics> seen = new HashMap<>();

  /** The marks that each path's texts have. */
  private final Map<String, Set<Integer>> marks = new HashMap<>();

  /** For each path, the least leaf of each kind: of a text, a letter, a digit and each mark. */
  private final Map<String, NavigableMap<Character, Object>> simplest = new HashMap<>();

  /** Those that still grow at the largest size that could be sampled. */
  private final Set<Measure> unbounded = new HashSet<>();

  /**
   * @param large samples of the largest size that could be made
   * @param goesOn whether the workload is raced at larger sizes yet
   */
  public WorkloadRange(
      WorkloadInvariants invariants, List<Object> small, List<Object> large, boolean goesOn) {
    this.invariants = invariants;
    List<InputTree> smallParts = partsOf(small);
    List<InputTree> largeParts = partsOf(large);
    Stream.concat(smallParts.stream(), largeParts.stream()).forEach(this::learnLeaf);
    smallParts.forEach(this::learn);
    Map<Measure, Double> before = new HashMap<>();
    seen.forEach((measure, range) -> before.put(measure, range.getMax()));
    largeParts.forEach(this::learn);
    before.forEach(
        (measure, most) -> {
          if (goesOn && range(measure).getMax() > 2 * Math.max(1, most)) {
            unbounded.add(measure);
          }
        });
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
    int c = character(part);
    if (part.value == null && part.kind == InputTree.Kind.LEAF) {
      visitor.see(Kind.NULL, "", 0);
    } else if (c >= 0) {
      visitor.see(
          Kind.CHARACTER, c < 128 ? Character.toString(c) : c > 0xFFFF ? "wide" : "other", 0);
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
    }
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
          if ((above && !unbounded.contains(measure)) || (!above && value < range.getMin())) {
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

  /** What sets this input apart, in words and as a condition. */
  public Novelty noveltyOf(Object input) {
    try {
      return NoveltyText.of(invariants.treeOf(input), this);
    } catch (InputTree.TooLarge e) {
      return new Novelty("a very large input", null);
    }
  }
}
