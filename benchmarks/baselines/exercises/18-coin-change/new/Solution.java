import java.util.Arrays;

class Solution {
  public int coinChange(int[] coins, int amount) {
    int[] dp = new int[amount + 1];
    Arrays.fill(dp, amount + 1);
    dp[0] = 0;
    for (int coin : coins) {
      for (int a = coin; a <= amount; a++) {
        dp[a] = Math.min(dp[a], dp[a - coin] + 1);
      }
    }
    return dp[amount] > amount ? -1 : dp[amount];
  }
}
