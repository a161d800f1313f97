package dev.bakeoff.benchmarks.internal.load.methods;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.calls.Recording;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.SourceCompiler;
import dev.bakeoff.benchmarks.internal.load.sides.LoadingContext;
import dev.bakeoff.benchmarks.internal.options.MethodOptions;
import dev.bakeoff.benchmarks.internal.system.Shell;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.MethodFacts;
import dev.bakeoff.benchmarks.internal.wire.MethodName;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.run.plan.SubjectId;
import dev.bakeoff.core.internal.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Makes a problem of plain methods: finds them on each side, and writes and compiles its source.
 */
public final class MethodProblem {
  /** As in {@code list(n, i -> text(n))}. */
  private static final Pattern NESTED_SIZE =
      Pattern.compile("\\w+ -> .*\\w+ -> \\w+\\((n\\b|new \\w+\\[n)");

  /**
   * Enough for slow calls: together they take far more branches than a processor can learn, and a
   * fork gets through them sooner.
   */
  private static final int SLOW_POOL = 256;

  /**
   * The problem on one side.
   *
   * @param name that of its first row, if the methods have sides of their own
   */
  public record Compiled(MethodSide side, String provider, @Nullable String name) {}

  private final LoadingContext context;
  private final MethodOptions options;
  private final List<MethodSide> sides;
  private final List<ProblemSource> sources = new ArrayList<>();

  public MethodProblem(
      LoadingContext context,
      List<String> arguments,
      List<Integer> givenSizes,
      List<InputSet> files) {
    this.context = context;
    this.options = context.code.methods();
    List<MethodName> names = arguments.stream().map(MethodName::parse).toList();
    this.sides = MethodLocator.locate(context, names);
    Map<String, NamedMethod> labelled = new LinkedHashMap<>();
    for (MethodSide side : sides) {
      side.methods()
          .forEach(
              m ->
                  labelled.put(
                      new SubjectId(side.jvm().name(m.name().text()), side.build()).toString(), m));
    }
    NamedMethod.requireAlike(labelled);
    List<NamedMethod> all = sides.stream().flatMap(side -> side.methods().stream()).toList();
    List<NamedMethod> rivals =
        names.stream()
            .map(name -> all.stream().filter(m -> m.name().equals(name)).findFirst().orElseThrow())
            .toList();
    CallShape shape = CallShape.of(all, hasRecordedReceivers(files));
    // Inputs made from the types might lie outside what the real calls show the methods to take.
    String args = options.args() != null || !files.isEmpty() ? options.args() : shape.exampleArgs();
    for (MethodSide side : sides) {
      Map<String, MethodFacts> rows = new LinkedHashMap<>();
      for (NamedMethod method : side.methods()) {
        rows.put(rivals.get(names.indexOf(method.name())).row(rivals), method.facts());
      }
      sources.add(new ProblemSource(name(rivals), shape, args, List.of(1), null, options, rows));
    }
    if (args != null) {
      trySizes(args, givenSizes);
    }
    noteWhatIsNotCompared(shape);
  }

  private void noteWhatIsNotCompared(CallShape shape) {
    for (ProblemSource source : sources) {
      Map<List<String>, String> rows = new HashMap<>();
      source
          .methods()
          .forEach(
              (row, method) ->
                  Optional.ofNullable(
                          rows.putIfAbsent(
                              List.of(method.owner(), method.name(), method.descriptor()), row))
                      .ifPresent(first -> context.note(NoteKind.SAME_METHOD.of(first, row))));
    }
    MethodFacts reference = shape.reference().facts();
    if (!shape.hasReceiver() && !reference.isStatic() && !reference.fields().isEmpty()) {
      context.note(NoteKind.RECEIVERS_NOT_COMPARED.of());
    } else if (shape.hasReceiver() && sources.get(0).args() != null && options.args() == null) {
      context.note(NoteKind.RECEIVER_IS_NEW.of(reference.simpleOwner()));
    }
  }

  private static String name(List<NamedMethod> rivals) {
    MethodFacts first = rivals.get(0).facts();
    return rivals.stream().allMatch(method -> method.facts().name().equals(first.name()))
        ? first.name()
        : first.simpleOwner();
  }

  private static boolean hasRecordedReceivers(List<InputSet> files) {
    for (InputSet set : files) {
      try {
        if (Recording.read(Path.of(requireNonNull(set.file())))
            .filter(recording -> !recording.receiver().isEmpty())
            .isPresent()) {
          return true;
        }
      } catch (IOException | BadInputException e) {
        throw new BadInputException(set + ": " + e.getMessage());
      }
    }
    return false;
  }

  /** Sets the size and the pool of each source, and says what is wrong with the inputs. */
  private void trySizes(String args, List<Integer> given) {
    List<Supplier<Event>> trials = new ArrayList<>();
    // The values of a sweep share their code.
    for (int i = 0; i < (context.code.sweptProperty() == null ? sides.size() : 1); i++) {
      MethodSide side = sides.get(i);
      List<Path> classPath = new ArrayList<>(side.classPath().allEntries());
      classPath.add(compile(side, sources.get(i)));
      ChildJvm child =
          side.jvm()
              .start(
                  classPath,
                  side.classPath().moduleFlags(),
                  new Job.TrySizes(provider(sources.get(i))));
      trials.add(() -> child.finish(context.timeout.plusSeconds(60), event -> {}));
    }
    List<Event.SizesTried> tried =
        trials.stream()
            .map(Supplier::get)
            .map(end -> end instanceof Event.SizesTried it ? it : Event.SizesTried.stoppedAt(10))
            .toList();
    int size = tried.stream().mapToInt(Event.SizesTried::size).min().orElseThrow();
    String option = Shell.INTERACTIVE.line(List.of("--args", args));
    Event.SizesTried reference = tried.get(0);
    String theirs = options.args() == null ? "those --args" : "your --args";
    if (options.args() == null) {
      context.note(
          NoteKind.ARGUMENTS_FROM_TYPES.of(
              option,
              NESTED_SIZE.matcher(args).find()
                  ? " Here n is both the number of items and the length of each, so the input itself grows faster than n."
                  : ""));
    }
    if (given.isEmpty() && tried.stream().allMatch(one -> one.flatFrom() != null)) {
      context.note(
          NoteKind.TIME_IGNORES_SIZE.of(
              Words.count(reference.size()), reference.flatFrom(), theirs));
    } else if (given.isEmpty() && reference.onlyAnswer() != null) {
      context.note(
          NoteKind.ANSWER_NEVER_VARIES.of(
              reference.onlyAnswer(), Words.count(reference.size()), theirs));
    }
    boolean slow = given.isEmpty() && tried.stream().anyMatch(Event.SizesTried::slow);
    sources.replaceAll(
        source -> source.raced(given.isEmpty() ? List.of(size) : given, slow ? SLOW_POOL : null));
  }

  public List<Compiled> compile() {
    List<Compiled> compiled = new ArrayList<>();
    for (MethodSide side : sides) {
      ProblemSource source = sources.get(compiled.size());
      side.classPath().prepend(compile(side, source));
      String name = side.apart() ? source.firstRow() : null;
      compiled.add(new Compiled(side, provider(source), name));
    }
    return compiled;
  }

  /** The same problem as a file of the user's own. */
  public ProblemFile asFile(Path file, String className) {
    return ProblemFile.of(sides, sources, context.code, file, className);
  }

  private Path compile(MethodSide side, ProblemSource source) {
    Path file = context.scratch().resolve(MethodName.GENERATED_CLASS + ".java");
    try {
      Files.writeString(file, source.text(MethodName.GENERATED_CLASS));
    } catch (IOException e) {
      throw new ToolFailure("cannot write " + file, e);
    }
    SourceCompiler.Compiled compiled = side.classPath().compileApart(file);
    if (compiled.errors() == null) {
      return compiled.classes();
    }
    String errors = compiled.errors().replaceAll(Pattern.quote(file.toString()) + ":\\d+: ", "");
    throw new BadInputException(
        options.args() == null
            ? "these methods cannot be called from a problem; 'bakeoff new NAME --from' writes one to mend by hand\n"
                + errors
            : "--args must give (%s), but does not compile\n%s"
                .formatted(
                    CallShape.declare(source.shape().parts())
                        .replaceAll("\\bjava\\.(\\p{Ll}+\\.)+", ""),
                    errors));
  }

  private static String provider(ProblemSource source) {
    return source.home().isEmpty()
        ? MethodName.GENERATED_CLASS
        : source.home() + "." + MethodName.GENERATED_CLASS;
  }
}
