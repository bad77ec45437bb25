// Each paragraph is one case. "want" matches its loops' outcomes and hints, or is "none" if there is to be no hint.
#include <math.h>
#include <stddef.h>
#include <stdio.h>
struct image { unsigned char *pixels; int count; };
struct mesh { float *x, *y; int *to; int n; };
float A[4096], B[4096], C[4096], M[128][128], N[128][128];
int limit, index_of[4096];

// want: with -fassociative-math -fno-signed-zeros .*; or with #pragma clang loop vectorize\(enable\)
float sum(const float *a, int n) {
  float s = 0;
  for (int i = 0; i < n; i++) s += a[i];
  return s;
}

// want: associative
double dot(const double *a, const double *b, int n) {
  double s = 0;
  for (int i = 0; i < n; i++) s += a[i] * b[i];
  return s;
}

// want: associative
float product(void) {
  float p = 1;
  for (int i = 0; i < 4096; i++) p *= A[i];
  return p;
}

// want: associative
float sum_of_positives(void) {
  float s = 0;
  for (int i = 0; i < 4096; i++) if (A[i] > 0) s += A[i];
  return s;
}

// want: associative
void sum_in_memory(float *total, const float *a, int n) {
  for (int i = 0; i < n; i++) *total += a[i];
}

// want: associative
void ramp(float *a, int n) {
  float x = 0;
  for (int i = 0; i < n; i++) { a[i] = x; x += 0.1f; }
}

// want: with -fno-math-errno: vectorised with 4 lanes
void roots(float *a, int n) {
  for (int i = 0; i < n; i++) a[i] = sqrtf(a[i]);
}

// want: -fno-math-errno -fveclib=libmvec
void sines(double *a, int n) {
  for (int i = 0; i < n; i++) a[i] = sin(a[i]);
}

// want: -fno-math-errno -fveclib=libmvec -fassociative-math
float partition(const float *a, int n) {
  float z = 0;
  for (int i = 0; i < n; i++) z += expf(a[i]);
  return z;
}

// want: -march=x86-64-v2: vectorised
void floors(float *a, int n) {
  for (int i = 0; i < n; i++) a[i] = floorf(a[i] * 3 + 1) * 2;
}

// want: -fno-math-errno -fassociative-math
float length(const float *x, const float *y, int n) {
  float s = 0;
  for (int i = 0; i < n; i++) s += sqrtf(x[i] * y[i]);
  return s;
}

// want: restrict on out \(
void gather(float *out, const float *table, const int *at, int n) {
  for (int i = 0; i < n; i++) out[i] = table[at[i]] * out[i] * out[i] + out[i] / 3;
}

// want: none
void histogram(int *keys, int *counts, int n) {
  for (int i = 0; i < n; i++) counts[keys[i]]++;
}

// want: none
void histogram_with_restrict(int *restrict keys, int *restrict counts, int n) {
  for (int i = 0; i < n; i++) counts[keys[i]]++;
}

// want: none
void prefix(float *a, int n) {
  for (int i = 1; i < n; i++) a[i] = a[i - 1] * a[i];
}

// want: none
void show(int *a) {
  for (int i = 0; i < 100000; i++) printf("%d\n", a[i]);
}

// want: none
float horner(const float *c, int n, float t) {
  float x = 0;
  for (int i = 0; i < n; i++) x = x * t + c[i];
  return x;
}

// want: none
int chase(const int *next, int at) {
  int steps = 0;
  while (at >= 0) at = next[at], steps++;
  return steps;
}

// want: none
int compress(float *restrict out, const float *restrict in, int n) {
  int kept = 0;
  for (int i = 0; i < n; i++) if (in[i] > 0) out[kept++] = in[i];
  return kept;
}

// want: restrict on im
void brighten(struct image *im) {
  for (int i = 0; i < im->count; i++) im->pixels[i] += 10;
}

// want: a local copy of current->count and current->pixels,
struct image *current;
void invert(void) {
  for (int i = 0; i < current->count; i++) current->pixels[i] = ~current->pixels[i];
}

// want: a local copy of limit,
void up_to_limit(int *a) {
  for (int i = 0; i < limit; i++) a[i] *= 3;
}

// want: assume_safety
void pull(struct mesh *m) {
  for (int i = 0; i < m->n; i++) m->x[i] = m->y[m->to[i]] / m->x[i] + m->x[i] * m->x[i];
}

// want: ptrdiff_t as the type of i: its trips can be counted
void narrow(volatile int *port, int n) {
  for (unsigned char i = 0; i < n; i++) *port = i;
}

// want: ptrdiff_t as the type of i: its trips can be counted
void inclusive(volatile int *port, unsigned n) {
  for (unsigned i = 0; i <= n; i += 3) *port = i;
}

// want: < in place of != in its test: its trips can be counted
void by_pairs(volatile int *port, unsigned long n) {
  for (unsigned long i = 0; i != (n & 0xffff); i += 2) { if (*port) continue; *port = 1; }
}

// want: x86-64-v3
void wrapped_index(float *restrict a, const float *restrict b, unsigned n, unsigned k) {
  for (unsigned i = 0; i < n; i++) a[i] = b[i + k] + 1;
}

// want: __builtin_assume_dereferenceable\(a, n \* sizeof \*a\)
int find(const int *a, int n, int key) {
  for (int i = 0; i < n; i++) if (a[i] == key) return i;
  return -1;
}

// want: __builtin_assume_dereferenceable\(a, .* and __builtin_assume_dereferenceable\(b,
size_t mismatch(const char *a, const char *b, size_t n) {
  size_t i;
  for (i = 0; i < n; i++) if (a[i] != b[i]) break;
  return i;
}

// want: always_inline\)\) on squash
__attribute__((noinline)) static float squash(float x) { return x / (1 + x * x); }
void activate(float *a, int n) {
  for (int i = 0; i < n; i++) a[i] = squash(a[i]);
}

// want: -march=x86-64-v3: vectorised with 8 lanes
void scale(float *a, int n) {
  for (int i = 0; i < n; i++) a[i] *= 2;
}

// want: -march=x86-64-v3
void clip_some(void) {
  for (int i = 0; i < 4096; i++) if (B[i] > 0) A[i] = B[i];
}

// want: -march=x86-64-v
void products_of_longs(long *a, const long *b, int n) {
  for (int i = 0; i < n; i++) a[i] = a[i] * b[i] * b[i];
}

// want: -march=x86-64-v3
void shifts(unsigned *a, const unsigned *by, int n) {
  for (int i = 0; i < n; i++) a[i] = a[i] << by[i];
}

// want: -O3: interchanged
void by_columns(void) {
  for (int j = 0; j < 128; j++)
    for (int i = 1; i < 128; i++) M[i][j] = M[i - 1][j] + N[i][j];
}

// want: -O3: .*vectorised
void multiply(int n, float c[restrict n][n], float a[restrict n][n], float b[restrict n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      float s = 0;
      for (int k = 0; k < n; k++) s += a[i][k] * b[k][j];
      c[i][j] = s;
    }
}

// want: -O3: vectorised
void partly(void) {
  for (int i = 1; i < 4096; i++) {
    index_of[i] = index_of[i - 1] ^ (index_of[i] + 1);
    B[i] = (C[i] * C[i] + A[i]) / (C[i] + 2) + A[i] * A[i] * A[i];
  }
}

// want: none
void reverse_in_place(float *a, long n) {
  for (long i = 0; i < n; i++) a[i] = a[n - 1 - i] + 1;
}

// want: treats NaNs
float largest(const float *a, int n) {
  float best = a[0];
  for (int i = 0; i < n; i++) if (a[i] > best) best = a[i];
  return best;
}

// want: none
void running_maximum(float *restrict out, const float *restrict a, int n) {
  float best = 0;
  for (int i = 0; i < n; i++) out[i] = best = a[i] > best ? a[i] : best;
}

// want: restrict on a
void scatter(float *a, const float *b, const int *at, int n) {
  for (int i = 0; i < n; i++) a[at[i]] = b[i] / (b[i] * b[i] + 1);
}

// want: x86-64-v3
void every_third(int *a, int n) {
  for (int i = 0; i < n; i += 3) a[i] = a[i] * 5 + 1;
}

// want: x86-64-v3
void counted_in_memory(int *count, const int *a, int n) {
  for (int i = 0; i < n; i++) *count += a[i] > 0;
}

// want: a local copy of
void copy_bytes(struct image *to, const struct image *from) {
  for (int i = 0; i < from->count; i++) to->pixels[i] = from->pixels[i];
}

// want: x86-64-v3
void to_integers(long *a, const double *b, int n) {
  for (int i = 0; i < n; i++) a[i] = b[i];
}

// want: dereferenceable
void stop_at_negative(float *a, const float *b, int n) {
  for (int i = 0; i < n; i++) { if (b[i] < 0) break; a[i] += b[i]; }
}

// want: associative
void mean_and_variance(const float *a, int n, float *out) {
  float s = 0, q = 0;
  for (int i = 0; i < n; i++) s += a[i], q += a[i] * a[i];
  out[0] = s, out[1] = q;
}

// want: associative
void rows(float **m, float *out, int n) {
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) out[r] += m[r][c];
}

// want: x86-64-v2
void diagonal(void) {
  for (int i = 0; i < 128; i++) M[i][i] += N[i][i] * C[i];
}

// want: none
void ahead(float *a, int k, int n) {
  for (int i = 0; i < n; i++) a[i] = a[i + k] + a[2 * i];
}

// want: none
__attribute__((target("arch=core2"))) void for_one_processor(float *a, int n) {
  for (int i = 0; i < n; i++) a[i] *= 2;
}
