// Under -mregparm=3 every C function takes its first arguments in registers, so a library call that
// the optimiser introduces must mark them inreg. Without that, puts reads a stale register.
// front-end: --target=i686-linux-gnu -mregparm=3
// has: call [^@\n]*@puts\(ptr inreg
// has: call [^@\n]*@putchar\(i32 inreg
// has: call [^@\n]*@bcmp\(ptr inreg [^,]*, ptr inreg [^,]*, i32 inreg
int printf(const char *, ...);
int memcmp(const void *, const void *, unsigned);

void greet(void) { printf("ready\n"); }
void show(int c) { printf("%c", c); }
int same(const void *a, const void *b, unsigned n) { return memcmp(a, b, n) == 0; }
