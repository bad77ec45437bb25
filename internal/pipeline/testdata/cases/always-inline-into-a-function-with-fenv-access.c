// An always_inline function must be inlined into a strictfp caller too.
// This one has no definition anywhere else, so a call that stays does not link.
// prints: 0.75
#include <stdio.h>

extern inline __attribute__((gnu_inline, always_inline)) int twice(int k) { return 2 * k; }

__attribute__((noinline)) double share(double x, int k) {
#pragma STDC FENV_ACCESS ON
  return x / twice(k);
}

int main(void) { printf("%g\n", share(3, 2)); }
