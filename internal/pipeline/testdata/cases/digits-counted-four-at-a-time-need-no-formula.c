// A formula would make every comparison for every exit, where the loop stops at the first that holds.
// lacks: umin
// lacks: 99999999999999
#define DIGITS(name, type) \
  int name(type n) { \
    for (int count = 1;; n /= 10000, count += 4) { \
      if (n < 10) return count; \
      if (n < 100) return count + 1; \
      if (n < 1000) return count + 2; \
      if (n < 10000) return count + 3; \
    } \
  }
DIGITS(narrow, unsigned)
DIGITS(wide, unsigned __int128)
