/* Loops for each kind of vector code. It needs no library, and prints a checksum after each kernel. */
typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned u32;
typedef unsigned long long u64;
#define KERNEL __attribute__((noinline))
#define PLAIN __attribute__((noinline, optnone)) static

struct __attribute__((packed)) loose { int value; };

KERNEL void add_ints(int n, u32 *restrict out, const u32 *a, const u32 *b) { for (int i = 0; i < n; i++) out[i] = a[i] + 3 * b[i]; }
KERNEL void add_longs(int n, u64 *restrict out, const u64 *a) { for (int i = 0; i < n; i++) out[i] += a[i] ^ 5; }
KERNEL void multiply_longs(int n, u64 *restrict out, const u64 *a) { for (int i = 0; i < n; i++) out[i] *= a[i]; }
KERNEL void overlapping(int n, u32 *out, const u32 *a) { for (int i = 0; i < n; i++) out[i] = a[i] * 5 + 1; }
KERNEL void average(int n, u8 *restrict out, const u8 *a, const u8 *b) { for (int i = 0; i < n; i++) out[i] = (a[i] + b[i] + 1) >> 1; }
KERNEL void widen(int n, u32 *restrict out, const u8 *a) { for (int i = 0; i < n; i++) out[i] = a[i] * 300; }
KERNEL void clamp(int n, short *restrict out, const int *a) { for (int i = 0; i < n; i++) out[i] = a[i] > 32767 ? 32767 : a[i] < -32768 ? -32768 : a[i]; }
KERNEL void shift(int n, u32 *restrict out, const u32 *a) { for (int i = 0; i < n; i++) out[i] >>= a[i] & 31; }
KERNEL void by_seven(int n, u32 *restrict out, const u32 *a) { for (int i = 0; i < n; i++) out[i] = a[i] / 7; }
KERNEL void divide(int n, u32 *restrict out, const u32 *a) { for (int i = 0; i < n; i++) out[i] /= a[i] >> 20 | 1; }
KERNEL void count_bits(int n, u32 *restrict out, const u32 *a) { for (int i = 0; i < n; i++) out[i] = __builtin_popcount(a[i]); }
KERNEL void reverse(int n, u16 *restrict out, const u16 *a) { for (int i = 0; i < n; i++) out[i] = a[n - 1 - i]; }
KERNEL void grey(int n, u8 *restrict out, const u8 *rgb) { for (int i = 0; i < n; i++) out[i] = (rgb[3 * i] * 77 + rgb[3 * i + 1] * 150 + rgb[3 * i + 2] * 29) >> 8; }
KERNEL void zip(int n, u16 *restrict out, const u16 *a, const u16 *b) { for (int i = 0; i < n; i++) out[2 * i] = a[i], out[2 * i + 1] = b[i]; }
KERNEL void only_odd(int n, u32 *restrict out, const u32 *a) { for (int i = 0; i < n; i++) if (a[i] & 1) out[i] = a[i] + 9; }
KERNEL void misaligned(int n, struct loose *restrict out, const struct loose *a) { for (int i = 0; i < n; i++) out[i].value ^= a[i].value; }
KERNEL void misaligned_if(int n, struct loose *restrict out, const u32 *a) { for (int i = 0; i < n; i++) if (a[i] & 1) out[i].value = i; }
KERNEL void look_up(int n, u32 *restrict out, const u8 *index, const u32 *table) { for (int i = 0; i < n; i++) out[i] = table[index[i]] + i; }
KERNEL void differences(int n, u32 *restrict out, const u32 *a) { u32 last = 0; for (int i = 0; i < n; i++) out[i] = a[i] - last, last = a[i]; }
KERNEL void running_total(int n, u32 *restrict out, const u32 *a) { u32 sum = 0; for (int i = 0; i < n; i++) out[i] = sum += a[i]; }
KERNEL u32 dot(int n, const short *a, const short *b) { u32 sum = 0; for (int i = 0; i < n; i++) sum += a[i] * b[i]; return sum; }
KERNEL u32 text_hash(int n, const u8 *a) { u32 hash = 7; for (int i = 0; i < n; i++) hash = hash * 31 + a[i]; return hash; }
KERNEL int least_at(int n, const int *a) { int at = 0; for (int i = 1; i < n; i++) if (a[i] < a[at]) at = i; return at; }

u32 haystack[512];
KERNEL int find(u32 needle) { for (int i = 0; i < 512; i++) if (haystack[i] == needle) return i; return -1; }
KERNEL int among_eight(u32 needle) { for (int i = 0; i < 8; i++) if (haystack[i] == needle) return i; return -1; }
KERNEL void four_ints(u32 *restrict out, const u32 *a) { out[0] ^= a[0] + 1, out[1] ^= a[1] + 2, out[2] ^= a[2] + 3, out[3] ^= a[3] + 4; }
KERNEL void four_bytes(u8 *restrict out, const u8 *a) { out[0] += a[0], out[1] += a[1], out[2] += a[2], out[3] += a[3]; }

/* These meet subnormal numbers. */
KERNEL void add_floats(int n, float *restrict out, const float *a) { for (int i = 0; i < n; i++) out[i] += a[i]; }
KERNEL void add_doubles(int n, double *restrict out, const double *a) { for (int i = 0; i < n; i++) out[i] += a[i]; }
KERNEL void negate(int n, float *restrict out, const float *a) { for (int i = 0; i < n; i++) out[i] = -a[i]; }
KERNEL void convert(int n, float *restrict out, const int *a) { for (int i = 0; i < n; i++) out[i] = a[i]; }
KERNEL u32 positives(int n, const float *a) { u32 count = 0; for (int i = 0; i < n; i++) count += a[i] > 0; return count; }
KERNEL void four_floats(float *restrict out, const float *a) { out[0] += a[0], out[1] += a[1], out[2] += a[2], out[3] += a[3]; }
KERNEL void asked_for(int n, float *restrict out, const float *a) {
#pragma clang loop vectorize_width(4)
  for (int i = 0; i < n; i++) out[i] -= a[i];
}
KERNEL void product(int n, float *restrict out, const float *a, const int *b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      float sum = 0;
      for (int k = 0; k < n; k++) sum += a[i * n + k] * (b[k * n + j] & 3);
      out[i * n + j] = sum;
    }
}

#if defined __wasm__
__attribute__((import_name("put"))) void put(const char *text, long size);
#define leave()
#else
PLAIN void system_call(long number, long a, long b, long c) {
#if defined __riscv
  register long n __asm__("a7") = number, x __asm__("a0") = a, y __asm__("a1") = b, z __asm__("a2") = c;
  __asm__ volatile("ecall" : "+r"(x) : "r"(n), "r"(y), "r"(z) : "memory");
#define WRITE 64
#define EXIT 93
#else
  register long x __asm__("r0") = a, y __asm__("r1") = b, z __asm__("r2") = c, n __asm__("r3") = number;
  __asm__ volatile("push {r7}; mov r7, r3; svc 0; pop {r7}" : "+r"(x) : "r"(n), "r"(y), "r"(z) : "memory");
#define WRITE 4
#define EXIT 1
#endif
}
#define put(text, size) system_call(WRITE, 1, (long)(text), size)
#define leave() system_call(EXIT, 0, 0, 0)
#endif

enum { WORDS = 1024 };
static union { u64 aligned; u32 words[WORDS]; } result, first, second;

/* The mask 0x80ffffff leaves floats and doubles that are tiny, and half of the floats subnormal. */
PLAIN void fill(u32 *words, int count, u32 mask) {
  static u32 state = 1;
  for (int i = 0; i < count; i++) state = state * 1664525 + 1013904223, words[i] = (state ^ state >> 15) & mask;
}

PLAIN void report(const char *call, long size) {
  u32 hash = 0;
  for (int i = 0; i < WORDS; i++) hash = (hash ^ result.words[i]) * 16777619, hash ^= hash >> 13;
  char digits[10];
  for (int i = 0; i < 8; i++) digits[i + 1] = "0123456789abcdef"[hash >> 4 * i & 15];
  digits[0] = ' ', digits[9] = '\n';
  put(call, size), put(digits, 10);
}

#define RUN(call) fill(result.words, WORDS, mask), call, report(#call, sizeof #call - 1)

PLAIN void run_all(int n) {
  void *out = result.words, *a = first.words, *b = second.words;
  u32 mask = -1;
  fill(a, WORDS, mask), fill(b, WORDS, mask), fill(haystack, 512, mask);
  RUN(add_ints(n, out, a, b));
  RUN(add_longs(n, out, a));
  RUN(multiply_longs(n, out, a));
  RUN(overlapping(n, out + 8, out));
  RUN(average(n, out + 1, a + 3, b));
  RUN(widen(n, out, a + 1));
  RUN(clamp(n, out, a));
  RUN(shift(n, out, a));
  RUN(by_seven(n, out, a));
  RUN(divide(n, out, a));
  RUN(count_bits(n, out, a));
  RUN(reverse(n, out, a));
  RUN(grey(n, out, a));
  RUN(zip(n, out, a, b));
  RUN(only_odd(n, out, a));
  RUN(misaligned(n, out + 1, a + 2));
  RUN(misaligned_if(n, out + 1, a));
  RUN(look_up(n, out, a, b));
  RUN(differences(n, out, a));
  RUN(running_total(n, out, a));
  RUN(*result.words = dot(n, a, b));
  RUN(*result.words = text_hash(n, a));
  RUN(*result.words = least_at(n, a));
  RUN(*result.words = find(haystack[n]));
  RUN(*result.words = among_eight(haystack[n % 9]));
  RUN(four_ints(out, a));
  RUN(four_bytes(out + 1, a + 2));
  mask = 0x80ffffff;
  fill(a, WORDS, mask);
  RUN(add_floats(n, out, a));
  RUN(add_doubles(n, out, a));
  RUN(negate(n, out, a));
  RUN(convert(n, out, b));
  RUN(*result.words = positives(n, a));
  RUN(four_floats(out, a));
  RUN(asked_for(n, out, a));
  RUN(product(n % 32, out, a, b));
}

__attribute__((noinline, optnone)) void _start(void) {
  run_all(5), run_all(61), run_all(501);
  leave();
}
