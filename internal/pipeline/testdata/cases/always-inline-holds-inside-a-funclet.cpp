// This function has no out-of-line copy anywhere, so each call must be inlined, in a catch handler too.
// A call that stays is an undefined symbol on Windows.
// front-end: --target=x86_64-pc-windows-msvc
// passes: default<O0>
// passes: default<O2>
// lacks: (call|invoke) [^@\n]*@twice\(
extern "C" {
extern inline __attribute__((always_inline, gnu_inline)) int twice(int x) { return x + x; }
}
void risky();

int recover() {
  try {
    risky();
  } catch (int code) {
    return twice(code);
  }
  return 0;
}
