// Each way of asking for a relocation, for comparison with what opt makes of it.
#pragma clang attribute push(__attribute__((preserve_access_index)), apply_to = record)
struct inner { int x; short y[3][4]; };
typedef struct inner inner_t;
typedef inner_t four[4];
typedef int row[4];
enum colour { RED, GREEN };
enum sign { MINUS = -2, PLUS = 5 };
enum wide { SMALL, HUGE = 0xffffffffffffff00ULL };
typedef enum colour colour_t;
typedef union { int i; char c[8]; unsigned low : 3; } either;
struct outer {
  char c;
  int : 3;
  union { int u; long v; };
  four a;
  row rows[2];
  struct inner grid[2][3];
  const volatile inner_t one;
  struct outer *next;
  enum colour colour;
  enum sign sign;
  _Bool b;
  unsigned bits : 5;
  int more : 7;
  long many : 40;
  int tail[];
};
struct bytes { char c; int a : 5; char d : 2; };
struct __attribute__((preserve_static_offset)) context { int a; int b[3]; };
#pragma clang attribute pop
struct plain { int a, b, t[4]; };

void use(const volatile void *);
#define ADDRESS(x) use(__builtin_preserve_access_index(x))
#define INFO(x, kind) __builtin_preserve_field_info(x, kind)
#define ALL(x) INFO(x, 0) + INFO(x, 1) + INFO(x, 2) + INFO(x, 3) + INFO(x, 4) + INFO(x, 5)

struct inner list[4], table[2][3];

long members(struct outer *p, int i) { return p->c + p->next->v + p[2].a[3].y[1][2] + p->a[i].x + p->one.x + p->tail[3]; }

void addresses(struct outer *p, const inner_t *q, struct inner (*r)[3], four *s, either *e) {
  ADDRESS(&p->grid[1][2].y[2][3]), ADDRESS(&p->rows[1][2]), ADDRESS(&p->a->x);
  ADDRESS(&q[1]), ADDRESS(&q->y), ADDRESS(&q[1].y), ADDRESS(&r[1][2].x), ADDRESS(&(*s)[1].x);
  ADDRESS(&list[3]), ADDRESS(&table[1][2].y), ADDRESS(&e->c[3]);
}

void casts(struct plain *p, int *q) { ADDRESS(&p->t[2]), ADDRESS(&q[2]), ADDRESS(&((struct inner *)&p->b)->x); }

int fields(struct outer *p, struct bytes *q) {
  return ALL(p->c) + ALL(p->v) + ALL(p->colour) + ALL(p->sign) + ALL(p->b) + ALL(p->bits) + ALL(p->more) + ALL(p->many) +
         ALL(p->next->one.x) + ALL(q->a) + ALL(q->d) + INFO(p->a, 1) + INFO(p->a[1], 1) + INFO(p->tail, 1) + INFO(p->next, 1);
}

int types(const inner_t *p) {
  return __builtin_preserve_type_info(*p, 0) + __builtin_preserve_type_info(*(four *)0, 1) + __builtin_preserve_type_info(*(struct outer *)0, 2) +
         __builtin_btf_type_id(*p, 0) + __builtin_btf_type_id(*p, 1) + __builtin_btf_type_id(p, 0);
}

long enumerators(void) {
  return __builtin_preserve_enum_value(*(enum sign *)MINUS, 0) + __builtin_preserve_enum_value(*(enum sign *)MINUS, 1) +
         __builtin_preserve_enum_value(*(colour_t *)GREEN, 1) + __builtin_preserve_enum_value(*(enum wide *)HUGE, 1);
}

// The two arms must not come to share a load.
int arms(struct outer *p, int k) { return k ? p->u : p->one.x; }

int context(struct context *c, int k) {
  if (k) c->a = k; else c->b[1] = k;
  use(&c->b[2]);
  return c->b[0];
}

void scoped(void) {
  const int n = 8;
  char buffer[n + (long)(void *)0];
  use(buffer);
}
