// Signed overflow is undefined in C, but real programs lean on it, and after opt they print the wrapped value.
// Poison is a legal result and a useless one: an operation on constants folds to the bits that the machine would give.
// prints: -896987621 184
#include <stdio.h>
static int next(int seed) { return seed * 1103515245 + 12345; }
int main(void) {
  int first = next(42);
  printf("%d %d\n", first, next(first) & 255);
}
