// Generators and tasks, for the programs beside this file. What each must print is in the .out file of its name.
#include <coroutine>

extern "C" int printf(const char *, ...);

using Handle = std::coroutine_handle<>;

// A Noisy says when it is made and destroyed, and whether it has stayed where it was.
struct Noisy {
  int id;
  const Noisy *self = this;
  Noisy(int id) : id(id) { printf("+%d ", id); }
  Noisy(Noisy &&other) : id(other.id) { other.id = -other.id; }
  ~Noisy() { printf(self == this ? "~%d " : "moved %d ", id); }
};

template <class T> struct Generator {
  struct promise_type {
    T value;
    Generator get_return_object() { return Generator{std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(const T &v) { value = v; return {}; }
    void return_void() {}
    void unhandled_exception() { throw; }
  };
  std::coroutine_handle<promise_type> handle;
  explicit Generator(std::coroutine_handle<promise_type> handle) : handle(handle) {}
  Generator(Generator &&other) : handle(other.handle) { other.handle = nullptr; }
  ~Generator() { if (handle) handle.destroy(); }
  bool next() { handle.resume(); return !handle.done(); }
  T &value() { return handle.promise().value; }
};

#ifndef TASK_ATTRIBUTE
#define TASK_ATTRIBUTE
#endif

// A Task starts when it is awaited, and hands over to its awaiter when it ends.
struct TASK_ATTRIBUTE Task {
  struct promise_type {
    long result = 0;
    int thrown = 0;
    Handle awaiter = std::noop_coroutine();
    struct Final {
      bool await_ready() noexcept { return false; }
      Handle await_suspend(std::coroutine_handle<promise_type> h) noexcept { return h.promise().awaiter; }
      void await_resume() noexcept {}
    };
    Task get_return_object() { return Task{std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    Final final_suspend() noexcept { return {}; }
    void return_value(long v) { result = v; }
    void unhandled_exception() { try { throw; } catch (int e) { thrown = e; } }
  };
  std::coroutine_handle<promise_type> handle;
  explicit Task(std::coroutine_handle<promise_type> handle) : handle(handle) {}
  Task(Task &&) = delete;
  ~Task() { handle.destroy(); }
  bool await_ready() { return false; }
  Handle await_suspend(Handle h) { handle.promise().awaiter = h; return handle; }
  long await_resume() { if (int e = handle.promise().thrown) throw e; return handle.promise().result; }
  long run() { handle.resume(); return await_resume(); }
};

// A Detached starts at once, and frees itself when it ends.
struct Detached {
  struct promise_type {
    Detached get_return_object() { return {}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { printf("lost "); }
  };
};

// A Park leaves the handle where the program can find it.
struct Park {
  Handle &slot;
  bool await_ready() { return false; }
  void await_suspend(Handle h) { slot = h; }
  void await_resume() {}
};

// scribble overwrites the stack that a suspended coroutine has left.
[[gnu::noinline]] inline void scribble() {
  volatile char junk[2048];
  for (auto &c : junk) c = 0x5a;
}
