package dev.bakeoff.core.internal.run.plan;

import static java.util.Objects.requireNonNull;

import dev.bakeoff.core.internal.run.plan.Variant.Build;
import org.jspecify.annotations.Nullable;

/**
 * What sets a subject apart from every other of its problem.
 *
 * @param name its row's; the old and the new build share it
 * @param build null unless two builds race
 */
public record SubjectId(String name, @Nullable Build build) {
  public SubjectId {
    requireNonNull(name, "name");
  }

  /** This subject of a saved run, as one side of a comparison with another run. */
  public SubjectId asSide(Build side) {
    return new SubjectId(toString(), side);
  }

  /** As results show it: {@code sort}, or {@code sort@new}. */
  @Override
  public String toString() {
    return build == null ? name : name + "@" + build;
  }
}
