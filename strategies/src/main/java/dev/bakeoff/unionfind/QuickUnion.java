package dev.bakeoff.unionfind;

/**
 * Keeps each set as a tree, in which a site names its parent.
 *
 * <p><b>Cost:</b> one write to join two sets, and the height of a tree to find a root. Nothing
 * keeps that below n. <b>Pick it</b> only where the sets stay small.
 */
class QuickUnion implements UnionFind {
  final int[] parents;

  QuickUnion(int sites) {
    parents = UnionFind.alone(sites);
  }

  @Override
  public int root(int site) {
    while (parents[site] != site) {
      site = parents[site];
    }
    return site;
  }

  @Override
  public void join(int root, int otherRoot) {
    parents[root] = otherRoot;
  }
}
