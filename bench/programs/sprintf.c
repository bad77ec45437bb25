/* Formats integers, strings and floats with stb_sprintf. */
#include "workload.h"
#define STB_SPRINTF_IMPLEMENTATION
#include <stb/stb_sprintf.h>

int main(void) {
  for (int i = 0; i < 60000; i++) {
    char line[200], word[16];
    random_word(word, 1 + i % 12);
    int n = next_random();
    double x = next_random() / 977.0;
    int length = stbsp_snprintf(line, sizeof line, "%-14s|%8d|%#x|%'lld|%.3f|%g|%e", word, n, n, (long long)n * n, x, 1 / (x + 1), x * x);
    mix(line + length - 8, 8);
  }
  return finish();
}
