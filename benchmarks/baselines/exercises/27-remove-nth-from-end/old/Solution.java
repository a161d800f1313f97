/**
 * The node class is provided: public class ListNode { int val; ListNode next; ListNode() {}
 * ListNode(int val) { this.val = val; } ListNode(int val, ListNode next) { this.val = val;
 * this.next = next; } }
 */
class Solution {
  public ListNode removeNthFromEnd(ListNode head, int n) {
    int length = 0;
    for (ListNode p = head; p != null; p = p.next) length++;
    if (n == length) return head.next;
    ListNode p = head;
    for (int i = 1; i < length - n; i++) p = p.next;
    p.next = p.next.next;
    return head;
  }
}
