#include <coroutine>
#include <cstdio>

struct Generator {
  struct promise_type {
    int value;
    Generator get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(int v) { return value = v, std::suspend_always{}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  std::coroutine_handle<promise_type> handle;
};

static Generator squares(int n) {
  for (int i = 0; i < n; i++) co_yield i * i;
}

int main() {
  auto handle = squares(4).handle;
  while (handle.resume(), !handle.done()) std::printf("%d ", handle.promise().value);
  handle.destroy();
  std::puts("");
}
