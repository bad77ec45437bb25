// Under /EHa any instruction may lead to the handler, so the stores around it stay, and so does the division.
// front-end: --target=x86_64-pc-windows-msvc -fcxx-exceptions -fexceptions -fasync-exceptions
// has: (?s)seh\.try\.begin.*store (volatile )?i32 2222.*sdiv.*store (volatile )?i32 3333
// has: call .*stage
static int stage(int a, int b) {
  int reached = 1111;
  try {
    reached = 2222;
    int unused = a / b;
    reached = 3333;
  } catch (...) {
    return reached;
  }
  return 0;
}

int caller(int a, int b) { return stage(a, b); }
