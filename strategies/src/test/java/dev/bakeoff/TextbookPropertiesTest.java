package dev.bakeoff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bakeoff.core.Problem;
import dev.bakeoff.sorting.SortingProblem;
import dev.bakeoff.substring.Search;
import dev.bakeoff.substring.SubstringProblem;
import dev.bakeoff.unionfind.Network;
import dev.bakeoff.unionfind.UnionFindProblem;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Holds every strategy to what its answer means, and not only to the reference. */
class TextbookPropertiesTest {
  private static final Problem<int[], int[]> SORTING = new SortingProblem().problem();
  private static final Problem<Network, boolean[]> UNION_FIND = new UnionFindProblem().problem();
  private static final Problem<Search, Integer> SUBSTRING = new SubstringProblem().problem();

  @Provide
  Arbitrary<?> arrays() {
    return SORTING.definition().arbitrary();
  }

  @Provide
  Arbitrary<?> networks() {
    return UNION_FIND.definition().arbitrary();
  }

  @Provide
  Arbitrary<?> searches() {
    return SUBSTRING.definition().arbitrary();
  }

  @Property(seed = "1", tries = 200)
  void aSortPutsTheSameNumbersInOrder(@ForAll("arrays") int[] numbers) {
    for (String strategy : Fixtures.strategies(SORTING)) {
      assertThat((int[]) Fixtures.solve(SORTING, strategy, numbers.clone()))
          .as(strategy)
          .isSorted()
          .containsExactlyInAnyOrder(numbers);
    }
  }

  @Property(seed = "1", tries = 200)
  void twoSitesAreConnectedIfAPathJoinsThem(@ForAll("networks") Network network) {
    boolean[] expected = new boolean[network.questions().size()];
    for (int i = 0; i < expected.length; i++) {
      Set<Integer> reached = new HashSet<>(Set.of(network.questions().get(i).p()));
      for (int round = 0; round < network.sites(); round++) {
        network.links().stream()
            .filter(link -> reached.contains(link.p()) || reached.contains(link.q()))
            .forEach(link -> reached.addAll(List.of(link.p(), link.q())));
      }
      expected[i] = reached.contains(network.questions().get(i).q());
    }
    for (String strategy : Fixtures.strategies(UNION_FIND)) {
      assertThat(Fixtures.solve(UNION_FIND, strategy, network)).as(strategy).isEqualTo(expected);
    }
  }

  @Property(seed = "1", tries = 500)
  void aSearchFindsTheFirstPlaceWhereThePatternBegins(@ForAll("searches") Search search) {
    int first =
        IntStream.rangeClosed(0, search.text().length())
            .filter(at -> search.text().startsWith(search.pattern(), at))
            .findFirst()
            .orElse(-1);
    for (String strategy : Fixtures.strategies(SUBSTRING)) {
      assertThat(Fixtures.solve(SUBSTRING, strategy, search)).as(strategy).isEqualTo(first);
    }
  }
}
