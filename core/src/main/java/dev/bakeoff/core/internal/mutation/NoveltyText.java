package dev.bakeoff.core.internal.mutation;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.mutation.Trait.Kind;
import dev.bakeoff.core.internal.text.Words;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the traits that set an input apart into words, and into Java for {@code .accepts}. */
final class NoveltyText {
  private static final int MAX_TRAITS = 3;

  /** From this length on, a reader needs to be told where to look. */
  private static final int LONG = 40;

  /**
   * @param condition given an expression for the part, one that is true where it is not so
   */
  private record Reason(String words, UnaryOperator<String> condition) {}

  /** A part with the way to it: each holder, from the root, and the place in it. */
  private record Place(InputTree part, @Nullable Place holder, int index) {}

  private NoveltyText() {}

  static Optional<Novelty> of(InputTree tree, WorkloadRange range) {
    Map<Trait, Place> traits = new LinkedHashMap<>();
    Deque<Place> open = new ArrayDeque<>(List.of(new Place(tree, null, 0)));
    while (!open.isEmpty()) {
      Place place = open.remove();
      range.traitsOf(place.part).forEach(trait -> traits.putIfAbsent(trait, place));
      for (int i = 0; i < place.part.parts.size(); i++) {
        open.add(new Place(place.part.parts.get(i), place, i));
      }
    }
    Map<String, String> conditions = new LinkedHashMap<>();
    traits.keySet().stream()
        .filter(trait -> !trait.isMinor(traits.keySet()))
        .sorted(Comparator.comparing(Trait::kind))
        .forEach(
            trait -> {
              Place place = requireNonNull(traits.get(trait));
              Reason reason = reason(trait, place.part, range);
              String condition = condition(place, reason.condition);
              if (conditions.size() < MAX_TRAITS && !conditions.containsValue(condition)) {
                conditions.putIfAbsent(reason.words + where(place), condition);
              }
            });
    return conditions.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Novelty(
                Words.list(List.copyOf(conditions.keySet())),
                "input -> " + String.join(" && ", conditions.values())));
  }

  private static Reason reason(Trait trait, InputTree part, WorkloadRange range) {
    DoubleSummaryStatistics usual =
        range.range(new WorkloadRange.Measure(trait.path(), trait.kind(), trait.detail()));
    double bound = usual.getCount() == 0 ? 0 : trait.above() ? usual.getMax() : usual.getMin();
    String within = (trait.above() ? " <= " : " >= ") + (long) bound;
    String most = Words.count((long) bound);
    return switch (trait.kind()) {
      case NULL -> new Reason("a null", it -> it + " != null");
      case NAN -> new Reason("NaN", it -> "!Double.isNaN(" + it + ")");
      case NEGATIVE_ZERO ->
          new Reason("negative zero", it -> "Double.compare(" + it + ", -0.0) != 0");
      case CHARACTER -> character(WorkloadRange.character(part), trait.path(), range);
      case VALUE -> number((Number) requireNonNull(part.value), trait.above(), bound);
      case LENGTH -> {
        String thing = part.isText() ? "text" : isArray(part) ? "array" : "collection";
        String length = length(part);
        yield part.parts.isEmpty()
            ? new Reason("an empty " + thing, it -> it + length + " > 0")
            : new Reason(
                "%s %s %s than %s"
                    .formatted(
                        isArray(part) ? "an" : "a",
                        thing,
                        trait.above() ? "longer" : "shorter",
                        most),
                it -> it + length + within);
      }
      case GAP -> {
        int[] places = Stream.of(trait.detail().split(" ")).mapToInt(Integer::parseInt).toArray();
        BiFunction<String, Integer, String> length =
            (it, i) -> it + accessor(part, places[i]) + length(part.parts.get(places[i]));
        UnaryOperator<String> gap =
            it ->
                length.apply(it, 0)
                    + " == "
                    + length.apply(it, 1)
                    + (bound == 0 ? "" : " + " + (long) bound);
        yield new Reason(
            bound == 0 ? "unequal lengths" : "lengths that do not differ by " + most, gap);
      }
      case DIGITS ->
          trait.above()
              ? new Reason(
                  "a run of more than " + Words.count((long) bound, "digit"),
                  it -> "!%s.matches(\"(?s).*\\\\d{%d}.*\")".formatted(it, (long) bound + 1))
              : new Reason(
                  bound == 1 ? "a text with no digit" : "a text with no run of " + most + " digits",
                  it -> "%s.matches(\"(?s).*\\\\d{%d}.*\")".formatted(it, (long) bound));
      case COUNT ->
          new Reason(
              "a text with %s %s"
                  .formatted(
                      trait.above()
                          ? "more than " + most
                          : bound == 1 ? "no" : "fewer than " + most,
                      quoted(trait.detail().charAt(0))),
              it ->
                  "%s.chars().filter(c -> c == %s).count()%s"
                      .formatted(it, quoted(trait.detail().charAt(0)), within));
      case PAIR -> pair(trait.detail().charAt(0), trait.detail().charAt(1));
      case CHOICE -> choice(part, range.choices(trait.path()));
    };
  }

  private static String length(InputTree list) {
    return list.isText() ? ".length()" : isArray(list) ? ".length" : ".size()";
  }

  /** What follows an expression for a record, an entry or a pair, to give this part of it. */
  private static String accessor(InputTree tuple, int index) {
    if (tuple.value instanceof Record record) {
      return "." + record.getClass().getRecordComponents()[index].getName() + "()";
    } else if (tuple.value instanceof Map.Entry) {
      return index == 0 ? ".getKey()" : ".getValue()";
    }
    return (isArray(tuple) ? "[%d]" : ".get(%d)").formatted(index);
  }

  private static Reason number(Number value, boolean above, double bound) {
    boolean big = value instanceof BigInteger || value instanceof BigDecimal;
    UnaryOperator<String> plain = it -> big ? it + ".doubleValue()" : it;
    double number = value.doubleValue();
    if (Double.isInfinite(number)) {
      return new Reason("an infinite number", it -> "Double.isFinite(" + plain.apply(it) + ")");
    } else if (!above && bound >= 0 && number < 0) {
      return new Reason("a negative number", it -> plain.apply(it) + " >= 0");
    } else if (!above && number == 0) {
      return new Reason("zero", it -> plain.apply(it) + " > 0");
    }
    boolean whole = EdgeValues.isWhole(value) && Math.abs(bound) < 0x1p53;
    // A bound with a fraction is rounded outwards, since samples only come near it.
    String limit =
        whole
            ? (long) bound + (Math.abs(bound) > Integer.MAX_VALUE ? "L" : "")
            : Double.toString(
                BigDecimal.valueOf(bound)
                    .round(new MathContext(15, above ? RoundingMode.CEILING : RoundingMode.FLOOR))
                    .doubleValue());
    return new Reason(
        "a number %s %s"
            .formatted(above ? "above" : "below", whole ? Words.count((long) bound) : limit),
        it -> plain.apply(it) + (above ? " <= " : " >= ") + limit);
  }

  private static Reason character(int c, String path, WorkloadRange range) {
    boolean hasOthers =
        range.range(new WorkloadRange.Measure(path, Kind.CHARACTER, "other")).getCount() > 0;
    if (c > 0xFFFF) {
      return new Reason("a character beyond 16 bits", it -> it + " <= 0xFFFF");
    } else if (Character.isSurrogate((char) c)) {
      return new Reason(
          "half of a surrogate pair", it -> "Character.getType(" + it + ") != Character.SURROGATE");
    } else if (c >= 128 && !hasOthers) {
      return new Reason("a character beyond ASCII", it -> it + " < 128");
    } else if (Character.isUpperCase(c) && !range.hasCharacter(path, Character::isUpperCase)) {
      return new Reason("a capital letter", it -> "!Character.isUpperCase(" + it + ")");
    } else if (Character.isLetter(c) && !range.hasCharacter(path, Character::isLetter)) {
      return new Reason("a letter", it -> "!Character.isLetter(" + it + ")");
    } else if (Character.isLowerCase(c) && !range.hasCharacter(path, Character::isLowerCase)) {
      return new Reason("a small letter", it -> "!Character.isLowerCase(" + it + ")");
    } else if (Character.isDigit(c) && !range.hasCharacter(path, Character::isDigit)) {
      return new Reason("a digit", it -> "!Character.isDigit(" + it + ")");
    }
    // Any other character might do as well, so the condition names those that the workload has.
    String alphabet =
        IntStream.range(0, 128)
            .filter(known -> range.hasCharacter(path, other -> other == known))
            .mapToObj(NoveltyText::escaped)
            .collect(Collectors.joining());
    return new Reason(
        "the character " + quoted((char) c),
        it ->
            hasOthers
                ? it + " != " + quoted((char) c)
                : "\"%s\".indexOf(%s) >= 0".formatted(alphabet, it));
  }

  private static Reason choice(InputTree part, Set<Object> choices) {
    boolean isEnum = part.value instanceof Enum;
    boolean isText = isEnum || part.isText();
    List<String> shown =
        choices.stream()
            .map(
                choice ->
                    isText
                        ? choice
                            .toString()
                            .chars()
                            .mapToObj(NoveltyText::escaped)
                            .collect(Collectors.joining("", "\"", "\""))
                        : choice.toString())
            .toList();
    String all =
        choices.stream().anyMatch(Long.class::isInstance)
            ? String.join("L, ", shown) + "L"
            : String.join(", ", shown);
    return new Reason(
        "a %s other than %s"
            .formatted(
                isEnum ? "constant" : isText ? "text" : "number", Words.shortenedList(shown, 4)),
        it ->
            isText
                ? "java.util.Set.of(%s).contains(%s)".formatted(all, isEnum ? it + ".name()" : it)
                : "java.util.stream.LongStream.of(%s).anyMatch(v -> v == %s)".formatted(all, it));
  }

  private static Reason pair(char first, char second) {
    String words =
        first == WorkloadRange.START
            ? "a text that begins with " + kind(second)
            : second == WorkloadRange.END
                ? "a text that ends with " + kind(first)
                : kind(first) + " followed by " + (first == second ? "another" : kind(second));
    return new Reason(
        words,
        it ->
            "!%s.matches(\"(?s)%s\")"
                .formatted(
                    it,
                    (first == WorkloadRange.START ? "" : ".*" + pattern(first))
                        + (second == WorkloadRange.END ? "" : pattern(second) + ".*")));
  }

  private static String kind(char kind) {
    return kind == 'a' ? "a letter" : kind == '0' ? "a digit" : quoted(kind);
  }

  private static String pattern(char kind) {
    return kind == 'a'
        ? "[a-zA-Z\\\\P{ASCII}]"
        : kind == '0' ? "\\\\d" : "\\\\x%02x".formatted((int) kind);
  }

  private static String quoted(char c) {
    return "'" + escaped(c) + "'";
  }

  private static String escaped(int c) {
    int named = "\t\n\r\\'\"".indexOf(c);
    return named >= 0
        ? "\\" + "tnr\\'\"".charAt(named)
        : c < ' ' || c > '~' ? "\\u%04x".formatted(c) : Character.toString(c);
  }

  /** The innermost named component that holds it, and its index if that is hard to see. */
  private static String where(Place place) {
    String index =
        place.holder != null
                && place.holder.part.kind == InputTree.Kind.LIST
                && place.holder.part.parts.size() > LONG
            ? " at index " + Words.count(place.index)
            : "";
    for (Place at = place; at.holder != null; at = at.holder) {
      if (at.holder.part.value instanceof Record && !isOperations(at.holder)) {
        return " in " + component(at) + index;
      }
    }
    return index;
  }

  /** Wraps a condition on this part in one on its holder, and so on up to the input. */
  private static String condition(Place place, UnaryOperator<String> onPart) {
    Place holder = place.holder;
    if (holder == null || (holder.holder != null && isOperations(holder.holder))) {
      return onPart.apply("input");
    }
    InputTree whole = holder.part;
    String item = "x" + depth(place);
    return condition(
        holder,
        it -> {
          if (whole.value instanceof Record record) {
            String type = record.getClass().getSimpleName();
            // In a sealed type, or any other that it implements, it is one kind among several.
            return record.getClass().getInterfaces().length == 0
                ? onPart.apply(it + accessor(whole, place.index))
                : "(!(%s instanceof %s) || %s)"
                    .formatted(
                        it,
                        type,
                        onPart.apply("((" + type + ") " + it + ")" + accessor(whole, place.index)));
          } else if (whole.kind == InputTree.Kind.TUPLE) {
            return onPart.apply(it + accessor(whole, place.index));
          } else if (isArray(whole) && !hasStream(whole)) {
            return "java.util.stream.IntStream.range(0, %s.length).allMatch(%s -> %s)"
                .formatted(it, item, onPart.apply(it + "[" + item + "]"));
          }
          String items =
              whole.isText()
                  ? it + ".codePoints()"
                  : isArray(whole)
                      ? "java.util.Arrays.stream(" + it + ")"
                      : it + (whole.value instanceof Map ? ".entrySet()" : "") + ".stream()";

          return "%s.allMatch(%s -> %s)".formatted(items, item, onPart.apply(item));
        });
  }

  /** For a stateful problem, {@code .accepts} is given each operation. */
  private static boolean isOperations(Place place) {
    return place.part.path.equals("(OperationSequence)");
  }

  private static String component(Place place) {
    return requireNonNull(requireNonNull(place.holder).part.value)
        .getClass()
        .getRecordComponents()[place.index]
        .getName();
  }

  private static String depth(Place place) {
    long lists =
        Stream.iterate(place.holder, Objects::nonNull, at -> at.holder)
            .filter(at -> at.part.isResizable())
            .count();
    return lists <= 1 ? "" : Long.toString(lists);
  }

  private static boolean isArray(InputTree part) {
    return part.value != null && part.value.getClass().isArray();
  }

  private static boolean hasStream(InputTree array) {
    return array.value instanceof Object[]
        || array.value instanceof int[]
        || array.value instanceof long[]
        || array.value instanceof double[];
  }
}
