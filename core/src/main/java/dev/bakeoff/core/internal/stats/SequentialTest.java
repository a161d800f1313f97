package dev.bakeoff.core.internal.stats;

import dev.bakeoff.core.internal.stats.Ruling.Outcome;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.solvers.UnivariateSolverUtils;

/**
 * Decides a contrast from the log ratios of its rounds, by the anytime-valid t-test of Wang and
 * Ramdas. Its Bayes factor is a martingale, so its risk holds however often it is looked at. A tie
 * is two one-sided tests.
 */
public final class SequentialTest {
  /** With fewer rounds the test shows hardly any gap, and a range is too wide to quote. */
  public static final int FIRST_VERDICT_ROUNDS = 4;

  /**
   * No test can see a rare slow outcome of the JIT compiler that has not yet happened. So until
   * this round, the 95% range too must give the verdict, with {@link #CLEAR_RATIO} to spare.
   */
  public static final int CLOSE_CALL_ROUNDS = 9;

  public static final double CLEAR_RATIO = 1.25;

  /** The chance that a gap in a given direction is ever shown where there is none. */
  private static final double GAP_RISK = 0.02;

  /** The same for a tie. It takes a false tie in every row to mislead, so rows do not share it. */
  private static final double TIE_RISK = 0.05;

  /**
   * The prior on a gap, counted in standard deviations of a round, is an equal mixture of normal
   * distributions of these widths: races have close calls, and gaps of a hundred times.
   */
  private static final double[] PRIOR_WIDTHS = {1, 10, 100};

  private static final double LARGEST_T = 1e6;
  private static final int LONGEST_FORECAST = 100_000;

  /** For a forecast, until there are enough rounds to show their own. */
  private static final double USUAL_SPREAD = 0.03;

  private record Look(int rounds, double risk) {}

  /** Each is found by search, and a race asks for the same ones again and again. */
  private static final Map<Look, Double> CRITICAL = new ConcurrentHashMap<>();

  private SequentialTest() {}

  /** What this mean log ratio shows, from so many rounds with this standard deviation. */
  static Outcome outcome(Contrast contrast, double log, double spread, int rounds) {
    return rounds < 2
        ? Outcome.UNRESOLVED
        : outcome(
            contrast,
            log,
            spread,
            rounds,
            rounds < CLOSE_CALL_ROUNDS
                ? Math.log(CLEAR_RATIO)
                    + spread / Math.sqrt(rounds) * Statistics.studentT(rounds - 1, 0.025)
                : 0);
  }

  /** The same, where the estimate is taken to be out by at least so much. */
  static Outcome outcome(Contrast contrast, double log, double spread, int rounds, double least) {
    double error = spread / Math.sqrt(rounds);
    return contrast.outcome(
        log,
        Math.max(least, error * criticalT(rounds, GAP_RISK / (double) contrast.comparisons())),
        Math.max(least, error * criticalT(rounds, TIE_RISK)));
  }

  /** About how many rounds in all would decide a contrast, if its noise and this ratio stay. */
  public static int roundsToDecide(Ruling ruling, double ratio) {
    double edge = Math.log1p(ruling.contrast().threshold());
    // An estimate on the very edge would need for ever, and will not stay there.
    double log = Math.log(ratio) > edge ? Math.log(ratio) : Math.min(Math.log(ratio), 0.75 * edge);
    double spread =
        ruling.forks() < FIRST_VERDICT_ROUNDS || Double.isNaN(ruling.spread())
            ? USUAL_SPREAD
            : ruling.spread();
    int rounds = ruling.forks();
    do {
      rounds += 1 + rounds / 10;
    } while (rounds < LONGEST_FORECAST
        && outcome(ruling.contrast(), log, spread, rounds) == Outcome.UNRESOLVED);
    return rounds;
  }

  /** The t at which the Bayes factor reaches Ville's bound for this risk on each side. */
  static double criticalT(int rounds, double risk) {
    return CRITICAL.computeIfAbsent(new Look(rounds, risk), look -> solveForT(rounds, risk));
  }

  private static double solveForT(int rounds, double risk) {
    UnivariateFunction excess = logT -> Math.log(2 * risk * bayesFactor(Math.exp(logT), rounds));
    return excess.value(Math.log(LARGEST_T)) < 0
        ? Double.POSITIVE_INFINITY
        : Math.exp(UnivariateSolverUtils.solve(excess, 0, Math.log(LARGEST_T)));
  }

  private static double bayesFactor(double t, int n) {
    double signal = t * t / (n - 1);
    double sum = 0;
    for (double width : PRIOR_WIDTHS) {
      double inflation = 1 + n * width * width;
      sum += Math.pow((1 + signal) / (1 + signal / inflation), n / 2.0) / Math.sqrt(inflation);
    }
    return Math.min(Double.MAX_VALUE, sum / PRIOR_WIDTHS.length);
  }
}
