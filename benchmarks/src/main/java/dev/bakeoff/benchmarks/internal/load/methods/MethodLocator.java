package dev.bakeoff.benchmarks.internal.load.methods;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.classpath.ClassFiles;
import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.jvm.Jvm;
import dev.bakeoff.benchmarks.internal.load.sides.LoadingContext;
import dev.bakeoff.benchmarks.internal.load.sides.ProblemArgument;
import dev.bakeoff.benchmarks.internal.load.sides.SideClassPath;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.benchmarks.internal.wire.MethodFacts;
import dev.bakeoff.benchmarks.internal.wire.MethodName;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.run.plan.Variant;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Compiles and finds plain methods in each build and variant. */
final class MethodLocator {
  private final LoadingContext context;
  private final List<MethodName> names;

  /**
   * The classes that each file declares in the new build, by which the old one is asked for them.
   */
  private final Map<String, List<String>> declared = new HashMap<>();

  /** Variants that differ only in their arguments have the same methods. */
  private final Map<List<?>, Event> found = new HashMap<>();

  private record Where(Variant.@Nullable Build build, List<Path> given, Jvm jvm) {}

  private MethodLocator(LoadingContext context, List<MethodName> names) {
    this.context = context;
    this.names = names;
  }

  /** The new build's sides come first. */
  static List<MethodSide> locate(LoadingContext context, List<MethodName> names) {
    var locator = new MethodLocator(context, names);
    return context
        .loadOnEachSide(
            names.get(0).text(),
            (build, given, jvm) -> locator.locate(new Where(build, given, jvm)))
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  /**
   * One side for all, unless two files compile to classes of one name and different code. Then each
   * file has a side, and so has the class path.
   */
  private List<MethodSide> locate(Where where) {
    Collection<List<MethodName>> groups =
        names.stream()
            .collect(
                Collectors.groupingBy(
                    name ->
                        name.isInFile() ? Path.of(name.place()).toAbsolutePath().normalize() : "",
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values();
    List<SideClassPath> apart = groups.stream().map(group -> compile(group, where)).toList();
    if (!clash(apart, List.copyOf(groups))) {
      return List.of(
          side(names, apart.size() == 1 ? apart.get(0) : compile(names, where), false, where));
    }
    Iterator<SideClassPath> each = apart.iterator();
    return groups.stream().map(group -> side(group, each.next(), true, where)).toList();
  }

  private SideClassPath compile(List<MethodName> group, Where where) {
    List<String> files =
        group.stream().filter(MethodName::isInFile).map(MethodName::place).distinct().toList();
    SideClassPath side =
        context.classPath(
            files, where.jvm, where.given, user -> ClassPaths.combine(context.kit, user));
    for (String file : files) {
      if (!Files.isRegularFile(Path.of(file))) {
        throw new BadInputException(file + " does not exist");
      } else if (where.build != Variant.Build.OLD) {
        // Of two copies of a project, each has its own helpers, whichever the class path was built
        // from.
        boolean copies =
            ProblemArgument.sourceRoots(names.stream().map(MethodName::text).toList()).size() > 1;
        declared.put(
            file,
            declaredIn(
                file,
                copies
                    ? side.compileWithNeighbours(file)
                    : side.compile(List.of(file), null, false)));
      } else {
        compileOld(file, side);
      }
    }
    side.compileSourcesUsedBy(
        () -> group.stream().flatMap(name -> classesOf(name).stream()).toList());
    return side;
  }

  /** The file as it was; or else the old build's class; or else today's file, on the old code. */
  private void compileOld(String file, SideClassPath side) {
    Path old = context.builds.inOldRevision(Path.of(file)).orElse(null);
    List<String> classes = requireNonNull(declared.get(file));
    if (old != null) {
      declared.put(file, declaredIn(file, side.compile(List.of(old.toString()), null, false)));
      return;
    }
    side.compileSourcesUsedBy(() -> classes);
    try (var present = new ClassFiles(side.userEntries())) {
      List<String> kept = classes.stream().filter(type -> present.find(type) != null).toList();
      if (kept.isEmpty()) {
        side.compile(List.of(file), null, false);
      } else {
        declared.put(file, kept);
      }
    }
  }

  private static List<String> declaredIn(String file, Path compiled) {
    String name = String.valueOf(Path.of(file).getFileName());
    try (var classes = new ClassFiles(List.of(compiled))) {
      return ClassPathEntry.classes(compiled).stream()
          .filter(type -> classes.sourceFileName(type).equals(name))
          .toList();
    }
  }

  private List<String> classesOf(MethodName name) {
    return name.isInFile() ? requireNonNull(declared.get(name.place())) : List.of(name.place());
  }

  /** Whether some group would load another class, under a name that it uses, beside the rest. */
  private boolean clash(List<SideClassPath> sides, List<List<MethodName>> groups) {
    for (int i = 0; i < sides.size(); i++) {
      for (SideClassPath other : sides) {
        try (var own = new ClassFiles(sides.get(i).userEntries());
            var theirs = new ClassFiles(other.userEntries())) {
          if (!other.equals(sides.get(i))
              && !own.allReachable(
                  groups.get(i).stream().flatMap(name -> classesOf(name).stream()).toList(),
                  type ->
                      own.find(type) == null
                          || theirs.find(type) == null
                          || own.hasSameClass(theirs, type))) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private MethodSide side(List<MethodName> group, SideClassPath side, boolean apart, Where where) {
    Jvm jvm = where.jvm;
    var job = new Job.FindMethods(group, group.stream().map(this::classesOf).toList());
    Event answer =
        found.computeIfAbsent(
            List.of(jvm.java(), side.allEntries(), job),
            key ->
                jvm.start(side.allEntries(), side.moduleFlags(), job)
                    .finish(context.timeout.plusSeconds(60), event -> {}));
    if (answer instanceof Event.Died died) {
      throw ChildJvm.asSetupError(died);
    }
    List<NamedMethod> methods = new ArrayList<>();
    try (var classes = new ClassFiles(side.allEntries())) {
      for (MethodFacts facts : ((Event.MethodsFound) answer).methods()) {
        methods.add(
            new NamedMethod(group.get(methods.size()), facts, parameterNames(facts, classes)));
      }
    }
    return new MethodSide(where.build, where.given, jvm, side, apart, methods);
  }

  /** A class has them if it was compiled for debugging, as builds do by default. */
  private static List<String> parameterNames(MethodFacts method, ClassFiles classes) {
    Map<Integer, String> bySlot = new HashMap<>();
    byte[] classFile = classes.read(method.declaredIn());
    if (classFile != null) {
      var locals =
          new MethodVisitor(Opcodes.ASM9) {
            @Override
            public void visitLocalVariable(
                String name,
                String type,
                @Nullable String generic,
                Label from,
                Label to,
                int slot) {
              bySlot.putIfAbsent(slot, name);
            }
          };
      ClassFiles.reader(classFile)
          .accept(
              new ClassVisitor(Opcodes.ASM9) {
                @Override
                public @Nullable MethodVisitor visitMethod(
                    int access,
                    String name,
                    String descriptor,
                    @Nullable String generic,
                    String @Nullable [] thrown) {
                  return name.equals(method.name()) && descriptor.equals(method.descriptor())
                      ? locals
                      : null;
                }
              },
              0);
    }
    List<String> names = new ArrayList<>();
    int slot = method.isStatic() ? 0 : 1;
    for (Type parameter : Type.getArgumentTypes(method.descriptor())) {
      String name = bySlot.getOrDefault(slot, "");
      names.add(javax.lang.model.SourceVersion.isName(name) ? name : "arg" + (names.size() + 1));
      slot += parameter.getSize();
    }
    return names;
  }
}
