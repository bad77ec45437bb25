// The SystemZ, PowerPC64 and RV64 conventions make the caller widen an int argument,
// so a library function that the optimiser declares must say signext, as the front end would.
// front-end: --target=s390x-linux-gnu
// has: ^declare [^@\n]*@putchar\(i32 [^)]*signext
int printf(const char *, ...);

void show(long wide) { printf("%c", (int)wide); }
