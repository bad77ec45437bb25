// A store that matches a variable's initial value only where that is undefined must stay:
// it is what gives the other bytes of the union a value.
// prints: 5
#include <cstdio>
#include <cstring>
union Cell { unsigned char tag; unsigned long long all; };
static Cell cell = {7};
__attribute__((noinline)) void reset() { cell.all = 7; }
__attribute__((noinline)) unsigned upper_or(unsigned bits) {
  unsigned upper;
  std::memcpy(&upper, reinterpret_cast<char *>(&cell) + 4, 4);
  return upper | bits;
}
volatile unsigned seed = 5;
int main() {
  reset();
  std::printf("%u\n", upper_or(seed));
}
