package dev.bakeoff.core.internal.check.builds;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.CheckedPool;
import dev.bakeoff.core.internal.check.TimedInputCheck;
import dev.bakeoff.core.internal.check.answers.AnswerComparator;
import dev.bakeoff.core.internal.check.answers.CheckFailure;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.answers.StrategyExaminer;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.SmallSizes;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.values.ValuePrinter;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot.Match;
import dev.bakeoff.core.results.Reason;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One build's answers, to be held against another's in another JVM. Each build's strategies agree
 * with its own reference, so the two references are all that needs comparing.
 */
public record AnswerSheet(List<Line> lines) implements Serializable {
  private static final long NANOS_FOR_A_SET = Duration.ofSeconds(3).toNanos();
  private static final int MAX_SERIALIZED = 32 << 20;
  private static final int MAX_SNAPSHOT_BYTES = 16 << 20;

  /**
   * One answer.
   *
   * @param serialized the answer itself, where the problem's own equivalence must judge it
   */
  public record Line(
      InputSet set,
      int index,
      ValueSnapshot input,
      ValueSnapshot answer,
      String text,
      @Nullable String serialized)
      implements Serializable {}

  /**
   * How two builds compare.
   *
   * @param failure the first answer that differs, if any does
   * @param unjudged answers that differ in form, or whose inputs differ, so that nothing is known
   * @param uncompared fields of inputs and answers that only one build has, such as Result.cache
   */
  public record Verdict(@Nullable CheckFailure failure, int unjudged, List<String> uncompared)
      implements Serializable {}

  /** Small sizes come first, so that the first difference is on a small input. */
  public static AnswerSheet fill(
      ProblemDefinition problem, List<CheckedPool> pools, long seed, UserCodeMonitor monitor) {
    Map<InputSet, List<Integer>> wanted = new LinkedHashMap<>();
    for (CheckedPool pool : pools) {
      Integer size = pool.set().size();
      for (int small = 0; size != null && small < Math.min(size, 17); small++) {
        wanted.put(
            new InputSet(pool.set().workload(), small, null), indexes(SmallSizes.inputsAt(small)));
      }
    }
    pools.forEach(
        p -> wanted.put(p.set(), p.set().file() == null ? indexes(p.inputs()) : p.records()));
    var asker = new Asker(problem, seed, monitor);
    List<Line> lines = new ArrayList<>();
    long[] room = {MAX_SERIALIZED};
    var album = new Album();
    wanted.forEach(
        (set, indexes) -> {
          long deadline = System.nanoTime() + NANOS_FOR_A_SET;
          for (int i = 0; i < indexes.size() && System.nanoTime() < deadline; i++) {
            StrategyExaminer.ReferenceAnswer q = asker.ask(set, indexes.get(i));
            if (q != null) {
              // In a list, so that an answer of null is not taken for one that is missing.
              String whole =
                  !hasLeeway(problem) || room[0] < 0
                      ? null
                      : serialize(Collections.singletonList(q.expected()));
              room[0] -= whole == null ? 0 : whole.length();
              lines.add(
                  new Line(
                      set,
                      indexes.get(i),
                      album.take(q.input()),
                      album.take(q.expected()),
                      ValuePrinter.show(q.expected()),
                      whole));
            }
          }
        });
    return new AnswerSheet(lines);
  }

  public Verdict compareWith(ProblemDefinition problem, long seed, UserCodeMonitor monitor) {
    var asker = new Asker(problem, seed, monitor);
    var agreement = new AnswerComparator(problem, monitor);
    int unjudged = 0;
    Set<String> uncompared = new TreeSet<>();
    for (Line line : lines) {
      StrategyExaminer.ReferenceAnswer q = asker.ask(line.set(), line.index());
      if (q == null || line.input().match(q.input(), uncompared::add) != Match.SAME) {
        unjudged++;
        continue;
      }
      Match match = line.answer().match(q.expected(), uncompared::add);
      if (match == Match.UNKNOWN) {
        unjudged++;
      } else if (match == Match.DIFFERENT) {
        List<?> old = hasLeeway(problem) ? (List<?>) deserialize(line.serialized()) : null;
        if (hasLeeway(problem) && old == null) {
          unjudged++;
        } else if (old == null || !agreement.holdsFor(old.get(0), q.expected())) {
          String detail = "answers differently";
          return new Verdict(
              new CheckFailure(
                  problem.reference(),
                  Reason.WRONG_ANSWER,
                  q.origin(),
                  line.text(),
                  ValuePrinter.show(q.expected()),
                  detail),
              unjudged,
              List.copyOf(uncompared));
        }
      }
    }
    return new Verdict(null, unjudged, List.copyOf(uncompared));
  }

  /** Whether answers that differ may still agree. */
  private static boolean hasLeeway(ProblemDefinition problem) {
    return problem.tolerance() > 0 || problem.equivalence() != null;
  }

  private static List<Integer> indexes(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  private static @Nullable String serialize(@Nullable Object answer) {
    var bytes = new ByteArrayOutputStream();
    try (var out = new ObjectOutputStream(bytes)) {
      out.writeObject(answer);
    } catch (IOException e) {
      return null;
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  private static @Nullable Object deserialize(@Nullable String text) {
    if (text == null) {
      return null;
    }
    try (var in =
        new ObjectInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(text)))) {
      return in.readObject();
    } catch (IOException | ClassNotFoundException e) {
      return null;
    }
  }

  /** Takes snapshots, whole while there is room: the sheet must pass between JVMs. */
  private static final class Album {
    private long room = MAX_SNAPSHOT_BYTES;

    ValueSnapshot take(@Nullable Object value) {
      ValueSnapshot whole = ValueSnapshot.of(value);
      long bytes = whole.bytes();
      if (bytes > room) {
        return whole.digestOnly();
      }
      room -= bytes;
      return whole;
    }
  }

  /** Puts inputs to this JVM's reference. */
  private static final class Asker {
    private final ProblemDefinition problem;
    private final long seed;
    private final UserCodeMonitor monitor;
    private final CheckedStrategy reference;
    private @Nullable List<?> records;

    Asker(ProblemDefinition problem, long seed, UserCodeMonitor monitor) {
      this.problem = problem;
      this.seed = seed;
      this.monitor = monitor;
      this.reference =
          new CheckedStrategy(
              problem.strategy(problem.reference()), problem, monitor, Duration.ZERO);
    }

    /** Returns null for an input that this build cannot make or answer. */
    StrategyExaminer.@Nullable ReferenceAnswer ask(InputSet set, int index) {
      try {
        Object input = monitor.runProblemCode(set.toString(), () -> input(set, index));
        var origin = TimedInputCheck.origin(input, set, set.file() == null ? null : index + 1);
        return new StrategyExaminer(problem, monitor).ask(reference, input, origin, false);
      } catch (BadInputException | StrategyExaminer.ReferenceThrew e) {
        return null;
      }
    }

    private Object input(InputSet set, int index) throws Exception {
      if (set.file() == null) {
        return set.generate(problem, seed, index);
      }
      records = records == null ? new ArrayList<>(set.read(problem)) : records;
      return records.get(index);
    }
  }
}
