/* Nests in the order in which a textbook writes them. */
#include <math.h>

#include "timing.h"

KERNEL void cholesky(int n, double a[n][n]) {
  for (int j = 0; j < n; j++) {
    for (int k = 0; k < j; k++) a[j][j] -= a[j][k] * a[j][k];
    a[j][j] = sqrt(a[j][j]);
    for (int i = j + 1; i < n; i++) {
      double s = a[i][j];
      for (int k = 0; k < j; k++) s -= a[i][k] * a[j][k];
      a[i][j] = s / a[j][j];
    }
  }
}

KERNEL void doolittle(int n, const double *a, double *l, double *u) {
  for (int i = 0; i < n; i++) {
    for (int j = i; j < n; j++) {
      double s = 0;
      for (int k = 0; k < i; k++) s += l[i * n + k] * u[k * n + j];
      u[i * n + j] = a[i * n + j] - s;
    }
    for (int j = i + 1; j < n; j++) {
      double s = 0;
      for (int k = 0; k < i; k++) s += l[j * n + k] * u[k * n + i];
      l[j * n + i] = (a[j * n + i] - s) / u[i * n + i];
    }
  }
}

KERNEL void gram_schmidt(int m, int n, double a[m][n], double q[m][n], double r[n][n]) {
  for (int k = 0; k < n; k++) {
    double norm = 0;
    for (int i = 0; i < m; i++) norm += a[i][k] * a[i][k];
    r[k][k] = sqrt(norm);
    for (int i = 0; i < m; i++) q[i][k] = a[i][k] / r[k][k];
    for (int j = k + 1; j < n; j++) {
      r[k][j] = 0;
      for (int i = 0; i < m; i++) r[k][j] += q[i][k] * a[i][j];
      for (int i = 0; i < m; i++) a[i][j] -= q[i][k] * r[k][j];
    }
  }
}

KERNEL void jacobi(int steps, int n, double a[n][n], double b[n][n]) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < n - 1; j++) b[i][j] = 0.25 * (a[i - 1][j] + a[i + 1][j] + a[i][j - 1] + a[i][j + 1]);
    for (int i = 1; i < n - 1; i++)
      for (int j = 1; j < n - 1; j++) a[i][j] = 0.25 * (b[i - 1][j] + b[i + 1][j] + b[i][j - 1] + b[i][j + 1]);
  }
}

/* One tridiagonal system in each column. */
KERNEL void implicit_columns(int rows, int cols, float *restrict u, float *restrict pivot) {
  for (int x = 0; x < cols; x++) {
    for (int y = 1; y < rows; y++) {
      pivot[y * cols + x] = 1 / (4 - pivot[(y - 1) * cols + x]);
      u[y * cols + x] = (u[y * cols + x] + u[(y - 1) * cols + x]) * pivot[y * cols + x];
    }
    for (int y = rows - 2; y >= 0; y--) u[y * cols + x] += pivot[y * cols + x] * u[(y + 1) * cols + x];
  }
}

KERNEL void covariance(size_t samples, size_t n, const double *data, const double *mean, double *cov) {
  for (size_t i = 0; i < n; i++)
    for (size_t j = 0; j <= i; j++) {
      double s = 0;
      for (size_t k = 0; k < samples; k++) s += (data[k * n + i] - mean[i]) * (data[k * n + j] - mean[j]);
      cov[i * n + j] = s / (samples - 1);
    }
}

KERNEL void row_deviations(int rows, int cols, const float *data, float *deviation) {
  for (int i = 0; i < rows; i++) {
    float mean = 0, squares = 0;
    for (int j = 0; j < cols; j++) mean += data[i * cols + j];
    mean /= cols;
    for (int j = 0; j < cols; j++) squares += (data[i * cols + j] - mean) * (data[i * cols + j] - mean);
    deviation[i] = squares / cols;
  }
}

KERNEL void autocorrelation(int n, int lags, const double *x, double *r) {
  for (int lag = 0; lag < lags; lag++) {
    r[lag] = 0;
    for (int i = 0; i < n - lag; i++) r[lag] += x[i] * x[i + lag];
  }
}

struct image {
  int width, height;
  uint8_t *pixels;
};

KERNEL void dilate(const struct image *in, struct image *out, int size) {
  for (int y = 0; y < out->height; y++)
    for (int x = 0; x < out->width; x++) {
      uint8_t most = 0;
      for (int dy = 0; dy < size; dy++)
        for (int dx = 0; dx < size; dx++) {
          uint8_t pixel = in->pixels[(y + dy) * in->width + x + dx];
          if (pixel > most) most = pixel;
        }
      out->pixels[y * out->width + x] = most;
    }
}

KERNEL void blur_vertically(int height, int width, int radius, const float *weights, const float *in, float *out) {
  for (int y = radius; y < height - radius; y++)
    for (int x = 0; x < width; x++) {
      float s = 0;
      for (int k = -radius; k <= radius; k++) s += weights[k + radius] * in[(y + k) * width + x];
      out[y * width + x] = s;
    }
}

KERNEL void recursive_rows(int height, int width, float pole, float *pixels) {
  for (int y = 0; y < height; y++)
    for (int x = 1; x < width; x++) pixels[y * width + x] += pole * (pixels[y * width + x - 1] - pixels[y * width + x]);
}

/* A matrix whose diagonal outweighs the rest, so that it can be factorised without pivoting. */
UNTOUCHED double *dominant(int n) { return FILLED(double, n * n, at % (n + 1) ? draw() % 100 / 100.0 : 2.0 * n); }

int main(void) {
  int n = hidden(520), side = hidden(1100), all = side * side;
  double *a = dominant(n), *b = dominant(n), *c = FILLED(double, all, draw() % 100), *d = FILLED(double, all, 0), *e = FILLED(double, all, 0);
  float *x = FILLED(float, all, draw() % 100), *y = FILLED(float, all, 0.25f), *z = FILLED(float, all, 0);
  struct image in = {side, side, FILLED(uint8_t, all, draw())}, out = {side - 6, side - 6, FILLED(uint8_t, all, 0)};
  MEASURE("cholesky", 1, a, n * n, cholesky(n, (void *)a));
  MEASURE("doolittle", 1, e, n * n, doolittle(n, b, d, e));
  MEASURE("gram-schmidt", 1, e, n * n, gram_schmidt(n, n, (void *)b, (void *)d, (void *)e));
  MEASURE("jacobi", 1, c, all, jacobi(10, side, (void *)c, (void *)d));
  MEASURE("covariance", 1, e, n * n, covariance(n, n, c, a, e));
  MEASURE("row-deviations", 10, z, side, row_deviations(side, side, x, z));
  MEASURE("autocorrelation", 1, e, n, autocorrelation(50 * side, n, c, e));
  MEASURE("dilate", 2, out.pixels, all, dilate(&in, &out, side / 150));
  MEASURE("blur-vertically", 3, z, all, blur_vertically(side, side, side / 200, y, x, z));
  MEASURE("recursive-rows", 5, z, all, recursive_rows(side, side, 0.3f, z));
  MEASURE("implicit-columns", 3, x, all, implicit_columns(side, side, x, y));
}
