package dev.bakeoff.unionfind;

import dev.bakeoff.core.Contender;
import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import dev.bakeoff.unionfind.Network.Pair;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Says, for each question about a network, whether its two sites are connected. */
public final class UnionFindProblem implements ProblemProvider {
  private static final int FEW_SITES = 32;

  /** Creates the provider. */
  public UnionFindProblem() {}

  @Override
  public Problem<Network, boolean[]> problem() {
    return Problem.<Network, boolean[]>named("union-find")
        .reference(
            using("quick-find", QuickFind::new).summary("keeps each site's root").cost("O(n^2)"))
        .strategy(
            using("quick-union", QuickUnion::new)
                .summary("keeps each set as a tree")
                .cost("O(n^2)"))
        .strategy(
            using("weighted", WeightedUnion::new)
                .summary("hangs the smaller tree under the larger")
                .cost("O(n log n)"))
        .strategy(
            using("compressed", PathCompression::new)
                .summary("also halves each path that it walks")
                .cost("O(n), very nearly"))
        .workload(
            "random",
            (size, random) ->
                new Network(size, pairs(size, size, random), pairs(size, size, random)))
        .workload(
            "tournament",
            (size, random) -> new Network(size, tournament(size), pairs(size, size, random)))
        .workload(
            "many-questions",
            (size, random) ->
                new Network(
                    FEW_SITES, pairs(FEW_SITES, FEW_SITES, random), pairs(size, FEW_SITES, random)))
        .sizes(8, 64, 512, 4_096)
        .sizeUnit("questions")
        .accepts(network -> network.sites() <= 100_000)
        .arbitrary(Arbitraries.integers().between(1, 12).flatMap(UnionFindProblem::networks))
        .example(
            new Network(
                4,
                List.of(new Pair(0, 1), new Pair(2, 1)),
                List.of(new Pair(0, 2), new Pair(0, 3))),
            new boolean[] {true, false})
        .build();
  }

  private static Contender<Network, boolean[]> using(String name, IntFunction<UnionFind> create) {
    return Contender.of(name, network -> create.apply(network.sites()).answer(network));
  }

  private static List<Pair> pairs(int count, int sites, Random random) {
    return Stream.generate(() -> new Pair(random.nextInt(sites), random.nextInt(sites)))
        .limit(count)
        .toList();
  }

  /** Always joins two sets of one size, which makes weighted trees as tall as they can be. */
  private static List<Pair> tournament(int sites) {
    List<Pair> links = new ArrayList<>();
    for (int gap = 1; gap < sites; gap *= 2) {
      for (int site = 0; site + gap < sites; site += 2 * gap) {
        links.add(new Pair(site, site + gap));
      }
    }
    return links;
  }

  private static Arbitrary<Network> networks(int sites) {
    Arbitrary<Integer> site = Arbitraries.integers().between(0, sites - 1);
    Arbitrary<List<Pair>> pairs =
        Combinators.combine(site, site).as(Pair::new).list().ofMaxSize(2 * sites);
    return Combinators.combine(pairs, pairs)
        .as((links, questions) -> new Network(sites, links, questions));
  }
}
