import java.util.*;

class Solution {
  public List<List<String>> accountsMerge(List<List<String>> accounts) {
    List<List<String>> res = new ArrayList<>();
    boolean[] used = new boolean[accounts.size()];
    for (int i = 0; i < accounts.size(); i++) {
      if (used[i]) continue;
      Set<String> emails = new TreeSet<>(emailsOf(accounts.get(i)));
      boolean grew = true;
      while (grew) {
        grew = false;
        for (int j = i + 1; j < accounts.size(); j++) {
          if (!used[j] && !Collections.disjoint(emails, emailsOf(accounts.get(j)))) {
            emails.addAll(emailsOf(accounts.get(j)));
            used[j] = true;
            grew = true;
          }
        }
      }
      List<String> row = new ArrayList<>();
      row.add(accounts.get(i).get(0));
      row.addAll(emails);
      res.add(row);
    }
    return res;
  }

  private List<String> emailsOf(List<String> account) {
    return account.subList(1, account.size());
  }
}
