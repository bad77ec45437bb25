// When a function with a restrict parameter is inlined, a handle made from that parameter is still based on it.
// front-end: -std=c++20
// lacks: ret i32 -1
struct Promise {
  int value;
};

static int step(Promise *__restrict promise) {
  promise->value = -1;
  __builtin_coro_resume(__builtin_coro_promise(promise, alignof(Promise), true));
  return promise->value;
}

int next_value(Promise *promise) { return step(promise); }

int through_handle(void *__restrict handle) {
  auto *promise = (Promise *)__builtin_coro_promise(handle, alignof(Promise), false);
  promise->value = -1;
  __builtin_coro_resume(handle);
  return promise->value;
}
