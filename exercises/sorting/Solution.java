/**
 * This sorts, but in quadratic time. Make it a merge sort, without calling a sort of the JDK.
 *
 * <p>Grade it with: bakeoff verify sorting --entry exercises/sorting --strategy Solution.java
 * --max-cost 'n log n' --worst
 */
public class Solution {
  public static void sort(int[] a) {
    for (int i = 0; i < a.length; i++) {
      for (int j = i + 1; j < a.length; j++) {
        if (a[j] < a[i]) {
          int least = a[j];
          a[j] = a[i];
          a[i] = least;
        }
      }
    }
  }
}
