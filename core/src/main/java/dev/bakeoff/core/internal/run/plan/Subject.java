package dev.bakeoff.core.internal.run.plan;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * What is timed: a strategy or a JMH benchmark, in a variant.
 *
 * @param name the strategy's, with its variant's if several race; old and new builds share it
 */
public record Subject(String name, String strategy, Variant variant, SubjectFacts facts) {
  public Subject {
    requireNonNull(name, "name");
    requireNonNull(strategy, "strategy");
    requireNonNull(variant, "variant");
    requireNonNull(facts, "facts");
  }

  /** A strategy that has not been cross-checked yet. */
  public static Subject of(String name, String strategy, Variant variant, @Nullable String cost) {
    return new Subject(
        name,
        strategy,
        variant,
        new SubjectFacts.OfStrategy(cost, null, 0, 0, null, null, HiddenCosts.NONE));
  }

  public SubjectId id() {
    return new SubjectId(name, variant.build());
  }

  public Subject with(SubjectFacts known) {
    return new Subject(name, strategy, variant, known);
  }

  /** This subject of a saved run, as one side of a comparison with another run. */
  public Subject asSide(Variant.Build side) {
    return new Subject(id().asSide(side).name(), strategy, variant.withBuild(side), facts);
  }
}
