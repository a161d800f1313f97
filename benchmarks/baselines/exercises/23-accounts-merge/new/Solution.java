import java.util.*;

class Solution {
  private int[] parent;

  public List<List<String>> accountsMerge(List<List<String>> accounts) {
    parent = new int[accounts.size()];
    Map<String, Integer> owner = new HashMap<>();
    for (int i = 0; i < accounts.size(); i++) {
      parent[i] = i;
      List<String> account = accounts.get(i);
      for (int j = 1; j < account.size(); j++) {
        Integer other = owner.putIfAbsent(account.get(j), i);
        if (other != null) parent[find(i)] = find(other);
      }
    }
    Map<Integer, List<String>> groups = new HashMap<>();
    for (Map.Entry<String, Integer> e : owner.entrySet()) {
      groups.computeIfAbsent(find(e.getValue()), k -> new ArrayList<>()).add(e.getKey());
    }
    List<List<String>> res = new ArrayList<>();
    for (Map.Entry<Integer, List<String>> e : groups.entrySet()) {
      List<String> row = e.getValue();
      Collections.sort(row);
      row.add(0, accounts.get(e.getKey()).get(0));
      res.add(row);
    }
    return res;
  }

  private int find(int x) {
    if (parent[x] != x) parent[x] = find(parent[x]);
    return parent[x];
  }
}
