/* Loops of each kind that the vectorisers and the unroller take, run for every small length and overlap. */
#include <stdio.h>
#include <string.h>
#define KERNEL __attribute__((noinline)) static

typedef unsigned char byte;
static unsigned a[256], hash;
static byte bytes[512];
static float f[256];

KERNEL void add(unsigned *out, unsigned *in, int n) { for (int i = 0; i < n; i++) out[i] += in[i] * 3; }
KERNEL void backwards(unsigned *out, unsigned *in, int n) { for (int i = n; i-- > 0;) out[i] = in[i] ^ i; }
KERNEL void average(byte *out, byte *x, byte *y, int n) { for (int i = 0; i < n; i++) out[i] = (x[i] + y[i] + 1) >> 1; }
KERNEL void pairs(unsigned *out, unsigned *in, int n) { for (int i = 0; i < n; i++) out[i] = in[2 * i] - in[2 * i + 1]; }
KERNEL void spread(unsigned *out, unsigned *in, int n) { for (int i = 0; i < n; i++) out[2 * i] = in[i], out[2 * i + 1] = ~in[i]; }
KERNEL void deltas(unsigned *out, unsigned *in, int n) {
  unsigned before = 7;
  for (int i = 0; i < n; i++) { unsigned now = in[i]; out[i] = now - before; before = now; }
}
KERNEL void running(unsigned *out, unsigned *in, int n) { for (int i = 0; i < n; i++) out[i + 1] = out[i] + in[i]; }
KERNEL void sometimes(unsigned *out, unsigned *in, int n) { for (int i = 0; i < n; i++) if (in[i] & 4) out[i] = 1000 / (in[i] & 15); }
KERNEL void butterfly(unsigned *restrict out, unsigned *restrict in) {
  out[0] = in[0] + in[4], out[1] = in[1] - in[5], out[2] = in[2] + in[6], out[3] = in[3] - in[7];
}
KERNEL unsigned folds(unsigned *in, int n) {
  unsigned sum = 1, most = 0, any = 3;
  for (int i = 0; i < n; i++) sum += in[i] & 1 ? in[i] : 0, most = in[i] > most ? in[i] : most, any = in[i] % 64 == 0 ? 5 : any;
  return sum ^ most ^ any;
}
KERNEL void axpy(float *y, float *x, float k, int n) { for (int i = 0; i < n; i++) y[i] = y[i] * 0.5f + k * x[i]; }

static void mix(const void *data, size_t size) { for (size_t i = 0; i < size; i++) hash = hash * 31 + ((const byte *)data)[i]; }

int main(void) {
  void (*kernels[])(unsigned *, unsigned *, int) = {add, backwards, pairs, spread, deltas, running, sometimes};
  for (int n = 0; n < 70; n += n < 20 ? 1 : 7)
    for (int gap = -10; gap <= 90; gap += gap < 10 ? 1 : 40) {
      for (int i = 0; i < 256; i++) a[i] = hash + i * 2654435761u, f[i] = i % 7, bytes[i] = a[i] >> 9;
      for (int k = 0; k < 7; k++) kernels[k](a + 20 + gap, a + 20, n);
      average(bytes + 20 + gap, bytes + 20, bytes + 200, n);
      axpy(f + 20 + gap, f + 20, 2, n);
      butterfly(a + 240, a + n);
      hash += folds(a + 20 + gap, n);
      mix(a, sizeof a), mix(f, sizeof f), mix(bytes, sizeof bytes);
    }
  printf("%x\n", hash);
}
