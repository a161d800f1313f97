package dev.bakeoff.maven;

import dev.bakeoff.benchmarks.internal.classpath.ClassPathEntry;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.ProblemProvider;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.List;

/** Finds what there is to check or race among a project's classes. */
final class ProjectClasses {
  private ProjectClasses() {}

  /** No class is initialized, so none of the project's code runs within Maven. */
  static List<String> providers(List<Path> folders, List<Path> classPath) {
    try (var loader = ClassPaths.loader(classPath, ProblemProvider.class.getClassLoader())) {
      // One that inherits its method need not mention the interface.
      return folders.stream()
          .flatMap(folder -> ClassPathEntry.classesThatMention(folder, "").stream())
          .filter(name -> isProvider(name, loader))
          .distinct()
          .toList();
    } catch (IOException e) {
      throw new ToolFailure("cannot read the test class path", e);
    }
  }

  private static boolean isProvider(String name, ClassLoader loader) {
    try {
      Class<?> type = Class.forName(name, false, loader);
      return ProblemProvider.class.isAssignableFrom(type)
          && !Modifier.isAbstract(type.getModifiers())
          && type.getCanonicalName() != null;
    } catch (UnsupportedClassVersionError e) {
      throw new BadInputException(
          name + " needs a newer Java than Maven runs on; name the problems, and give the jvms");
    } catch (ClassNotFoundException | LinkageError e) {
      return false; // Such as module-info.
    }
  }
}
