class Solution {
  public List<String> generateParenthesis(int n) {
    List<String> res = new ArrayList<>();
    all("", 2 * n, res);
    return res;
  }

  private void all(String s, int len, List<String> res) {
    if (s.length() == len) {
      if (balanced(s)) res.add(s);
      return;
    }
    all(s + "(", len, res);
    all(s + ")", len, res);
  }

  private boolean balanced(String s) {
    int depth = 0;
    for (char c : s.toCharArray()) {
      depth += c == '(' ? 1 : -1;
      if (depth < 0) return false;
    }
    return depth == 0;
  }
}
