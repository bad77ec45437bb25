// Each of these overflows a signed int, and prints what it would with wrapping arithmetic.
// prints: 1821367466 80 764711393 -2102132736 1341714958
#include <stdio.h>

volatile int trips = 20;
static int started;

static int mix(int h, int c) { return (h * 31 + c) % 1000000007; }

__attribute__((constructor)) static void start(void) {
  int seed = 9;
  started = seed * 1103515245 + 12345;
}

int main(void) {
  int masked = 42, plain = 12345, hash = 12345, factorial = 1;
  for (int i = 0; i < trips; i++)
    masked = (masked * 65599 + 12345) & 0x7fffffff;
  for (int i = 0; i < trips - 1; i++)
    plain = plain * 1103515245 + 12345;
  for (int i = 0; i < 5000; i++)
    hash = mix(hash, 3);
  for (int i = 1; i <= 20; i++)
    factorial *= i;
  printf("%d %d %d %d %d\n", masked, plain % 100, hash, factorial, started);
}
