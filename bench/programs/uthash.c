/* Counts, sorts and deletes words in uthash's chained tables. */
#include "workload.h"
#include <uthash.h>

struct entry {
  char word[16];
  int count;
  UT_hash_handle hh;
};

static int by_count(const struct entry *a, const struct entry *b) { return a->count != b->count ? b->count - a->count : strcmp(a->word, b->word); }

int main(void) {
  struct entry *table = NULL, *e, *next;
  for (int i = 0; i < 400000; i++) {
    char word[16];
    random_word(word, 3 + i % 3);
    HASH_FIND_STR(table, word, e);
    if (!e) {
      e = calloc(1, sizeof *e);
      strcpy(e->word, word);
      HASH_ADD_STR(table, word, e);
    }
    e->count++;
  }
  HASH_SORT(table, by_count);
  HASH_ITER(hh, table, e, next) {
    mix(&e->count, sizeof e->count);
    HASH_DEL(table, e);
    free(e);
  }
  return finish();
}
