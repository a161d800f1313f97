package dev.bakeoff.core.internal.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.CheckedPool.Footprint;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.answers.StrategyExaminer;
import dev.bakeoff.core.internal.check.answers.StrategyPanel;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.notes.NoteKind;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.run.plan.HiddenCosts;
import dev.bakeoff.core.internal.text.Words;
import dev.bakeoff.core.internal.values.DistinctValues;
import dev.bakeoff.core.internal.values.ValuePrinter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.CharacterCodingException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The second half of a cross-check: every input that the race will time, and a whole file. */
public final class TimedInputCheck {
  private static final long MAX_CHECK_NANOS = Duration.ofSeconds(8).toNanos();

  /** Every fork builds the pool again, so this is paid many times over. */
  private static final long MAX_SET_UP_NANOS = Duration.ofSeconds(1).toNanos();

  private static final long QUICK_NANOS = Duration.ofMillis(100).toNanos();

  private final ProblemDefinition problem;
  private final CheckPlan plan;
  private final StrategyPanel panel;
  private final UserCodeMonitor monitor;
  private final CrossCheck.Host host;

  TimedInputCheck(
      ProblemDefinition problem,
      CheckPlan plan,
      StrategyPanel panel,
      UserCodeMonitor monitor,
      CrossCheck.Host host) {
    this.problem = problem;
    this.plan = plan;
    this.panel = panel;
    this.monitor = monitor;
    this.host = host;
  }

  CheckedPool check(InputSet set) {
    return set.file() == null ? checkWorkload(set) : checkFile(set);
  }

  private CheckedPool checkWorkload(InputSet set) {
    CheckedStrategy asked = panel.referenceFor(set, host::note);
    IntFunction<Object> inputs =
        i -> monitor.runProblemCode(set.toString(), () -> set.generate(problem, plan.seed(), i));
    IntFunction<InputOrigin> origins = i -> InputOrigin.of(inputs.apply(i), set, null);
    // The first input goes before the weighing, so that a strategy that misbehaves is gone by then.
    Object first = inputs.apply(0);
    var memoization = new MemoizationDetector(monitor);
    memoization.keep(first);
    var returning = new ReturningInputs(set);
    returning.add(0, checkInput(asked, first, set, 0));
    var sizer = new PoolSizer(inputs, origins, 16, panel.runnersOf(set), host::weigh);
    int size = requireNonNullElse(plan.poolFor(problem), sizer.defaultInputs());
    requireRoom(set, sizer, size);

    var distinct = new DistinctValues();
    distinct.add(first);
    long generating = 0;
    int done = 1;
    for (; done < size && !panel.remaining().isEmpty(); done++) {
      String slow = plan.poolFor(problem) == null ? reasonToStop(generating) : null;
      if (slow != null) {
        host.note(
            NoteKind.POOL_CUT_SHORT.of(set, Words.count(done, "input"), Words.count(size), slow));
        break;
      }
      long start = monitor.now();
      Object input = inputs.apply(done);
      generating += monitor.now() - start;
      int index = done;
      distinct.add(input, () -> inputs.apply(index));
      memoization.keep(input);
      returning.add(done, checkInput(asked, input, set, done));
    }
    int beyond = done;
    // Where there are few different inputs, remembering them is a fair way to answer.
    if (distinct.count() > done / 2) {
      memoization.run(panel.runnersOf(set), i -> inputs.apply(beyond + i), origins.apply(0));
    }
    ConsumedStateDetector.detect(panel, set, first, origins.apply(0), host::note);
    if (done >= 8 && distinct.count() == 1 && !Objects.equals(set.size(), 0)) {
      host.note(NoteKind.INPUTS_ALL_ALIKE.of(set));
    }
    List<Integer> usable = returning.places(host::note);
    return pool(
        set,
        i -> inputs.apply(usable.get(i)),
        usable.size(),
        usable.size() == done ? List.of() : usable,
        sizer.liveBytes(done),
        sizer);
  }

  /** Returns the right answer. */
  private @Nullable Object checkInput(
      CheckedStrategy asked, Object input, InputSet set, int index) {
    // Small inputs have shown whether a second call differs; here it must not double a long wait.
    var referenceAnswer =
        panel.ask(asked, input, InputOrigin.of(input, set, null).withIndex(index), false);
    boolean twice = index == 0 && asked.stats.nanos < QUICK_NANOS;
    panel.examine(
        referenceAnswer,
        check -> panel.runs(check, set),
        twice,
        panel.shrinking(set, index, referenceAnswer.origin()));
    return referenceAnswer.expected();
  }

  private @Nullable String reasonToStop(long generatingNanos) {
    for (CheckedStrategy check : panel.all()) {
      if (check.stats.nanos > MAX_CHECK_NANOS) {
        return check.name() + " would take too long to check on more";
      }
      if (check.stats.prepareNanos + generatingNanos > MAX_SET_UP_NANOS) {
        return "every fork would take too long to build more";
      }
    }
    return null;
  }

  private CheckedPool checkFile(InputSet set) {
    List<?> records =
        new ArrayList<>(
            monitor.runProblemCode(
                "reading " + set, () -> read(set, () -> set.read(problem), host)));
    var returning = new ReturningInputs(set);
    int checked = 0;
    String firstSkipped = null;
    int refused = 0;
    for (int i = 0; i < records.size(); i++) {
      Object input = records.get(i);
      if (!monitor.runProblemCode(".accepts", () -> problem.allows(input))) {
        refused++;
        continue;
      }
      boolean twice = i < 1_000 && panel.reference.stats.nanos < QUICK_NANOS;
      try {
        var referenceAnswer =
            panel.examiner.ask(panel.reference, input, InputOrigin.of(input, set, i + 1), twice);
        panel.examine(referenceAnswer, check -> true, twice, StrategyPanel.Shrinking.NONE);
        returning.add(i, referenceAnswer.expected());
        checked++;
      } catch (StrategyExaminer.ReferenceThrew e) {
        firstSkipped =
            requireNonNullElse(firstSkipped, "record " + (i + 1) + ": " + e.getMessage());
      }
    }
    if (checked == 0) {
      throw new BadInputException(
          records.isEmpty()
              ? set + " holds no records"
              : firstSkipped == null
                  ? ".accepts refused every record of " + set
                  : "the reference threw on every record of " + set + "; " + firstSkipped);
    }
    if (refused > 0) {
      host.note(NoteKind.RECORDS_NOT_ACCEPTED.of(Words.count(refused, "record"), set));
    }
    if (firstSkipped != null) {
      host.note(
          NoteKind.REFERENCE_THREW_ON_RECORDS.of(
              Words.count(records.size() - checked - refused, "record"), set, firstSkipped));
    }
    if (problem.reader() != null) {
      host.note(NoteKind.RECORDS_CHECKED.of(Words.count(checked, "record"), set));
    }
    List<Integer> usable = new ArrayList<>(returning.places(host::note));
    Collections.shuffle(usable, new Random(plan.seed()));
    IntFunction<Object> inputs = i -> records.get(usable.get(i));
    IntFunction<InputOrigin> origins = i -> InputOrigin.of(inputs.apply(i), set, usable.get(i) + 1);
    var sizer = new PoolSizer(inputs, origins, usable.size(), panel.remaining(), host::weigh);
    int size =
        Math.min(usable.size(), requireNonNullElse(plan.poolFor(problem), sizer.defaultInputs()));
    ConsumedStateDetector.detect(panel, set, inputs.apply(0), origins.apply(0), host::note);
    long live = sizer.liveBytes(size) + sizer.bytesEach() * records.size();
    return pool(set, inputs, size, List.copyOf(usable.subList(0, size)), live, sizer);
  }

  /**
   * Runs a file's reader, and turns what it prints to standard error, such as which column it took,
   * into notes.
   */
  static List<?> read(InputSet set, Callable<List<?>> reader, CrossCheck.Host host)
      throws Exception {
    PrintStream silenced = System.err;
    var remarks = new ByteArrayOutputStream();
    System.setErr(new PrintStream(remarks, true, UTF_8));
    try {
      return reader.call();
    } catch (BadInputException e) {
      throw new BadInputException(set + ": " + e.getMessage());
    } catch (CharacterCodingException e) {
      throw new BadInputException(set + " is not in the encoding that its reader expects (UTF-8?)");
    } catch (IOException | RuntimeException e) {
      throw new BadInputException("cannot read " + set + ": " + ValuePrinter.showThrown(e));
    } finally {
      System.setErr(silenced);
      remarks
          .toString(UTF_8)
          .lines()
          .limit(10)
          .forEach(line -> host.note(NoteKind.READER_REMARK.of(set, line)));
    }
  }

  private static void requireRoom(InputSet set, PoolSizer sizer, int size) {
    long bytes = sizer.liveBytes(size);
    if (size > 1 && bytes > Runtime.getRuntime().maxMemory()) {
      throw new BadInputException(
          "a pool of %s for %s would take %s, more than the heap; lower --pool"
              .formatted(Words.count(size), set, Words.bytes((double) bytes)));
    }
  }

  private CheckedPool pool(
      InputSet set,
      IntFunction<Object> inputs,
      int size,
      List<Integer> records,
      long liveBytes,
      PoolSizer sizer) {
    Map<String, Footprint> footprints = new HashMap<>();
    InputOrigin first =
        InputOrigin.of(inputs.apply(0), set, set.file() == null ? null : records.get(0) + 1);
    for (CheckedStrategy c : panel.runnersOf(set)) {
      // Read first: the long run makes many calls as one.
      long peakNanos = c.stats.peakNanos;
      long peakAllocated = c.stats.peakAllocated;
      HiddenCosts hidden =
          panel.consumingState().contains(c.name())
              ? HiddenCosts.NONE
              : HiddenCostDetector.find(c, inputs, size, first, host);
      footprints.put(
          c.name(),
          new Footprint(
              peakNanos,
              peakAllocated,
              c.stats.directBytes(),
              sizer.retained(c.name()),
              c.untimed,
              hidden));
    }
    return new CheckedPool(set, size, records, liveBytes, sizer.defaultInputs(), false, footprints);
  }
}
