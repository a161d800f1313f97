package dev.bakeoff.core.internal.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.mutation.EdgeValues;
import dev.bakeoff.core.internal.mutation.InputTree;
import dev.bakeoff.core.internal.text.Names;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the lists, numbers or texts at one place of an input are made into, at any size.
 *
 * @param details for a stride, the multiple of the size and the number that make up its step; for a
 *     repeat, the prefix, a fragment, the middle, a second fragment and the suffix
 */
public record PartShape(Kind kind, List<String> details) {
  /** Strings of so many blocks, each "Aa" or "BB", have one hash code. */
  private static final int BLOCKS = 16;

  /** The first four are for lists, a stride for whole numbers, and the last two for texts. */
  public enum Kind {
    ASCENDING(0),
    DESCENDING(0),
    ORGAN_PIPE(0),
    EQUAL(0),
    STRIDE(2),
    COLLIDING(0),
    REPEAT(5);

    private final int details;

    Kind(int details) {
      this.details = details;
    }
  }

  public PartShape {
    if (details.size() != kind.details
        || (kind == Kind.STRIDE
            && !details.stream().allMatch(number -> number.matches("-?\\d{1,18}")))) {
      throw new BadInputException(
          "the shape %s takes %s after colons"
              .formatted(
                  InputPattern.spelling(kind),
                  Words.count(kind.details, kind == Kind.STRIDE ? "number" : "text")));
    }
  }

  public static PartShape of(Kind kind, Object... details) {
    return new PartShape(kind, Stream.of(details).map(Object::toString).toList());
  }

  static PartShape parse(String text) {
    List<String> words =
        Stream.of(text.split(":", -1)).map(word -> URLDecoder.decode(word, UTF_8)).toList();
    Kind kind = Names.find("shape", words.get(0), List.of(Kind.values()), InputPattern::spelling);
    List<String> details = new ArrayList<>(words.subList(1, words.size()));
    while (kind == Kind.REPEAT && details.size() < kind.details) {
      details.add("");
    }
    return new PartShape(kind, details);
  }

  boolean suits(InputTree part) {
    return switch (kind) {
      case ASCENDING, DESCENDING, ORGAN_PIPE, EQUAL -> part.kind == InputTree.Kind.LIST;
      case STRIDE -> EdgeValues.isWhole(part.value);
      case COLLIDING -> part.isText();
      case REPEAT -> part.isText() || part.value instanceof char[] || part.value instanceof byte[];
    };
  }

  /**
   * Reshapes all the parts at one place.
   *
   * @param minLength to which a repeat is made, if it is shorter
   */
  void applyTo(List<InputTree> parts, int size, int minLength) {
    for (int i = 0; i < parts.size(); i++) {
      InputTree part = parts.get(i);
      switch (kind) {
        case ASCENDING, DESCENDING, ORGAN_PIPE -> arrange(part.parts);
        case EQUAL -> part.parts.replaceAll(item -> part.parts.get(0));
        case STRIDE ->
            part.value =
                EdgeValues.whole(
                    (Number) requireNonNull(part.value), i * (number(0) * size + number(1)));
        case COLLIDING -> part.setText(colliding(i));
        case REPEAT -> setCharacters(part, repeated(Math.max(minLength, part.parts.size())));
      }
    }
  }

  private long number(int index) {
    return Long.parseLong(details.get(index));
  }

  private void arrange(List<InputTree> items) {
    items.sort((a, b) -> requireNonNullElse(a.compare(b), 0));
    if (kind == Kind.DESCENDING) {
      Collections.reverse(items);
    } else if (kind == Kind.ORGAN_PIPE) {
      List<InputTree> sorted = List.copyOf(items);
      for (int i = 0; i < sorted.size(); i++) {
        items.set(i % 2 == 0 ? i / 2 : sorted.size() - 1 - i / 2, sorted.get(i));
      }
    }
  }

  private static String colliding(int index) {
    var text = new StringBuilder();
    for (int block = 0; block < BLOCKS; block++) {
      text.append((index >> block & 1) == 0 ? "Aa" : "BB");
    }
    return text.toString();
  }

  private String repeated(int length) {
    int pumped = details.get(1).length() + details.get(3).length();
    int fixed = String.join("", details).length() - pumped;
    int times = Math.max(0, length - fixed) / Math.max(1, pumped);
    return details.get(0)
        + details.get(1).repeat(times)
        + details.get(2)
        + details.get(3).repeat(times)
        + details.get(4);
  }

  private static void setCharacters(InputTree part, String text) {
    if (part.isText()) {
      part.setText(text);
      return;
    }
    part.parts.clear();
    text.chars()
        .forEach(
            c ->
                part.parts.add(
                    InputTree.leaf(
                        "", part.value instanceof byte[] ? (Object) (byte) c : (Object) (char) c)));
  }

  /** What follows the name of the place, in a sentence. */
  String words() {
    return switch (kind) {
      case ASCENDING -> "in ascending order";
      case DESCENDING -> "in descending order";
      case ORGAN_PIPE -> "rising to the middle, then falling";
      case EQUAL -> "with all items equal";
      case STRIDE ->
          "counting from 0 in steps of "
              + (number(0) == 0
                  ? Words.count(number(1))
                  : (number(0) == 1 ? "" : details.get(0))
                      + "n"
                      + (number(1) == 0 ? "" : " + " + number(1)));
      case COLLIDING -> "different, but with equal hash codes";
      case REPEAT ->
          IntStream.range(0, details.size())
              .filter(i -> !details.get(i).isEmpty())
              .mapToObj(
                  i -> ValuePrinter.show(details.get(i)) + (i % 2 == 1 ? " again and again" : ""))
              .collect(Collectors.joining(", then ", "made of ", ""));
    };
  }

  @Override
  public String toString() {
    return InputPattern.spelling(kind)
        + details.stream()
            .map(detail -> ":" + URLEncoder.encode(detail, UTF_8))
            .collect(Collectors.joining())
            .replaceFirst(":+$", "");
  }
}
