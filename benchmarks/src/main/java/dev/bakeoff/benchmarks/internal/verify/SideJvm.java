package dev.bakeoff.benchmarks.internal.verify;

import dev.bakeoff.benchmarks.internal.jvm.ChildJvm;
import dev.bakeoff.benchmarks.internal.load.LoadedProblem;
import dev.bakeoff.benchmarks.internal.wire.Event;
import dev.bakeoff.benchmarks.internal.wire.Job;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.builds.Observation;
import dev.bakeoff.core.internal.check.builds.Side;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor.Activity;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot.Comparison;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot.Match;
import dev.bakeoff.core.results.Reason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A build or variant in a child JVM, which is started when it is first asked, and again after an
 * input has made it hang or crash.
 */
final class SideJvm implements Side, AutoCloseable {
  private final LoadedProblem problem;
  private final Job.Check job;
  private final List<String> flags;

  /** By the query for just that input, so that no hang is waited for twice. */
  private final Map<Query, Observation> deaths = new HashMap<>();

  private @Nullable ChildJvm child;

  /**
   * @param strategies those that may be asked
   */
  SideJvm(LoadedProblem problem, List<String> strategies, CheckPlan plan, List<String> flags) {
    this.problem = problem;
    this.job = new Job.Check(problem.code(), strategies, plan);
    this.flags = flags;
  }

  @Override
  public Batch answer(Query query) {
    for (int number = query.from(); !deaths.isEmpty() && number < query.to(); number++) {
      Observation death = deaths.get(key(query, number));
      if (death != null) {
        return endingWith(death, query);
      }
    }
    Event end = ask(new Job.Answer(query));
    if (end instanceof Event.Answered answered) {
      return answered.batch();
    }
    var died = (Event.Died) end;
    Activity during = died.during();
    if (during == null && died.cause() == Event.Cause.EXITED) {
      return query.to() - query.from() > 1
          ? oneAtATime(query, died)
          : remember(Observation.ofDeath(query.from(), null, reason(died), died.detail()), query);
    } else if (during == null || during.step() < query.from()) {
      return stopped(died);
    }
    return remember(
        during.strategy() == null
            ? Observation.unreadable(during.step(), Long.MAX_VALUE)
            : Observation.ofDeath(during.step(), during.origin(), reason(died), died.detail()),
        query);
  }

  private static Reason reason(Event.Died died) {
    return Rejections.kind(died).reason();
  }

  /** A JVM that halts or crashes cannot say at which input it was. */
  private Batch oneAtATime(Query query, Event.Died died) {
    List<Observation> all = new ArrayList<>();
    for (int number = query.from(); number < query.to(); number++) {
      Batch one = answer(query.between(number, number + 1));
      all.addAll(one.observations());
      if (deaths.containsKey(key(query, number))) {
        return new Batch(all, number + 1, null);
      } else if (one.next() == END) {
        break;
      }
    }
    return stopped(died);
  }

  private Batch remember(Observation death, Query query) {
    deaths.put(key(query, death.number()), death);
    return endingWith(death, query);
  }

  /** The answers before a death were lost with the JVM, and are asked for again. */
  private Batch endingWith(Observation death, Query query) {
    int number = death.number();
    Batch before =
        number == query.from()
            ? new Batch(List.of(), number, null)
            : answer(query.between(query.from(), number));
    if (before.next() != number) {
      return before;
    }
    List<Observation> all = new ArrayList<>(before.observations());
    all.add(death);
    return new Batch(all, number + 1, null);
  }

  private static Query key(Query query, int number) {
    return new Query(query.strategy(), query.source(), number, number + 1, true, query.limit());
  }

  private static Batch stopped(Event.Died died) {
    return new Batch(List.of(), END, "a JVM " + died.detail());
  }

  @Override
  public List<Comparison> compare(List<Pair> pairs) {
    return ask(new Job.Compare(pairs)) instanceof Event.Compared compared
        ? compared.comparisons()
        : Collections.nCopies(pairs.size(), new Comparison(Match.UNKNOWN, "", List.of()));
  }

  private Event ask(Job question) {
    Duration silence = job.plan().timeout().plusSeconds(60);
    if (child == null) {
      child = problem.startCheck(new Job.ServeAnswers(job), job.strategies(), flags);
      if (child.await(silence, event -> {}) instanceof Event.Died died) {
        close();
        return new Event.Died(Event.Cause.DID_NOT_START, null, died.detail());
      }
    }
    child.send(question);
    Event reply = child.await(silence, event -> {});
    if (reply instanceof Event.Died) {
      close();
    }
    return reply;
  }

  @Override
  public void close() {
    if (child != null) {
      child.close();
      child = null;
    }
  }
}
