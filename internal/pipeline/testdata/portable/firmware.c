// Code that needs no run-time routine, and that an optimiser is tempted to give one.
// It must stay so: the test compares the undefined symbols of the whole file.
typedef unsigned char u8;
typedef __UINT32_TYPE__ u32;
typedef __UINT64_TYPE__ u64;
typedef __SIZE_TYPE__ size;

#define FOR_WIDTH(T) \
  T quotient_##T(T a, T b) { T n = 0; while (a >= b) { a -= b; n++; } return n; } \
  T remainder_##T(T a) { while (a >= 1003) a -= 1003; return a; } \
  T product_##T(T a, T b) { T s = 0; for (T i = 0; i < a; i++) s += b; return s; } \
  T scaled_##T(T a) { T s = 0; for (T i = 0; i < a; i++) s += 12345; return s; } \
  T triangle_##T(T a) { T s = 0; for (T i = 0; i < a; i++) s += i; return s; } \
  T tetrahedron_##T(T a) { T s = 0, t = 0; for (T i = 0; i < a; i++) { t += i; s += t; } return s; } \
  T power_##T(T a, T x) { while (a--) x += x << 1; return x; } \
  T doubled_##T(T a, T x) { while (a--) x += x; return x; } \
  T fibonacci_##T(T a) { T x = 0, y = 1; while (a--) { T t = x + y; x = y; y = t; } return x; } \
  T weekday_##T(T a) { T d = 0; while (a--) d = d == 6 ? 0 : d + 1; return d; } \
  T root_##T(T a) { T i = 0, square = 0; while (square < a) { square += i + i + 1; i++; } return i; } \
  T length_##T(T x) { T n = 0; while (x) { x >>= 1; n++; } return n; } \
  T zeros_##T(T x) { T n = 0; if (x) while (!(x & 1)) { x >>= 1; n++; } return n; } \
  T ones_##T(T x) { T n = 0; while (x) { x &= x - 1; n++; } return n; } \
  T shifts_##T(T x) { return (x << 13) + (x << 9) + (x << 4) + x; } \
  T fivefold_##T(T x, T y) { return x + y + x + x + y + x + x + y + x + x + x + x + x + x; } \
  T spread_##T(u8 b) { T x; __builtin_memset(&x, b, sizeof x); return x; } \
  T line_##T(int k) { switch (k) { case 0: return 7; case 1: return 108; case 2: return 209; case 3: return 310; } return 0; } \
  void strided_##T(volatile T *p, T n, T step) { for (T i = 0; i < n; i += step) *p = i; } \
  void thirds_##T(volatile T *p, T n) { for (T i = 0, j = 5; i < n; i += 3, j += 77) *p = j; }

FOR_WIDTH(u8)
FOR_WIDTH(u32)
FOR_WIDTH(u64)

size text_length(const char *s) { size n = 0; while (s[n]) n++; return n; }
void clear(char *p, size n) { for (size i = 0; i < n; i++) p[i] = 0; }
void copy(char *restrict p, const char *q, size n) { for (size i = 0; i < n; i++) p[i] = q[i]; }

u32 crc(u32 c) { for (int k = 0; k < 8; k++) c = c >> 1 ^ (c & 1 ? 0xedb88320 : 0); return c; }
u32 month(int k) { switch (k) { case 0: return 31; case 1: return 2800; case 2: return 310000; case 3: return 30; case 4: return 9; } return 0; }

struct triple { int a, b, c; };
__attribute__((noinline)) static int mix(const struct triple *p, const struct triple *q) { return p->a + (p->b ^ p->c) + (q->a & q->b) + q->c; }
int mixed(struct triple *p, struct triple *q) { return mix(p, q); }
