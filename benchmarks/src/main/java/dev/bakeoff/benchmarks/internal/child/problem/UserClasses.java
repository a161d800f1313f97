package dev.bakeoff.benchmarks.internal.child.problem;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.text.Words;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds and creates classes that were compiled from the user's source. */
final class UserClasses {
  private UserClasses() {}

  /** The class in the folder that implements {@code kind}; of several, the one with this name. */
  static Class<?> soleImplementation(
      Class<?> kind, Path folder, ClassLoader loader, String preferred) throws IOException {
    List<Class<?>> found = implementations(kind, folder, loader);
    narrow(found, type -> type.getSimpleName().equals(preferred));
    narrow(found, type -> type.getEnclosingClass() == null);
    narrow(found, type -> Modifier.isPublic(type.getModifiers()));
    if (found.size() != 1) {
      throw new BadInputException(
          "must have one class that implements %s, but has %s"
              .formatted(
                  kind.getSimpleName(),
                  found.isEmpty()
                      ? "none"
                      : Words.list(found.stream().map(Class::getSimpleName).toList())));
    }
    return found.get(0);
  }

  /** The concrete classes in the folder that have names, and are of this kind. */
  static List<Class<?>> implementations(Class<?> kind, Path folder, ClassLoader loader)
      throws IOException {
    List<Class<?>> found = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(f -> f.toString().endsWith(".class")).sorted().toList()) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '.');
        Class<?> type = Class.forName(name.replaceAll("\\.class$", ""), false, loader);
        if (kind.isAssignableFrom(type)
            && !Modifier.isAbstract(type.getModifiers())
            && type.getCanonicalName() != null) {
          found.add(type);
        }
      }
    } catch (ClassNotFoundException | LinkageError | SecurityException e) {
      throw new BadInputException("cannot be loaded: " + e);
    }
    return found;
  }

  private static void narrow(List<Class<?>> types, Predicate<Class<?>> wanted) {
    if (types.stream().anyMatch(wanted)) {
      types.removeIf(wanted.negate());
    }
  }

  /** Calls the constructor without arguments, public or not, and throws what it throws. */
  static Object create(Class<?> type) throws Exception {
    try {
      var constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (NoSuchMethodException e) {
      throw new BadInputException(type.getName() + " needs a constructor without arguments");
    } catch (InvocationTargetException e) {
      throw unwrapped(e);
    }
  }

  /** What the user's code threw, unless that is an error, which is thrown at once. */
  static Exception unwrapped(InvocationTargetException e) {
    if (e.getCause() instanceof Error error) {
      throw error;
    }
    return e.getCause() instanceof Exception cause ? cause : e;
  }
}
