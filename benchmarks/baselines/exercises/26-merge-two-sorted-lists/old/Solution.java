import java.util.*;

class ListNode {
  int val;
  ListNode next;

  ListNode() {}

  ListNode(int val) {
    this.val = val;
  }

  ListNode(int val, ListNode next) {
    this.val = val;
    this.next = next;
  }
}

class Solution {
  public ListNode mergeTwoLists(ListNode list1, ListNode list2) {
    List<Integer> values = new ArrayList<>();
    for (ListNode p = list1; p != null; p = p.next) values.add(p.val);
    for (ListNode p = list2; p != null; p = p.next) values.add(p.val);
    Collections.sort(values);
    ListNode head = null;
    for (int i = values.size() - 1; i >= 0; i--) {
      head = new ListNode(values.get(i), head);
    }
    return head;
  }
}
