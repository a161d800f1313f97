package dev.bakeoff.benchmarks.internal.classpath;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.core.Problem;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Reads the class files that a JVM would load from a class path, without loading them. Classes are
 * named as {@code my.pkg.Foo$Inner}.
 */
public final class ClassFiles implements AutoCloseable {
  private static final int UTF8_CONSTANT = 1;
  private static final int CLASS_CONSTANT = 7;

  /** Text that may name a class, as for {@code Class.forName}: capitalised, or with a package. */
  private static final Pattern CLASS_NAME =
      Pattern.compile("\\p{Lu}[\\p{L}\\w$]*+|[\\p{L}\\w$]++(\\.[\\p{L}\\w$]++)++");

  private static final Pattern IN_DESCRIPTOR = Pattern.compile("L([\\p{L}\\w$/]++)[;<]");

  /** Not followed, or every problem would reach all registered problems. */
  private static final String CORE = Problem.class.getPackageName() + ".";

  private final URLClassLoader finder;

  public ClassFiles(List<Path> classPath) {
    this.finder = ClassPaths.resourceFinder(classPath);
  }

  public @Nullable URL find(String type) {
    return finder.findResource(type.replace('.', '/') + ".class");
  }

  /** Whether both have the same code for this class, or both lack it. */
  public boolean hasSameClass(ClassFiles other, String type) {
    byte[] ours = read(type);
    byte[] theirs = other.read(type);
    try {
      return Arrays.equals(ours, theirs)
          || (ours != null
              && theirs != null
              && Arrays.equals(withoutDebugInfo(ours), withoutDebugInfo(theirs)));
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      return false; // One is damaged.
    }
  }

  /** One source gives other bytes with and without {@code -g}. */
  private static byte[] withoutDebugInfo(byte[] classFile) {
    var writer = new ClassWriter(0);
    reader(classFile).accept(writer, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return writer.toByteArray();
  }

  /**
   * The name of the file that this class was compiled from: the one that it records, or else the
   * conventional one.
   */
  public String sourceFileName(String type) {
    var source =
        new ClassVisitor(Opcodes.ASM9) {
          String name = type.replaceAll(".*\\.|\\$.*", "") + ".java";

          @Override
          public void visitSource(@Nullable String file, @Nullable String debug) {
            name = file == null ? name : file;
          }
        };
    byte[] bytes = read(type);
    if (bytes != null) {
      reader(bytes).accept(source, ClassReader.SKIP_CODE);
    }
    return source.name;
  }

  /** Null if the class is not on this class path. */
  public @Nullable String superclass(String type) {
    byte[] bytes = read(type);
    String name = bytes == null ? null : reader(bytes).getSuperName();
    return name == null ? null : name.replace('/', '.');
  }

  /** Whether the file of this class holds this text. */
  public boolean mentions(String type, String text) {
    byte[] bytes = read(type);
    return bytes != null && new String(bytes, StandardCharsets.ISO_8859_1).contains(text);
  }

  /** Whether this class has a constant, or a name, that is just this text. */
  public boolean hasString(String type, String text) {
    return mentions(type, "\0" + (char) text.length() + text);
  }

  /** The classes that are registered for {@code ServiceLoader} as implementations of this type. */
  public List<String> serviceProviders(String type) {
    return resources("META-INF/services/" + type).stream()
        .flatMap(file -> new String(file, UTF_8).lines())
        .map(line -> line.replaceFirst("#.*", "").strip())
        .filter(line -> !line.isEmpty())
        .distinct()
        .toList();
  }

  /** Each file of this name, in the order of the class path. */
  public List<byte[]> resources(String name) {
    try {
      return Collections.list(finder.findResources(name)).stream().map(ClassFiles::bytes).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Tests these classes and all that they may load, directly or not, until one fails. It follows
   * what a class file names, in code or in a string, and service providers. So some of the names
   * are of no class on this class path, and a name that is put together at run time is missed.
   */
  public boolean allReachable(Collection<String> roots, Predicate<String> test) {
    Set<String> seen = new HashSet<>(roots);
    Deque<String> queue = new ArrayDeque<>(seen);
    for (String type = queue.poll(); type != null; type = queue.poll()) {
      if (!test.test(type)) {
        return false;
      }
      byte[] bytes = type.startsWith(CORE) ? null : read(type);
      if (bytes != null) {
        namesIn(bytes).stream().filter(seen::add).forEach(queue::add);
        serviceProviders(type).stream().filter(seen::add).forEach(queue::add);
      }
    }
    return true;
  }

  private static List<String> namesIn(byte[] classFile) {
    List<String> names = new ArrayList<>();
    try {
      ClassReader constants = reader(classFile);
      char[] buffer = new char[constants.getMaxStringLength()];
      for (int i = 1; i < constants.getItemCount(); i++) {
        int at = constants.getItem(i); // 0 for the second half of a long or a double.
        int tag = at == 0 ? 0 : classFile[at - 1];
        if (tag == CLASS_CONSTANT) {
          names.add(constants.readUTF8(at, buffer));
        } else if (tag == UTF8_CONSTANT) {
          String text =
              new DataInputStream(new ByteArrayInputStream(classFile, at, classFile.length - at))
                  .readUTF();
          if (CLASS_NAME.matcher(text).matches()) {
            names.add(text);
          } else if (text.endsWith(";") || text.startsWith("(")) {
            IN_DESCRIPTOR.matcher(text).results().forEach(type -> names.add(type.group(1)));
          }
        }
      }
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
      // The file is damaged. If it is ever loaded, the JVM says so.
    }
    return names.stream()
        .filter(name -> !name.startsWith("[") && !name.startsWith("java/"))
        .map(name -> name.replace('/', '.'))
        .toList();
  }

  /** ASM refuses a version newer than itself, though all that is read here is the same in each. */
  public static ClassReader reader(byte[] classFile) {
    byte[] copy = classFile.clone();
    copy[7] = Opcodes.V1_8;
    return new ClassReader(copy);
  }

  public byte @Nullable [] read(String type) {
    URL file = find(type);
    return file == null ? null : bytes(file);
  }

  private static byte[] bytes(URL resource) {
    try {
      URLConnection connection = resource.openConnection();
      connection.setUseCaches(false); // A cached jar would stay open, and go stale.
      try (InputStream in = connection.getInputStream()) {
        return in.readAllBytes();
      }
    } catch (IOException e) {
      throw new ToolFailure("cannot read " + resource, e);
    }
  }

  @Override
  public void close() {
    try {
      finder.close();
    } catch (IOException e) {
      // The jars were only read.
    }
  }
}
