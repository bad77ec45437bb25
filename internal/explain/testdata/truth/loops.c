// Each loop's header has a line of its own, which ends in its brace. See truth_test.go for the comments that stand in it.
#include <stddef.h>
#include <stdint.h>
#include <string.h>

void work(void);
int twice(int x);

struct list { int size; struct { short length, room; } head; int *items; int row[8]; };
int data[4096], limit, grid[16][16];
unsigned cursor;

__attribute__((noinline)) void grow(struct list *list) { list->size += 3; work(); }

void counters(int a, int b) {
  for (int i = a; i < b; i += 3) {
    data[2 * i + 100] = i; // data: &data[2 * i + 100]
  }
  for (int i = b - 1; i >= a; i--) {
    work();
  }
  for (long i = 1; i + 8 <= b; i += 8) {
    work();
  }
  for (unsigned char c = a; c != (unsigned char)b; c++) {
    work();
  }
  for (int i = 0, j = b; i < a && i < 9; i++, j -= 2) {
    data[j + 100] = 0; // data: &data[j + 100]
  }
  unsigned long down = 0;
  while (1) { // at most
    work();
    if (down > 50 || down + 2 <= (a & 7)) break;
    down -= 2;
  }
  for (int x = b; x > 0; x /= 2) {
    work();
  }
  for (unsigned bits = b; bits; bits &= bits - 1) {
    work();
  }
}

void tests_and_breaks(int a, int b) {
  int n = a < 0 ? 0 : a, i = 0;
  unsigned m = b & 31;
  while (n--) {
    work();
  }
  while (m-- > 0) {
    work();
  }
  while (1) {
    work();
    if (i >= b) break;
    i++;
  }
  for (;;) {
    if (++i > a + 20) break;
  }
  do {
    i -= 2;
  } while (i > a);
  for (i = 0; i < 100; i++) {
    if (i == 100 + a * a || i > b) break;
    work();
  }
  for (i = 0; i < 100; i++) {
    if (i > b) break;
  }
  for (i = 0; i < a; i++) { // at most
    if (data[i] == 5) break;
  }
  while (i++ < b) {
    if (i & 1) continue;
    work();
  }
  int odd = 0;
  i = 0;
  while (i < b) {
    if (data[i++ + 100] & 1) {
      odd++;
      continue;
    }
    work();
  }
  data[0] = odd;
}

void names_that_change(int a, int n) {
  int first = n;
  n = twice(n);
  for (int i = first; i < n; i++) {
    work();
  }
  n -= 2;
  a += 3;
  for (int i = a; i <= n; i++) {
    work();
  }
  int was = first;
  first = a;
  a = was;
  for (int i = first; i < a - 1; i++) {
    work();
  }
  if (a > 4) n = 7;
  for (int i = 0; i < n; i++) {
    work();
  }
  {
    int n = a / 3;
    for (int i = n; i < first; i++) {
      work();
    }
  }
  for (int i = twice(a) - 30; i < n; i++) {
    work();
  }
}

void memory(struct list *list, float *out, int a) {
  int old = list->size;
  grow(list);
  while (old < list->size) {
    out[old++ + 20] = 0;
  }
  for (int i = 0; i < list->head.room; i++) {
    list->items[i] += 1; // list->items: &list->items[i]
  }
  int which = a & 7;
  for (int i = list->row[3]; i < list->row[which]; i++) {
    out[i + 20] = 1;
  }
  for (int i = 0; i < 8; i += 2) {
    list->row[i]++; // list->row: &list->row[i]
  }
  for (int i = 0; i < limit; i++) {
    out[i] = 2;
  }
  for (int i = 0; i < list->size; i++) { // if the bound stays
    work();
  }
  for (cursor = 1; cursor < (a & 15); cursor++) {
    out[cursor] = 3;
  }
  int before = list->size;
  list->size = 0;
  work();
  for (int i = 0; i < before; i++) {
    work();
  }
}

void nests(int rows, int columns, int step) {
  for (int tile = 0; tile < rows; tile += 4) {
    for (int i = tile; i < tile + 4 && i < rows; i++) {
      for (int j = i + 1; j < columns; j++) {
        data[j * rows + i] = 0; // data: &data[j * rows + i]
      }
    }
  }
  for (int i = 0; i < 16; i++) {
    for (size_t j = 0; j <= (size_t)i; j++) {
      grid[j][i] = 1; // grid: &grid[j][i]
    }
  }
  for (int i = 0; i < rows; i += step) {
    for (int j = 0; j < rows - 2 * i; j++) {
      work();
    }
  }
}

void pointers(int *p, int *end, size_t n) {
  for (int *q = p; q != end; q++) {
    work();
  }
  for (int *q = p + 1; q < end; q += 2) {
    *q = 0; // q: q
  }
  for (char *byte = (char *)p; byte < (char *)(p + n); byte++) {
    work();
  }
  for (size_t i = n; i-- > 0;) {
    p[i] = 1; // p: &p[i]
  }
  for (size_t i = 0; i < n; i += 4) {
    work();
  }
  for (int *q = p, *stop = data + 40; q < end; q++) { // at most
    if (q == stop || *q == 9) break;
  }
  while (end > p) {
    *--end = 2;
  }
}

int habits(const int *a, const float *x, int n) {
  int sum = 0, least = 99, at = 0, flags = 0, last = 0;
  float horner = 0, product = 1, greatest = 0;
  for (int i = 0; i < n; i++) {
    if (a[i] > 3) sum += last;
    if (a[i] < least) least = a[i], at = i;
    if (x[i] > greatest) greatest = x[i];
    flags |= a[i];
    last = a[i];
    horner = horner * 0.5f + x[i];
    product *= x[i];
  }
  return sum + least + at + flags + horner + product + greatest;
}

void each_pair(int a, int b) {
  static float out[256];
  struct list list = {a, {1, b}, data, {0, 1, b, a, 2, 3, 4, 5}};
  limit = b;
  counters(a, b);
  tests_and_breaks(a, b);
  names_that_change(a, b);
  memory(&list, out, a);
  habits(data, out, b);
  nests(a, b, 1 + (a & 3));
  pointers(data + 40 + a, data + 40 + a + (b & 15), b & 7);
}
