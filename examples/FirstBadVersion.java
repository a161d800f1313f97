import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.function.IntBinaryOperator;

/**
 * A bug that no random input meets, and the edge search does: bakeoff verify FirstBadVersion.java
 */
public class FirstBadVersion implements ProblemProvider {
  record Question(int versions, int firstBad) {}

  @Override
  public Problem<Question, Integer> problem() {
    return Problem.<Question, Integer>named("first-bad-version")
        .workload("random", (size, random) -> new Question(size + 1, 1 + random.nextInt(size + 1)))
        .sizes(1_000)
        .sizeUnit("versions")
        .reference(
            "difference", question -> search(question, (low, high) -> low + (high - low) / 2))
        .strategy("sum", question -> search(question, (low, high) -> (low + high) / 2))
        .build();
  }

  static int search(Question question, IntBinaryOperator middleOf) {
    int low = 1;
    int high = question.versions;
    // An int can be halved only 32 times, so a search that goes on has lost its way.
    for (int halvings = 0; low < high && halvings < 32; halvings++) {
      int middle = middleOf.applyAsInt(low, high);
      if (middle >= question.firstBad) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
