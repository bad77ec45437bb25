package explain

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/scev"
)

const (
	numSamples = 12
	// maxFinalLength is the longest formula for a final value that is worth reading.
	maxFinalLength = 48
	// maxPlainFinal is the size past which a counter's final value is plainer in terms of the trips.
	maxPlainFinal = 5
	// maxSwept bounds the trips and the stride of a sweep, whose product then cannot overflow.
	maxSwept = 1 << 30
)

func describeLoop(f *pass.Func, l *flow.Loop, out *Loop) {
	n := &namer{f: f, s: f.SCEV()}
	out.Trips = n.tripsOf(l)
	for phi := range l.Header.Phis() {
		if v, ok := n.variable(l, phi); ok && !slices.ContainsFunc(out.Variables, func(other Variable) bool { return other.Name == v.Name }) {
			out.Variables = append(out.Variables, v)
		}
	}
	for v := range l.Instrs() {
		if v.Op != ir.OpLoad && v.Op != ir.OpStore || !l.Owns(v.Block()) || !l.Defines(v.Address()) {
			continue
		}
		access, address := Access{Array: n.arrayOf(v.Address()), Writes: v.Op == ir.OpStore, Stride: "irregular"}, n.s.Of(v.Address())
		if address.IsAffine(l) {
			access.Stride = n.informal(address.Step())
			n.warnOfOverrun(l, v, out)
		}
		if !slices.Contains(out.Accesses, access) && !n.s.Invariant(address, l) {
			out.Accesses = append(out.Accesses, access)
		}
	}
	for _, exit := range n.s.Backedges(l).Exits {
		switch at := n.describe(exit.Block.Term()); {
		case exit.Never:
			out.Warnings = append(out.Warnings, "the exit at "+at+" is never reached")
		case exit.Why != nil && slices.Contains([]string{"CounterMayWrap", "NarrowCounter", "MayMissBound"}, exit.Why.Code):
			out.Warnings = append(out.Warnings, exit.Why.Describe(n.name))
		}
	}
}

func (n *namer) variable(l *flow.Loop, phi *ir.Value) (Variable, bool) {
	t, named := n.termOfPhi(phi)
	if !named {
		return Variable{}, false
	}
	v := Variable{Name: t.text, Evolves: "changes by no known rule"}
	if l.Latch() != nil {
		v.Evolves = cmp.Or(accumulation(phi, phi.ArgFrom(l.Latch())), v.Evolves)
	}
	if !scev.Describes(phi.Type) {
		return v, true
	}
	e := n.s.Of(phi)
	closed, _ := n.s.ClosedForm(e, l, n.s.Counter(l, e.IntType()))
	switch {
	case e.IsAffine(l):
		v.Evolves = fmt.Sprintf("from %s by %s", n.informal(e.Start()), n.informal(e.Step()))
		if phi.Type.IsPtr() {
			v.Evolves += " bytes"
		}
	case e.IsRec(l):
		v.Evolves = fmt.Sprintf("from %s, as a polynomial of degree %d", n.informal(e.Start()), len(e.Ops)-1)
	case closed != nil && l.Latch() != nil:
		w := &writer{namer: n, loose: true}
		v.Evolves = "has a closed form"
		if !phi.Type.IsPtr() {
			if next := w.sum(n.s.Of(phi.ArgFrom(l.Latch())), true); !w.failed {
				v.Evolves = "becomes " + next.String()
			}
		}
	}
	if closed != nil && !phi.Type.IsPtr() {
		v.Samples = samplesOf(closed)
	}
	v.Final = n.finalValue(l, phi, t)
	return v, true
}

// accumulation says in a word what one operation on a phi does, or returns "".
func accumulation(phi, next *ir.Value) string {
	switch {
	case !next.IsInstr() || !slices.Contains(next.AppendArgs(nil), phi):
		return ""
	case next.Op == ir.OpAdd || next.Op == ir.OpFAdd || next.Intrinsic() == ir.FMulAdd:
		return "accumulates a sum"
	case next.Op == ir.OpMul || next.Op == ir.OpFMul:
		return "accumulates a product"
	case next.Intrinsic().IsMinMax():
		return "keeps an extreme"
	case next.Op == ir.OpSelect || next.Op == ir.OpPhi:
		return "changes on some trips"
	}
	return ""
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

// finalValue returns what a variable holds when a while loop ends, in terms of its trips where that is plainer.
func (n *namer) finalValue(l *flow.Loop, phi *ir.Value, t term) string {
	exits := n.s.Backedges(l).Exits
	if len(exits) != 1 || phi.Type.IsPtr() || l.Latch() == nil {
		return ""
	}
	last := phi
	if exits[0].Block == l.Latch() {
		last = phi.ArgFrom(l.Latch())
	}
	final, _ := n.s.ExitValue(last, l, exits[0].Block)
	if final == nil {
		return ""
	}
	signed, known := t.isSigned()
	w := &writer{namer: n}
	text := w.sum(final, signed || !known).String()
	if e := n.s.Of(phi); (w.failed || final.Size() > maxPlainFinal) && e.IsAffine(l) && (last != phi || extraTrip(l, exits[0].Block) == 0) {
		w = &writer{namer: n}
		value := w.sum(e.Start(), signed).add(w.sum(e.Step(), true).times(atomic("trips")))
		if n.s.Monotonic(e, signed) == 0 {
			value = w.convert(value, e, signed)
		}
		text = value.String()
	}
	if w.failed || len(text) > maxFinalLength {
		return ""
	}
	return text
}

// warnOfOverrun looks for an access that some trip is sure to make outside its array.
func (n *namer) warnOfOverrun(l *flow.Loop, access *ir.Value, out *Loop) {
	s, address, counts := n.s, n.s.Of(access.Address()), n.s.Backedges(l)
	size, sized := pointers.ObjectSize(address.Base().Value)
	first, fixed := s.Offset(address.Start()).Int64()
	stride, steady := address.Step().Int64()
	if !sized || !fixed || !steady || !counts.Exact.IsConst() || l.Latch() == nil || !n.f.Dom().Dominates(access.Block(), l.Latch()) {
		return
	}
	// Every trip that goes round again makes the access; the last does only if it comes before each exit.
	trips := int64(counts.Exact.Int.Clamp(maxSwept))
	if !slices.ContainsFunc(counts.Exits, func(exit scev.Exit) bool { return !n.f.Dom().Dominates(access.Block(), exit.Block) }) {
		trips++
	}
	last := first + stride*(trips-1)
	outside := min(first, last) < 0 || max(first, last)+access.AccessType().StoreSize() > size
	if trips > 0 && max(stride, -stride) < maxSwept && outside {
		out.Warnings = append(out.Warnings, fmt.Sprintf("%s leaves its array: it goes from byte %d to byte %d, of %d", n.describe(access), first, last, size))
	}
}
