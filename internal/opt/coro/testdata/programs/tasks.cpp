#include "support.h"

Task leaf(long x) { co_return 3 * x; }

// Without tail calls, this many transfers would overflow the stack.
Task many(long n) {
  long sum = 0;
  for (long i = 0; i < n; i++) sum += co_await leaf(i);
  co_return sum;
}

Task deep(int n) { co_return n == 0 ? 1 : n + co_await deep(n - 1); }

struct Maybe {
  Handle &slot;
  bool waits;
  bool await_ready() { return false; }
  bool await_suspend(Handle h) { slot = waits ? h : nullptr; return waits; }
  int await_resume() { return waits; }
};

// This one has run its coroutine to the end, and freed the frame, before the suspension is complete.
struct Impatient {
  bool await_ready() { return false; }
  void await_suspend(Handle h) { h.resume(); scribble(); }
  void await_resume() {}
};

Handle parked;

Detached mixed(int n) {
  Noisy local(1);
  for (int i = 0; i < n; i++) printf("%d:%d ", i, co_await Maybe{parked, i % 2 == 0});
  co_await Impatient{};
  printf("%ld ", co_await leaf(n));
}

Detached straight(int n) { printf("straight %d ", n); co_return; }

Detached once() { co_await Park{parked}; printf("once "); }

extern "C" [[noreturn]] void exit(int) noexcept;

// No path leaves this function, so the frame may be on its stack. It must not be freed when the coroutine ends.
[[gnu::noinline]] void last() noexcept {
  once();
  parked.resume();
  printf("\n");
  exit(0);
}

int main() {
  printf("%ld %ld\n", many(1000000).run(), deep(1000).run());
  for (mixed(4); parked; scribble()) parked.resume();
  straight(5);
  Handle nothing = std::noop_coroutine();
  nothing.resume(), nothing.destroy();
  printf("%d\n", nothing.done());
  last();
}
