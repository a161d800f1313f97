package dev.bakeoff.benchmarks.internal.profile;

import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.text.Words;
import java.nio.file.Path;
import java.time.Duration;
import java.util.StringJoiner;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.runner.options.ProfilerConfig;

/** JMH's profilers, which run in forks that are not counted. */
public final class JmhProfilers {
  private JmhProfilers() {}

  public static void requireUsable(String profiler) {
    String[] parts = profiler.split(":", 2);
    try {
      ProfilerFactory.getProfilerOrException(
          new ProfilerConfig(parts[0], parts.length > 1 ? parts[1] : ""));
    } catch (ProfilerException e) {
      throw new BadInputException(
          "--prof %s cannot be used: %s\nThese work anywhere: gc, stack, comp, cl, pauses, jfr"
              .formatted(profiler, e.getMessage()));
    }
  }

  /**
   * Gives a profiler that writes files a folder for this one subject, within the one that it was
   * given or else within the run's.
   */
  static String withFolder(String profiler, Path out, int number, String subject) {
    String[] parts = profiler.split("[:;]", 2);
    if (!parts[0].equals("jfr") && !parts[0].equals("async")) {
      return profiler;
    }
    Path parent = out.resolve("profiles");
    var options = new StringJoiner(";", parts[0] + ":", "");
    for (String option : parts.length > 1 ? parts[1].split(";", -1) : new String[0]) {
      if (option.startsWith("dir=")) {
        parent = Path.of(option.substring("dir=".length()));
      } else if (!option.isEmpty()) {
        options.add(option);
      }
    }
    String name = number + "-" + Words.cut(subject, 100).replaceAll("[^\\w@]+", "-");
    return options.add("dir=" + parent.resolve(name).toAbsolutePath()).toString();
  }

  /** What the child that was given a {@link Job.Profile} has to say. */
  static String awaitOutput(ChildJvm child, Duration timeout) {
    Event result = child.finish(timeout.multipliedBy(8).plusSeconds(60), event -> {});
    return result instanceof Event.Profiled profiled
        ? profiled.text()
        : "The profiler " + ((Event.Died) result).detail();
  }
}
