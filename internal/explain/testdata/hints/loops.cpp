// See loops.c.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <vector>

// want: __restrict on a \(
void bump(std::vector<unsigned char> &a) {
  for (std::size_t i = 0; i < a.size(); i++) a[i] += 1;
}

// want: associative
double total(const std::vector<double> &a) {
  return std::accumulate(a.begin(), a.end(), 0.0);
}

// want: -fno-math-errno: vectorised
void roots(std::vector<float> &a) {
  for (float &x : a) x = std::sqrt(x);
}

// want: __restrict on this
struct Buffer { char *data; int size; void mask(char m); };
void Buffer::mask(char m) {
  for (int i = 0; i < size; i++) data[i] &= m;
}

// want: \[\] in place of at\(\)
float lookup(const std::vector<float> &table, const std::vector<int> &keys, float *__restrict out) {
  for (std::size_t i = 0; i < keys.size(); i++) out[i] = out[i] / table.at(keys[i]) + out[i] * out[i];
  return 0;
}

// want: __restrict on out \(
void gather(float *out, const float *table, const int *at, int n) {
  std::transform(at, at + n, out, out, [=](int i, float x) { return table[i] / x + x * x; });
}

// want: none
void count(std::vector<int> &counts, const std::vector<int> &keys) {
  for (int key : keys) counts[key]++;
}
