import java.util.*;

class Solution {
  public boolean canFinish(int numCourses, int[][] prerequisites) {
    List<List<Integer>> adj = new ArrayList<>();
    for (int i = 0; i < numCourses; i++) adj.add(new ArrayList<>());
    int[] indegree = new int[numCourses];
    for (int[] p : prerequisites) {
      adj.get(p[1]).add(p[0]);
      indegree[p[0]]++;
    }
    Queue<Integer> queue = new ArrayDeque<>();
    for (int i = 0; i < numCourses; i++) {
      if (indegree[i] == 0) queue.add(i);
    }
    int taken = 0;
    while (!queue.isEmpty()) {
      taken++;
      for (int next : adj.get(queue.poll())) {
        if (--indegree[next] == 0) queue.add(next);
      }
    }
    return taken == numCourses;
  }
}
