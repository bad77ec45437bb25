// A compiler may leave out a new-expression's call, but only with that of its delete-expression,
// whatever it can see of the program's own operators.
// prints: 0
#include <cstddef>
#include <cstdio>

alignas(16) static char pool[64];
int live;

void *operator new(std::size_t) {
  live++;
  return pool;
}
void operator delete(void *) noexcept { live--; }
void operator delete(void *, std::size_t) noexcept { live--; }

__attribute__((noinline)) void churn() { delete new int; }

int main() {
  churn();
  std::printf("%d\n", live);
}
