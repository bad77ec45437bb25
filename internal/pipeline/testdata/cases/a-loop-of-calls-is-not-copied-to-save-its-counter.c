// Unrolling this loop away would fold only its counter and test, which does not pay for ten copies of a large body.
// lacks: (call .*@note\((?:.*\n)+?.*){12}
#include <stdio.h>
int total, low, high;
__attribute__((noinline)) int note(int x) { total += x; return total % 11; }
int main(void) {
  for (int round = 0; round < 10; round++) {
    int a = note(low), b = note(high);
    low += a * b ^ total;
    high -= (a | b) + (low >> 3);
  }
  printf("%d %d %d\n", total, low, high);
}
