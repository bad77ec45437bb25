struct list { int length; int *items; };
static int table[10];

void by_three(int *a, int lo, int hi) {
  for (int i = lo; i < hi; i += 3) a[i] = i;
}

void clear_rows(int (*rows)[64], long n) {
  for (long r = 0; r < n; r++)
    for (int c = 0; c < 64; c++) rows[r][c] = 0;
}

void bound_in_memory(struct list *l) {
  for (int i = 0; i < l->length; i++) l->items[i] = 0;
}

void histogram(int *counts, const int *keys, int n) {
  for (int i = 0; i < n; i++) counts[keys[i]]++;
}

float total(const float *x, int n) {
  float sum = 0;
  for (int i = 0; i < n; i++) sum += x[i];
  return sum;
}

void narrow(volatile int *port, int n) {
  for (unsigned char i = 0; i < n; i++) *port = i;
}

int overrun(void) {
  for (int i = 0; i <= 10; i++) table[i] += i;
  return table[3];
}
