// No frame here need be allocated: each lies on the stack, or in the frame of the generator that uses it.
#include "support.h"

[[gnu::noinline]] void check(int n) { if (n == 4) throw n; }

static Generator<int> upTo(int n) {
  Noisy local(1);
  for (int i = 0; i < n; i++) check(i), co_yield i;
}

static Generator<int> odd(int n) {
  for (auto g = upTo(n); g.next();)
    if (g.value() % 2) co_yield g.value();
}

[[gnu::noinline]] void take(int n, int wanted) {
  for (auto g = odd(n); wanted-- > 0 && g.next(); scribble()) printf("%d ", g.value());
}

int main() {
  for (int n : (int[]){3, 9})
    for (int wanted : (int[]){0, 1, 5}) try {
        take(n, wanted);
        printf("| ");
      } catch (int e) {
        printf("caught %d", e);
      }
  printf("\n");
}
