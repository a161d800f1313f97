package dev.bakeoff.unionfind;

import java.util.Arrays;

/**
 * Quick-union that hangs the smaller tree under the larger. A site then gets deeper only when its
 * set doubles.
 *
 * <p><b>Cost:</b> lg n at most to find a root, and a second array. <b>Pick it</b> where finding a
 * root must not write, as when joins may be undone.
 */
class WeightedUnion extends QuickUnion {
  private final int[] sizes;

  WeightedUnion(int sites) {
    super(sites);
    sizes = new int[sites];
    Arrays.fill(sizes, 1);
  }

  @Override
  public void join(int root, int otherRoot) {
    int smaller = sizes[root] < sizes[otherRoot] ? root : otherRoot;
    int larger = smaller == root ? otherRoot : root;
    parents[smaller] = larger;
    sizes[larger] += sizes[smaller];
  }
}
