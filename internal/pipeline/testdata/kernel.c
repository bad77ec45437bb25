void convolve(float *restrict out, const float *in, const float *taps, int n) {
  for (int i = 0; i < n; i++) {
    float sum = 0;
    for (int k = 0; k < 5; k++) sum += in[i + k] * taps[k];
    out[i] = sum;
  }
}
