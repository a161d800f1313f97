package dev.bakeoff.unionfind;

import java.util.Arrays;

/** Sets of sites, each at first alone. One site of a set, its root, stands for it. */
interface UnionFind {
  int root(int site);

  /** Makes one set of the two that have these different roots. */
  void join(int root, int otherRoot);

  /** Makes the links, and answers each question. */
  default boolean[] answer(Network network) {
    for (Network.Pair link : network.links()) {
      int p = root(link.p());
      int q = root(link.q());
      if (p != q) {
        join(p, q);
      }
    }
    boolean[] answers = new boolean[network.questions().size()];
    for (int i = 0; i < answers.length; i++) {
      Network.Pair question = network.questions().get(i);
      answers[i] = root(question.p()) == root(question.q());
    }
    return answers;
  }

  /** An array in which each site names itself. */
  static int[] alone(int sites) {
    int[] named = new int[sites];
    Arrays.setAll(named, site -> site);
    return named;
  }
}
