package dev.bakeoff.core.internal.check.builds;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.internal.check.answers.AnswerComparator;
import dev.bakeoff.core.internal.check.answers.CheckPlan;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy;
import dev.bakeoff.core.internal.check.answers.CheckedStrategy.Reply;
import dev.bakeoff.core.internal.check.answers.Thrown;
import dev.bakeoff.core.internal.check.builds.Observation.Detail;
import dev.bakeoff.core.internal.check.builds.Observation.Outcome;
import dev.bakeoff.core.internal.check.builds.Observation.Value;
import dev.bakeoff.core.internal.check.inputs.InputOrigin;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import dev.bakeoff.core.internal.check.inputs.NumberedInput;
import dev.bakeoff.core.internal.check.inputs.OperationSequence;
import dev.bakeoff.core.internal.check.inputs.Tracer;
import dev.bakeoff.core.internal.check.inputs.UserCodeMonitor;
import dev.bakeoff.core.internal.mutation.InputMutator;
import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import dev.bakeoff.core.internal.text.Names;
import dev.bakeoff.core.internal.values.snapshot.ValueCopy;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot;
import dev.bakeoff.core.internal.values.snapshot.ValueSnapshot.Comparison;
import dev.bakeoff.core.results.Reason;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The side that this JVM runs. Whoever runs it survives a hang or an exit with the monitor. */
public final class LocalSide implements Side {
  /** Short enough to stop in time where calls grow slow, and to keep a message small. */
  private static final long BATCH_NANOS = 250_000_000;

  /** Where they are counted. A call that takes more is asked about again, by the clock. */
  private static final long MAX_STEPS = 5_000_000;

  private final ProblemDefinition problem;
  private final List<CheckedStrategy> strategies;
  private final CheckPlan plan;
  private final UserCodeMonitor monitor;
  private final InputMaker inputs;
  private final ValueMatcher matcher;

  /**
   * @param strategies those that may be asked, the reference among them
   * @param loader finds this side's classes
   */
  public LocalSide(
      ProblemDefinition given,
      List<StrategyCode> strategies,
      CheckPlan plan,
      UserCodeMonitor monitor,
      ClassLoader loader) {
    this.problem = OperationSequence.asStateless(given);
    this.strategies =
        OperationSequence.asStateless(given, strategies).stream()
            .map(code -> new CheckedStrategy(code, problem, monitor, plan.timeout()))
            .toList();
    this.plan = plan;
    this.monitor = monitor;
    this.inputs = new InputMaker(given, plan.seed(), monitor);
    this.matcher = new ValueMatcher(problem, monitor, loader);
  }

  @Override
  public Batch answer(Query query) {
    // Whatever comes before the first input, such as loading classes, has the usual limit.
    monitor.limits = name -> monitor.step < 0 ? null : query.limit();
    monitor.maxSteps = name -> monitor.step < 0 || name == null ? Tracer.UNLIMITED : MAX_STEPS;
    var batch = new BatchMaker(query);
    try {
      inputs.forEach(query.source(), query.from(), batch);
      return new Batch(batch.observations, batch.next, null);
    } catch (BadInputException e) {
      return new Batch(batch.observations, END, e.getMessage());
    } finally {
      monitor.step = -1;
    }
  }

  @Override
  public List<Comparison> compare(List<Pair> pairs) {
    return pairs.stream().map(matcher::compare).toList();
  }

  /** Puts the inputs of one query to its strategy. */
  private final class BatchMaker implements InputMaker.Visitor {
    final Query query;
    final CheckedStrategy strategy;
    final long deadline = monitor.now() + BATCH_NANOS;
    final List<Observation> observations = new ArrayList<>();
    int next = END;

    BatchMaker(Query query) {
      this.query = query;
      String name = query.strategy().equals(REFERENCE) ? problem.reference() : query.strategy();
      this.strategy = Names.find("strategy", name, strategies, CheckedStrategy::name);
    }

    @Override
    public boolean takes(@Nullable InputSet set) {
      return set == null
          ? strategy.takesAnySize()
          : strategy.code.info().sizes().hold(set.size()) && !plan.excludes(strategy.name(), set);
    }

    @Override
    public void warmUp(Object input, InputOrigin origin) {
      Reply unused = call(input, origin);
    }

    @Override
    public boolean visit(NumberedInput input) {
      if (input.number() >= query.to()) {
        next = query.to();
        return false;
      }
      monitor.step = input.number();
      try {
        observations.add(observe(input));
      } catch (BadInputException e) {
        observations.add(Observation.unreadable(input.number(), 0));
      }
      monitor.step = -1;
      boolean full = input.number() + 1 == query.to() || monitor.now() > deadline;
      next = full ? input.number() + 1 : END;
      return !full;
    }

    private Observation observe(NumberedInput input) {
      Value asked = monitor.runProblemCode("reading an input", () -> capture(input.value()));
      long start = monitor.now();
      Reply reply = call(input.value(), input.origin());
      long nanos = monitor.now() - start;
      return monitor.runProblemCode("reading an answer", () -> record(input, asked, reply, nanos));
    }

    private Reply call(Object input, InputOrigin origin) {
      try {
        return strategy.answer(input, origin);
      } catch (OutOfMemoryError e) {
        if (monitor.step < 0) {
          throw e; // While warming up, so this heap is too small for any input.
        }
        return new Reply(null, e);
      }
    }

    private Observation record(NumberedInput input, Value asked, Reply reply, long nanos)
        throws NoSuchAlgorithmException {
      Throwable exception = reply.anyThrown();
      String thrown = exception == null ? null : exception.getClass().getName();

      Value answer = capture(thrown == null ? reply.answer() : null);
      var digest = MessageDigest.getInstance("SHA-256");
      asked.snapshot().addTo(digest);
      answer.snapshot().addTo(digest);
      digest.update(String.valueOf(thrown).getBytes(UTF_8));
      return new Observation(
          input.number(),
          nanos,
          answer.snapshot().unreadable().isEmpty()
              ? HexFormat.of().formatHex(digest.digest())
              : null,
          query.detailed()
              ? new Detail(
                  input.origin(),
                  asked,
                  thrown == null ? answer : null,
                  InputMutator.holdsNull(input.value()),
                  new Outcome(
                      failure(input, reply),
                      reply.show(),
                      thrown,
                      reply.answer() instanceof Thrown))
              : null);
    }

    private @Nullable Reason failure(NumberedInput input, Reply reply) {
      if (reply.anyThrown() != null) {
        return Reason.THREW;
      }
      return query.source() instanceof InputSource.Examples
              && !new AnswerComparator(problem, monitor)
                  .agrees(problem.examples().get(input.number()).expected(), reply)
          ? Reason.WRONG_ANSWER
          : null;
    }

    private Value capture(@Nullable Object value) {
      return new Value(ValueSnapshot.of(value), query.detailed() ? ValueCopy.of(value) : null);
    }
  }
}
