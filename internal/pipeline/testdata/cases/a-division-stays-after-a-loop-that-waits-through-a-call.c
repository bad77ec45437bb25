// A loop that reads an atomic may run for ever, even if the read is in a function that it calls.
// A division after it is then never reached, and must not be hoisted above it, where it traps.
// prints: done
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

atomic_int ready;
volatile int divisor, count = 100;
int results[100];

__attribute__((noinline)) int is_ready(void) { return ready; }

__attribute__((noinline)) void serve(int a, int d, int n) {
  for (int i = 0; i < n; i++) {
    while (!is_ready())
      ;
    results[i] = a / d;
  }
}

static void *worker(void *unused) {
  serve(count, divisor, count);
  return unused;
}

int main(void) {
  pthread_t thread;
  pthread_create(&thread, 0, worker, 0);
  usleep(300000);
  puts("done");
}
