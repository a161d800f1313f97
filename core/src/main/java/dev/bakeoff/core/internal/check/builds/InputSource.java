package dev.bakeoff.core.internal.check.builds;

import dev.bakeoff.core.internal.check.edges.Recipe;
import dev.bakeoff.core.internal.check.inputs.InputSet;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * Names a numbered sequence of inputs. Inputs are never sent between JVMs: each side makes them
 * with its own classes, which may have other fields than the other side's.
 */
public sealed interface InputSource extends Serializable {
  /** The problem's {@code .example}s. */
  record Examples() implements InputSource {}

  /** What the problem's {@code .arbitrary} draws. */
  record Draws() implements InputSource {}

  /** A workload at every small size. */
  record Small(String workload) implements InputSource {}

  /** So many inputs of a workload, as the race has them. */
  record Pool(InputSet set, int inputs) implements InputSource {}

  /** Every record of a file. */
  record Records(InputSet set) implements InputSource {}

  /** Ever longer beginnings of the operations that a stateful problem is raced on. */
  record Operations(InputSet set, int count) implements InputSource {}

  /**
   * Inputs that an edge search has tried.
   *
   * @param onLargestStructure whether edited operations are done on the largest that is raced
   */
  record Edges(List<Recipe> recipes, boolean onLargestStructure) implements InputSource {}

  /**
   * The inputs that a shrinker tries, in its order. It makes the same choices on both sides, as it
   * is told the same outcomes.
   *
   * @param start the number, in the other source, of the input that it starts from
   * @param failed the numbers of those that still failed
   */
  record Smaller(InputSource source, int start, List<Integer> failed) implements InputSource {
    Smaller failingAt(int number) {
      return new Smaller(source, start, append(failed, number));
    }
  }

  default boolean isOfEdges() {
    return this instanceof Edges || (this instanceof Smaller smaller && smaller.source.isOfEdges());
  }

  private static List<Integer> append(List<Integer> numbers, int last) {
    return Stream.concat(numbers.stream(), Stream.of(last)).toList();
  }
}
