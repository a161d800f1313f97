class Solution {
  List<String> res = new ArrayList<>();

  public List<String> generateParenthesis(int n) {
    build(new char[2 * n], 0, 0, n);
    return res;
  }

  private void build(char[] buf, int open, int close, int n) {
    if (close == n) {
      res.add(new String(buf));
      return;
    }
    if (open < n) {
      buf[open + close] = '(';
      build(buf, open + 1, close, n);
    }
    if (close < open) {
      buf[open + close] = ')';
      build(buf, open, close + 1, n);
    }
  }
}
