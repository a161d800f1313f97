package dev.bakeoff.benchmarks.internal.calls;

import dev.bakeoff.core.BadInputException;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a file of calls, recorded or in JSON, into the records that hold one call each. */
public final class CallReader<T> {
  private static final long MAX_FILE_BYTES = 256L << 20;

  private final Constructor<T> constructor;
  private final List<RecordComponent> parameters;
  private final @Nullable Callable<?> receiver;

  /**
   * @param receiver null unless the record's first component is the receiver; then it makes one for
   *     a call that was saved without
   */
  public CallReader(Class<T> call, @Nullable Callable<?> receiver) throws NoSuchMethodException {
    List<RecordComponent> components = List.of(call.getRecordComponents());
    this.constructor =
        call.getDeclaredConstructor(
            components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new));
    this.constructor.setAccessible(true);
    this.parameters = components.subList(receiver == null ? 0 : 1, components.size());
    this.receiver = receiver;
  }

  public List<T> read(Path file) throws Exception {
    if (Files.size(file) > MAX_FILE_BYTES) {
      throw new BadInputException("a file of calls may have 256 MiB at most");
    }
    List<T> calls = new ArrayList<>();
    Recording recording = Recording.read(file).orElse(null);
    if (recording == null) {
      for (List<@Nullable Object> arguments : new JsonCalls(parameters).read(file)) {
        calls.add(call(null, arguments));
      }
      return calls;
    }
    var serializer =
        new ValueSerializer(constructor.getDeclaringClass().getClassLoader(), type -> {});
    for (byte[] bytes : recording.calls()) {
      List<@Nullable Object> values = values(serializer, bytes, calls.size() + 1);
      try {
        calls.add(call(values.get(0), values.subList(1, values.size())));
      } catch (IllegalArgumentException e) {
        throw new BadInputException(
            "it was recorded from a method that takes (%s), and these take (%s)"
                .formatted(
                    recording.parameters(),
                    parameters.stream()
                        .map(parameter -> parameter.getType().getSimpleName())
                        .collect(Collectors.joining(","))));
      }
    }
    return calls;
  }

  private static List<@Nullable Object> values(
      ValueSerializer serializer, byte[] call, int number) {
    try {
      return Arrays.asList((Object[]) serializer.read(call));
    } catch (ValueSerializer.Refused e) {
      throw new BadInputException("call " + number + " " + e.getMessage());
    } catch (RuntimeException e) {
      throw new BadInputException(
          e.getCause() instanceof ClassNotFoundException missing
              ? "call %d holds a %s, which is not on the class path; if it is a test's class, add the test classes to --class-path"
                  .formatted(number, missing.getMessage())
              : "call " + number + " cannot be read: " + e.getMessage());
    }
  }

  private T call(@Nullable Object recorded, List<@Nullable Object> arguments) throws Exception {
    List<@Nullable Object> components = new ArrayList<>(arguments);
    if (receiver != null) {
      components.add(0, recorded != null ? recorded : receiver.call());
    }
    return constructor.newInstance(components.toArray());
  }
}
