// Throws at each point in turn, and prints which destructors and handlers run. It brings its own runtime, for WebAssembly.
asm(".tagtype __cpp_exception i32\n.globl __cpp_exception\n__cpp_exception:");

static char exception[16];
extern "C" {
__attribute__((import_name("put"))) void put(const char *text, long size);
void *__cxa_allocate_exception(unsigned long) { return exception; }
void __cxa_rethrow() { __builtin_wasm_throw(0, exception); }
void __cxa_throw(void *, void *, void *(*)(void *)) { __cxa_rethrow(); }
void *__cxa_begin_catch(void *caught) noexcept { return put("[", 1), caught; }
void __cxa_end_catch() { put("]", 1); }
}
namespace std {
void terminate() noexcept { __builtin_trap(); }
}

void *typeOfInt asm("_ZTIi"); // no handler looks at it

static int fuse;
__attribute__((noinline)) void work() { if (--fuse == 0) throw 1; }
static void say(char letter) { put(&letter, 1); }

struct Loud { char name; Loud(char name) : name(name) { work(); } ~Loud() { say(name); } };
struct Quiet { Quiet() { work(); } ~Quiet() {} };
struct Pair { Loud first; Quiet gap; Loud second; Pair(char name) : first(name), second(name + 1) { work(); } };
struct Catcher { ~Catcher() { try { Loud l('t'); Quiet q; work(); } catch (...) { say('!'); } } };

inline void inner(int n) {
  Pair p('a');
  for (int i = 0; i < n; i++) { Loud l('0' + i); Quiet q; work(); }
}

inline int outer(int n) {
  int step = 1;
  try { Catcher c; Quiet q; step = 2; inner(n); step = 3; Pair p('m'); }
  catch (...) { Loud l('A' + step); Quiet q; inner(1); if (n & 1) throw; }
  return step;
}

extern "C" void _start() {
  for (int n = 0; n < 3; n++)
    for (int at = 1; at < 25; at++) {
      fuse = at;
      try { Loud l('o'); Quiet q; say('0' + outer(n)); } catch (...) { say('X'); }
      say('\n');
    }
}
