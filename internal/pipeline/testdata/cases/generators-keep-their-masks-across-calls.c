// Each generator overflows a signed int, and keeps its state in memory or passes it through a call.
// prints: 3119 139285561 1227849721
#include <stdio.h>

volatile int trips = 6;
static int seed = 7;

static int next(void) { return seed = (seed * 1103515245 + 12345) & 0x7fffffff; }

static int step(int s, int factor) { return (s * factor + 3) & 0x7fffffff; }

__attribute__((noinline)) static int apart(int s) { return (s * 16807 + 11) & 0x7fffffff; }

int main(void) {
  int sum = 0, passed = 1, returned = 1;
  for (int i = 0; i < 6; i++)
    sum += next() % 1000;
  for (int i = 0; i < trips; i++)
    passed = step(passed, 16807), returned = apart(returned);
  printf("%d %d %d\n", sum, passed, returned);
}
