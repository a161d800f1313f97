package dev.bakeoff.benchmarks.internal.jvm;

import dev.bakeoff.benchmarks.internal.child.Event;
import dev.bakeoff.benchmarks.internal.child.Job;
import dev.bakeoff.benchmarks.internal.child.Meters;
import dev.bakeoff.core.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.CompilerHints;

/**
 * A Java installation that children can run in.
 *
 * @param label sets it apart from the others in a race; normally its version
 * @param home as the user gave it; null for the JVM that runs the kit
 * @param args the user's own arguments
 */
public record Jvm(
    Path java, @Nullable Path home, String label, String version, int feature, List<String> args) {

  /** The named installations, or the current one if none is named. */
  public static List<Jvm> find(List<Path> homes, List<String> args, List<Path> classPath) {
    if (homes.isEmpty()) {
      String version = System.getProperty("java.version");
      Path java = executable(Path.of(System.getProperty("java.home")));
      var current = new Jvm(java, null, version, version, Runtime.version().feature(), args);
      return List.of(args.isEmpty() ? current : current.identified(classPath));
    }
    List<Jvm> jvms = new ArrayList<>();
    for (Path home : homes) {
      Jvm jvm = new Jvm(executable(home), home, "", "", 0, args).identified(classPath);
      long twins = jvms.stream().filter(other -> other.version.equals(jvm.version)).count();
      String label = twins == 0 ? jvm.version : jvm.version + "#" + (twins + 1);
      jvms.add(new Jvm(jvm.java, home, label, jvm.version, jvm.feature, args));
    }
    return jvms;
  }

  private static Path executable(Path home) {
    return Stream.of("java", "java.exe")
        .map(name -> home.toAbsolutePath().resolve("bin").resolve(name))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new BadInputException("--jvm " + home + " has no bin/java"));
  }

  private Jvm identified(List<Path> classPath) {
    Event answer =
        ChildJvm.run(
            command(classPath, List.of()), new Job.Identify(), Duration.ofSeconds(30), e -> {});
    if (answer instanceof Event.Identity is) {
      return new Jvm(java, home, is.version(), is.version(), is.feature(), args);
    }
    throw new BadInputException(
        "%s %s (Bakeoff needs Java 17 or later, and every --jvm-arg must suit it)"
            .formatted(java, ((Event.Died) answer).detail()));
  }

  /** The command that starts this JVM, up to the main class. */
  public List<String> command(List<Path> classPath, List<String> extra) {
    List<String> command = new ArrayList<>(List.of(java.toString()));
    command.addAll(arguments(extra));
    command.addAll(List.of("-cp", ClassPaths.join(classPath)));
    return command;
  }

  /** The user's come last, so that they win. */
  public List<String> arguments(List<String> extra) {
    List<String> all = new ArrayList<>(List.of("-XX:-UsePerfData", "-Dfile.encoding=UTF-8"));
    if (feature >= 23) {
      all.add("--sun-misc-unsafe-memory-access=allow");
    }
    all.addAll(extra);
    all.addAll(args);
    return all;
  }

  /** A heap that grows, or is touched for the first time, makes allocation look far too slow. */
  public List<String> fixedHeap(long bytes) {
    String size = (bytes >> 20) + "m";
    for (String arg : args) {
      size = arg.startsWith("-Xmx") || arg.startsWith("-Xms") ? arg.substring(4) : size;
    }
    return List.of("-Xms" + size, "-Xmx" + size, "-XX:+AlwaysPreTouch");
  }

  /** What JMH gives a fork of its own: its blackhole, and its orders on what to inline. */
  public static List<String> jmhArguments() {
    List<String> hints = new ArrayList<>();
    hints.add("quiet");
    hints.add("inline,org/openjdk/jmh/infra/Blackhole.consume");
    hints.add("dontinline,org/openjdk/jmh/infra/Blackhole.consumeCPU");
    hints.add("blackhole,org/openjdk/jmh/infra/Blackhole.consumeCompiler");
    CompilerHints.defaultList().get().stream()
        .filter(hint -> hint.contains(",*") || hint.contains("CallBenchmark"))
        .forEach(hints::add);
    List<String> arguments = new ArrayList<>();
    arguments.add("-XX:+UnlockExperimentalVMOptions");
    arguments.add("-DcompilerBlackholesEnabled=true");
    arguments.add(Meters.JVM_ARG);
    hints.forEach(hint -> arguments.add("-XX:CompileCommand=" + hint));
    return arguments;
  }
}
