#include "shop.h"

int notes;
static int state = 7;

void note(const char *what) {
  notes += what[0];
  depth++;
}

int run_machine(const unsigned char *code, int rounds) {
  static void *const labels[] = {&&add, &&mix, &&halve, &&again};
  const unsigned char *at = code;
  goto *labels[*at++];
add:
  state += next_random() & 15;
  goto *labels[*at++];
mix:
  state = (state * 3) & 0xffff;
  goto *labels[*at++];
halve:
  state >>= 1;
  goto *labels[*at++];
again:
  if (--rounds == 0)
    return state;
  at = code;
  goto *labels[*at++];
}

__attribute__((constructor)) static void start(void) { note("machine"); }
