import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.Random;

/**
 * Projects a savings plan with the annuity formula instead of stepping through the months.
 * Precondition: the amounts and the term are not negative, the term is at most a century, and the
 * yearly rate is above zero and at most 100 percent.
 */
public class SavingsBalance implements ProblemProvider {
  @Override
  public Problem<SavingsBalance.Plan, Double> problem() {
    return Problem.<SavingsBalance.Plan, Double>named("savings-balance")
        .workload("typical", SavingsBalance::typical)
        .sizes(60, 480)
        .tolerance(1e-9)
        .reference("plain", SavingsBalance::plain)
        .strategy("fast", SavingsBalance::fast)
        .build();
  }

  public record Plan(double opening, double deposit, double yearlyRate, int months) {}

  static Plan typical(int size, Random random) {
    return new Plan(
        random.nextInt(2_000_000) / 100.0,
        25 + random.nextInt(500),
        (25 + random.nextInt(800)) / 10_000.0,
        size);
  }

  static double plain(Plan plan) {
    double balance = plan.opening();
    for (int month = 0; month < plan.months(); month++) {
      balance += balance * (plan.yearlyRate() / 12) + plan.deposit();
    }
    return balance;
  }

  static double fast(Plan plan) {
    double rate = plan.yearlyRate() / 12;
    double growth = Math.expm1(plan.months() * Math.log1p(rate));
    return plan.opening() * (1 + growth) + plan.deposit() * (growth / rate);
  }
}
