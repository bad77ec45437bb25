// Loops in the manner of a vectoriser's test suite. Each paragraph is one case.
#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#define N 8000
#define R 200
float a[N], b[N], c[N], d[N], e[N], aa[R][R], bb[R][R], cc[R][R];
int at[N], count;
float *xp, *yp, total;

void odd_from_even(void) {
  for (int i = 1; i < N; i += 2) a[i] = a[i - 1] * b[i];
}

void backwards_carried(void) {
  for (int i = N - 2; i >= 0; i--) a[i] = a[i + 1] - b[i];
}

void mirrored(void) {
  for (int i = 0; i < N; i++) a[i] = a[N - 1 - i] * b[i];
}

void from_the_middle(void) {
  for (int i = 0; i < N; i++) a[i] = a[N / 2] + b[i];
}

void triangle(void) {
  for (int i = 0; i < R; i++)
    for (int j = 0; j < i; j++) aa[i][j] = aa[j][i] * bb[i][j];
}

void substitution(void) {
  for (int j = 0; j < R; j++)
    for (int i = j + 1; i < R; i++) a[i] -= aa[j][i] * a[j];
}

void down_columns(void) {
  for (int i = 0; i < R; i++)
    for (int j = 0; j < R; j++) aa[j][i] = bb[j][i] * cc[j][i];
}

void wavefront(void) {
  for (int i = 1; i < R; i++)
    for (int j = 1; j < R; j++) aa[i][j] = (aa[i - 1][j] + aa[i][j - 1]) * 0.5f;
}

void stepped(int first, int step) {
  for (int i = first; i < N; i += step) a[i] += b[i];
}

void conditional_counter(void) {
  int j = 0;
  for (int i = 0; i < N / 2; i++) { a[j++] = b[i]; if (c[i] > 0) a[j++] = c[i]; }
}

void either_array(void) {
  for (int i = 0; i < N; i++) { if (b[i] < 0) a[i] += b[i] * c[i]; else d[i] = e[i] * c[i]; }
}

void three_ways(void) {
  for (int i = 0; i < N; i++) switch (at[i]) { case 1: a[i] += b[i]; break; case 2: a[i] += c[i]; break; case 3: a[i] += d[i]; }
}

void two_recurrences(void) {
  for (int i = 1; i < N; i++) { a[i] += c[i] * d[i]; b[i] = b[i - 1] + a[i] + d[i]; }
}

void recurrence_in_the_middle(void) {
  for (int i = 1; i < N; i++) { a[i] += b[i] / c[i]; e[i] = e[i - 1] * 2; a[i] -= b[i] / d[i]; }
}

float sum_and_store(void) {
  float s = 0;
  for (int i = 0; i < N; i++) { a[i] = c[i] + d[i]; s += a[i]; b[i] = c[i] + e[i]; s += b[i]; }
  return s;
}

void sum_into_global(void) {
  for (int i = 0; i < N; i++) total += a[i] * b[i];
}

float running_sum(void) {
  float s = 0;
  for (int i = 0; i < N; i++) { s += a[i]; b[i] = s; }
  return s;
}

float largest_magnitude(int step) {
  float m = 0;
  for (int i = 0, k = 0; i < R; i++, k += step) if (fabsf(a[k]) > m) m = fabsf(a[k]);
  return m;
}

float smallest(void) {
  float m = a[0];
  for (int i = 0; i < N; i++) m = fminf(m, a[i]);
  return m;
}

float second_largest(void) {
  float m = 0, n = 0;
  for (int i = 0; i < N; i++) { if (a[i] > m) n = m, m = a[i]; else if (a[i] > n) n = a[i]; }
  return n;
}

float unrolled_by_hand(void) {
  float s = 0;
  for (int i = 0; i < N; i += 4) s += a[i] * b[i] + a[i + 1] * b[i + 1] + a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3];
  return s;
}

void indirect_load(void) {
  for (int i = 0; i < N; i++) a[i] += b[at[i]];
}

void indirect_store(int *p) {
  for (int i = 0; i < N; i++) a[p[i]] = b[i] + c[i] * d[i];
}

void indirect_update(void) {
  for (int i = 0; i < N; i++) a[at[i]] += b[i];
}

float sparse_dot(const int *p) {
  float s = 0;
  for (int i = 0; i < N; i++) s += a[i] * b[p[i]];
  return s;
}

void half_speed(void) {
  for (int i = 0; i < N; i++) a[i] = b[i] + c[i / 2] * d[i];
}

void global_pointers(void) {
  for (int i = 0; i < count; i++) xp[i] = yp[at[i]] * a[i] + a[i] / b[i];
}

void trigonometry(void) {
  for (int i = 0; i < N; i++) a[i] = sinf(b[i]) + cosf(c[i]);
}

void powers(float p) {
  for (int i = 0; i < N; i++) a[i] = powf(b[i], p);
}

void rounded(void) {
  for (int i = 0; i < N; i++) at[i] = lrintf(b[i]);
}

void may_exit(void) {
  for (int i = 0; i < N; i++) { if (d[i] < 0) exit(1); a[i] += b[i] * c[i]; }
}

void until_larger(void) {
  for (int i = 0; i < N; i++) { a[i] += b[i] * c[i]; if (c[i] > b[i]) break; }
}

void shifted(int m) {
  for (int i = 0; i < N / 2; i++) a[i + m] = a[i] + b[i];
}

void pack(void) {
  int j = 0;
  for (int i = 0; i < N; i++) if (b[i] > 0) a[j++] = b[i];
}

void unpack(void) {
  int j = 0;
  for (int i = 0; i < N; i++) if (a[i] > 0) a[i] = b[j++];
}

void packed_triangle(void) {
  for (int i = 0; i < 100; i++)
    for (int j = i, k = i * (i + 1) / 2; j < 100; k += ++j) a[k] += bb[j][i];
}

void by_fives(void) {
  for (int i = 0; i < N - 5; i += 5) a[i + 1] = a[i] * b[i];
}

void unsigned_rows(float *restrict out, const float *restrict in, unsigned w, unsigned h) {
  for (unsigned y = 0; y < h; y++)
    for (unsigned x = 0; x < w; x++) out[y * w + x] = in[x * h + y] * 2;
}

void unsigned_pairs(float *restrict out, const float *restrict in, unsigned n) {
  for (unsigned i = 0; i <= n; i++) out[i] = in[2 * i] + in[2 * i + 1];
}

void short_counter(int *p, int n) {
  for (short i = 0; i < n; i += 3) p[i / 3] = i;
}

void clamped(float *out, const float *in, int n) {
  for (int i = 0; i < n; i++) out[i] = in[i > 0 ? i - 1 : 0] + in[i] + in[i < n - 1 ? i + 1 : n - 1];
}

void divided(int *p, const int *q, int n) {
  for (int i = 0; i < n; i++) p[i] /= q[i];
}

size_t length(const int *p) {
  size_t n = 0;
  while (p[n] != -1) n++;
  return n;
}

int first_by_pointer(const int *p, const int *end, int key) {
  for (; p < end; p++) if (*p == key) return 1;
  return 0;
}

void complex_product(double *re, double *im, const double *w, int n) {
  for (int i = 0; i < n; i++) { double t = re[i] * w[2 * i] - im[i] * w[2 * i + 1]; im[i] = re[i] * w[2 * i + 1] + im[i] * w[2 * i]; re[i] = t; }
}

void float_counter(float *out, float limit) {
  for (float x = 0; x < limit; x += 0.25f) *out++ = x * x;
}
