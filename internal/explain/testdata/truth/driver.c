// Runs one of the files of loops on many inputs, and prints the events that have been pasted into it.
#include <setjmp.h>
#include <stdio.h>

void each_pair(int a, int b);

void work(void) {}
int twice(int x) { return 2 * x; }

jmp_buf too_long;
int ticks;
void give_up(void) { longjmp(too_long, 1); }
void tick(void) {
  if (++ticks > 60) give_up();
}

void note_event(int kind, int loop) { printf("\n%d %d", kind, loop); }
void note_value(long x, int is_unsigned, int size) { printf(is_unsigned ? " %lu %d" : " %ld %d", x, size); }

int main(void) {
  static const int inputs[] = {-9, -1, 0, 1, 2, 5, 8, 23};
  for (int a = 0; a < 8; a++)
    for (int b = 0; b < 8; b++) each_pair(inputs[a], inputs[b]);
}
