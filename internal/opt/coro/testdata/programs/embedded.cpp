#define TASK_ATTRIBUTE [[clang::coro_await_elidable]]
#include "support.h"

Handle parked;

Task inner(int x) {
  Noisy local(x);
  co_await Park{parked};
  if (x == 3) throw 30;
  co_return x * x;
}

Task middle(int x) { co_return co_await inner(x) + co_await inner(x + 10); }

Task recursive(int n) { co_return n == 0 ? 0 : n + co_await recursive(n - 1); }

Task outer() {
  long sum = co_await recursive(4);
  for (int i = 1; i <= 4; i++) try {
      sum += co_await middle(i);
    } catch (int e) {
      sum += 1000 * e;
    }
  co_return sum;
}

int main() {
  for (int resumes : (int[]){2, 7}) {
    Task task = outer();
    task.handle.resume();
    for (int i = 0; i < resumes; i++) scribble(), parked.resume();
    printf("[%d %ld] ", task.handle.done(), task.handle.promise().result);
  }
  printf("\n");
}
