package explain

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

const (
	numSamples = 12
	// maxFinalLength is the longest formula for a final value, or for a step, that is worth reading.
	maxFinalLength = 48
)

// A carried is a variable that one trip hands to the next.
type carried struct {
	term
	value *ir.Value  // a phi, unless it is a pattern's counter
	final *scev.Expr // what it holds at the only exit, or nil
}

func (s *subject) listVariables() {
	if s.l.Preheader() == nil || s.l.Latch() == nil {
		return
	}
	all := s.carried()
	for _, c := range all {
		if !slices.ContainsFunc(s.out.Variables, func(other Variable) bool { return other.Name == c.text }) {
			s.out.Variables = append(s.out.Variables, s.variable(c, all))
		}
	}
}

func (s *subject) onlyExit() *ir.Block {
	if exits := s.exits(); len(exits) == 1 {
		return exits[0].Block
	}
	return nil
}

// carried finds the variable of each phi: that which holds its first value before the loop, and its next at the end of a trip.
func (s *subject) carried() (all []carried) {
	l, exit := s.l, s.onlyExit()
	if s.at == nil {
		for phi := range l.Header.Phis() {
			if c := (carried{term: term{text: s.label(phi)}, value: phi}); c.text != "" && s.f.Subprogram() == nil {
				if exit == l.Latch() {
					c.final = s.s.Of(phi.ArgFrom(exit))
				} else if s.tests[exit] {
					c.final = s.s.Of(phi)
				}
				all = append(all, c)
			}
		}
		return all
	}
	holds := func(r *ir.Record, v *ir.Value) bool {
		return plainValue(r) == v || scev.Describes(v.Type) && evolutionOf(s.s, r) == s.s.Of(v)
	}
	all = s.patternVariables()
	var slots []slot
	for _, source := range slices.Backward(s.bindings.visible(s.at)) {
		if slices.ContainsFunc(s.bindings.records[source], func(r *ir.Record) bool { return l.Defines(r.Before()) }) {
			slots = append(slots, s.bindings.slots(source)...)
		}
	}
	for _, part := range slots {
		first, next := s.bindings.after(part, l.Preheader()), s.bindings.after(part, l.Latch())
		for phi := range l.Header.Phis() {
			if !holds(first, phi.ArgFrom(l.Preheader())) || !holds(next, phi.ArgFrom(l.Latch())) {
				continue
			} else if t, ok := part.term(phi.Type.StoreSize()); ok && exit != nil {
				all = append(all, carried{t, phi, evolutionOf(s.s, s.bindings.after(part, exit))})
			} else if ok {
				all = append(all, carried{term: t, value: phi})
			}
		}
	}
	for phi := range l.Header.Phis() {
		if !slices.ContainsFunc(all, func(c carried) bool { return c.value == phi }) {
			if t, ok := s.inMemory(phi); ok && s.habitOf(phi) != alwaysNew {
				all = append(all, carried{term: t, value: phi})
			}
		}
	}
	return all
}

// patternVariables returns the counters that a for loop's pattern binds anew on each trip.
func (s *subject) patternVariables() (all []carried) {
	for _, b := range s.l.Blocks() {
		for v := range b.Instrs() {
			for _, r := range v.Records() {
				isPattern := r.Assigns() && r.Loc.InlinedAt() == s.at.InlinedAt() && numberIn(r.Variable, "line") == int64(s.at.Line) &&
					s.bindings.records[r.Source()][0] == r && !isHidden(r.Variable) && s.l.Owns(b) && s.out.Library == ""
				if value := plainValue(r); isPattern && value != nil && value.Type.IsInt() && s.s.Of(value).IsAffine(s.l) {
					if t, ok := slotOf(r).term(value.Type.StoreSize()); ok {
						all = append(all, carried{term: t, value: value})
					}
				}
			}
		}
	}
	return all
}

// inMemory names a phi that is a variable in memory.
func (s *subject) inMemory(phi *ir.Value) (term, bool) {
	for store := range phi.ArgFrom(s.l.Latch()).Users() {
		if store.Op == ir.OpStore && s.l.Defines(store) && !s.l.Defines(store.Address()) && s.f.Dom().Dominates(store.Block(), s.l.Latch()) {
			first := phi.ArgFrom(s.l.Preheader())
			t, w := write(s, func(w *writer) term {
				t, ok := descent{size: phi.Type.StoreSize()}.place(w, store.Address(), maxNameDepth)
				w.failed = w.failed || !ok
				return t
			})
			return t, !w.failed && !w.vague && s.holdsOnEntry(store, first)
		}
	}
	return term{}, false
}

// holdsOnEntry reports whether the place of a store holds a value before the loop.
func (s *subject) holdsOnEntry(store, value *ir.Value) bool {
	memory := s.f.MemorySSA()
	if value.Op == ir.OpLoad && value.Address() == store.Address() {
		return memory.Unchanged(memory.Of(value).Location(), memory.Of(value), memory.Of(s.voc.entry))
	}
	last := memory.Clobber(memory.Of(s.voc.entry), memory.Of(store).Location()).Instr
	return last != nil && last.Op == ir.OpStore && last.Address() == store.Address() && last.Arg(0) == value
}

func (s *subject) variable(c carried, all []carried) Variable {
	v, e := Variable{Name: c.text}, s.s.Of(c.value)
	if e == nil {
		v.Evolves = s.habitOf(c.value)
		return v
	}
	closed, _ := s.s.ClosedForm(e, s.l, s.s.Counter(s.l, e.IntType()))
	var isRecurrence bool
	if v.Evolves, isRecurrence = s.progression(c, e); !isRecurrence {
		v.Evolves = s.habitOf(c.value)
		if next, ok := s.nextValue(c, all); ok && (closed != nil || v.Evolves == noRule) {
			v.Evolves = "becomes " + next
		}
	}
	if closed != nil && !c.value.Type.IsPtr() {
		v.Samples = samplesOf(closed)
	}
	v.Final = s.finalValue(c, e)
	return v
}

func (c carried) isSigned() bool {
	signed, known := signOf(c.typ)
	return signed || !known && !c.value.Type.IsPtr()
}

// progression describes a recurrence by its start and its step. A pointer's are in elements.
func (s *subject) progression(c carried, e *scev.Expr) (string, bool) {
	if !e.IsRec(s.l) {
		return "", false
	}
	text, w := write(s, func(w *writer) string {
		var start string
		if w.avoid = c.text; c.value.Block() != s.l.Header {
			s.assumeEntered(w)
		}
		if c.value.Type.IsPtr() {
			start = w.position(c.value, c.term)
		} else {
			start = w.value(c.value, c.isSigned()).tidy().String()
		}
		if !e.IsAffine(s.l) {
			return fmt.Sprintf("from %s, as a polynomial of degree %d", start, len(e.Ops)-1)
		}
		step, unit := w.step(e), sizeOf(c.pointee())
		if !c.value.Type.IsPtr() {
			return fmt.Sprintf("from %s by %v", start, step)
		} else if elements, rest := step.split(big.NewInt(max(unit, 1))); unit > 0 && rest.String() == "0" {
			return fmt.Sprintf("from %s by %v", start, elements)
		}
		return fmt.Sprintf("from %s by %v bytes", start, step)
	})
	if w.failed {
		return "changes by a fixed step", e.IsAffine(s.l)
	}
	return text, true
}

// assumeEntered tells a writer that the loop's test has held once, as it has wherever the body has a value.
func (s *subject) assumeEntered(w *writer) {
	if branch := s.l.Header.Term(); s.tests[s.l.Header] && branch.Op == ir.OpCondBr && s.l.IsExiting(s.l.Header) {
		for _, test := range partsOf(guards.If(branch.Arg(0), s.l.Contains(branch.Succ(0)))) {
			if c := test.Cond; c.Op == ir.OpICmp && w.first(c.Arg(0)) != nil && w.first(c.Arg(1)) != nil {
				w.scope = w.scope.Assuming(test.Pred(), w.first(c.Arg(0)), w.first(c.Arg(1)))
			}
		}
	}
}

// step returns what an affine recurrence gains on each trip. A variable wraps as its type does, and
// an address cannot wrap within its object, so the step need only be congruent.
func (w *writer) step(e *scev.Expr) sum { return w.expr(e.Step(), true).paired() }

// position writes where a pointer starts, as the source would: another pointer, and a number of elements.
func (w *writer) position(phi *ir.Value, t term) string {
	unit := max(sizeOf(t.pointee()), 1)
	elements, rest := w.congruent(phi, false).split(big.NewInt(unit))
	bases := slices.DeleteFunc(slices.Clone(elements.atoms), func(a atom) bool { return a.unit == 0 })
	if rest.String() == "0" && len(bases) == 1 && bases[0].unit == unit && bases[0].times.Cmp(one) == 0 {
		return elements.String()
	}
	w.vague = true
	if !w.useAny || w.f.Subprogram() == nil {
		return w.bracket(phi.ArgFrom(w.voc.loop.Preheader()))
	}
	return t.text
}

// nextValue writes what a trip makes of a variable, in terms of what the variables hold at its start.
func (s *subject) nextValue(c carried, all []carried) (string, bool) {
	voc := *s.voc
	voc.words = nil
	for _, other := range all {
		if e := s.s.Of(other.value); e != nil {
			voc.add(s.s, word{term: other.term, expr: e})
		}
	}
	voc.words, voc.anyTrip = append(voc.words, slices.DeleteFunc(slices.Clone(s.voc.words), func(w word) bool { return w.changes })...), true
	voc.entry = nil // memory may have changed since
	w := &writer{namer: s.namer, voc: &voc, scope: s.s.OnBackedge(s.l)}
	if c.value.Type.IsPtr() {
		return "", false
	}
	text := w.value(c.value.ArgFrom(s.l.Latch()), c.isSigned()).tidy().String()
	return text, !w.failed && !w.vague && len(text) <= maxFinalLength
}

// samplesOf evaluates a function of the trip's number.
func samplesOf(e *scev.Expr) (samples []float64) {
	for trip := range uint64(numSamples) {
		env := scev.Env{
			Value:     func(v *ir.Value) (apint.Int, bool) { return apint.One(max(v.Type.Bits, 1)), v.Type.IsInt() },
			Iteration: func(*flow.Loop) (uint64, bool) { return trip, true },
		}
		value, ok := env.Eval(e)
		if !ok {
			return nil
		}
		sample, _ := new(big.Float).SetInt(value.SignedBig()).Float64()
		samples = append(samples, sample)
	}
	return samples
}

// finalValue returns what a variable holds as the loop is left, in terms of the trips where that is shorter.
func (s *subject) finalValue(c carried, e *scev.Expr) string {
	if c.final == nil || c.value.Type.IsPtr() || c.final.Type != e.Type || s.out.Trips.Exact == "" || s.backedges == nil {
		return ""
	}
	exit, signed := s.onlyExit(), c.isSigned()
	text, w := write(s, func(w *writer) string {
		ahead, isAhead := s.s.ConstDiff(c.final, e)
		if !e.IsAffine(s.l) || !isAhead {
			return w.exitValue(c, exit)
		}
		after := func(backedges sum) string {
			value := w.value(c.value, signed).add(number(ahead.SignedBig())).add(w.sum(e.Step(), true).times(backedges)).tidy()
			if s.neverWraps(c.value, signed, ahead.IsZero()) {
				return value.String()
			}
			text, other := wrapped(value, e.Width(), signed).String(), wrapped(value, e.Width(), !signed).String()
			if _, known := signOf(c.typ); !known && len(other) < len(text) {
				return other
			}
			return text
		}
		trips := atomic(s.backedges.sum().offset(s.extraTrip(exit)).bounds, "trips").offset(-s.extraTrip(exit))
		long, short := after(s.backedges.sum()), after(trips)
		const slack = 12 // characters that it is worth to spare the reader a substitution
		if len(long) > len(short)+slack || s.backedges.isPartial {
			return short
		}
		return long
	})
	if w.failed || w.vague || len(text) > maxFinalLength {
		return ""
	}
	return text
}

// neverWraps reports whether a counter is known not to wrap on its steps, those of the last trip included unless skipsLast.
func (s *subject) neverWraps(phi *ir.Value, signed, skipsLast bool) bool {
	next := phi.ArgFrom(s.l.Latch())
	isPromised := next.IsInstr() && next.Has(noWrap(signed)) && (next.Op == ir.OpAdd || next.Op == ir.OpSub) && next.Arg(0) == phi
	return isPromised && signed || skipsLast && staysInType(s.s, s.s.Of(phi), s.s.NoWrap(s.s.Of(phi)), signed)
}

func (w *writer) exitValue(c carried, exit *ir.Block) string {
	l := w.voc.loop
	for _, v := range [...]*ir.Value{c.value, c.value.ArgFrom(l.Latch())} {
		if w.s.Of(v) == c.final {
			if final, _ := w.s.ExitValue(v, l, exit); final != nil {
				return w.sum(w.scope.Simplify(final), c.isSigned()).tidy().String()
			}
		}
	}
	return w.fail().String()
}
