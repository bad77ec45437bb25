// Formats integers, strings and floats with {fmt}.
#include "workload.h"
#define FMT_HEADER_ONLY
#include <fmt/format.h>

int main() {
  fmt::memory_buffer line;
  for (int i = 0; i < 40000; i++) {
    char word[16];
    random_word(word, 1 + i % 12);
    int n = next_random();
    double x = next_random() / 977.0;
    line.clear();
    fmt::format_to(fmt::appender(line), "{:<14}|{:8}|{:#x}|{}|{:.3f}|{}|{:e}", word, n, n, 1ll * n * n, x, 1 / (x + 1), x * x);
    mix(line.end() - 8, 8);
  }
  return finish();
}
