package dev.bakeoff.core.internal.problem;

import dev.bakeoff.core.BadInputException;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.Problem.Reader;
import dev.bakeoff.core.Workload;
import dev.bakeoff.core.internal.text.Names;
import dev.bakeoff.core.internal.text.Words;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitrary;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a {@link Problem}, with types erased.
 *
 * @param effects gives the part of an input that counts after a call; null if none does
 */
public record ProblemDefinition(
    String name,
    String reference,
    List<StrategyCode> strategies,
    List<Generator> workloads,
    List<Integer> sizes,
    @Nullable String sizeUnit,
    List<Example> examples,
    @Nullable Reader<?> reader,
    @Nullable UnaryOperator<Object> copy,
    @Nullable Function<Object, @Nullable Object> effects,
    boolean sameExceptions,
    boolean freshState,
    @Nullable BiPredicate<Object, Object> equivalence,
    double tolerance,
    @Nullable Predicate<Object> accepts,
    @Nullable Arbitrary<?> arbitrary,
    @Nullable Integer pool) {

  public static final int MAX_POOL = 1_000_000;

  /** A named workload. One that is not {@code sized} ignores the size that it is given. */
  public record Generator(String name, boolean sized, Workload<?> workload) {}

  /** A known answer. */
  public record Example(Object input, Object expected) {}

  public ProblemDefinition {
    Names.requireUsable("problem", List.of(name));
    Names.requireUsable("strategy", strategies.stream().map(StrategyCode::name).toList());
    Names.requireUsable("workload", workloads.stream().map(Generator::name).toList());
    List<String> stateful =
        strategies.stream().filter(s -> s.info().stateful()).map(StrategyCode::name).toList();
    if (!stateful.isEmpty() && stateful.size() < strategies.size()) {
      throw new BadInputException(
          "in problem '%s', only %s of the strategies %s stateful; if one is, the reference and all the rest must be"
              .formatted(
                  name, Words.shortenedList(stateful, 4), stateful.size() == 1 ? "is" : "are"));
    }
    if (effects != null && !stateful.isEmpty()) {
      throw new BadInputException(".sideEffects is not for stateful strategies, which take .copy");
    }
    if (freshState && strategies.stream().noneMatch(s -> s.info().prepared())) {
      throw new BadInputException(
          ".freshState needs a strategy with a prepare step, such as .strategy(name, int[]::clone, (copy, input) -> ...)");
    }

    if (sizes.isEmpty() || sizes.get(0) < 0) {
      throw new BadInputException(".sizes needs one or more sizes, none of them negative");
    }
    if (!(tolerance >= 0 && tolerance < 1)) {
      throw new BadInputException(".tolerance is a share, such as 1e-9, from 0 to less than 1");
    }
    if (tolerance > 0 && equivalence != null) {
      throw new BadInputException(
          ".equivalence alone decides what agrees, so .tolerance would do nothing; give only one");
    }
    if (pool != null && (pool < 1 || pool > MAX_POOL)) {
      throw new BadInputException(".pool must be from 1 to " + Words.count(MAX_POOL));
    }
  }

  public StrategyCode strategy(String strategy) {
    return Names.find("strategy", strategy, strategies, StrategyCode::name);
  }

  public boolean isStateful() {
    return strategies.get(0).info().stateful();
  }

  public Generator workload(String workload) {
    return Names.find("workload", workload, workloads, Generator::name);
  }

  /** Whether -0.0 in place of 0.0 is worth a doubt: not where the problem says what agrees. */
  public boolean countsSignOfZero() {
    return equivalence == null && tolerance == 0;
  }

  public boolean allows(Object input) {
    return accepts == null || accepts.test(input);
  }

  public ProblemDefinition withSameExceptions() {
    return new ProblemDefinition(
        name,
        reference,
        strategies,
        workloads,
        sizes,
        sizeUnit,
        examples,
        reader,
        copy,
        effects,
        true,
        freshState,
        equivalence,
        tolerance,
        accepts,
        arbitrary,
        pool);
  }

  /** With no source of inputs but this workload. */
  public ProblemDefinition withOnly(String workload) {
    return new ProblemDefinition(
        name,
        reference,
        strategies,
        List.of(workload(workload)),
        sizes,
        sizeUnit,
        List.of(),
        reader,
        copy,
        effects,
        sameExceptions,
        freshState,
        equivalence,
        tolerance,
        accepts,
        null,
        pool);
  }

  /** The copy that is timed with every call; null if there is none. */
  public @Nullable UnaryOperator<Object> timedCopy() {
    return effects == null ? copy : null;
  }

  /** The input as a call receives it: a copy if the problem asks for one. */
  public Object copyIfNeeded(Object input) {
    return copy == null ? input : copy.apply(input);
  }
}
