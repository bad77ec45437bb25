// What the C and the C++ files of the program share.
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct range { int64_t low, high, step; };

uint32_t next_random(void);
int64_t range_sum(struct range r);
int run_machine(const unsigned char *code, int rounds);
uint32_t checksum(const int *values, size_t count);
const char *currency(void);
void note(const char *what);

extern int notes;
extern __thread int depth;

#ifdef __cplusplus
}
#endif
