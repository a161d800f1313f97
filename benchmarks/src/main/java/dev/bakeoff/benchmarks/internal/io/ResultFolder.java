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

/** The folder that a run writes into. Each file appears whole or not at all. */
public record ResultFolder(Path path) {
  public static final String RESULTS = "results.json";
  public static final String JMH = "jmh.json";
  public static final String REPORT = "report.html";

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

  public void save(Run run) {
    write(RESULTS, Json.compact(run));
    if (run.finished()) {
      write(JMH, Json.pretty(JmhExport.of(run)));
      write(REPORT, HtmlReport.of(Report.of(run), run));
    } else {
      clear();
    }
  }

  /** Deletes the pages of an earlier run, which would pass for this one's. */
  public void clear() {
    try {
      Files.deleteIfExists(path.resolve(JMH));
      Files.deleteIfExists(path.resolve(REPORT));
    } catch (IOException e) {
      throw new ToolFailure("cannot write into " + path, e);
    }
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
