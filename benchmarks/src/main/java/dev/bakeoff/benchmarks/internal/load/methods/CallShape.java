package dev.bakeoff.benchmarks.internal.load.methods;

import dev.bakeoff.benchmarks.internal.wire.MethodFacts;
import dev.bakeoff.core.BadInputException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The input of a problem that is made of plain methods: one call. It is the same on every side.
 *
 * @param reference whose parameters give the types and the names
 * @param hasReceiver whether the receiver is a part of it, and so of the answer. If not, each
 *     instance method gets a new one of its own class.
 */
record CallShape(NamedMethod reference, boolean hasReceiver) {
  /** What a record's component cannot be called, and the receiver's name. */
  private static final Pattern TAKEN =
      Pattern.compile("self|clone|finalize|getClass|hashCode|notify|notifyAll|toString|wait");

  record Part(String name, MethodFacts.Slot slot) {}

  /**
   * A receiver is shared where all are versions of one class with something to compare, or where it
   * has to come with the call.
   */
  static CallShape of(List<NamedMethod> all, boolean recordedReceivers) {
    List<MethodFacts> methods = all.stream().map(NamedMethod::facts).toList();
    MethodFacts first = methods.get(0);
    boolean oneClass =
        methods.stream().allMatch(m -> !m.isStatic() && m.owner().equals(first.owner()));
    boolean shareAField =
        first.fields().stream()
            .anyMatch(f -> methods.stream().allMatch(m -> m.fields().contains(f)));
    NamedMethod unmade =
        all.stream()
            .filter(m -> !m.facts().isStatic())
            .filter(m -> m.facts().constructor() == MethodFacts.DefaultConstructor.NONE)
            .findFirst()
            .orElse(null);
    if (!oneClass && unmade != null) {
      throw new BadInputException(
          "%s needs a constructor without arguments, since the other methods are static or of another class. Or call it from a static method, and name that"
              .formatted(unmade.name()));
    }
    return new CallShape(
        all.get(0), oneClass && (recordedReceivers || shareAField || unmade != null));
  }

  List<Part> arguments() {
    List<MethodFacts.Slot> slots = reference.facts().parameters();
    return IntStream.range(0, slots.size())
        .mapToObj(
            i -> {
              String name = reference.parameters().get(i);
              return new Part(TAKEN.matcher(name).matches() ? name + "_" : name, slots.get(i));
            })
        .toList();
  }

  List<Part> parts() {
    return Stream.concat(
            hasReceiver
                ? Stream.of(new Part("self", reference.facts().receiver()))
                : Stream.empty(),
            arguments().stream())
        .toList();
  }

  /** The {@code --args} that makes a call from the types alone. */
  String exampleArgs() {
    for (Part part : parts()) {
      if (part.slot.example() == null) {
        throw new BadInputException(
            "%s cannot be made from its type, %s. Write the arguments%s with --args 'n -> ...', or save real calls with 'bakeoff record' and give them as --input"
                .formatted(
                    part.name.equals("self") ? "the receiver" : "the argument " + part.name,
                    part.slot.full(),
                    hasReceiver ? ", after the receiver," : ""));
      }
    }
    return parts().stream()
        .map(part -> part.slot.example())
        .collect(Collectors.joining(", ", "n -> ", ""))
        .replaceAll("\\bjava\\.(lang|util|math)\\.(?=\\p{Lu})", "");
  }

  /** As a declaration has them. */
  static String declare(List<Part> parts) {
    return parts.stream()
        .map(part -> part.slot.source() + " " + part.name)
        .collect(Collectors.joining(", "));
  }
}
