// front-end: -D_FORTIFY_SOURCE=3
// has: @may_overflow\(.*\n(  .*\n)*  .*@__memcpy_chk\(.*, i64 noundef %0\)
// has: @overflows\(.*\n(  .*\n)*  .*@__memcpy_chk\(.*, i64 noundef 8\)
// lacks: @fits\(.*\n(  .*\n)*  .*@__memcpy_chk
#include <stdlib.h>
#include <string.h>

void use(void *);

void may_overflow(size_t room, const char *from, size_t length) {
  char *to = malloc(room);
  use(memcpy(to, from, length));
}

void fits(size_t length, const char *from) {
  char *to = malloc(length);
  use(memcpy(to, from, length));
}

void overflows(const char *from) {
  char to[8];
  use(memcpy(to, from, 9));
}
