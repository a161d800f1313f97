package dev.bakeoff.core.internal.count;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.check.inputs.Tracer;
import dev.bakeoff.core.internal.mutation.EdgeValues;
import dev.bakeoff.core.internal.mutation.Hint;
import dev.bakeoff.core.internal.mutation.InputTree;
import dev.bakeoff.core.internal.pattern.DrawShape;
import dev.bakeoff.core.internal.pattern.InputPattern;
import dev.bakeoff.core.internal.pattern.InputPlaces;
import dev.bakeoff.core.internal.pattern.PartShape;
import dev.bakeoff.core.internal.pattern.PartShape.Kind;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Proposes patterns that suit a workload's inputs: first the classic ones, then changes of the
 * best.
 */
final class PatternChooser {
  private static final List<Kind> ARRANGEMENTS =
      List.of(Kind.ASCENDING, Kind.DESCENDING, Kind.ORGAN_PIPE, Kind.EQUAL);

  /** Tables have a power of two of slots, and the two halves of a long cancel in its hash code. */
  private static final List<Long> STEPS =
      List.of(1L, -1L, 1L << 16, 1L << 10, 1L << 20, (1L << 16) + 1, 1L << 32, (1L << 32) + 1);

  /**
   * That of strings, lists and records: a step in one field and this many back in the next cancel.
   */
  private static final long HASH_MULTIPLIER = 31;

  private static final int MAX_LANES = 4;
  private static final int MAX_WORD = 12;

  /** A letter, a digit, a space and a mark, for the classes of a regular expression. */
  private static final List<String> PLAIN_TOKENS = List.of("a", "0", " ", "!");

  private final InputPattern plain;
  private final Tracer tracer;

  /** These are among the constants too, but what is found must not depend on them. */
  private final List<String> names;

  private final SplittableRandom random;
  private final List<String> lists = new ArrayList<>();
  private final List<String> numbers = new ArrayList<>();
  private final List<String> keys = new ArrayList<>();
  private final List<String> texts = new ArrayList<>();
  private final List<String> sampleTexts = new ArrayList<>();
  private List<String> tokens = List.of();
  private List<Long> steps = List.of();

  /**
   * @param sample an input of the workload; null if only its draws are to be shaped
   */
  PatternChooser(String workload, @Nullable Object sample, StepMeter meter) {
    ProblemDefinition problem = meter.problem;
    this.names =
        Stream.of(
                Stream.of(problem.name()),
                problem.strategies().stream().map(StrategyCode::name),
                problem.workloads().stream().map(ProblemDefinition.Generator::name))
            .flatMap(Function.identity())
            .toList();
    this.plain = new InputPattern(workload, Map.of(), List.of());
    this.tracer = meter.monitor.tracer;
    this.random = new SplittableRandom(meter.seed);
    try {
      if (sample != null) {
        InputPlaces.of(InputTree.of(sample, Set.of())).forEach(this::learn);
      }
    } catch (InputTree.TooLarge e) {
      // Its draws can still be shaped.
    }
    readConstants();
  }

  private void learn(String place, List<InputTree> parts) {
    InputTree part = parts.get(0);
    boolean single = InputPlaces.isSingle(place);
    if (part.isText() || part.value instanceof char[] || part.value instanceof byte[]) {
      texts.add(place);
      sampleTexts.add(part.isText() ? part.text() : "");
    }
    if (part.isText() && !single) {
      keys.add(place);
    } else if (part.kind == InputTree.Kind.LIST && !part.isText()) {
      lists.add(place);
    } else if (!single && EdgeValues.isWhole(part.value)) {
      numbers.add(place);
    }
  }

  /** Takes in those of the methods that have run by now. */
  void readConstants() {
    Set<String> pieces = new LinkedHashSet<>(PLAIN_TOKENS);
    Set<Long> strides = new LinkedHashSet<>(STEPS);
    for (Hint hint : tracer.constants()) {
      if (hint.value() instanceof String text && !names.contains(text)) {
        text.chars()
            .filter(c -> c < 128 && !Character.isLetterOrDigit(c))
            .forEach(c -> pieces.add(Character.toString(c)));
        // The words of a message would crowd out the rest.
        Stream.of(
                text.length() <= MAX_WORD
                    ? new String[] {text}
                    : text.contains(" ") ? new String[0] : text.split("\\W+"))
            .filter(word -> word.matches("\\p{ASCII}{1," + MAX_WORD + "}"))
            .forEach(pieces::add);
      } else if (hint.value() instanceof Long number && Math.abs(number) <= Integer.MAX_VALUE) {
        strides.add(number);
        if (number == '\n' || number == '\t' || (number >= ' ' && number < 127)) {
          pieces.add(Character.toString(number.intValue()));
        }
      }
    }
    sampleTexts.forEach(
        text ->
            text.chars()
                .filter(c -> c < 128)
                .distinct()
                .limit(6)
                .forEach(c -> pieces.add(Character.toString(c))));
    tokens = List.copyOf(pieces);
    steps = List.copyOf(strides);
  }

  boolean hasLongText() {
    return texts.stream().anyMatch(InputPlaces::isSingle);
  }

  /** What it proposes for these inputs, in words. */
  List<String> kinds() {
    List<String> kinds = new ArrayList<>();
    if (!lists.isEmpty()) {
      kinds.add("sorted, reversed, organ-pipe and equal items");
    }
    if (!numbers.isEmpty()) {
      kinds.add("strides");
    }
    if (!keys.isEmpty()) {
      kinds.add("equal hash codes");
    }
    if (!texts.isEmpty()) {
      kinds.add("repeated fragments of text");
    }
    kinds.add("regular draws from the workload's Random");
    return kinds;
  }

  /** The simplest come first, and so win a tie. */
  List<InputPattern> classics() {
    List<InputPattern> all = new ArrayList<>();
    lists.forEach(
        place -> ARRANGEMENTS.forEach(kind -> all.add(plain.with(place, PartShape.of(kind)))));
    keys.forEach(place -> all.add(plain.with(place, PartShape.of(Kind.COLLIDING))));
    numbers.forEach(place -> strides().forEach(stride -> all.add(plain.with(place, stride))));
    for (String token : tokens) {
      // Alike but for one end, in one text or in all.
      String other = token.equals("!") ? "a" : "!";
      InputPattern alike = everyText(repeat("", token, ""));
      for (String place : texts) {
        all.add(alike.with(place, repeat("", token, other)));
        all.add(alike.with(place, repeat(other, token, "")));
        all.add(plain.with(place, repeat("", token, "")));
      }
    }
    laneShapes().forEach(shape -> all.add(plain.with(List.of(shape))));
    for (int lanes = 2; lanes <= MAX_LANES; lanes++) {
      for (int lane = 0; lane < lanes; lane++) {
        for (List<DrawShape> pair : lanePairs()) {
          List<DrawShape> shapes =
              new ArrayList<>(Collections.nCopies(lanes, DrawShape.of(DrawShape.Kind.CHANCE)));
          shapes.set(lane, pair.get(0));
          shapes.set((lane + 1) % lanes, pair.get(1));
          all.add(plain.with(shapes));
        }
      }
    }
    return all;
  }

  private List<PartShape> strides() {
    // A table often has a small multiple of n slots, or one more.
    return Stream.concat(
            steps.stream().map(step -> PartShape.of(Kind.STRIDE, 0, step)),
            Stream.of(1, 2, 3, 4)
                .flatMap(
                    times -> Stream.of(0, 1).map(more -> PartShape.of(Kind.STRIDE, times, more))))
        .toList();
  }

  private static List<DrawShape> laneShapes() {
    return Stream.concat(
            DrawShape.NAMED.stream().map(DrawShape::of),
            STEPS.stream().limit(3).map(PatternChooser::stride))
        .toList();
  }

  private static List<List<DrawShape>> lanePairs() {
    List<List<DrawShape>> pairs = new ArrayList<>();
    for (DrawShape shape : laneShapes()) {
      for (DrawShape other :
          List.of(
              shape, DrawShape.of(DrawShape.Kind.CHANCE), DrawShape.of(DrawShape.Kind.LOWEST))) {
        pairs.addAll(List.of(List.of(shape, other), List.of(other, shape)));
      }
    }
    pairs.add(List.of(stride(1), stride(-HASH_MULTIPLIER)));
    pairs.add(List.of(stride(-HASH_MULTIPLIER), stride(1)));
    return pairs;
  }

  private static DrawShape stride(long step) {
    return new DrawShape(DrawShape.Kind.STRIDE, step);
  }

  private static PartShape repeat(String prefix, String fragment, String suffix) {
    return PartShape.of(Kind.REPEAT, prefix, fragment, "", "", suffix);
  }

  private InputPattern everyText(PartShape shape) {
    return texts.stream()
        .reduce(plain, (pattern, place) -> pattern.with(place, shape), (a, b) -> b);
  }

  /** One of these with a change, or now and then a new one. */
  InputPattern vary(List<InputPattern> good) {
    InputPattern parent =
        good.isEmpty() || random.nextInt(4) == 0
            ? plain
            : good.get(Math.min(random.nextInt(good.size()), random.nextInt(good.size())));
    if (!texts.isEmpty() && random.nextInt(10) > 0) {
      return withOtherText(parent.with(List.of()));
    } else if (!lists.isEmpty() && random.nextInt(4) == 0) {
      return parent.with(pick(lists), PartShape.of(pick(ARRANGEMENTS)));
    } else if (!numbers.isEmpty() && random.nextInt(3) == 0) {
      return parent.with(pick(numbers), pick(strides()));
    }
    List<DrawShape> lanes = new ArrayList<>(parent.draws());
    while (lanes.isEmpty()
        || (parent.draws().isEmpty() && lanes.size() < MAX_LANES && random.nextBoolean())) {
      lanes.add(pick(laneShapes()));
    }
    lanes.set(
        random.nextInt(lanes.size()),
        random.nextInt(4) == 0 ? stride(pick(steps)) : pick(laneShapes()));
    return parent.with(lanes);
  }

  private InputPattern withOtherText(InputPattern parent) {
    String place = pick(texts);
    PartShape shape = parent.parts().get(place);
    boolean fresh = shape == null || shape.kind() != Kind.REPEAT;
    List<String> pieces =
        new ArrayList<>(
            fresh ? repeat("", pick(tokens), "").details() : requireNonNull(shape).details());
    do {
      // The fragment matters most, and a second one only to what nests.
      int index = pick(List.of(1, 1, 1, 1, 0, 0, 4, 4, 2, 3));
      pieces.set(
          index,
          varied(pieces.get(index), index == 0 ? sampleTexts.get(texts.indexOf(place)) : ""));
    } while (random.nextInt(fresh ? 3 : 2) > 0);
    var changed = new PartShape(Kind.REPEAT, pieces);
    return texts.size() > 1 && random.nextInt(3) == 0
        ? everyText(changed)
        : parent.with(place, changed);
  }

  /**
   * @param sample a text that the code accepts, whose start may lead to the part that hurts
   */
  private String varied(String piece, String sample) {
    int at = random.nextInt(piece.length() + 1);
    int way = random.nextInt(6);
    if (way == 0 && !sample.isEmpty()) {
      return sample
          .substring(0, random.nextInt(1 + Math.min(sample.length(), 2 * MAX_WORD)))
          .replaceAll("\\P{ASCII}", "");
    } else if (way == 1 || piece.length() > 2 * MAX_WORD) {
      return piece.substring(0, at) + piece.substring(Math.min(piece.length(), at + 1));
    }
    return way == 2 ? token() : piece.substring(0, at) + token() + piece.substring(at);
  }

  /** Marks give a text its structure, and are few beside a large library's letters and words. */
  private String token() {
    String token = pick(random.nextInt(6) == 0 ? PLAIN_TOKENS : tokens);
    for (int more = 3;
        more > 0 && !PLAIN_TOKENS.contains(token) && Character.isLetterOrDigit(token.charAt(0));
        more--) {
      token = pick(tokens);
    }
    return token;
  }

  /** The same pattern with one thing less, in every way. */
  static List<InputPattern> simpler(InputPattern pattern) {
    List<InputPattern> all = new ArrayList<>();
    if (!pattern.draws().isEmpty() && !pattern.parts().isEmpty()) {
      all.add(pattern.with(List.of()));
    }
    for (int lane = 0; lane < pattern.draws().size(); lane++) {
      List<DrawShape> lanes = new ArrayList<>(pattern.draws());
      lanes.set(lane, DrawShape.of(DrawShape.Kind.CHANCE));
      all.add(pattern.with(lanes));
    }
    pattern
        .parts()
        .forEach(
            (place, shape) -> {
              Map<String, PartShape> rest = new HashMap<>(pattern.parts());
              rest.remove(place);
              if (!rest.isEmpty() || !pattern.draws().isEmpty()) {
                all.add(new InputPattern(pattern.workload(), rest, pattern.draws()));
              }
              for (int i = 0; shape.kind() == Kind.REPEAT && i < shape.details().size(); i++) {
                String piece = shape.details().get(i);
                for (int at = -1; at < piece.length(); at++) {
                  List<String> pieces = new ArrayList<>(shape.details());
                  pieces.set(i, at < 0 ? "" : piece.substring(0, at) + piece.substring(at + 1));
                  all.add(pattern.with(place, new PartShape(Kind.REPEAT, pieces)));
                }
              }
            });
    all.removeIf(pattern::equals);
    return all;
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
