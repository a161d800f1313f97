package dev.bakeoff.unionfind;

import dev.bakeoff.core.BadInputException;
import java.util.List;

/**
 * Sites that are numbered from 0, the links between them, and questions to answer once all the
 * links are made.
 *
 * @param sites how many there are
 * @param links each joins two sites
 * @param questions each asks whether a path of links joins two sites
 */
public record Network(int sites, List<Pair> links, List<Pair> questions) {
  /** No more, so that a structure for them is soon made. */
  public static final int MAX_SITES = 1 << 24;

  /**
   * Two sites.
   *
   * @param p one
   * @param q the other
   */
  public record Pair(int p, int q) {}

  /**
   * Copies the lists.
   *
   * @throws BadInputException if there are too many sites, or a pair names one that is not there
   */
  public Network {
    links = List.copyOf(links);
    questions = List.copyOf(questions);
    if (sites < 0 || sites > MAX_SITES) {
      throw new BadInputException("a network has from 0 to " + MAX_SITES + " sites, not " + sites);
    }
    for (List<Pair> pairs : List.of(links, questions)) {
      for (Pair pair : pairs) {
        if (Math.min(pair.p, pair.q) < 0 || Math.max(pair.p, pair.q) >= sites) {
          throw new BadInputException(pair + " is not among " + sites + " sites");
        }
      }
    }
  }
}
