#include "support.h"

typedef __SIZE_TYPE__ size_t;

struct alignas(64) Line { int n; };

[[gnu::noinline]] int misalignment(const volatile void *p, size_t align) { return (size_t)p % align; }

// The allocator keeps the promise that operator new makes, and no more: 16 bytes past a multiple of 256.
alignas(256) char arena[4096];
size_t allocated;

template <class T> struct Placed {
  struct promise_type {
    T value;
    void *operator new(size_t size) { allocated = size; return arena + 16; }
    void operator delete(void *p, size_t size) { printf("freed %d %d ", p == arena + 16, size == allocated); }
    Placed get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  std::coroutine_handle<promise_type> handle;
};

template <class T> [[gnu::noinline]] Placed<T> aligned() {
  alignas(128) char buffer[3] = {1, 2, 3};
  printf("%d ", misalignment(buffer, 128));
  co_await std::suspend_always{};
  printf("%d %d ", misalignment(buffer, 128), buffer[2]);
}

template <class T> void run() {
  auto handle = aligned<T>().handle;
  printf("%d ", misalignment(&handle.promise(), alignof(T)));
  while (!handle.done()) handle.resume(), scribble();
  handle.destroy();
  printf("\n");
}

Generator<Line> lines() { for (int i = 0; i < 2; i++) co_yield {i}; }

// A thread's variable is looked up afresh after each suspension, but a pointer to one is kept.
thread_local int visits;
Handle parked;

Detached travel() {
  int *home = &visits;
  visits += 1;
  co_await Park{parked};
  visits += 10;
  *home += 100;
  printf("%d ", visits);
}

extern "C" int pthread_create(size_t *, void *, void *(*)(void *), void *);
extern "C" int pthread_join(size_t, void **);

int main() {
  run<char>();
  run<Line>();
  for (auto g = lines(); g.next();) printf("%d:%d ", g.value().n, misalignment(&g.value(), 64));
  travel();
  size_t thread;
  pthread_create(&thread, nullptr, [](void *) -> void * { parked.resume(); return nullptr; }, nullptr);
  pthread_join(thread, nullptr);
  printf("%d\n", visits);
}
