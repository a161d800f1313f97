package dev.bakeoff.benchmarks.internal.child.stepping;

import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.benchmarks.internal.classpath.MethodNames;
import dev.bakeoff.benchmarks.internal.classpath.SourceFinder;
import dev.bakeoff.benchmarks.internal.trace.Probes;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.MethodName;
import dev.bakeoff.benchmarks.internal.wire.StepRecording;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.internal.values.NumberFlattener;
import dev.bakeoff.core.internal.values.ValueKind;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.lang.StackWalker.StackFrame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what the {@link LineTracer}'s probes report into steps, and keeps the strategy's own. */
final class StepRecorder {
  /** A browser must be able to open the player. */
  private static final long MAX_CHARS = 20_000_000;

  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  final List<StepRecording.Source> sources = new CopyOnWriteArrayList<>();
  final List<StepRecording.Step> steps = Collections.synchronizedList(new ArrayList<>());

  /** Completes with the limit that ended the recording, or with null if the call did. */
  final CompletableFuture<@Nullable String> ended = new CompletableFuture<>();

  private final Job.Step job;
  private final Class<?> inputType;
  private final SourceFinder finder;
  private final Map<String, Integer> sourceIndexes = new HashMap<>();

  /** The variables of the calls that are under way, by their depth. */
  private final NavigableMap<Integer, Map<String, StepRecording.Value>> calls = new TreeMap<>();

  private @Nullable Class<?> entered;
  private long shownChars;

  /** Null while a variable is printed, since its {@code toString} has probes too. */
  private @Nullable Thread watched;

  StepRecorder(Job.Step job, Class<?> inputType) {
    this.job = job;
    this.inputType = inputType;
    this.finder = new SourceFinder(job.classPath().stream().map(Path::of).toList());
  }

  /** Records this thread from now on. */
  void begin() {
    watched = Thread.currentThread();
    Probes.recorder = this::probed;
  }

  void cutAt(String limit) {
    end("Cut short at the limit of " + limit + ".");
  }

  /** The first reason stands. */
  void end(@Nullable String cut) {
    Probes.recorder = null;
    ended.complete(cut);
  }

  private void probed(Object[] variables) {
    if (Thread.currentThread().equals(watched)) {
      watched = null;
      try {
        record(variables);
      } finally {
        watched = Thread.currentThread();
      }
    }
  }

  private void record(Object[] variables) {
    StackFrame at = STACK.walk(stack -> userFrames(stack).findFirst()).orElseThrow();
    int source = sourceIndex(at);
    if (source < 0) {
      return;
    }
    List<StackFrame> stack = STACK.walk(frames -> userFrames(frames).toList());
    int depth = stack.size();
    boolean isEntry = variables.length == 1;
    calls.tailMap(depth, isEntry).clear();
    if (isEntry
        || stack.stream().anyMatch(frame -> frame.getMethodName().equals("<clinit>"))
        || !isOwn(at.getDeclaringClass())) {
      return;
    } else if (steps.size() == job.maxSteps()) {
      cutAt(Words.count(job.maxSteps(), "step"));
      return;
    } else if (shownChars > MAX_CHARS) {
      cutAt(Words.bytes(MAX_CHARS) + " of values");
      return;
    }
    Map<String, StepRecording.Value> now = show(variables);
    Map<String, StepRecording.Value> before = calls.put(depth, now);
    var changes = changes(requireNonNullElse(before, Map.of()), now);
    shownChars +=
        changes.values().stream()
            .filter(Objects::nonNull)
            .mapToLong(
                value -> value.text().length() + requireNonNullElse(value.numbers(), "").length())
            .sum();
    steps.add(
        new StepRecording.Step(
            source,
            at.getLineNumber(),
            MethodNames.describe(at.getClassName(), at.getMethodName()),
            depth,
            before == null,
            changes));
  }

  private static Stream<StackFrame> userFrames(Stream<StackFrame> stack) {
    return stack.dropWhile(frame -> frame.getDeclaringClass() != Probes.class).skip(1);
  }

  /** The accessors of the input and of records would only be noise. */
  private boolean isOwn(Class<?> type) {
    entered = requireNonNullElse(entered, type);
    return type == entered || !(type.isRecord() || type == inputType);
  }

  /** Returns -1 where there is no source of the user's. */
  private int sourceIndex(StackFrame at) {
    String file = at.getFileName();
    return file == null
        ? -1
        : sourceIndexes.computeIfAbsent(
            at.getDeclaringClass().getPackageName() + "/" + file,
            unused -> {
              String type = at.getClassName();
              Optional<String> text =
                  MethodName.isGenerated(type) ? Optional.empty() : finder.find(type, file);
              text.ifPresent(found -> sources.add(new StepRecording.Source(file, found)));
              return text.isPresent() ? sources.size() - 1 : -1;
            });
  }

  private Map<String, StepRecording.Value> show(Object[] variables) {
    Map<String, StepRecording.Value> shown = new LinkedHashMap<>();
    for (int i = 0; i < variables.length; i += 2) {
      Object value = variables[i + 1];
      if (variables[i].equals("this") && ValueKind.memberValues(value).isEmpty()) {
        continue;
      }
      shown.put(
          (String) variables[i],
          new StepRecording.Value(
              ValuePrinter.showMore(value), job.hasPicture() ? NumberFlattener.of(value) : null));
    }
    return shown;
  }

  private static Map<String, StepRecording.@Nullable Value> changes(
      Map<String, StepRecording.Value> before, Map<String, StepRecording.Value> now) {
    Map<String, StepRecording.@Nullable Value> changes = new LinkedHashMap<>();
    before.keySet().stream()
        .filter(name -> !now.containsKey(name))
        .forEach(name -> changes.put(name, null));
    now.forEach(
        (name, value) -> {
          if (!value.equals(before.get(name))) {
            changes.put(name, value);
          }
        });
    return changes;
  }
}
