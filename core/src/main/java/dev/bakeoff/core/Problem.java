package dev.bakeoff.core;

import dev.bakeoff.core.internal.problem.ProblemDefinition;
import dev.bakeoff.core.internal.problem.StrategyCode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitrary;
import org.jspecify.annotations.Nullable;

/**
 * A question, the strategies that answer it, and the inputs to try them on. Immutable.
 *
 * @param <I> the input
 * @param <O> the answer
 */
public final class Problem<I, O> {
  private final ProblemDefinition definition;

  private Problem(ProblemDefinition definition) {
    this.definition = definition;
  }

  /** Starts a problem. It needs a reference, and a workload unless its inputs come from files. */
  public static <I, O> Builder<I, O> named(String name) {
    return new Builder<>(name);
  }

  /** Returns the name that results and the command line use. */
  public String name() {
    return definition.name();
  }

  /** Starts a problem that has all that this one has. */
  public Builder<I, O> toBuilder() {
    return new Builder<>(definition);
  }

  /**
   * For the kit's own modules; not part of the API.
   *
   * @hidden
   */
  @SuppressWarnings(
      "InvalidBlockTag") // Without it, Java 17's javadoc crashes on the internal type.
  public ProblemDefinition definition() {
    return definition;
  }

  /**
   * Reads the inputs in a file given with {@code --input}.
   *
   * @param <I> the input
   */
  @FunctionalInterface
  public interface Reader<I> {
    /** Returns every record. What it throws, or prints to standard error, is shown to the user. */
    List<I> read(Path file) throws Exception;
  }

  /**
   * Collects the parts of a problem.
   *
   * @param <I> the input
   * @param <O> the answer
   */
  @SuppressWarnings("unchecked") // The kit only ever hands a problem its own inputs and answers.
  public static final class Builder<I, O> {
    private String name;
    private final List<StrategyCode> strategies = new ArrayList<>();
    private final List<ProblemDefinition.Generator> workloads = new ArrayList<>();
    private final List<ProblemDefinition.Example> examples = new ArrayList<>();
    private List<Integer> sizes = List.of(10, 100, 1_000, 10_000);
    private @Nullable String sizeUnit;
    private @Nullable String reference;
    private @Nullable Reader<?> reader;
    private @Nullable UnaryOperator<Object> copy;
    private @Nullable BiPredicate<Object, Object> equivalence;
    private @Nullable Function<Object, @Nullable Object> effects;
    private boolean sameExceptions;
    private boolean freshState;
    private double tolerance;
    private @Nullable Predicate<Object> accepts;
    private @Nullable Arbitrary<?> arbitrary;
    private @Nullable Integer pool;

    private Builder(String name) {
      this.name = name;
    }

    private Builder(ProblemDefinition from) {
      name = from.name();
      strategies.addAll(from.strategies());
      workloads.addAll(from.workloads());
      examples.addAll(from.examples());
      sizes = from.sizes();
      sizeUnit = from.sizeUnit();
      reference = from.reference();
      reader = from.reader();
      copy = from.copy();
      effects = from.effects();
      sameExceptions = from.sameExceptions();
      freshState = from.freshState();
      equivalence = from.equivalence();
      tolerance = from.tolerance();
      accepts = from.accepts();
      arbitrary = from.arbitrary();
      pool = from.pool();
    }

    /** Renames the problem. */
    public Builder<I, O> name(String name) {
      this.name = name;
      return this;
    }

    /** Adds the strategy that defines the right answer. It races too. */
    public Builder<I, O> reference(String name, Strategy<I, O> strategy) {
      return reference(Contender.of(name, strategy));
    }

    /** Adds a reference whose set-up is not timed. */
    public <P> Builder<I, O> reference(
        String name, Strategy<I, P> prepare, PreparedStrategy<P, I, O> solve) {
      return reference(Contender.prepared(name, prepare, solve));
    }

    /** Adds the reference in its long form. An earlier reference stays, as a plain strategy. */
    public Builder<I, O> reference(Contender<I, O> contender) {
      reference = contender.code().name();
      return strategy(contender);
    }

    /** Adds a strategy. */
    public Builder<I, O> strategy(String name, Strategy<I, O> strategy) {
      return strategy(Contender.of(name, strategy));
    }

    /** Adds a strategy whose set-up is not timed. Its row shows the bytes that it retains. */
    public <P> Builder<I, O> strategy(
        String name, Strategy<I, P> prepare, PreparedStrategy<P, I, O> solve) {
      return strategy(Contender.prepared(name, prepare, solve));
    }

    /** Adds a strategy in its long form. */
    public Builder<I, O> strategy(Contender<I, O> contender) {
      strategies.add(contender.code());
      return this;
    }

    /** Adds a workload that takes a size. The first workload is the default. */
    public Builder<I, O> workload(String name, Workload<I> workload) {
      workloads.add(new ProblemDefinition.Generator(name, true, workload));
      return this;
    }

    /** Adds a workload that has no size. */
    public Builder<I, O> workload(String name, Workload.Fixed<I> workload) {
      workloads.add(
          new ProblemDefinition.Generator(
              name, false, (size, random) -> workload.generate(random)));
      return this;
    }

    /** Sets the sizes that are raced by default, in place of 10, 100, 1,000 and 10,000. */
    public Builder<I, O> sizes(int... sizes) {
      this.sizes = Arrays.stream(sizes).distinct().sorted().boxed().toList();
      return this;
    }

    /** Says in a report what a size counts, such as {@code "words"}. */
    public Builder<I, O> sizeUnit(String unit) {
      this.sizeUnit = unit;
      return this;
    }

    /**
     * Lets the problem take its inputs from a file. Without one, a whole file is one input, if that
     * is a {@code String}, a {@code byte[]} or a {@code Path}.
     */
    public Builder<I, O> reader(Reader<I> reader) {
      this.reader = reader;
      return this;
    }

    /** Gives every call its own copy of the input. The copying is timed with the call. */
    public Builder<I, O> copy(UnaryOperator<I> copy) {
      this.copy = (UnaryOperator<Object>) copy;
      this.effects = null;
      return this;
    }

    /**
     * Makes what a call does to its input a part of its answer. It takes the place of {@link
     * #copy}: calls are timed on copies only if some strategy changes its input, and the copying is
     * not timed.
     */
    public Builder<I, O> sideEffects(UnaryOperator<I> copy) {
      return sideEffects(copy, input -> input);
    }

    /** The same, where only this part of the input counts. The rest is scratch space. */
    public Builder<I, O> sideEffects(UnaryOperator<I> copy, Function<I, @Nullable Object> counts) {
      this.copy = (UnaryOperator<Object>) copy;
      this.effects = (Function<Object, @Nullable Object>) counts;
      return this;
    }

    /**
     * Where the reference throws an exception, a strategy must throw one of the same class. Such
     * inputs are checked, but not timed.
     */
    public Builder<I, O> sameExceptions() {
      this.sameExceptions = true;
      return this;
    }

    /**
     * Has a strategy's {@code prepare} step run anew for every call, outside the timer, so that the
     * call may use up what was prepared. With {@code int[]::clone} as that step, an in-place sort
     * is timed without its copy.
     */
    public Builder<I, O> freshState() {
      this.freshState = true;
      return this;
    }

    /** Says when an answer (second) is as good as the reference's (first). */
    public Builder<I, O> equivalence(BiPredicate<O, O> equivalence) {
      this.equivalence = (BiPredicate<Object, Object>) equivalence;
      return this;
    }

    /**
     * Lets floating-point values anywhere in an answer differ by this share, such as {@code 1e-9}.
     */
    public Builder<I, O> tolerance(double share) {
      this.tolerance = share;
      return this;
    }

    /**
     * Says which inputs the strategies must handle. Others are never tried, and a disagreement on
     * one of these rejects a strategy even where the workload would never make it.
     */
    public Builder<I, O> accepts(Predicate<I> accepts) {
      this.accepts = (Predicate<Object>) accepts;
      return this;
    }

    /** Adds a known answer, which the reference must give too. */
    public Builder<I, O> example(I input, O expected) {
      examples.add(new ProblemDefinition.Example(input, expected));
      return this;
    }

    /** Adds a jqwik generator, with its shrinking. Experimental: it exposes jqwik's types. */
    public Builder<I, O> arbitrary(Arbitrary<I> arbitrary) {
      this.arbitrary = arbitrary;
      return this;
    }

    /** Sets how many inputs a fork rotates through, in place of as many as fit the byte budget. */
    public Builder<I, O> pool(int inputs) {
      this.pool = inputs;
      return this;
    }

    /**
     * Returns the problem.
     *
     * @throws BadInputException if a part is missing or a name is used twice
     */
    public Problem<I, O> build() {
      if (reference == null) {
        throw new BadInputException(
            "problem '" + name + "' needs a .reference(name, strategy) to define the right answer");
      }
      return new Problem<>(
          new ProblemDefinition(
              name,
              reference,
              List.copyOf(strategies),
              List.copyOf(workloads),
              sizes,
              sizeUnit,
              List.copyOf(examples),
              reader,
              copy,
              effects,
              sameExceptions,
              freshState,
              equivalence,
              tolerance,
              accepts,
              arbitrary,
              pool));
    }
  }
}
