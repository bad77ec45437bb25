// POSIX and glibc set errno to ENOMEM when an allocation fails, so errno must be read again after the call.
// prints: 1
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

void *volatile kept;
volatile size_t huge = (size_t)-1 / 2;

int main(void) {
  errno = 0;
  void *p = malloc(huge);
  int error = errno;
  kept = p;
  printf("%d\n", error == ENOMEM);
}
