#include "shop.h"

int notes; // common, here and in machine.c
__thread int depth;

static uint32_t state = 12345;
static uint32_t scale(uint32_t x) { return x * 1664525u + 1013904223u; }

uint32_t next_random(void) { return state = scale(state); }

int64_t range_sum(struct range r) {
  int64_t sum = 0;
  for (int64_t i = r.low; i < r.high; i += r.step)
    sum += i ^ (i >> 3);
  return sum;
}

static uint32_t fold(const int *values, size_t count) {
  uint32_t sum = 0;
  for (size_t i = 0; i < count; i++)
    sum += (uint32_t)values[i] * (uint32_t)i;
  return sum;
}
uint32_t checksum(const int *values, size_t count) __attribute__((alias("fold")));

__attribute__((weak)) const char *currency(void) { return "coins"; }

__attribute__((constructor)) static void start(void) { note("numbers"); }
