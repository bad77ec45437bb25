/* Each kernel prints one line: its name, a hash of its result, and the CPU seconds that it took. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define KERNEL __attribute__((noinline))
/* What is not under test stays the same on both sides, and hides its constants from the optimiser. */
#define UNTOUCHED __attribute__((noinline, optnone)) static

UNTOUCHED int hidden(int n) { return n; }

UNTOUCHED uint32_t draw(void) {
  static uint32_t state = 2463534242;
  state ^= state << 13, state ^= state >> 17, state ^= state << 5;
  return state >> 1;
}

/* FILLED(float, n, draw() % 9) is a new array of n floats. */
#define FILLED(type, n, element) ({                                   \
    type *array = (type *)malloc((size_t)(n) * sizeof(type));         \
    for (size_t at = 0; at < (size_t)(n); at++) array[at] = (element); \
    array;                                                            \
  })

UNTOUCHED void finish(const char *name, clock_t start, const void *result, size_t bytes) {
  double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
  uint32_t hash = 2166136261;
  for (size_t at = 0; at < bytes; at++) hash = (hash ^ ((const uint8_t *)result)[at]) * 16777619;
  printf("%s %08x %f\n", name, hash, seconds);
}

/* Runs some statements, which may read `round`, and hashes the first count elements of result. */
#define MEASURE(name, rounds, result, count, ...) do {      \
    clock_t start = clock();                                \
    for (int round = 0; round < (rounds); round++) {        \
      __VA_ARGS__;                                          \
      __asm__ volatile("" ::: "memory");                    \
    }                                                       \
    finish(name, start, result, (count) * sizeof *(result)); \
  } while (0)
