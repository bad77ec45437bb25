/* Variables that a debugger reads at each stop(), most of them long after the program has. */
void stop(void);
#define APART __attribute__((noinline))
volatile int sink;
int numbers[64], results[64];

static void report(int failed) {
  if (failed)
    stop();
}

APART void inlined(int failed) {
  int stage = 1111;
  stop();
  stage = 2222;
  report(failed);
  sink = stage;
}

APART void arithmetic(int a, unsigned b, long c, signed char d) {
  int sum = a + b, difference = 7 - a, product = a * d, quotient = a / 3, shifted = a >> 2;
  unsigned logical = b >> 3, remainder = b % 10, ratio = b / 7, mixed = (a ^ b) << (d & 7);
  long wide = a, unsigned_wide = b, index = &numbers[a & 63] - numbers;
  int less = a < d, below = b < 9, far = (unsigned long)c > 100;
  short narrow = c;
  sink = a, sink = b, sink = c, sink = d;
  stop();
}

APART void empty_arms(int c) {
  int x = 1, y = 1, z = 1;
  stop();
  if (c)
    x = 2;
  stop();
  if (c > 1)
    y = c * 3;
  else
    y = c + 9;
  stop();
  switch (c) {
  case 0: z = 5; break;
  case 1: z = 6; break;
  case 2: z = 9; break;
  case 3: z = 4; break;
  }
  stop();
}

APART int chosen(int c, int d) {
  int path = 0, result = 3;
  if (c > 0) {
    path = 1;
    if (d > 0)
      path = 2, result = d;
  }
  stop();
  switch (c) {
  case 0: path = 10, result += 5; break;
  case 1: path = 11, result += 17; break;
  case 2: path = 12, result += 2; break;
  case 3: path = 13, result += 40; break;
  }
  stop();
  return result;
}

APART int joined(int c, int d) {
  int stage = 0;
  if (c == 1)
    goto out;
  stage = 1;
  if (c == 2)
    goto out;
  stage = 2;
  if (d > 4)
    goto out;
  stage = 3;
  stop();
out:
  stop();
  return 0;
}

APART void counters(int n) {
  int twice = 0, down = 100, strided = 5, last = -1;
  for (int i = 0; i < n; i++, twice += 2, down -= 3, strided += n) {
    for (int j = 0; j < 3; j++)
      stop();
    last = numbers[i];
    sink = last;
  }
  stop();
}

APART int vectorised(int n) {
  int i = 0, seen = -1, sum = 0;
  for (; i < n; i++) {
    seen = numbers[i] + 1;
    sum += results[i] = seen * 3;
  }
  stop();
  return sum;
}

APART void unrolled(int n) {
  int last = -1;
  for (int i = 0; i < n; i++)
    sink = last = sink + i;
  stop();
}

APART int deleted(int n) {
  int i = 0, sum = 0, square = -1;
  for (; i < n; i++)
    sum += i, square = i * i;
  stop();
  return sum;
}

APART void few_bits(int a, int b) {
  int masked = a | 0x7f00, sum = a + 0x12345 + b, regrouped = a + 5;
  stop();
  sink = masked & 0xff;
  sink = (char)sum;
  sink = regrouped + b + 7;
  stop();
}

APART void sunk(int a, int c) {
  int late = numbers[a & 63] * 5, early = a * 9;
  if (c) {
    stop();
    sink = late + early;
  }
  stop();
}

APART void before_a_loop(int n, int a) {
  sink = a;
  if (n > 0) {
    int inner = a;
    do
      stop();
    while (--n);
  }
}

APART int length(const char *text) {
  int n = 0, weight = 1;
  while (text[n])
    n++, weight = n * 2;
  stop();
  return n;
}

APART unsigned power(int n) {
  unsigned x = 1, steps = 0;
  for (int i = 0; i < n; i++)
    x *= 3, steps = i + 1;
  stop();
  return x;
}

APART int searched(int n, int m) {
  int at = 0;
  for (; at < n; at++)
    if (at == m) {
      stop();
      return 1;
    }
  stop();
  return 0;
}

APART void unswitched(int n, int leave) {
  int visits = 0;
  for (int i = 0; i < n; i++) {
    visits = 1;
    if (leave)
      break;
    sink = i;
  }
  stop();
}

APART int inverted(int a, int b) {
  int differ = a != b;
  stop();
  return differ ? a * 3 : b + 1;
}

APART void trimmed(int a, int b) {
  int low = (a | 0x7f00) ^ b;
  stop();
  sink = (unsigned char)low;
}

APART void negated(int a, int b) {
  int is_above = a > b, is_below = a < 1;
  stop();
  sink = !(is_above & is_below);
}

APART void tested_twice(int c) {
  int tests = 1;
  if (c == 1) {
    sink = 1;
    stop();
    return;
  }
  tests = 2;
  if (c == 2)
    sink = 7;
  stop();
}

APART int alike(int c) {
  int path = 0, result;
  switch (c) {
  case 0: path = 1, result = 4; break;
  case 1: path = 2, result = 4; break;
  case 2: path = 3, result = 4; break;
  default: result = sink;
  }
  stop();
  return result;
}

APART void threaded(int c) {
  int flag = 0, reached = 0;
  if (c > 1)
    flag = 1, sink = 1;
  _Bool taken = flag;
  reached = 1;
  if (taken)
    sink = 2;
  stop();
}

/* The two stops have one line, so they keep it when they are merged. */
APART void hoisted(int c) {
  int side = 0, same = 0;
  c ? (side = 1, same = 1, stop(), (void)(sink = 1)) : (side = 2, same = 1, stop(), (void)(results[0] = 2));
}

APART int lowered(int c, int a, int b) {
  int side = 0, part = 0, total;
  c ? (sink = 1, stop(), (void)(side = 1)) : (results[0] = 2, stop(), (void)(side = 2));
  if (c > 2)
    results[1] = 1, total = part = a * 3;
  else
    sink = 2, total = part = b * 3;
  stop();
  return side + total;
}

APART int tabled(int c) {
  int path = 0, result = 0;
  switch (c & 3) {
  case 0: path = 1, result = 4; break;
  case 1: path = 2, result = 9; break;
  case 2: path = 3, result = 2; break;
  case 3: path = 4, result = 7; break;
  }
  stop();
  return result;
}

APART void predicated(long n, long m) {
  long at = 0;
  int found = 1;
  for (; at != m; at++)
    if (at == n) {
      found = 0;
      break;
    }
  stop();
  sink = found;
}

APART void leaves_at_once(int n, int leave) {
  int visits = 0;
  do {
    visits = 1;
    if (leave)
      break;
    sink = n;
  } while (n--);
  stop();
}

// The assignments just before a loop must run on the way to its vector form too, and not again after that.
APART void searched_in_vectors(int key) {
  int at, previous = -2;
  for (at = 0; at < 64; at++) {
    if (numbers[at] == key) {
      stop();
      sink = at;
      break;
    }
    previous = numbers[at];
  }
}

APART void assigned_before_leaving(int n, int leave) {
  int phase = 1;
  stop();
  phase = 2;
  do {
    if (leave)
      break;
    sink = n;
  } while (n--);
  stop();
}

// The stops become one at the join, which must still come before the assignment there.
APART void lowered_before_assignment(int c) {
  int step = 1;
  c ? (sink = 1, stop()) : (results[0] = 2, stop());
  step = 2;
  sink = 3;
}

int main(void) {
  for (int i = 0; i < 64; i++)
    numbers[i] = i * 37 % 101;
  for (int k = 0; k < 5; k++) {
    inlined(k), arithmetic(k * 1001 - 2000, -k * 77u + 3, 60 - k * 50L, k * 60), empty_arms(k);
    sink = chosen(k, 2 - k % 3), sink = joined(k, k * 2);
    counters(k), sink = vectorised(k * 16 - k % 2), unrolled(k * 5), sink = deleted(k * 3);
    few_bits(k * 0x10101, -k), sunk(k + 1, k & 1);
    before_a_loop(k, k * 7), sink = length("four" + k), sink = power(k * 9), sink = searched(k * 2, 3);
    unswitched(k, k & 1), sink = inverted(k, 2);
    trimmed(k * 0x10101, -k), negated(k, 2), tested_twice(k), sink = alike(k), threaded(k);
    hoisted(k & 1), sink = lowered(k, k + 1, 9), sink = tabled(k), predicated(k * 2, 3), leaves_at_once(k, k & 1);
    searched_in_vectors(numbers[k * 13]), assigned_before_leaving(k, k & 1), lowered_before_assignment(k & 1);
  }
}
