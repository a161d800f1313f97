package dev.bakeoff.app.internal.console;

import dev.bakeoff.benchmarks.internal.Progress;
import dev.bakeoff.benchmarks.internal.io.ResultFolder;
import dev.bakeoff.benchmarks.internal.load.ReplayCommands;
import dev.bakeoff.benchmarks.internal.system.ToolFailure;
import dev.bakeoff.core.internal.run.Run;
import dev.bakeoff.core.internal.text.Words;
import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows progress on standard error: a line for each stage, and on a terminal a bar as well. */
public final class ProgressBar implements Progress, AutoCloseable {
  private static final int CELLS = 20;
  private static final int WIDTH = 79;
  private static final int MANY_SAMPLES = 100;

  /** In a log, which has no bar. */
  private static final double SECONDS_BETWEEN_LINES = 30;

  private final PrintWriter err;
  private final Thread onStop = new Thread(this::stopped);

  /** Java cannot tell whether standard error is a terminal, so the launcher says. */
  private final boolean terminal = Boolean.getBoolean("bakeoff.terminal");

  private final @Nullable ResultFolder folder;
  private double nextLineSeconds = SECONDS_BETWEEN_LINES;
  private boolean showing;
  private boolean cannotSave;
  private @Nullable String lastWords;
  private @Nullable Run unsaved;
  private long nextSave = System.nanoTime();

  public ProgressBar(PrintWriter err) {
    this(err, null);
  }

  /** Also keeps the run so far in this folder. */
  public ProgressBar(PrintWriter err, @Nullable ResultFolder folder) {
    this.folder = folder;
    this.err = err;
    Runtime.getRuntime().addShutdownHook(onStop);
  }

  @Override
  public synchronized void step(String what) {
    erase();
    err.println(what + "...");
  }

  @Override
  public synchronized void advance(double seconds, double secondsLeft, String what) {
    String left = "about " + Words.roughDuration(Math.max(1, secondsLeft)) + " left";
    if (terminal) {
      int filled = (int) Math.round(CELLS * seconds / (seconds + Math.max(1, secondsLeft)));
      working(
          "[%s%s] %s: %s".formatted("#".repeat(filled), ".".repeat(CELLS - filled), left, what));
    } else if (seconds >= nextLineSeconds) {
      nextLineSeconds = seconds + SECONDS_BETWEEN_LINES;
      step("Racing, with " + left);
    }
  }

  @Override
  public synchronized void working(String what) {
    if (terminal) {
      err.print(("\r%-" + WIDTH + "s").formatted(Words.cut(what, WIDTH - 3)));
      err.flush();
      showing = true;
    }
  }

  /**
   * The run of a large suite is slow to write, and must not take much of the time from its forks.
   */
  @Override
  public synchronized void sampled(Run run) {
    unsaved = run;
    long start = System.nanoTime();
    if (start - nextSave >= 0) {
      save();
      long took = System.nanoTime() - start;
      nextSave =
          start
              + (run.samples().stream().mapToInt(List::size).sum() < MANY_SAMPLES ? 0 : 50 * took);
    }
  }

  /** A full disk does not end the race, since its table can still be printed. */
  private void save() {
    Run run = unsaved;
    unsaved = null;
    if (folder == null || run == null) {
      return;
    }
    try {
      folder.saveSoFar(run);
      lastWords =
          "Stopped. To see what was measured: "
              + ReplayCommands.command(List.of("report", folder.path().toString()))
              + "\nTo go on: "
              + ReplayCommands.command(List.of("compare", "--resume", folder.home().toString()));
    } catch (ToolFailure e) {
      if (!cannotSave) {
        step("bakeoff: " + e.getMessage() + "; racing on");
      }
      cannotSave = true;
    }
  }

  private synchronized void stopped() {
    save();
    erase();
    if (lastWords != null) {
      err.println(lastWords);
    }
  }

  private void erase() {
    if (showing) {
      err.print("\r" + " ".repeat(WIDTH) + "\r");
      err.flush();
      showing = false;
    }
  }

  @Override
  public synchronized void close() {
    save();
    erase();
    Runtime.getRuntime().removeShutdownHook(onStop);
  }
}
