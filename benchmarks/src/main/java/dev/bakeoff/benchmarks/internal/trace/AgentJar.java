package dev.bakeoff.benchmarks.internal.trace;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.core.Problem;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Writes the jar that names {@link TraceAgent} to a JVM, and the settings of its task. */
public final class AgentJar {
  private AgentJar() {}

  /** The flags of a traced fork, whose files go into this folder. */
  public static List<String> tracingFlags(Path folder) {
    return childFlags(folder, MethodTracer.class, Map.of());
  }

  /** The flags of a fork that sees what JMH benchmarks return. */
  public static List<String> returningFlags(Path folder) {
    return childFlags(folder, ReturnTracer.class, Map.of());
  }

  /**
   * The flags of a fork that searches for edge cases.
   *
   * @param skipped jars whose classes are left as they are
   */
  public static List<String> searchingFlags(Path folder, List<Path> skipped) {
    return childFlags(folder, BranchTracer.class, skipping(skipped));
  }

  /** The same for a fork that records the lines of a call. */
  public static List<String> steppingFlags(Path folder, List<Path> skipped) {
    return childFlags(folder, LineTracer.class, skipping(skipped));
  }

  /** The same for a fork that counts steps. */
  public static List<String> countingFlags(Path folder, List<Path> skipped) {
    return List.of(
        flag(folder, StepTracer.class, skipping(skipped), List.of(), true),
        // C1 keeps every allocation, and this is its one intrinsic that hides a loop.
        "-XX:TieredStopAtLevel=1",
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-UseVectorizedMismatchIntrinsic",
        // A parallel stream then runs on the thread whose steps count.
        "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0");
  }

  private static Map<String, String> skipping(List<Path> jars) {
    return Map.of(
        UserCodeTransformer.SKIPPED,
        jars.stream()
            .map(jar -> "file:" + jar.toUri().getRawPath())
            .collect(Collectors.joining(" ")));
  }

  private static List<String> childFlags(Path folder, Class<?> task, Map<String, String> settings) {
    return List.of(flag(folder, task, settings, List.of(), false), "-XX:TieredStopAtLevel=1");
  }

  /**
   * The flag that gives a JVM the agent, with this task.
   *
   * @param libraries a class of each that the task needs, beside the kit and ASM
   * @param onBootClassPath for code of any class loader to reach the probes. A child of the kit has
   *     them on its class path, and starts sooner without.
   */
  public static String flag(
      Path folder,
      Class<?> task,
      Map<String, String> own,
      List<Class<?>> libraries,
      boolean onBootClassPath) {
    Path jar = folder.resolve("agent.jar");
    Path file = folder.resolve("agent.properties");
    var manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", TraceAgent.class.getName());
    manifest.getMainAttributes().putValue("Can-Retransform-Classes", "true");
    if (onBootClassPath) {
      manifest.getMainAttributes().putValue("Boot-Class-Path", String.valueOf(jar.getFileName()));
    }
    var settings = new Properties();
    settings.putAll(own);
    settings.put(TraceAgent.TASK, task.getName());
    settings.put(TraceAgent.TOO_OLD, tooOldMark(folder).toString());
    settings.put(
        TraceAgent.CLASS_PATH,
        Stream.concat(
                Stream.of(task, Problem.class, ClassReader.class, ClassNode.class),
                libraries.stream())
            .map(AgentJar::home)
            .collect(Collectors.joining(File.pathSeparator)));
    try (var classes = new JarOutputStream(Files.newOutputStream(jar), manifest);
        var out = Files.newOutputStream(file)) {
      for (Class<?> type : List.of(TraceAgent.class, Probes.class)) {
        String name = type.getName().replace('.', '/') + ".class";
        classes.putNextEntry(new JarEntry(name));
        try (var in = requireNonNull(type.getResourceAsStream("/" + name))) {
          byte[] classFile = in.readAllBytes();
          classFile[7] = Opcodes.V1_8; // An agent that a JVM cannot load would end it.
          classes.write(classFile);
        }
      }
      settings.store(out, null);
    } catch (IOException e) {
      throw new ToolFailure("cannot write " + jar, e);
    }
    return "-javaagent:" + jar + "=" + file;
  }

  /** The file that a JVM before Java 17 leaves in the agent's folder. */
  public static Path tooOldMark(Path folder) {
    return folder.resolve("too-old");
  }

  private static String home(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
    } catch (URISyntaxException e) {
      throw new ToolFailure("cannot find the jar of " + type, e);
    }
  }
}
