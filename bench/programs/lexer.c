/* Splits a C header into tokens with stb_c_lexer. */
#include "workload.h"
#define STB_C_LEXER_IMPLEMENTATION
#include <stb/stb_c_lexer.h>

int main(void) {
  size_t size;
  char *text = read_file("/usr/include/stb/stb_image.h", &size), store[4096];
  for (int round = 0; round < 25; round++) {
    stb_lexer lexer;
    long kinds = 0;
    stb_c_lexer_init(&lexer, text, text + size, store, sizeof store);
    while (stb_c_lexer_get_token(&lexer)) kinds += lexer.token + (lexer.where_lastchar - lexer.where_firstchar);
    mix(&kinds, sizeof kinds);
  }
  return finish();
}
