package indvars

import (
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
)

// canonicalise leaves the loop one counter, its header's first phi, that starts at zero and steps by one.
//
//	p = phi [a, p + 4]; j = phi [n, j - 2]     =>     i = phi [0, i + 1]; p = &a[i]; j = n - 2*i
//
// The counter is as wide as any that it replaces, so their values depend only on its low bits, even if it wraps.
func (z *simplifier) canonicalise() {
	l, x := z.loop, z.expander()
	x.Mode, x.Name = expand.Canonical, "indvar"
	at := l.Header.InsertionPoint()
	var t *ir.Type
	var results []result
	for phi := range l.Header.Phis() {
		if e := z.s.Of(phi); e.IsAffine(l) && x.CanExpand(e, at) {
			results = append(results, result{phi: phi, expr: e})
			if t == nil || e.Width() > t.Bits {
				t = e.IntType()
			}
		}
	}
	if count := z.s.Backedges(l).Exact; count != nil && (t == nil || count.Width() > t.Bits) {
		t = count.Type
	}
	if t == nil {
		return
	}
	counter := x.Counter(l, t)
	values := make([]*ir.Value, len(results))
	for i, r := range results {
		start, step := r.expr.Start(), z.definedStep(x, r.expr.Step())
		values[i] = x.Expand(z.s.Add(start, z.s.Mul(step, z.s.Trunc(z.s.Unknown(counter), step.Type))), at)
	}
	for i, r := range results {
		if r.phi != counter {
			r.phi.ReplaceUses(values[i].NameAfter(r.phi, ""))
		}
	}
	for _, r := range results {
		if r.phi != counter {
			rewrite.DeleteIfDead(r.phi)
		}
	}
	if !counter.IsErased() {
		rewrite.Hoist(counter, l.Header.First(), rewrite.Guaranteed)
	}
	z.scopeBlock = nil
}

// definedStep freezes a step that may be poison, which would spoil even the first value once it is multiplied by zero.
func (z *simplifier) definedStep(x *expand.Expander, step *scev.Expr) *scev.Expr {
	if v := x.Expand(step, z.entry()); !x.IsDefined(v, z.entry()) {
		return z.s.Unknown(x.Frozen(v, z.entry()))
	}
	return step
}
