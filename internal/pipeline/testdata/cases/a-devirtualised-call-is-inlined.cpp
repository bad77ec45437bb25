// A method that is reached only through a vtable must be optimised before the function that builds the object,
// so that the call can be inlined once it has become direct, and the allocation can go.
// lacks: (call|invoke) .*@_ZNK?5Meter
#include <cstdio>
struct Meter {
  int marks;
  explicit Meter(int m) : marks(m) {}
  virtual int reading(int scale) const { return marks * scale + 3; }
};
int main(int argc, char **) {
  long sum = 0;
  for (int i = 0; i < 1000 * argc; i++) {
    Meter m(i);
    Meter *seen = &m;
    sum += seen->reading(7);
  }
  std::printf("%ld\n", sum);
}
