// Without SSE, a 16-byte vector is passed in other places than with it. A function that makes
// such a call must not be inlined into one that has SSE, because the callee still expects the old way.
// prints: 424242
#include <stdio.h>

typedef int four __attribute__((vector_size(16)));
#define NO_SSE __attribute__((target("general-regs-only")))

NO_SSE __attribute__((noinline)) int third(four v) { return v[2]; }
NO_SSE static int round_trip(int x) { return third((four){0, 0, x, 0}); }

int main(void) {
  volatile int x = 424242;
  printf("%d\n", round_trip(x));
}
