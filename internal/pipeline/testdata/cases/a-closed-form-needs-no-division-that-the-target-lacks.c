// The source divides only in 64 bits. A division in 128 bits is a call of __umodti3, which neither MSVC's
// libraries nor a kernel has, so the program no longer links.
// front-end: --target=x86_64-pc-windows-msvc
// lacks: u(rem|div) i128
// has: gyre\.loop\.short
unsigned long long lehmer(unsigned long long n) {
  unsigned long long x = 1;
  for (unsigned long long i = 0; i < n; i++) x = x * 48271 % 4294967291u;
  return x;
}
