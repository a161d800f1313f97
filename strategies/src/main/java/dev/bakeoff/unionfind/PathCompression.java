package dev.bakeoff.unionfind;

/**
 * Weighted quick-union that halves each path it walks, by pointing sites at their grandparents.
 *
 * <p><b>Cost:</b> very nearly constant for each operation, amortised. <b>Pick it</b> for a large
 * network.
 */
final class PathCompression extends WeightedUnion {
  PathCompression(int sites) {
    super(sites);
  }

  @Override
  public int root(int site) {
    while (parents[site] != site) {
      parents[site] = parents[parents[site]];
      site = parents[site];
    }
    return site;
  }
}
