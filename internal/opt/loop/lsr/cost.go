package lsr

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/ivusers"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
)

// maxSetup is where counting the instructions before the loop stops.
const maxSetup = 16

// A cost is what some choices take. Its parts are compared in order.
type cost struct {
	instrs     int // on each iteration: increments, multiplies, additions of bases, compares, and reloads of what is spilled
	registers  int
	multiplies int // the instructions that take more than a cycle
	scale      int // what index registers add to the time of accesses
	setup      int // instructions before the loop
	immediates int // operands that are not zero
}

func (c cost) plus(d cost, times int) cost {
	return cost{
		c.instrs + times*d.instrs, c.registers + times*d.registers, c.multiplies + times*d.multiplies,
		c.scale + times*d.scale, c.setup + times*d.setup, c.immediates + times*d.immediates,
	}
}

func (c cost) compare(d cost) int {
	return cmp.Or(c.instrs-d.instrs, c.multiplies-d.multiplies, c.registers-d.registers, c.scale-d.scale, c.setup-d.setup, c.immediates-d.immediates)
}

// beats reports whether c is enough of a gain to rewrite a loop for.
func (c cost) beats(present cost) bool {
	return cmp.Or(c.instrs-present.instrs, c.multiplies-present.multiplies, c.registers-present.registers, c.scale-present.scale) < 0
}

// withSpills adds a reload for each register beyond those that are spare.
func (r *reducer) withSpills(c cost) cost {
	c.instrs += max(c.registers-r.spare, 0)
	return c
}

// measurePressure works out how many registers the rest of the loop leaves.
func (r *reducer) measurePressure() {
	const temporaries, leastSpare = 2, 3
	r.live = map[*scev.Expr]bool{}
	taken := temporaries
	for v := range r.loop.Instrs() {
		r.hasCall = r.hasCall || v.Op.IsCall() && r.Target.IsRealCall(v)
		if r.Recs[v] != nil {
			continue
		}
		if v.Op == ir.OpPhi && v.Block() == r.loop.Header {
			if scev.Describes(v.Type) {
				taken++
			}
			continue
		}
		if v.Op == ir.OpICmp && (r.Recs[v.Arg(0)] != nil || r.Recs[v.Arg(1)] != nil) {
			continue
		}
		for _, arg := range v.Args() {
			if arg.IsLocal() && !r.loop.Defines(arg) && scev.Describes(arg.Type) {
				r.live[r.s.Of(arg)] = true
			}
		}
	}
	available := r.Target.Registers
	if r.hasCall { // about half survive a call
		available = available/2 + 1
	}
	r.spare = max(available-taken-len(r.live), leastSpare)
}

// price sets what a register costs by itself.
func (r *reducer) price(reg *register) {
	e := reg.expr
	switch {
	case e.IsRec(r.loop):
		reg.own = cost{instrs: 1, registers: 1, setup: r.setup(e.Start())}
		if n, constant := e.Step().Int64(); !constant || !r.Target.IsLegalAddImmediate(n) {
			reg.step = r.register(e.Step())
		}
	case !r.live[e]:
		reg.own = cost{registers: 1, setup: r.setup(e)}
	}
}

func (r *reducer) setup(e *scev.Expr) int {
	if e.IsConst() || e.Kind == scev.Unknown {
		return 0
	}
	return min(r.x.Cost(maxSetup, r.entering, e), maxSetup)
}

func offsetOnly(offset int64) target.Address { return target.Address{HasBase: true, Offset: offset} }

// address returns the formula, with a further offset, as an addressing mode. Its bases count as one.
func (f *formula) address(offset int64) target.Address {
	a := target.Address{Offset: f.offset + offset, ScalableOffset: f.scalable, HasBase: len(f.bases) > 0, Scale: f.scale}
	if f.global != nil {
		a.Global = f.global.Value
	}
	return a
}

func (r *reducer) isLegal(u *use, f ivusers.Fixup, a target.Address) bool {
	return r.Target.IsLegalAddress(a, f.Access, u.Rec.Type.AddrSpace)
}

// folds reports whether each of a use's accesses can encode all of a formula.
func (r *reducer) folds(u *use, f *formula) bool {
	return u.Kind == ivusers.Address && f.after == nil && !slices.ContainsFunc(u.Fixups, func(fix ivusers.Fixup) bool { return !r.isLegal(u, fix, f.address(fix.Offset)) })
}

// sum returns the cost of computing an addressing mode into a register.
func (r *reducer) sum(a target.Address) cost {
	c := cost{instrs: r.Target.SumCost(a)}
	if size := max(a.Scale, -a.Scale); size&(size-1) != 0 && !r.Target.IsLegalAddress(a, nil, 0) {
		c.multiplies++
	}
	if !r.Target.IsLegalAddImmediate(a.Offset) {
		c.registers++
	}
	return c
}

// assess sets what a formula costs, its registers aside.
func (r *reducer) assess(u *use, f *formula) {
	switch {
	case f.final != nil:
		f.cost.setup = r.setup(f.final)
		return
	case u.Kind == ivusers.Special:
		f.cost.setup = r.sum(f.address(0)).instrs
		return
	case f.limit != nil:
		f.cost = r.comparison(u, f.counter.expr, f.limit, true)
		return
	case u.Kind == ivusers.Address:
		f.cost = r.addressing(u, f)
	default:
		f.cost = r.sum(f.address(0))
	}
	f.cost.instrs += max(len(f.bases)-1, 0)
	if f.offset != 0 {
		f.cost.immediates++
	}
	if f.counter != nil && f.counter.expr.Width() > u.Rec.Width() && !r.Target.IsTruncateFree(f.counter.expr.Type, u.Rec.IntType()) {
		f.cost.instrs++
	}
	if u.Kind == ivusers.Compare {
		f.cost = f.cost.plus(r.keptComparison(u), 1)
	}
}

func (r *reducer) addressing(u *use, f *formula) (c cost) {
	if r.folds(u, f) {
		for _, fix := range u.Fixups {
			a := f.address(fix.Offset)
			if a.Scale != 1 || a.HasBase {
				c.scale += r.Target.ScaleCost(a)
			}
			f.carries = f.carries || r.canAdvance(f, fix)
		}
		return c
	}
	// The sum is computed once, and each access adds its own offset.
	a := f.address(0)
	if !slices.ContainsFunc(u.Fixups, func(fix ivusers.Fixup) bool { return !r.isLegal(u, fix, offsetOnly(f.offset+fix.Offset)) }) {
		a.Offset = 0
	}
	a.HasBase = a.HasBase || a.Global != nil
	a.Global = nil
	return r.sum(a)
}

// canAdvance reports whether an access can update the counter that it is addressed by, before or after.
func (r *reducer) canAdvance(f *formula, fix ivusers.Fixup) bool {
	step, constant := f.counter.expr.Step().Int64()
	counterAlone := f.scale == 1 && len(f.bases) == 0 && f.global == nil
	if !constant || !counterAlone || fix.User.Block() != r.loop.Latch() || !r.Target.IsLegalAddress(offsetOnly(step), nil, 0) {
		return false
	}
	offset := f.offset + fix.Offset
	return r.Target.PostIndexed && offset == 0 || r.Target.PreIndexed && offset == step
}

// comparison returns the cost of testing a counter against a limit.
func (r *reducer) comparison(u *use, counter, limit *scev.Expr, isEquality bool) cost {
	t, againstZero := r.Target, isEquality && limit.IsZero()
	immediate, _ := limit.Int64() // a limit in a register costs what zero does
	switch {
	case u.PostInc && againstZero && t.CountsInBranch() && counter.Step().IsAllOnes():
		return cost{instrs: -1}
	case t.ComparesInBranch(immediate) || u.PostInc && againstZero && t.TestsZeroFree():
		return cost{}
	}
	return cost{instrs: 1}
}

// keptComparison returns the cost of a comparison as it stands.
func (r *reducer) keptComparison(u *use) cost {
	fix := u.Fixups[0]
	other := fix.Other()
	c := r.comparison(u, u.Rec, r.s.Of(other), fix.User.Pred().IsEquality())
	n, constant := other.AsInt()
	isImmediate := other.IsZero() || constant && r.Target.IsLegalCompareImmediate(n.Int64())
	if !isImmediate && !r.live[r.s.Of(other)] {
		c.registers++
	}
	return c
}
