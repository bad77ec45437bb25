#include "support.h"

struct HandOver {
  Handle next;
  bool await_ready() noexcept { return false; }
  Handle await_suspend(Handle) noexcept { return next; }
  void await_resume() noexcept {}
};

// It throws nothing itself, but what the coroutine that it hands over to throws must reach whoever resumed it.
static Generator<int> relay(Handle next) noexcept { co_await HandOver{next}; }

[[gnu::noinline]] Generator<int> throwing() { throw 7; co_return; }

int main() {
  auto thrower = throwing();
  auto first = relay(thrower.handle);
  try {
    first.next();
  } catch (int e) {
    printf("caught %d\n", e);
  }
}
