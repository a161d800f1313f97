package dev.bakeoff.benchmarks.internal.child.suite;

import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.text.Words;
import java.io.File;
import java.util.stream.Collectors;
import org.openjdk.jmh.generators.core.BenchmarkGenerator;
import org.openjdk.jmh.generators.core.FileSystemDestination;
import org.openjdk.jmh.generators.reflection.RFGeneratorSource;

/**
 * Does for compiled classes what JMH's annotation processor would have done, with the suite's own
 * JMH.
 */
public final class SuiteGenerator {
  private SuiteGenerator() {}

  public static Event generate(Job.GenerateSuite job) {
    var source = new RFGeneratorSource();
    var destination = new FileSystemDestination(new File(job.folder()), new File(job.folder()));
    try {
      for (String name : job.classes()) {
        source.processClasses(Class.forName(name, false, SuiteGenerator.class.getClassLoader()));
      }
      var generator = new BenchmarkGenerator();
      generator.generate(new SourceWithoutBridges(source), destination);
      generator.complete(new SourceWithoutBridges(source), destination);
    } catch (ClassNotFoundException | LinkageError e) {
      throw new BadInputException(
          "its classes cannot be loaded: " + e + "; add what they need to --class-path");
    }
    if (destination.hasErrors()) {
      throw new BadInputException(
          "JMH refuses it:\n"
              + destination.getErrors().stream()
                  .map(error -> Words.cut(error.toString().strip(), 500))
                  .distinct()
                  .limit(10)
                  .collect(Collectors.joining("\n")));
    }
    return new Event.Finished();
  }
}
