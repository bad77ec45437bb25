#include "support.h"

[[gnu::noinline]] void check(int n) { if (n == 2) throw 7; }

// It only ends by throwing, and its argument has changed by then. To destroy it must destroy that argument, and nothing else.
struct Counted {
  int n;
  Counted(int n) : n(n) {}
  Counted(Counted &&other) : n(other.n) { other.n = 0; }
  ~Counted() { printf("counted %d ", n); }
};

Generator<int> endless(Counted counted) {
  Noisy local(1);
  for (int i = 0;; i++) {
    counted.n++;
    check(i);
    co_yield i;
  }
}

struct Refuses {
  int when;
  bool await_ready() { if (when == 0) throw 10; return false; }
  bool await_suspend(Handle) { if (when == 1) throw 11; return false; }
  void await_resume() { if (when == 2) throw 12; }
};

Generator<int> catching() {
  for (int when = 0; when < 4; when++) {
    int caught = 0;
    try {
      Noisy inside(when + 20);
      co_yield -1;
      co_await Refuses{when};
    } catch (int e) {
      caught = e;
    }
    co_yield caught;
  }
}

Task failing(int n) { Noisy local(n); check(n); co_return n; }
Task passing(int n) { Noisy local(n + 10); co_return co_await failing(n); }

// The ramp throws before the body starts, and frees the frame.
struct Stillborn {
  struct promise_type {
    Noisy member{40};
    Stillborn get_return_object() { return {}; }
    Refuses initial_suspend() { return {1}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
};

Stillborn stillborn(Noisy) { co_return; }

int main() {
  {
    auto g = endless(100);
    try {
      for (; g.next(); scribble()) printf("%d ", g.value());
    } catch (int e) {
      printf("caught %d done %d ", e, g.handle.done());
    }
  }
  printf("\n");
  for (auto g = catching(); g.next(); scribble()) printf("%d ", g.value());
  printf("\n");
  for (int n = 1; n <= 2; n++) try {
      printf("%ld ", passing(n).run());
    } catch (int e) {
      printf("caught %d ", e);
    }
  try {
    stillborn(41);
  } catch (int e) {
    printf("caught %d\n", e);
  }
}
