package dev.bakeoff.benchmarks.internal.stepping;

import static java.util.Objects.requireNonNull;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.ClassType;
import com.sun.jdi.Location;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StringReference;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.StepEvent;
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.StepRequest;
import dev.bakeoff.benchmarks.internal.child.stepping.SteppedCallDriver;
import dev.bakeoff.benchmarks.internal.source.MethodNames;
import dev.bakeoff.benchmarks.internal.source.SourceFinder;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.benchmarks.internal.wire.StepRecording;
import dev.bakeoff.core.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Single-steps one call, and keeps the lines that are the strategy's own. */
final class LineStepper {
  private static final List<String> LIBRARIES =
      List.of(
          "java.*",
          "javax.*",
          "jdk.*",
          "sun.*",
          "com.sun.*",
          "it.unimi.*",
          "org.eclipse.*",
          "dev.bakeoff.core.*",
          "dev.bakeoff.benchmarks.*");

  private static final Pattern WHOLE_LOOP =
      Pattern.compile("\\b(for|while)\\s*\\(.*\\).*[;}]\\s*(//.*)?$");

  private record Call(com.sun.jdi.Method method, Map<String, StepRecording.Value> variables) {}

  final List<StepRecording.Source> sources = new ArrayList<>();
  final List<StepRecording.Step> steps = new ArrayList<>();

  private final VirtualMachine vm;
  private final SourceFinder finder;
  private final int maxSteps;
  private final Map<String, Integer> sourceIndexes = new HashMap<>();

  /** The calls that are under way, by their depth. */
  private final NavigableMap<Integer, Call> calls = new TreeMap<>();

  private @Nullable ClassType driver;
  private @Nullable ReferenceType entered;
  private @Nullable Location last;
  private String inputType = "";

  LineStepper(VirtualMachine vm, SourceFinder finder, int maxSteps) {
    this.vm = vm;
    this.finder = finder;
    this.maxSteps = maxSteps;
  }

  /** Lets the JVM go at the end. Returns which limit cut the recording short, if one did. */
  @Nullable String run() {
    long deadline = System.nanoTime() + StepRecorder.MAX_TIME.toNanos();
    String outOfTime =
        "Cut short at the limit of " + StepRecorder.MAX_TIME.toSeconds() + " seconds.";
    try {
      try {
        var loaded = vm.eventRequestManager().createClassPrepareRequest();
        loaded.addClassFilter(SteppedCallDriver.class.getName());
        loaded.enable();
        while (true) {
          long millis = (deadline - System.nanoTime()) / 1_000_000;
          EventSet events = millis > 0 ? vm.eventQueue().remove(millis) : null;
          if (events == null) {
            return outOfTime;
          } else if (!events.stream().allMatch(this::handle)) {
            return null;
          } else if (steps.size() > maxSteps) {
            steps.remove(maxSteps);
            return "Cut short at the limit of " + Words.count(maxSteps, "step") + ".";
          }
          events.resume();
        }
      } finally {
        vm.dispose();
      }
    } catch (VMDisconnectedException e) {
      return System.nanoTime() > deadline ? outOfTime : "Cut short, because its JVM ended.";
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ToolFailure("interrupted");
    }
  }

  /** Returns false when the call is over. */
  private boolean handle(com.sun.jdi.event.Event event) {
    if (event instanceof ClassPrepareEvent loaded) {
      driver = (ClassType) loaded.referenceType();
      for (String name : List.of("begin", "end")) {
        vm.eventRequestManager()
            .createBreakpointRequest(driver.methodsByName(name).get(0).location())
            .enable();
      }
    } else if (event instanceof BreakpointEvent stop) {
      if (stop.location().method().name().equals("end")) {
        return false;
      }
      begin(stop.thread());
    } else if (event instanceof StepEvent step) {
      int source = isOwn(step.location()) ? sourceIndex(step.location()) : -1;
      if (source >= 0 && !isFurtherAlongTheLine(step)) {
        vm.eventRequestManager().deleteEventRequest(step.request());
        recordStep(step, source);
        // The debugger takes a loop on one line for a single step, so that goes by instructions.
        String line =
            sources
                .get(source)
                .text()
                .lines()
                .skip(step.location().lineNumber() - 1L)
                .findFirst()
                .orElse("");
        step(
            step.thread(),
            WHOLE_LOOP.matcher(line).find() ? StepRequest.STEP_MIN : StepRequest.STEP_LINE);
      }
    }
    return true;
  }

  private void begin(ThreadReference thread) {
    inputType =
        ((StringReference) LocalVariableReader.frame(thread).getArgumentValues().get(0)).value();
    step(thread, StepRequest.STEP_LINE);
  }

  /** Only a jump back begins another step on the same line. */
  private boolean isFurtherAlongTheLine(StepEvent step) {
    Location before = last;
    Location now = step.location();
    last = now;
    return before != null
        && before.method().equals(now.method())
        && before.lineNumber() == now.lineNumber()
        && before.codeIndex() < now.codeIndex();
  }

  private void step(ThreadReference thread, int size) {
    StepRequest request =
        vm.eventRequestManager().createStepRequest(thread, size, StepRequest.STEP_INTO);
    LIBRARIES.forEach(request::addClassExclusionFilter);
    request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
    request.enable();
  }

  /** The input's accessors and what the compiler generates would only be noise. */
  private boolean isOwn(Location at) {
    com.sun.jdi.Method method = at.method();
    if (at.lineNumber() < 0 || method.isBridge() || method.isStaticInitializer()) {
      return false;
    }
    ReferenceType type = at.declaringType();
    entered = entered == null ? type : entered;
    boolean isRecord =
        type instanceof ClassType c && c.superclass().name().equals("java.lang.Record");
    return type.equals(entered) || !(isRecord || type.name().equals(inputType));
  }

  private int sourceIndex(Location at) {
    try {
      String name = at.sourceName();
      return sourceIndexes.computeIfAbsent(
          at.sourcePath().replace('\\', '/'),
          path -> {
            Optional<String> text = finder.find(at.declaringType().name(), name);
            text.ifPresent(found -> sources.add(new StepRecording.Source(name, found)));
            return text.isPresent() ? sources.size() - 1 : -1;
          });
    } catch (AbsentInformationException e) {
      return -1;
    }
  }

  private void recordStep(StepEvent step, int source) {
    Location at = step.location();
    int depth = LocalVariableReader.depth(step.thread());
    Map<String, StepRecording.Value> now =
        LocalVariableReader.read(step.thread(), requireNonNull(driver));
    calls.tailMap(depth, false).clear();
    Call call = calls.put(depth, new Call(at.method(), now));
    boolean begins = call == null || !call.method.equals(at.method());
    Map<String, StepRecording.Value> previous = call == null || begins ? Map.of() : call.variables;
    Map<String, StepRecording.@Nullable Value> changes = new LinkedHashMap<>();
    previous.keySet().stream()
        .filter(name -> !now.containsKey(name))
        .forEach(name -> changes.put(name, null));
    now.forEach(
        (name, value) -> {
          if (!value.equals(previous.get(name))) {
            changes.put(name, value);
          }
        });
    String method = MethodNames.describe(at.declaringType().name(), at.method().name());
    steps.add(new StepRecording.Step(source, at.lineNumber(), method, depth, begins, changes));
  }
}
