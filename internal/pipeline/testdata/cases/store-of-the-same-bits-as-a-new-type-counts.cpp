// A store that gives reused memory a new type matters even if the bits are the same:
// if it goes, the store before it must no longer claim the old type.
// prints: 0
#include <cstdio>
#include <cstdlib>
#include <new>
struct Free { int uses; };
struct Live { int count; };
__attribute__((noinline)) int recycle(Live *old, void *slot) {
  old->count = 5;
  new (slot) Free{0};
  new (slot) Live{0};
  return std::launder(old)->count;
}
int main() {
  Live *p = new (std::malloc(sizeof(Live))) Live{1};
  std::printf("%d\n", recycle(p, p));
}
