// Since C++17 the failure ordering may be the stronger one. A compare-exchange that is relaxed on success
// and acquires on failure still synchronises, so a load of the published data must stay after it.
// prints: 43
#include <atomic>
#include <cstdio>
#include <pthread.h>
#include <unistd.h>

int payload;
std::atomic<int> state;

static void *publish(void *) {
  usleep(300000);
  payload = 42;
  state.store(1, std::memory_order_release);
  return nullptr;
}

__attribute__((noinline)) int wait_for_payload() {
  int sum = 0;
  while (sum == 0) {
    int expected = 0;
    if (!state.compare_exchange_strong(expected, 0, std::memory_order_relaxed, std::memory_order_acquire))
      sum += payload + 1;
  }
  return sum;
}

int main() {
  pthread_t thread;
  pthread_create(&thread, nullptr, publish, nullptr);
  std::printf("%d\n", wait_for_payload());
  pthread_join(thread, nullptr);
}
