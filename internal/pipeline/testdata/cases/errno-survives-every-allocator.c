// Each allocator that fails sets errno, also from inside a function of the program's whose effects are inferred.
// prints: 1 1 1 1
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

void *volatile kept;
volatile size_t huge = (size_t)-1 / 2;

__attribute__((noinline)) void *allocate(size_t size) { return malloc(size); }

#define FAILS(call) (errno = 0, p = call, error = errno, kept = p, error == ENOMEM)

int main(void) {
  void *p, *small = malloc(1);
  int error;
  printf("%d ", FAILS(calloc(huge, 1)));
  printf("%d ", FAILS(realloc(small, huge)));
  printf("%d ", FAILS(aligned_alloc(16, huge & ~15)));
  printf("%d\n", FAILS(allocate(huge)));
}
