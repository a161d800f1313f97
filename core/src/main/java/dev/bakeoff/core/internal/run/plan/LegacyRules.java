package dev.bakeoff.core.internal.run.plan;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a case of format 1 or 2 is judged. They are kept with it, so that its verdicts never change.
 *
 * @param margin a fraction: 0.05 means that times within 5% are as good as equal
 * @param failAbove the slowdown from old to new that is put up with; null for the margin
 * @param paired whether forks ran in shared rounds; not so for imported results
 * @param rankingRisk the chance, at one look, that any range of a ranking is wrong
 * @param gateRisk the chance, at one look, that one change is beyond its range on a given side
 * @param looks the rounds after which the data are tested, and a race may stop; past the last, they
 *     grow by half
 * @param closeCallRounds close calls wait for this many rounds, in which a rare slow outcome of the
 *     JIT compiler should show
 * @param clearRatio before that round, a range must clear its threshold by this further factor
 * @param probes how a turn's probe is read; null where there are none
 * @param outliers which rounds are left out of the spread; null for none
 * @param widestSpread from the first look on, a range reaches no further than this factor beyond
 *     the ratios of all its rounds; null for no such limit
 * @param passRisk the chance, at one look, that a slowdown is taken for none; null for the gate's
 *     risk
 * @param passRounds from then on a gate may pass a change; null for the round for close calls
 * @param forkAllowance where forks are too few to decide, the factor by which one of them is taken
 *     to differ from another at most; null to assume nothing
 */
public record LegacyRules(
    double margin,
    @Nullable Double failAbove,
    boolean paired,
    double rankingRisk,
    double gateRisk,
    List<Integer> looks,
    int closeCallRounds,
    double clearRatio,
    @Nullable Probes probes,
    @Nullable Outliers outliers,
    @Nullable Double widestSpread,
    @Nullable Double passRisk,
    @Nullable Integer passRounds,
    @Nullable Double forkAllowance) {

  /**
   * A round is an outlier if its ratio is this far from the median in both ways.
   *
   * @param deviations in standard deviations, as the median deviation gives them
   * @param maxShare any more of them are no outliers, but the spread itself
   */
  public record Outliers(double ratio, double deviations, double maxShare) {}

  /**
   * How turns are weighed by what their probes say of the machine.
   *
   * @param quietBelow a turn is quiet if its probes took at most this many times as long as the
   *     best
   * @param minTurns a quiet or a busy figure needs this many such turns, or pairs of turns
   * @param quietShare a round with this share of quiet pairs counts only those
   * @param alike probes that differ by this factor say that two turns met much the same machine
   * @param maxStolen a turn that lost more than this share of its time is neither quiet nor busy
   */
  public record Probes(
      double quietBelow,
      double busyAbove,
      int minTurns,
      double quietShare,
      double alike,
      double maxStolen) {}

  /** Nine rounds for more changes than this would outlast what a pull request waits for. */
  private static final int FEW_CHANGES = 12;

  public LegacyRules {
    looks = List.copyOf(looks);
    boolean sound =
        margin >= 0
            && (failAbove == null || failAbove >= 0)
            && clearRatio >= 1
            && rankingRisk > 0
            && rankingRisk < 1
            && gateRisk > 0
            && gateRisk < 0.5
            && (passRisk == null || (passRisk > 0 && passRisk < 0.5))
            && (forkAllowance == null || forkAllowance >= 1)
            && !looks.isEmpty()
            && looks.get(0) > 0;
    if (!sound) {
      throw new IllegalArgumentException("these rules cannot be applied");
    }
  }

  /**
   * Divides the risk of a false alarm among all the changes of a plan (Bonferroni). Where there are
   * many, each may pass after fewer rounds.
   */
  public LegacyRules withRiskSharedAmong(long changes) {
    boolean many = paired && changes > FEW_CHANGES;
    return new LegacyRules(
        margin,
        failAbove,
        paired,
        rankingRisk,
        gateRisk / (double) Math.max(1, changes),
        looks,
        closeCallRounds,
        clearRatio,
        probes,
        outliers,
        widestSpread,
        many ? Double.valueOf(0.025) : passRisk,
        many ? Integer.valueOf(4) : passRounds,
        forkAllowance);
  }

  public int roundsToPass() {
    return requireNonNullElse(passRounds, closeCallRounds);
  }

  public int nextLookAfter(int rounds) {
    int look =
        looks.stream().filter(l -> l > rounds).findFirst().orElse(looks.get(looks.size() - 1));
    while (look <= rounds) {
      look = (look * 3 + 1) / 2;
    }
    return look;
  }
}
