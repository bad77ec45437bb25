/* Single loops that a plain vectoriser cannot take. */
#include "timing.h"

static uint16_t ports[2048];

KERNEL int find_port(uint16_t port) {
  for (int i = 0; i < 2048; i++)
    if (ports[i] == port) return i;
  return -1;
}

KERNEL long last_greatest(const int16_t *level, long n) {
  long where = 0;
  int16_t best = level[0];
  for (long i = 1; i < n; i++)
    if (level[i] >= best) best = level[i], where = i;
  return where;
}

KERNEL int nearest(const float *x, const float *y, int n, float px, float py) {
  int which = -1;
  float least = 1e30f;
  for (int i = 0; i < n; i++) {
    float d = (x[i] - px) * (x[i] - px) + (y[i] - py) * (y[i] - py);
    if (d < least) least = d, which = i;
  }
  return which;
}

KERNEL int cheapest_in_stock(const int *price, const int *stock, int n) {
  int best = 1 << 30;
  for (int i = 0; i < n; i++)
    if (stock[i] > 0 && price[i] < best) best = price[i];
  return best;
}

KERNEL void padded_difference(const int *in, int *out, int n) {
  for (int i = 0; i < n; i++) out[i] = (i + 2 < n ? in[i + 2] : 0) - (i >= 2 ? in[i - 2] : 0);
}

KERNEL void mirror_smooth(const float *restrict in, float *restrict out, int n) {
  for (int i = 0; i < n; i++) {
    int left = i == 0 ? 1 : i - 1, right = i == n - 1 ? n - 2 : i + 1;
    out[i] = in[left] + 2 * in[i] + in[right];
  }
}

KERNEL unsigned ring_write(int *restrict ring, unsigned size, unsigned head, const int *restrict from, int n) {
  for (int i = 0; i < n; i++) {
    ring[head] += from[i];
    if (++head == size) head = 0;
  }
  return head;
}

KERNEL void repeat_key(uint8_t *restrict text, size_t n, const uint8_t *restrict key, size_t length) {
  for (size_t i = 0; i < n; i++) text[i] ^= key[i % length];
}

KERNEL void add_row_bias(float *restrict cells, int n, int width, const float *restrict bias) {
  for (int i = 0; i < n; i++) cells[i] += bias[i / width];
}

KERNEL void quantise(const int *in, int *out, int n, int step) {
  for (int i = 0; i < n; i++) out[i] = in[i] / step;
}

KERNEL void to_buckets(const uint64_t *hashes, uint32_t *bucket, int n, uint64_t buckets) {
  for (int i = 0; i < n; i++) bucket[i] = hashes[i] % buckets;
}

KERNEL uint32_t bernstein(const uint8_t *text, size_t n) {
  uint32_t hash = 5381;
  while (n--) hash = (hash << 5) + hash + *text++;
  return hash;
}

KERNEL void offsets(const uint32_t *restrict lengths, uint32_t *restrict starts, int n) {
  uint32_t next = 0;
  for (int i = 0; i < n; i++) starts[i] = next, next += lengths[i];
}

KERNEL void leapfrog(float *restrict position, float *restrict speed, const float *restrict force, int n) {
  for (int i = 1; i < n; i++) {
    position[i] = position[i] * 0.5f + speed[i - 1];
    speed[i] = force[i] * 0.25f;
  }
}

KERNEL void scale_strided(float *x, int n, long stride, float by) {
  for (int i = 0; i < n; i++) x[i * stride] = x[i * stride] * by + 1;
}

KERNEL void short_sum(int16_t *restrict to, const int16_t *restrict from, int n) {
  for (int i = 0; i < n; i++) to[i] += from[i];
}

int main(void) {
  int n = hidden(3000), answer[1] = {0};
  int *a = FILLED(int, n, draw() % 20000 - 9000), *b = FILLED(int, n, draw() % 5 - 1), *c = FILLED(int, n, 0);
  float *x = FILLED(float, n, draw() % 999 / 7.0f), *y = FILLED(float, n, draw() % 999 / 7.0f), *z = FILLED(float, n, 1);
  int16_t *p = FILLED(int16_t, n, draw()), *q = FILLED(int16_t, n, draw());
  uint8_t *s = FILLED(uint8_t, n, draw()), *t = FILLED(uint8_t, n, draw());
  uint64_t *wide = FILLED(uint64_t, n, draw() * 0x9e3779b97f4a7c15u);
  for (int i = 0; i < 2048; i++) ports[i] = 3 * i;
  MEASURE("find-port", 40000, answer, 1, *answer += find_port(5000 + round % 900));
  MEASURE("last-greatest", 20000, answer, 1, *answer += last_greatest(p, n - round % 11));
  MEASURE("nearest", 10000, answer, 1, *answer += nearest(x, y, n, round % 100, 50));
  MEASURE("cheapest-in-stock", 10000, answer, 1, *answer += cheapest_in_stock(a, b, n - round % 11));
  MEASURE("padded-difference", 20000, c, n, padded_difference(a, c, n));
  MEASURE("mirror-smooth", 20000, z, n, mirror_smooth(x, z, n));
  MEASURE("ring-write", 10000, c, n, *answer = ring_write(c, n / 3, round % 700, b, n));
  MEASURE("repeat-key", 3001, s, n, repeat_key(s, n, t, n / 25));
  MEASURE("add-row-bias", 3000, z, n, add_row_bias(z, n, n / 30, y));
  MEASURE("quantise", 3000, c, n, quantise(a, c, n, round % 40 + 2));
  MEASURE("to-buckets", 3000, c, n, to_buckets(wide, (uint32_t *)c, n, round + 1009));
  MEASURE("bernstein", 10000, answer, 1, *answer ^= bernstein(s, n - round % 11));
  MEASURE("offsets", 20000, c, n, offsets((uint32_t *)b, (uint32_t *)c, n));
  MEASURE("leapfrog", 20000, z, n, leapfrog(z, y, x, n));
  MEASURE("scale-strided", 20000, z, n, scale_strided(z, n, n / 3000, 0.5f));
  MEASURE("short-sum", 5000000, p, 32, short_sum(p, q, n / 1000 + round % 24));
}
