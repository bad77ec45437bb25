// A work queue, with much of what C can say.
#include <complex.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef float lanes __attribute__((vector_size(16)));

struct job {
  struct job *next;
  unsigned urgent : 1, tries : 7;
  union { long count; long double weight; };
  char name[12];
};

struct __attribute__((packed)) header { char kind; int length; };

static struct job idle = {.next = &idle, .name = "idle"};
char *idle_name = idle.name + 2;
const struct header greeting __attribute__((section(".greeting"), used)) = {'g', 5};
_Thread_local int depth;
__attribute__((visibility("hidden"))) _Atomic(struct job *) head;
__attribute__((weak)) volatile int stopping;
extern int verbose;

__attribute__((constructor(200))) static void start(void) { atomic_store_explicit(&head, &idle, memory_order_release); }

void push(struct job *restrict job) {
  job->next = atomic_load_explicit(&head, memory_order_relaxed);
  while (!atomic_compare_exchange_weak(&head, &job->next, job))
    __asm__ volatile("" ::: "memory");
  atomic_thread_fence(memory_order_acquire);
  __atomic_fetch_add(&depth, 1, __ATOMIC_RELAXED);
}

void enqueue(struct job *job) __attribute__((alias("push")));

struct job retried(struct job job) {
  job.tries++;
  job.weight = -job.weight * 0.1L;
  return job;
}

int report(const char *format, ...) {
  char line[depth + 80];
  va_list args;
  va_start(args, format);
  vsnprintf(line, sizeof line, format, args);
  va_end(args);
  if (__builtin_expect(stopping, 0)) abort();
  return verbose ? puts(line) : (int)strlen(line);
}

int interpret(const unsigned char *code, int x) {
  static void *const steps[] = {&&stop, &&twice, &&pick};
  goto *steps[*code++];
twice:
  x *= 2;
  goto *steps[*code++];
pick:
  switch (x) {
  case 1: x = report("%d", x); break;
  case -7: case 9: x >>= 1; break;
  }
  goto *steps[*code++];
stop:
  return x;
}

lanes mirror(lanes a, double complex z) { return __builtin_shufflevector(a, -a, 3, 6, 1, 4) * (float)creal(z * z); }

long total(const int *counts, int n) {
  long sum = 0;
#pragma clang loop vectorize(enable) interleave_count(2)
  for (int i = 0; i < n; i++) sum += counts[i];
  return sum;
}
