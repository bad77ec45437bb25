/* Three loops for gyre: one has a closed form, one vectorises, and one does neither. */
#include <stdio.h>

unsigned long sum_of_squares(unsigned n) {
  unsigned long sum = 0;
  for (unsigned long i = 0; i < n; i++) sum += i * i;
  return sum;
}

void scale(int *out, const int *in, int lo, int hi, int factor) {
  for (int i = lo; i < hi; i++) out[i] = in[i] * factor;
}

int length(const int *a) {
  int n = 0;
  while (a[n] != 0) n++;
  return n;
}

int main(void) {
  int a[100], b[100];
  for (int i = 0; i < 100; i++) a[i] = 99 - i;
  scale(b, a, 0, 100, 3);
  printf("%lu %d %d\n", sum_of_squares(1000), b[1], length(b));
  return 0;
}
