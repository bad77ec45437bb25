package lsr

import (
	"cmp"
	"math"
	"slices"

	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ivusers"
	"github.com/gyre/gyre/internal/scev"
)

// The limits on formulae.
const (
	maxShared = 24 // counters of one stride that are offered to every use of that stride
	maxTerms  = 4  // of an invariant, that are tried as a base register of their own
	maxScale  = 1 << 20
)

// A register holds a counter or an invariant.
type register struct {
	expr *scev.Expr
	id   int
	own  cost      // what having it at all costs
	step *register // of a counter whose step is no immediate
}

// A formula computes a use as global + offset + vscale × scalable + the bases + scale × counter.
// A counter that is wider than the use is truncated.
type formula struct {
	counter          *register
	scale            int64
	bases            []*register
	global           *scev.Expr
	offset, scalable int64

	// after is an earlier use whose value takes the counter's place: a link in a chain of increments.
	after *use
	// limit, if set, is all the rest of a compare's formula: the test is whether the counter equals it.
	limit *scev.Expr
	// exitsAtLimit says that the limit comes from the exit's count, whatever the comparison was.
	exitsAtLimit bool
	// final, if set, is all of a special use's formula: its value once the loop has ended.
	final *scev.Expr

	cost    cost
	carries bool // its access can advance the counter too
}

// registers returns those that the formula needs.
func (f *formula) registers(into []*register) []*register {
	if f.counter != nil {
		into = append(into, f.counter)
		if f.counter.step != nil {
			into = append(into, f.counter.step)
		}
	}
	return append(into, f.bases...)
}

func (r *reducer) register(e *scev.Expr) *register {
	reg := r.registers[e]
	if reg == nil {
		reg = &register{expr: e, id: len(r.registers)}
		r.registers[e] = reg
		r.price(reg)
	}
	return reg
}

// stride splits a step into a constant and the rest. Steps with the same rest, the family, may be multiples of each other.
func (r *reducer) stride(rec *scev.Expr) (factor int64, family *scev.Expr) {
	if n, ok := rec.Step().Int64(); ok {
		return n, nil
	}
	constant, rest := r.s.Factor(rec.Step())
	return constant.Int64(), rest
}

// candidates returns the counters that suit a use: its own recurrence, and that with parts of its start moved out or its step divided.
func (r *reducer) candidates(u *use) []*scev.Expr {
	s, rec := r.s, u.Rec
	core, _ := s.SplitConst(rec)
	least := slices.MinFunc(u.Fixups, func(a, b ivusers.Fixup) int { return cmp.Compare(a.Offset, b.Offset) }).Offset
	list := []*scev.Expr{rec, core, s.Plus(rec, least)}
	if u.Kind == ivusers.Address && r.Target.PreIndexed {
		list = append(list, s.Previous(s.Plus(rec, least)))
	}
	indices := []*scev.Expr{s.AddRec(r.loop, s.Int(rec.Type, 0), rec.Step())}
	if rec.Type.IsPtr() {
		indices = append(indices, s.Offset(core))
	}
	list = append(list, indices...)
	if access := u.Fixups[0].Access; access != nil && access.HasFixedSize() && access.StoreSize() > 1 {
		for _, index := range indices {
			list = append(list, s.DivideExactly(index, s.Int(rec.Type, access.StoreSize()).Int))
		}
	}
	return list
}

// countdowns returns counters that reach zero as the loop ends: one that counts trips, and one for each step that an index has.
func (r *reducer) countdowns(others []*scev.Expr) (list []*scev.Expr) {
	count := r.exitCount(r.Test)
	if count == nil {
		return nil
	}
	s, t := r.s, count.Type
	const halfWord = 32 // which 64-bit targets count in as cheaply
	if word := r.Target.WordBits; word > 0 && t.Bits != word && t.Bits != halfWord {
		t = r.Module().Int(max(word, t.Bits))
	}
	steps := []*scev.Expr{s.Int(t, -1)}
	for _, rec := range others {
		if rec.Type.IsInt() && rec.Step().IsConst() && rec.Width() >= count.Width() && !slices.Contains(steps, rec.Step()) && len(steps) < maxTerms {
			steps = append(steps, rec.Step())
		}
	}
	for _, step := range steps {
		list = append(list, s.AddRec(r.loop, s.Mul(s.TripsIn(r.loop, count, step.Type), s.Neg(step)), step))
	}
	return list
}

// generateFormulae offers each use its own candidates, and those of the other uses whose strides are of its family.
func (r *reducer) generateFormulae() {
	families := map[*scev.Expr][]*scev.Expr{}
	offer := func(recs ...*scev.Expr) {
		for _, rec := range recs {
			if !rec.IsAffine(r.loop) {
				continue
			}
			if _, family := r.stride(rec); len(families[family]) < maxShared && !slices.Contains(families[family], rec) {
				families[family] = append(families[family], rec)
			}
		}
	}
	for phi := range r.loop.Header.Phis() {
		offer(r.Recs[phi])
	}
	own := make([][]*scev.Expr, len(r.uses))
	for i, u := range r.uses {
		own[i] = r.candidates(u)
		if u.Kind != ivusers.Special {
			offer(own[i]...)
		}
	}
	families[nil] = append(families[nil], r.countdowns(families[nil])...)
	previous := map[*scev.Expr]*use{}
	for i, u := range r.uses {
		_, family := r.stride(u.Rec)
		offered := slices.Concat(own[i], families[family])
		if u.Kind == ivusers.Compare && family != nil {
			offered = append(offered, families[nil]...)
		}
		for k, rec := range offered {
			if rec.IsAffine(r.loop) && !slices.Contains(offered[:k], rec) && r.x.CanExpand(rec.Start(), r.entering) {
				r.derive(u, rec)
			}
		}
		r.addFinal(u)
		r.addLink(u, previous[u.Rec.Step()])
		previous[u.Rec.Step()] = u
	}
}

// ratio returns what a counter must be multiplied by to advance as a recurrence does.
func (r *reducer) ratio(rec, counter *scev.Expr) (int64, bool) {
	want, family := r.stride(rec)
	have, otherFamily := r.stride(counter)
	// A narrower counter may wrap where the recurrence does not.
	divides := have != 0 && have != math.MinInt64 && want%have == 0
	if family != otherFamily || !divides || counter.Width() < rec.Width() {
		return 0, false
	}
	return want / have, want != 0 && want/have > -maxScale && want/have < maxScale
}

// derive adds the formulae that compute a use from one counter.
func (r *reducer) derive(u *use, counter *scev.Expr) {
	if u.Kind == ivusers.Compare {
		r.addLimit(u, counter)
	}
	s := r.s
	scale, ok := r.ratio(u.Rec, counter)
	var rest *scev.Expr
	switch {
	case !ok:
		return
	case counter.Type.IsInt():
		rest = s.Add(u.Rec.Start(), s.Times(s.Trunc(counter.Start(), u.Rec.IntType()), -scale))
	case counter.Type == u.Rec.Type && scale == 1 && counter.Base() == u.Rec.Base():
		// A pointer serves only those of its own base, whose provenance it has.
		rest = s.Sub(u.Rec.Start(), counter.Start())
	default:
		return
	}
	model := formula{counter: r.register(counter), scale: scale}
	r.addSum(u, model, rest)
	if core, offset := s.SplitConst(rest); !offset.IsZero() {
		model.offset, rest = offset.Int64(), core
		r.addSum(u, model, rest)
	}
	r.reassociate(u, model, rest)
}

// reassociate adds formulae in which one term of the invariant stands apart: folded as a
// global or a multiple of vscale, or in a register that the loop may well have anyway.
func (r *reducer) reassociate(u *use, model formula, rest *scev.Expr) {
	terms := []*scev.Expr{rest}
	if rest.Kind == scev.Add {
		terms = rest.Ops
	}
	for i, term := range terms[:min(len(terms), maxTerms)] {
		others, f := r.s.Int(rest.Type, 0), model
		if len(terms) > 1 {
			others = r.s.Add(slices.Delete(slices.Clone(terms), i, i+1)...)
		}
		switch factor, symbol := r.s.Factor(term); {
		case term.Kind == scev.Unknown && term.Value.IsGlobal() && u.Kind == ivusers.Address:
			f.global = term
			if r.isLegal(u, u.Fixups[0], f.address(0)) {
				r.addSum(u, f, others)
			}
		case symbol != nil && symbol.Kind == scev.VScale:
			f.scalable = factor.Int64()
			r.addSum(u, f, others)
		case len(terms) > 1 && r.live[term]:
			r.addSum(u, f, term, others)
		}
	}
}

func (r *reducer) addSum(u *use, f formula, bases ...*scev.Expr) {
	for _, base := range bases {
		if !r.x.CanExpand(base, r.entering) {
			return
		}
		if !base.IsZero() {
			f.bases = append(f.bases, r.register(base))
		}
	}
	r.add(u, f)
}

func (r *reducer) add(u *use, f formula) {
	r.assess(u, &f)
	u.formulae = append(u.formulae, &f)
}

// addLimit adds the formula that makes a comparison a test of a counter against a limit, if there is one.
func (r *reducer) addLimit(u *use, counter *scev.Expr) {
	s, fix := r.s, u.Fixups[0]
	f := formula{}
	scale, ok := r.ratio(u.Rec, counter)
	inLockstep := ok && (scale == 1 || scale == -1) && counter.Width() == u.Rec.Width()
	if inLockstep && fix.User.Pred().IsEquality() {
		// Each value of the one goes with just one of the other, wrapping or not, so the outcome is the same on every iteration.
		if distance := s.Sub(s.Of(fix.Other()), u.Rec.Start()); distance != nil {
			f.limit = s.Add(counter.Start(), s.Times(distance, scale))
		}
	} else if count := r.exitCount(fix.User); count != nil && r.neverRepeats(counter, fix.User) {
		f.limit, f.exitsAtLimit = s.ValueAtExit(counter, count, u.PostInc), true
	}
	if f.limit == nil || !r.x.CanExpand(f.limit, r.entering) {
		return
	}
	if n, constant := f.limit.Int64(); !constant || n != 0 && !r.Target.IsLegalCompareImmediate(n) {
		f.bases = append(f.bases, r.register(f.limit))
	}
	f.counter = r.register(counter)
	r.add(u, f)
}

// addFinal lets a use after the loop do without any counter, if its value there is cheap to compute.
func (r *reducer) addFinal(u *use) {
	if u.Kind != ivusers.Special || len(u.Fixups) > 1 {
		return
	}
	fix := u.Fixups[0]
	final, _ := r.s.ExitValue(fix.Value(), r.loop, fix.User.Incoming(0)) // without one, the other formulae stand
	if r.x.CanExpand(final, r.entering) && !r.x.Exceeds(2*expand.Cheap, r.entering, final) {
		r.add(u, formula{final: final})
	}
}

// addLink lets a use be computed from the one before it, as suits unrolled code whose stride is not a constant.
func (r *reducer) addLink(u, previous *use) {
	if previous == nil || u.Kind != ivusers.Address || previous.Kind != ivusers.Address || previous.Rec.Type != u.Rec.Type || previous.Rec.Base() != u.Rec.Base() {
		return
	}
	mayPrecede := func(f ivusers.Fixup) bool { return !r.Dom().Available(previous.Fixups[0].At, f.At) }
	if gap := r.s.Sub(u.Rec.Start(), previous.Rec.Start()); !gap.IsConst() && !slices.ContainsFunc(u.Fixups, mayPrecede) {
		r.addSum(u, formula{after: previous, scale: 1}, gap)
	}
}
