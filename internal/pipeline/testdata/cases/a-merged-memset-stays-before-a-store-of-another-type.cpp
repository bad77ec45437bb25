// Placement new may reuse storage for another type. Stores that are gathered into one memset
// must not be delayed past it on the word of their type tags, or they wipe the new object.
// prints: 1.5
#include <cstdio>
#include <cstdlib>
#include <new>

__attribute__((noinline)) double *build(long *slots, void *where) {
  slots[0] = 0;
  double *made = new (where) double(1.5);
  slots[1] = 0;
  slots[2] = 0;
  slots[3] = 0;
  return made;
}

int main() {
  void *volatile block = std::malloc(4 * sizeof(long));
  std::printf("%g\n", *build(static_cast<long *>(block), block));
}
