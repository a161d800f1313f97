import dev.bakeoff.unionfind.Network.Pair;
import java.util.Arrays;
import java.util.List;

/**
 * This is right, but its trees grow tall. Hang the smaller tree under the larger.
 *
 * <p>Grade it with: bakeoff verify union-find --entry exercises/union-find --strategy Solution.java
 * --max-cost 'n log n'
 */
public class Solution {
  private int[] parents;

  public boolean[] connected(int sites, List<Pair> links, List<Pair> questions) {
    parents = new int[sites];
    Arrays.setAll(parents, site -> site);
    for (Pair link : links) {
      parents[root(link.p())] = root(link.q());
    }
    boolean[] answers = new boolean[questions.size()];
    for (int i = 0; i < answers.length; i++) {
      answers[i] = root(questions.get(i).p()) == root(questions.get(i).q());
    }
    return answers;
  }

  private int root(int site) {
    while (parents[site] != site) {
      site = parents[site];
    }
    return site;
  }
}
