package dev.bakeoff.app.internal;

import dev.bakeoff.benchmarks.internal.classpath.ClassPaths;
import dev.bakeoff.benchmarks.internal.options.Request;
import dev.bakeoff.benchmarks.internal.options.VariantOptions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose strategies and inputs. */
final class ProblemOptions {

  @Option(names = "--strategy", paramLabel = "a,b", description = "Only these strategies.")
  List<String> strategies = new ArrayList<>();

  @Option(
      names = "--workload",
      paramLabel = "w,...|all",
      description = "The workloads to time. Default: the first.")
  List<String> workloads = new ArrayList<>();

  @Option(
      names = "--size",
      split = ",",
      paramLabel = "n",
      description = "The sizes to time. Default: the problem's own.")
  List<Integer> sizes = new ArrayList<>();

  @Option(
      names = "--input",
      paramLabel = "FILE",
      description =
          "Take the inputs from this file, or from each file of this folder, for a ranking each. Repeatable.")
  List<Path> inputs = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N", description = "Seeds all inputs. Default: 1.")
  long seed = Request.DEFAULT_SEED;

  @Option(names = "--timeout", paramLabel = "30s", description = "The limit for one call.")
  Duration timeout = Request.DEFAULT_TIMEOUT;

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
  List<Integer> threads = new ArrayList<>();

  @Option(
      names = "--no-edge-search",
      description = "Try only the inputs that the problem itself makes.")
  boolean noEdgeSearch;

  @Option(
      names = {"--class-path", "-cp"},
      paramLabel = "CP",
      description = "Your jars and classes. They take the place of the kit's libraries.")
  List<String> classPath = new ArrayList<>();

  @Option(
      names = "--dep",
      paramLabel = "GROUP:ARTIFACT:VERSION",
      description = "A library from a Maven repository, as //DEPS in a source file. Repeatable.")
  List<String> deps = new ArrayList<>();

  @Option(
      names = "--entry",
      paramLabel = "DIR",
      description = "Enter each .java file or subfolder as a strategy. Not sandboxed.")
  List<Path> entries = new ArrayList<>();

  @Option(names = "--jvm", paramLabel = "HOME", description = "Run on this JVM. Repeatable.")
  List<Path> jvms = new ArrayList<>();

  @Option(names = "--jvm-arg", paramLabel = "ARG", description = "Pass to each JVM. Repeatable.")
  List<String> jvmArgs = new ArrayList<>();

  @Option(
      names = "--variant",
      paramLabel = "'NAME=OPTIONS'",
      description =
          "Run each strategy with these further --jvm, --jvm-arg, --class-path and --dep options, as strategy@NAME. Repeatable.")
  List<String> variants = new ArrayList<>();

  Request request(List<String> problems) {

    List<Path> kit = ClassPaths.neededByChildren(ClassPaths.visibleTo(ProblemOptions.class));
    var request = new Request(problems, kit);
    request.strategies = strategies;
    request.workloads = workloads;
    request.sizes = sizes;
    request.inputs = inputs;
    request.seed = seed;
    request.timeout = timeout;
    request.pool = pool;
    request.threads = threads;
    request.searchesEdges = !noEdgeSearch;
    request.classPath = classPath;
    request.deps = deps;
    // Not a method reference, which would load the resolver's classes for everyone.
    request.resolver = (coordinates, steps) -> MavenResolver.resolve(coordinates, steps);
    request.entries = entries;
    request.jvms = jvms;
    request.jvmArgs = jvmArgs;
    request.variants = variants.stream().map(VariantOptions::parse).toList();
    return request;
  }
}
