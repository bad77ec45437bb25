// Each line has the size at run time, then the most and the least that are known beforehand.
// prints: vla 172 -1 0
// prints: calloc 172 -1 0
// prints: past 0 -1 0
// prints: before 0 -1 0
// prints: choice 96 96 6
// prints: either 10 20 10
// prints: walk 48 -1 0
// prints: walk 18 -1 0
// prints: walk 0 -1 0
// prints: unknown -1 -1 0
// prints: flag 4 3
#include <stdio.h>
#include <stdlib.h>

#define SHOW(name, p) printf(name " %ld %ld %ld\n", __builtin_dynamic_object_size(p, 0), __builtin_object_size(p, 0), __builtin_object_size(p, 2))

volatile int count = 48, place = 5, yes = 1, trips = 3;
void *volatile kept;
char large[100], small[10];
static int flag; // has two values, but must not shrink to a byte

static long size_of(void *p) { return __builtin_object_size(p, 0); }

int main(void) {
  int n = count, i = place, numbers[n], *zeroed = calloc(n, sizeof(int));
  SHOW("vla", &numbers[i]);
  SHOW("calloc", zeroed + i);
  SHOW("past", zeroed + 10 * i);
  SHOW("before", zeroed - i);
  char *choice = yes ? large : small, *either = malloc(yes ? 10 : 20), *walker = malloc(n);
  SHOW("choice", choice + 4);
  SHOW("either", either);
  for (int trip = 0; trip < trips; trip++, walker += 30)
    SHOW("walk", walker);
  char *unknown = yes ? (char *)kept : large;
  SHOW("unknown", unknown);
  flag = yes ? 3 : 0;
  printf("flag %ld %d\n", size_of(&flag), flag);
}
