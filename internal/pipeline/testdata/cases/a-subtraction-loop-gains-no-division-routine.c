// Firmware and kernels subtract in a loop because they link no 64-bit division routine.
// On a 32-bit target, a udiv i64 is a call of __aeabi_uldivmod or __udivdi3, and the link fails.
// front-end: --target=thumbv6m-none-eabi -ffreestanding
// lacks: (udiv|urem)( exact)? i64
typedef unsigned long long u64;

u64 whole_periods(u64 elapsed, u64 period) {
  u64 count = 0;
  while (elapsed >= period) {
    elapsed -= period;
    count++;
  }
  return count;
}
