#include "support.h"

Generator<long> fibonacci() {
  for (long a = 0, b = 1;; b += a, a = b - a) co_yield a;
}

Generator<long> evens(Generator<long> source, int limit) {
  while (source.next() && limit > 0)
    if (source.value() % 2 == 0) limit--, co_yield source.value();
}

Generator<long> tree(int depth, long label) {
  if (depth == 0) co_return;
  for (auto left = tree(depth - 1, 2 * label); left.next();) co_yield left.value();
  co_yield label;
  for (auto right = tree(depth - 1, 2 * label + 1); right.next();) co_yield right.value();
}

struct Big { long words[6]; };

// The argument is passed on the stack, and a pointer walks through its copy.
Generator<long> words(Big big, double scale) {
  for (long *p = big.words; p != big.words + 6; p++) co_yield long(*p * scale);
}

// Only the pointer in the table leads to the variables after the first suspension.
long *table[2];
Generator<long> escaped() {
  long first = 7, second[3] = {8, 9, 10};
  table[0] = &first, table[1] = &second[1];
  co_yield 0;
  co_yield *table[0] + table[1][1];
}

void show(Generator<long> g) {
  for (; g.next(); scribble()) printf("%ld ", g.value());
  printf("\n");
}

int main() {
  show(evens(fibonacci(), 6));
  show(tree(3, 1));
  show(words({1, 2, 3, 4, 5, 6}, 2.5));
  show(escaped());
  for (int round = 0; round < 3; round++) {
    long sum = 0;
    for (auto g = fibonacci(); g.next() && g.value() < 100 << round;) sum += g.value();
    printf("%ld ", sum);
  }
  printf("\n");
}
