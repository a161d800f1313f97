package dev.bakeoff.app.internal.options;

import dev.bakeoff.benchmarks.Bakeoff;
import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.options.CallOptions;
import dev.bakeoff.benchmarks.internal.options.DependencyResolver;
import dev.bakeoff.benchmarks.internal.options.HostProgram;
import dev.bakeoff.benchmarks.internal.options.MavenCoordinates;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose strategies and inputs. */
public final class ProblemOptions {

  @Option(names = "--strategy", paramLabel = "a,b", description = "Only these strategies.")
  String[] strategies = {};

  @Option(
      names = "--workload",
      paramLabel = "w,...|all",
      description = "The workloads to time. Default: the first.")
  String[] workloads = {};

  @Option(
      names = "--size",
      split = ",",
      paramLabel = "n",
      description = "The sizes to time. Default: the problem's own.")
  int[] sizes = {};

  @Option(
      names = "--input",
      paramLabel = "FILE",
      description =
          "Take the inputs from this file, or from each file of this folder, for a ranking each. For plain methods: a recording, or a JSON array of arguments on each line. Repeatable.")
  public Path[] inputs = {};

  @Mixin public MethodArguments methods = new MethodArguments();

  @Option(names = "--seed", paramLabel = "N", description = "Seeds all inputs. Default: 1.")
  long seed = CallOptions.DEFAULT_SEED;

  @Option(names = "--timeout", paramLabel = "30s", description = "The limit for one call.")
  Duration timeout = CallOptions.DEFAULT_TIMEOUT;

  @Option(
      names = "--pool",
      paramLabel = "N",
      description = "How many inputs to rotate through. Default: up to 4,096 within 16 MiB.")
  @Nullable Integer pool;

  @Option(
      names = "--threads",
      split = ",",
      paramLabel = "n",
      description =
          "Callers at once, which share what was prepared. A strategy that is not thread-safe is rejected. Default: 1.")
  int[] threads = {};

  @Option(
      names = "--no-edge-search",
      description =
          "Try only the inputs that the problem itself makes. A race then counts no steps either.")
  boolean noEdgeSearch;

  @Option(
      names = "--effort",
      paramLabel = "N",
      description =
          "So many times the default steps for the edge search and for counting. Default: 1.")
  double effort = 1;

  @Option(
      names = {"--class-path", "-cp"},
      paramLabel = "CP",
      description = "Your jars and classes. They take the place of the kit's libraries.")
  public List<String> classPath = new ArrayList<>();

  @Option(
      names = "--dep",
      paramLabel = "GROUP:ARTIFACT:VERSION",
      description = "A library from a Maven repository, as //DEPS in a source file. Repeatable.")
  public List<String> deps = new ArrayList<>();

  @Option(
      names = "--entry",
      paramLabel = "DIR",
      description = "Enter each .java file or subfolder as a strategy. Not sandboxed.")
  Path[] entries = {};

  @Option(names = "--jvm", paramLabel = "HOME", description = "Run on this JVM. Repeatable.")
  Path[] jvms = {};

  @Option(names = "--jvm-arg", paramLabel = "ARG", description = "Pass to each JVM. Repeatable.")
  String[] jvmArgs = {};

  @Option(
      names = "--variant",
      paramLabel = "'NAME=OPTIONS'",
      description =
          "Run each strategy with these further --jvm, --jvm-arg, --class-path and --dep options, as strategy@NAME. Repeatable.")
  List<String> variants = new ArrayList<>();

  @Option(
      names = "--sweep",
      paramLabel = "NAME=V,...",
      description =
          "Race one method or strategy with each of these values of a system property, and say which are as good as the best.")
  @Nullable String sweep;

  /** What the command line brings to a run. */
  public static HostProgram host(Progress progress) {
    List<Path> kit = ClassPaths.neededByChildren(ClassPaths.visibleTo(ProblemOptions.class));
    return HostProgram.of(kit, progress).resolvingWith(new LazyResolver());
  }

  /** Loads Maven's classes only when a library is named. */
  private static final class LazyResolver implements DependencyResolver {
    @Override
    public List<Path> resolve(List<MavenCoordinates> wanted, Consumer<String> steps) {
      return MavenResolver.resolve(wanted, steps);
    }

    @Override
    public List<String> versions(MavenCoordinates library) {
      return MavenResolver.versions(library);
    }
  }

  public Bakeoff bakeoff(List<String> problems, HostProgram host) {
    Bakeoff bakeoff =
        Bakeoff.hostedBy(host, problems, deps, variants)
            .strategies(strategies)
            .workloads(workloads)
            .sizes(sizes)
            .inputs(inputs)
            .seed(seed)
            .timeout(timeout)
            .threads(threads)
            .entries(entries)
            .jvms(jvms)
            .jvmArgs(jvmArgs);
    if (!classPath.isEmpty()) {
      bakeoff.classPath(String.join(File.pathSeparator, classPath));
    }
    methods.applyTo(bakeoff);
    if (sweep != null) {
      String[] parts = (sweep.contains("=") ? sweep : sweep + "=").split("=", 2);
      bakeoff.sweep(parts[0], parts[1]);
    }
    if (pool != null) {
      bakeoff.pool(pool);
    }
    return noEdgeSearch ? bakeoff.noEdgeSearch() : bakeoff.effort(effort);
  }
}
