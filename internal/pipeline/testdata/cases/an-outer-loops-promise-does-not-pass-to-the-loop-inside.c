// The pragma says that the outer loop's trips are independent. The inner loop's are not. When the outer latch
// is empty and is removed, its llvm.loop must not end up on the branch that is also the inner back edge.
// prints: 40 40
#include <stdio.h>

__attribute__((noinline)) void count(int *rows, const int *key, int n, int m) {
  int i = 0;
#pragma clang loop vectorize(assume_safety)
  while (i < n) {
    int *row = rows + 64 * i++;
    for (int j = 0;;) {
      row[key[j]] += 1;
      if (++j >= m) break;
    }
  }
}

int rows[128], key[40];

int main(void) {
  count(rows, key, 2, 40);
  printf("%d %d\n", rows[0], rows[64]);
}
