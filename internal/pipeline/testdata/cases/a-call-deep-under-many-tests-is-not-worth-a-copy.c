// Few calls of the function get past eight early returns, so copying a sizeable helper six times there only adds code.
// has: call .*@enqueue\(
#include <stdio.h>
struct queue { int head, count, lost, peak, sum, slots[8]; } outbox;
void enqueue(struct queue *q, int item) {
  if (q->count == 8) {
    q->lost += q->slots[q->head & 7];
    q->head = (q->head + 1) & 7;
    q->count--;
  }
  q->slots[(q->head + q->count++) & 7] = item;
  q->sum ^= item * q->count;
  if (item > q->peak) q->peak = item;
}
volatile int limit[8];
__attribute__((noinline)) int submit(struct queue *q, int n) {
  if (n < limit[0]) return 1;
  if (n < limit[1]) return 2;
  if (n < limit[2]) return 3;
  if (n < limit[3]) return 4;
  if (n < limit[4]) return 5;
  if (n < limit[5]) return 6;
  if (n < limit[6]) return 7;
  if (n < limit[7]) return 8;
  enqueue(q, n), enqueue(q, n + 1), enqueue(q, n * 2), enqueue(q, n - 5), enqueue(q, n ^ 9), enqueue(q, -n);
  return 0;
}
int main(int argc, char **argv) {
  int status = submit(&outbox, argc) + submit(&outbox, 40);
  printf("%d %d %d %d\n", status, outbox.lost, outbox.peak, outbox.sum);
}
