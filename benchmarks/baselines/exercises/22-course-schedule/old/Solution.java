class Solution {
  public boolean canFinish(int numCourses, int[][] prerequisites) {
    boolean[] done = new boolean[numCourses];
    for (int taken = 0; taken < numCourses; taken++) {
      boolean[] blocked = new boolean[numCourses];
      for (int[] p : prerequisites) {
        if (!done[p[1]]) blocked[p[0]] = true;
      }
      int next = 0;
      while (next < numCourses && (done[next] || blocked[next])) next++;
      if (next == numCourses) return false;
      done[next] = true;
    }
    return true;
  }
}
