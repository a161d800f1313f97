import java.util.ArrayList;
import java.util.List;

class Solution {
  public int[][] merge(int[][] intervals) {
    List<int[]> merged = new ArrayList<>();
    for (int[] in : intervals) {
      int start = in[0], end = in[1];
      List<int[]> next = new ArrayList<>();
      for (int[] other : merged) {
        if (other[0] <= end && start <= other[1]) {
          start = Math.min(start, other[0]);
          end = Math.max(end, other[1]);
        } else {
          next.add(other);
        }
      }
      next.add(new int[] {start, end});
      merged = next;
    }
    merged.sort((a, b) -> a[0] - b[0]);
    return merged.toArray(new int[0][]);
  }
}
