// Package idiom replaces what a loop does piece by piece with one operation that does it all.
//
//	for (i = 0; i < n; i++) a[i] = 0;         =>   memset(a, 0, 4*n);
//	for (i = 0; i < n; i++) a[i] = a[i+1];    =>   memmove(a, a+1, 4*n);
//	for (n = 0; s[n]; n++);                   =>   n = strlen(s);
//	for (n = 0; x; x &= x-1) n++;             =>   n = ctpop(x);
//	for (k = 0; k < 8; k++) c = c>>1 ^ (c&1 ? P : 0);   =>   c = c>>8 ^ table[c & 255];
//
// Writing a whole span before the loop is legal if the loop is sure to write all of it, and nothing else in the loop can tell when (memory.go).
// The other idioms only compute, before the loop, a value that leaves it: from the number of trips (counting.go),
// or by running the trips symbolically (crc.go). The loop stays, for loop-deletion to remove.
package idiom

import (
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

// Pass is loop-idiom.
var Pass = &pass.Pass{
	Name:    "loop-idiom",
	Summary: "turn loops into memset, memcpy, memmove, strlen, bit counts and CRC tables",
	Loop:    run,
}

// A recogniser works on one loop in simplified form.
type recogniser struct {
	f    *pass.Func
	s    *scev.Analysis
	loop *flow.Loop
}

func run(f *pass.Func, l *flow.Loop) *why.Reason {
	if !l.IsSimplified() {
		return rewrite.NotSimplified(l)
	}
	r := &recogniser{f: f, s: f.SCEV(), loop: l}
	if l.IsInnermost() {
		if exiting := l.Exiting(); len(exiting) == 1 && exiting[0].Term().Op == ir.OpCondBr {
			r.measureString(exiting[0].Term())
			r.countBits()
			r.tabulateCRC()
		}
	}
	return r.replaceStores()
}

func (r *recogniser) entry() *ir.Value { return r.loop.Preheader().Term() }

func (r *recogniser) expander() *expand.Expander { return expand.New(r.s, r.f.Target) }
