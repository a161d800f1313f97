package dev.bakeoff.unionfind;

/**
 * Keeps each site's root in an array.
 *
 * <p><b>Cost:</b> one read to find a root, and n to join two sets. <b>Pick it</b> for a small
 * network that is asked many questions.
 */
final class QuickFind implements UnionFind {
  private final int[] roots;

  QuickFind(int sites) {
    roots = UnionFind.alone(sites);
  }

  @Override
  public int root(int site) {
    return roots[site];
  }

  @Override
  public void join(int root, int otherRoot) {
    for (int site = 0; site < roots.length; site++) {
      if (roots[site] == root) {
        roots[site] = otherRoot;
      }
    }
  }
}
