package dev.bakeoff.benchmarks.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.benchmarks.internal.io.jmh.JmhExport;
import dev.bakeoff.benchmarks.internal.report.Report;
import dev.bakeoff.benchmarks.internal.report.html.HtmlReport;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.run.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;

/** The folder that a run writes into. Each file appears whole or not at all. */
public record ResultFolder(Path path) {
  public static final String RESULTS = "results.json";
  public static final String JMH = "jmh.json";
  public static final String REPORT = "report.html";
  private static final String UNFINISHED = "unfinished";

  /** Fails now, and not after a long race, if the folder could not be written. */
  public ResultFolder {
    Path existing = path.toAbsolutePath();
    while (existing != null && !Files.exists(existing)) {
      existing = existing.getParent();
    }
    if (existing == null || !Files.isDirectory(existing) || !Files.isWritable(existing)) {
      throw new BadInputException(
          "cannot write into " + path + ": " + existing + " is not a writable folder");
    }
  }

  /**
   * The first save would spend half a second on loading Jackson. This does so while a core is still
   * idle.
   */
  public static void prepareToSave() {
    var loader = new Thread(() -> Json.MAPPER.writerFor(Run.class));
    loader.setDaemon(true);
    loader.start();
  }

  /** Saves a run that has ended, in place of any earlier one. */
  public void save(Run run) {
    write(RESULTS, Json.compact(run));
    write(JMH, Json.pretty(JmhExport.of(run)));
    write(REPORT, HtmlReport.of(Report.of(run), run));
    stoppedRunIn(path)
        .ifPresent(
            folder -> {
              boolean unused =
                  folder.resolve(RESULTS).toFile().delete() && folder.toFile().delete();
            });
  }

  /**
   * Where a run is kept until it ends: in this folder, unless that would overwrite an earlier run.
   */
  public ResultFolder forUnfinishedRun() {
    return Files.exists(path.resolve(RESULTS)) ? new ResultFolder(path.resolve(UNFINISHED)) : this;
  }

  /** The folder that the user named, if this is its {@link #forUnfinishedRun}. */
  public Path home() {
    return path.endsWith(UNFINISHED) ? path.resolveSibling("") : path;
  }

  /** Saves the samples of a run that is still going. */
  public void saveSoFar(Run run) {
    write(RESULTS, Json.compact(run));
  }

  /** The folder of a run that was begun after this folder's own, and did not end. */
  static Optional<Path> stoppedRunIn(Path folder) {
    return Optional.of(folder.resolve(UNFINISHED))
        .filter(inner -> Files.exists(inner.resolve(RESULTS)));
  }

  public void write(String name, String text) {
    Path draft = path.resolve("." + name + ".tmp");
    try {
      Files.createDirectories(path);
      Files.write(draft, (text + "\n").getBytes(UTF_8));
      Files.move(draft, path.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      boolean unused = draft.toFile().delete();
      throw new ToolFailure("cannot write " + path.resolve(name) + ": " + e.getMessage());
    }
  }
}
