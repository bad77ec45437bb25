// A pointer is passed alike with and without SSE, but a double is not. So a pointer
// parameter may only become a value if the caller and the callee would pass it in the same way.
// passes: default<O3>
// prints: 11
#include <stdio.h>

__attribute__((noinline)) static int quadruple(const double *p) { return *p * 4; }
__attribute__((noinline, target("general-regs-only"))) int integer_only(const double *p) { return quadruple(p) + 1; }

int main(void) {
  double value = 2.5;
  double *volatile p = &value;
  volatile double other = *p * 100;
  printf("%d\n", integer_only(p));
}
