/* Fills and empties stb_ds's hash maps and growing arrays. */
#include "workload.h"
#define STB_DS_IMPLEMENTATION
#include <stb/stb_ds.h>

int main(void) {
  struct { uint32_t key; int value; } *numbers = NULL;
  struct { char *key; int value; } *words = NULL;
  int *found = NULL;
  sh_new_arena(words);
  for (int i = 0; i < 200000; i++) {
    uint32_t key = next_random() % 50000;
    char word[16];
    random_word(word, 4);
    if (i % 5 == 0) (void)hmdel(numbers, key);
    else hmput(numbers, key, i);
    int before = shget(words, word);
    shput(words, word, before + 1);
    key = next_random() % 50000;
    arrput(found, hmget(numbers, key) + before);
  }
  mix(found + arrlen(found) - 1024, 4096);
  return finish();
}
