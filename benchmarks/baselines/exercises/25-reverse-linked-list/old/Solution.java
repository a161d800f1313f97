/**
 * The node class is provided: public class ListNode { int val; ListNode next; ListNode() {}
 * ListNode(int val) { this.val = val; } ListNode(int val, ListNode next) { this.val = val;
 * this.next = next; } }
 */
class Solution {
  public ListNode reverseList(ListNode head) {
    List<Integer> values = new ArrayList<>();
    for (ListNode p = head; p != null; p = p.next) values.add(p.val);
    ListNode dummy = new ListNode(), tail = dummy;
    for (int i = values.size() - 1; i >= 0; i--) {
      tail.next = new ListNode(values.get(i));
      tail = tail.next;
    }
    return dummy.next;
  }
}
