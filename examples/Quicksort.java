/** A threshold to tune: {@code bakeoff compare Quicksort.java --sweep cutoff=4,16,64,256}. */
public final class Quicksort {
  /** A range shorter than this is left to insertion sort. */
  private static final int CUTOFF = Integer.getInteger("cutoff", 16);

  private Quicksort() {}

  public static void sort(int[] values) {
    sort(values, 0, values.length - 1);
  }

  private static void sort(int[] values, int first, int last) {
    if (last - first < CUTOFF) {
      insertionSort(values, first, last);
      return;
    }
    int pivot = values[(first + last) >>> 1];
    int left = first;
    int right = last;
    while (left <= right) {
      while (values[left] < pivot) {
        left++;
      }
      while (values[right] > pivot) {
        right--;
      }
      if (left <= right) {
        int moved = values[left];
        values[left++] = values[right];
        values[right--] = moved;
      }
    }
    sort(values, first, right);
    sort(values, left, last);
  }

  private static void insertionSort(int[] values, int first, int last) {
    for (int i = first + 1; i <= last; i++) {
      int value = values[i];
      int place = i;
      for (; place > first && values[place - 1] > value; place--) {
        values[place] = values[place - 1];
      }
      values[place] = value;
    }
  }
}
