// BPF passes at most five arguments, and its back end refuses a function that has more.
// front-end: --target=bpf
// passes: default<O3>
// lacks: @mix\((?:[^,\n]*,){5}
struct triple { int a, b, c; };

__attribute__((noinline)) static int mix(const struct triple *p, const struct triple *q) {
  return p->a + p->b * p->c + q->a * q->b + q->c;
}

int program(struct triple *p, struct triple *q) { return mix(p, q); }
