package dev.bakeoff.benchmarks.internal.stepping;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.ClassNotLoadedException;
import com.sun.jdi.ClassType;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.InvalidTypeException;
import com.sun.jdi.InvocationException;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.StackFrame;
import com.sun.jdi.StringReference;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.Value;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.benchmarks.internal.wire.StepRecording;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the local variables of a thread that the debugger has stopped. */
final class LocalVariableReader {
  private static final int BATCH = 4;

  private LocalVariableReader() {}

  static StackFrame frame(ThreadReference thread) {
    try {
      return thread.frame(0);
    } catch (IncompatibleThreadStateException e) {
      throw new ToolFailure("the debugged thread did not stop", e);
    }
  }

  /**
   * Objects are printed inside the child, where a map can be read as a map and not as its nodes.
   */
  static Map<String, StepRecording.Value> read(ThreadReference thread, ClassType driver) {
    StackFrame frame = frame(thread);
    List<LocalVariable> variables;
    try {
      variables = frame.visibleVariables().stream().sorted().toList();
    } catch (AbsentInformationException e) {
      return Map.of();
    }
    Map<LocalVariable, Value> values = frame.getValues(variables);
    Map<String, StepRecording.Value> shown = new LinkedHashMap<>();
    variables.forEach(v -> shown.put(v.name(), plain(values.get(v))));
    List<LocalVariable> objects =
        variables.stream().filter(v -> values.get(v) instanceof ObjectReference).toList();
    for (int from = 0; from < objects.size(); from += BATCH) {
      List<LocalVariable> batch = objects.subList(from, Math.min(objects.size(), from + BATCH));
      List<Value> arguments =
          Arrays.asList(
              Arrays.copyOf(batch.stream().map(values::get).toArray(Value[]::new), BATCH));
      List<String> lines = show(thread, driver, arguments);
      for (int i = 0; i < Math.min(batch.size(), lines.size() / 2); i++) {
        String numbers = lines.get(2 * i + 1);
        shown.put(
            batch.get(i).name(),
            new StepRecording.Value(lines.get(2 * i), numbers.equals("?") ? null : numbers));
      }
    }
    return shown;
  }

  private static StepRecording.Value plain(@Nullable Value value) {
    String text = value instanceof ObjectReference ? "?" : String.valueOf(value);
    return new StepRecording.Value(text, text.matches("-?\\d+") ? text : null);
  }

  static int depth(ThreadReference thread) {
    try {
      return thread.frameCount();
    } catch (IncompatibleThreadStateException e) {
      throw new ToolFailure("the debugged thread did not stop", e);
    }
  }

  private static List<String> show(
      ThreadReference thread, ClassType driver, List<Value> arguments) {
    try {
      Value text =
          driver.invokeMethod(
              thread,
              driver.methodsByName("show").get(0),
              arguments,
              ClassType.INVOKE_SINGLE_THREADED);
      return List.of(((StringReference) text).value().split("\n", -1));
    } catch (InvalidTypeException
        | ClassNotLoadedException
        | IncompatibleThreadStateException
        | InvocationException e) {
      return List.of(); // They stay as question marks.
    }
  }
}
