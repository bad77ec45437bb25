#include "support.h"

int peek(const Noisy &n) { return n.id; }

Generator<int> scopes(Noisy argument, bool flag) {
  Noisy first(2);
  co_yield 0;
  {
    Noisy array[2] = {3, 4};
    co_yield 1;
    for (int i = 0; i < 2; i++) {
      Noisy each(5 + i);
      co_yield peek(Noisy(7));
    }
  }
  co_yield flag ? peek(Noisy(8)) : 0;
}

int main() {
  for (int steps = 0; steps <= 6; steps++) {
    {
      auto g = scopes(1, steps % 2);
      for (int i = 0; i < steps; i++) g.next(), scribble();
      printf("| ");
    }
    printf("\n");
  }
}
