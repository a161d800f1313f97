package dev.bakeoff.benchmarks.internal.verify;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.classpath.ClassFiles;
import dev.bakeoff.benchmarks.internal.load.Lineup;
import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.source.UserCodeFilter;
import dev.bakeoff.benchmarks.internal.trace.MethodId;
import dev.bakeoff.benchmarks.internal.wire.MethodName;
import dev.bakeoff.benchmarks.internal.wire.ReachedLines;
import dev.bakeoff.core.internal.run.SourceCoverage;
import dev.bakeoff.core.internal.run.SourceProfile;
import dev.bakeoff.core.internal.run.plan.Subject;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.results.Coverage;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Counts the lines of a strategy: those of the user's own methods that it ran, and of all that
 * these call by name.
 */
final class LineCounter {
  private static final int CONTEXT_LINES = 2;
  private static final int MAX_EXCERPT_LINES = 150;

  /** The lines of a method, and the methods that it calls or makes a lambda of. */
  private record Code(Set<Integer> lines, List<MethodId> calls) {}

  private final ClassFiles classes;
  private final UserCodeFilter own;
  private final ReachedLines reached;
  private final Map<String, Map<String, Code>> code = new HashMap<>();
  private final Map<String, List<String>> sources = new HashMap<>();

  private LineCounter(ClassFiles classes, UserCodeFilter own, ReachedLines reached) {
    this.classes = classes;
    this.own = own;
    this.reached = reached;
  }

  static SourceCoverage count(Lineup lineup, Subject subject, ReachedLines reached) {
    LoadedProblem problem = lineup.problemOf(subject);
    List<Path> classPath = problem.classPathOf(subject.strategy());
    // The problem that is written for plain methods says nothing of whose code they are.
    String entry =
        Stream.concat(
                Stream.of(problem.outline().provider()),
                reached.all().keySet().stream().map(LineCounter::className))
            .filter(type -> !MethodName.isGenerated(type))
            .findFirst()
            .orElse("");
    try (var classes = new ClassFiles(classPath);
        var own = new UserCodeFilter(classPath, entry, List.of())) {
      return new LineCounter(classes, own, reached).count(lineup.name(), subject.id().toString());
    }
  }

  private SourceCoverage count(String problem, String id) {
    Set<Coverage.Line> all =
        new TreeSet<>(Comparator.comparing(Coverage.Line::file).thenComparing(Coverage.Line::line));
    Set<MethodId> seen = new HashSet<>(reached.all().keySet());
    for (Deque<MethodId> open = new ArrayDeque<>(seen); !open.isEmpty(); ) {
      MethodId method = open.remove();
      Code found = codeOf(method);
      if (found != null) {
        all.addAll(lines(method, found.lines));
        found.calls.stream().filter(seen::add).forEach(open::add);
      }
    }
    // The compiler gives a closing brace code of its own, such as the rethrow after a finally.
    all.removeIf(this::isBrace);
    List<Coverage.Line> missed = new ArrayList<>(all);
    missed.removeAll(lines(reached.all()));
    Set<Coverage.Line> timed = lines(reached.timed());
    timed.retainAll(all);
    return new SourceCoverage(
        new Coverage(problem, id, all.size(), all.size() - missed.size(), missed, timed.size()),
        excerpts(missed));
  }

  private boolean isBrace(Coverage.Line line) {
    List<String> text = sources.getOrDefault(line.file(), List.of());
    return line.line() <= text.size() && text.get(line.line() - 1).strip().equals("}");
  }

  private Set<Coverage.Line> lines(Map<MethodId, Set<Integer>> byMethod) {
    Set<Coverage.Line> lines = new HashSet<>();
    byMethod.forEach((method, numbers) -> lines.addAll(lines(method, numbers)));
    return lines;
  }

  private List<Coverage.Line> lines(MethodId method, Set<Integer> numbers) {
    UserCodeFilter.Source source = own.fileOf(className(method)).orElse(null);
    if (source == null) {
      return List.of();
    }
    sources.put(source.name(), source.lines());
    return numbers.stream().map(number -> new Coverage.Line(source.name(), number)).toList();
  }

  /** Null for what is not the user's own, or runs only once for all strategies. */
  private @Nullable Code codeOf(MethodId method) {
    return method.signature().startsWith("<clinit>")
            || MethodName.isGenerated(className(method))
            || reached.untraced().contains(method.type())
            || own.fileOf(className(method)).isEmpty()
        ? null
        : code.computeIfAbsent(className(method), this::read).get(method.signature());
  }

  private Map<String, Code> read(String type) {
    Map<String, Code> methods = new HashMap<>();
    ClassFiles.reader(requireNonNull(classes.read(type)))
        .accept(
            new ClassVisitor(Opcodes.ASM9) {
              @Override
              public MethodVisitor visitMethod(
                  int access,
                  String name,
                  String descriptor,
                  @Nullable String generic,
                  String @Nullable [] thrown) {
                var method = new Code(new HashSet<>(), new ArrayList<>());
                methods.put(name + descriptor, method);
                return new MethodVisitor(api) {
                  @Override
                  public void visitLineNumber(int line, Label start) {
                    method.lines.add(line);
                  }

                  @Override
                  public void visitMethodInsn(
                      int opcode, String owner, String called, String type, boolean isInterface) {
                    method.calls.add(new MethodId(owner, called + type));
                  }

                  @Override
                  public void visitInvokeDynamicInsn(
                      String called, String type, Handle bootstrap, Object... arguments) {
                    for (Object argument : arguments) {
                      if (argument instanceof Handle lambda) {
                        method.calls.add(
                            new MethodId(lambda.getOwner(), lambda.getName() + lambda.getDesc()));
                      }
                    }
                  }
                };
              }
            },
            ClassReader.SKIP_FRAMES);
    return methods;
  }

  private List<SourceProfile.Excerpt> excerpts(List<Coverage.Line> missed) {
    List<SourceProfile.Excerpt> excerpts = new ArrayList<>();
    for (int i = 0, shown = 0; i < missed.size() && shown < MAX_EXCERPT_LINES; i++) {
      Coverage.Line first = missed.get(i);
      while (i + 1 < missed.size()
          && missed.get(i + 1).file().equals(first.file())
          && missed.get(i + 1).line() - missed.get(i).line() <= 2 * CONTEXT_LINES + 1) {
        i++;
      }
      List<String> text = sources.getOrDefault(first.file(), List.of());
      int from = Math.max(1, first.line() - CONTEXT_LINES);
      int to =
          Math.min(
              text.size(),
              Math.min(missed.get(i).line() + CONTEXT_LINES, from + MAX_EXCERPT_LINES));
      if (from <= to) {
        excerpts.add(
            new SourceProfile.Excerpt(
                first.file(),
                from,
                text.subList(from - 1, to).stream().map(line -> Words.cut(line, 200)).toList()));
        shown += to - from + 1;
      }
    }
    return excerpts;
  }

  private static String className(MethodId method) {
    return method.type().replace('/', '.');
  }
}
