import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
  public int[][] merge(int[][] intervals) {
    Arrays.sort(intervals, (a, b) -> Integer.compare(a[0], b[0]));
    List<int[]> res = new ArrayList<>();
    int[] cur = intervals[0];
    res.add(cur);
    for (int[] in : intervals) {
      if (in[0] <= cur[1]) {
        cur[1] = Math.max(cur[1], in[1]);
      } else {
        cur = in;
        res.add(cur);
      }
    }
    return res.toArray(new int[res.size()][]);
  }
}
