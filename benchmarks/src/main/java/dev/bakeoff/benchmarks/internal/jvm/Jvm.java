package dev.bakeoff.benchmarks.internal.jvm;

import dev.bakeoff.benchmarks.internal.child.meters.ThreadMeters;
import dev.bakeoff.benchmarks.internal.options.VariantOptions;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.run.plan.Metric;
import dev.bakeoff.core.internal.run.plan.Variant;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.CompilerHints;

/**
 * A Java installation that children can run in.
 *
 * @param label sets it apart from the others in a race: its variant's name, or its version; null if
 *     there is no need
 * @param vm the virtual machine's name
 * @param args the user's own arguments, with those that the environment adds
 * @param properties set in each child before its job begins
 * @param folder in which a child works; null for the current one
 */
public record Jvm(
    Path java,
    VariantOptions options,
    @Nullable String label,
    String version,
    int feature,
    String vm,
    List<String> args,
    Map<String, String> properties,
    @Nullable Path folder) {
  /**
   * A JVM takes options from these. They are read once and passed as plain arguments, so that they
   * are recorded, and so that the harness can fit its own around them.
   */
  static final List<String> OPTION_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  /**
   * JMH's loop is otherwise optimised after 100,000 calls, which only some short forks reach. Until
   * then the processor cannot overlap one call with the next, so code that waits on memory takes up
   * to half as long again. This makes it 5,000 calls, when the timed method itself would be.
   */
  public static final List<String> EARLY_LOOP =
      List.of(
          "-XX:CompileCommand=quiet",
          "-XX:CompileCommand=CompileThresholdScaling,*.*_jmhStub,0.05");

  /**
   * A cache, since asking takes a JVM's start, and a bisection or a class of tests asks many times.
   */
  private static final Map<List<?>, Event.JvmInfo> IDENTIFIED = new ConcurrentHashMap<>();

  public static List<Jvm> find(
      List<VariantOptions> variants,
      Map<String, String> properties,
      @Nullable Path folder,
      List<Path> classPath) {
    boolean inherits = OPTION_VARIABLES.stream().anyMatch(name -> System.getenv(name) != null);
    List<Jvm> jvms = new ArrayList<>();
    for (VariantOptions variant : variants) {
      Path home = variant.home();
      List<String> args = variant.jvmArgs();
      Path java =
          variant.namingVariantInErrors(
              () -> executable(home == null ? Path.of(System.getProperty("java.home")) : home));
      Event.JvmInfo is =
          home == null && args.stream().allMatch(arg -> arg.startsWith("-D")) && !inherits
              ? Event.JvmInfo.here()
              : variant.namingVariantInErrors(
                  () ->
                      IDENTIFIED.computeIfAbsent(
                          List.of(java, args), key -> identify(java, args, classPath)));
      long twins = jvms.stream().filter(other -> other.version.equals(is.version())).count();
      String label =
          variant.name() != null || variants.size() == 1
              ? variant.name()
              : twins == 0 ? is.version() : is.version() + "#" + (twins + 1);
      jvms.add(
          new Jvm(
              java,
              variant,
              label,
              is.version(),
              is.feature(),
              is.vm(),
              inherits ? is.args() : args,
              properties,
              folder));
    }
    return jvms;
  }

  /** What the row of this strategy is called here. */
  public String name(String strategy) {
    return label == null
        ? strategy
        : options.sweptProperty() != null ? label : strategy + "@" + label;
  }

  /** As it is saved, with this common class path as the user wrote it. */
  public Variant variant(Variant.@Nullable Build build, List<String> classPath) {
    return new Variant(
        build,
        version,
        vm,
        args,
        Stream.concat(options.classPath().stream(), classPath.stream()).toList());
  }

  private static Path executable(Path home) {
    return Stream.of("java", "java.exe")
        .map(name -> home.toAbsolutePath().resolve("bin").resolve(name))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new BadInputException("--jvm " + home + " has no bin/java"));
  }

  private static Event.JvmInfo identify(Path java, List<String> args, List<Path> classPath) {
    Event answer =
        new ChildJvm(java, args, classPath, null, new Job.Identify())
            .finish(Duration.ofSeconds(30), e -> {});
    if (answer instanceof Event.JvmInfo identity) {
      return identity;
    }
    throw new BadInputException(
        "%s %s (Bakeoff needs Java 17 or later, and every --jvm-arg must suit it)"
            .formatted(java, ((Event.Died) answer).detail()));
  }

  public ChildJvm start(List<Path> classPath, List<String> flags, Job job) {
    List<String> all = new ArrayList<>(flags);
    // A first call must load its classes as any program would.
    boolean cold =
        job instanceof Job.Measure measure && measure.style().metric() == Metric.FIRST_CALL;
    Job timed = job instanceof Job.Traced traced ? traced.timed().get(0) : job;
    CdsArchive.of(this, classPath, timed instanceof Job.Benchmark)
        .filter(archive -> !cold && CdsArchive.suits(flags))
        .ifPresent(archive -> all.addAll(archive.flags()));
    return new ChildJvm(
        java,
        arguments(all),
        classPath,
        folder,
        properties.isEmpty() ? job : new Job.WithProperties(properties, job));
  }

  /** With a benchmark's own arguments, which the user's may override. */
  public Jvm withBenchmarkArgs(List<String> own) {
    return withArgs(Stream.concat(own.stream(), args.stream()).toList());
  }

  public Jvm withArgs(List<String> other) {
    return new Jvm(java, options, label, version, feature, vm, other, properties, folder);
  }

  /** The user's come last, so that they win. */
  public List<String> arguments(List<String> flags) {
    List<String> all = new ArrayList<>(List.of("-XX:-UsePerfData", "-Dfile.encoding=UTF-8"));
    if (feature >= 23) {
      all.add("--sun-misc-unsafe-memory-access=allow");
    }
    all.addAll(flags);
    all.addAll(args);
    return all;
  }

  /**
   * Others ignore the compiler commands that keep an unused answer from being optimised away, and
   * do not show when they have finished compiling. These are the names that JMH trusts too.
   */
  public void requireHotSpot() {
    if (Stream.of("HotSpot", "OpenJDK", "GraalVM").noneMatch(vm::contains)) {
      throw new BadInputException(
          "cannot time code on "
              + vm
              + ", which lacks HotSpot's blackholes and compiler counters; verify works there, and compare needs --jvm with a HotSpot JVM");
    }
  }

  /** What JMH gives a fork of its own: its blackhole, and its orders on what to inline. */
  public List<String> jmhArguments() {
    List<String> hints = new ArrayList<>();

    hints.add("inline,org/openjdk/jmh/infra/Blackhole.consume");
    hints.add("dontinline,org/openjdk/jmh/infra/Blackhole.consumeCPU");
    // Kryo and these call each other, and inlined they would make one huge method to wait for.
    hints.add("dontinline,dev/bakeoff/benchmarks/internal/calls/*.*");
    hints.add("blackhole,org/openjdk/jmh/infra/Blackhole.consumeCompiler");
    CompilerHints.defaultList().get().stream()
        .filter(hint -> hint.contains(",*") || hint.contains("CallBenchmark"))
        .forEach(hints::add);

    List<String> arguments = new ArrayList<>();
    arguments.add("-XX:+UnlockExperimentalVMOptions");
    arguments.addAll(EARLY_LOOP);
    arguments.add("-DcompilerBlackholesEnabled=true");
    arguments.add(ThreadMeters.JVM_ARG);
    hints.forEach(hint -> arguments.add("-XX:CompileCommand=" + hint));
    return arguments;
  }
}
