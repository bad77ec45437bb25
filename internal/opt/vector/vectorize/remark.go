package vectorize

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

// remark says how the loop is about to be vectorised. What takes from the gain is also noted apart, under a code of its own.
func (p *plan) remark(s shape) {
	l, interleaving, calls := p.Loop.Loop, "", ""
	if s.parts > 1 {
		interleaving = fmt.Sprintf(", interleaved %d times", s.parts)
	}
	if names := p.scalarCalls(s.width); names != "" {
		calls = ", but still calls " + names + " once for each lane"
		p.f.NotedOf(l, why.Because("ScalarCalls", nil, "the vector loop calls %s lane by lane", names))
	}
	if len(p.cycles) > 0 {
		p.f.NotedOf(l, why.Because("ScalarCycle", p.obstacle.At, "part of the vector loop stays scalar: %v", p.obstacle))
	}
	if len(p.UnitStrides) > 0 {
		p.f.NotedOf(l, why.Because("BetOnStride", nil, "the vector loop runs only if %v is 1", p.UnitStrides[0]))
	}
	if p.TrustsWithinArray {
		p.f.NotedOf(l, why.Because("TrustedWithinArray", nil, "only a pragma says that its trips touch different elements of one array"))
	}
	p.f.Applied(l, "Vectorized", "vectorised with %d lanes%s%s%s%s%v%s",
		s.width, interleaving, s.describeTail(), p.describeCarriers(), p.describeSchedule(), p.describeCheck(s), calls)
}

// scalarCalls names the routines that the vector loop, or the back end on its behalf, calls lane by lane.
func (p *plan) scalarCalls(width int) string {
	var names []string
	for _, v := range p.needed {
		name := "fmod"
		if p.uniforms[v] || v.Op != ir.OpFRem && (v.Op != ir.OpCall || v.Callee() == nil || !p.f.Target.IsRealCall(v)) {
			continue
		} else if v.Op == ir.OpCall {
			if _, hasVariant := variantOf(v, width); hasVariant && !p.needsMask(v) {
				continue
			}
			name = v.Callee().Name()
		}
		if v.Intrinsic() != ir.NoIntrinsic {
			name = strings.TrimPrefix(v.Intrinsic().String(), "llvm.")
		}
		if v.Type.Kind == ir.FloatKind && (v.Op == ir.OpFRem || v.Intrinsic() != ir.NoIntrinsic) {
			name += "f"
		}
		names = append(names, name+"()")
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " and ")
}

// describeCheck names the part of a check that is the most likely to fail.
func (p *plan) describeCheck(s shape) *why.Reason {
	const behind = ", behind a run-time check"
	isInOneArray := func(o access.Overlap) bool { return p.InOneArray(o.Pairs[0][0], o.Pairs[0][1]) }
	switch within := slices.IndexFunc(p.Overlaps, isInOneArray); {
	case s.check.IsOne():
		return why.Because("", nil, "")
	case len(p.UnitStrides) > 0:
		return why.Because("", nil, behind+" that %v is 1", p.UnitStrides[0])
	case within >= 0:
		pair := p.Overlaps[within].Pairs[0]
		return why.Because("", nil, behind+" that %v and %v are far enough apart in their array", pair[0].Instr, pair[1].Instr)
	case len(p.Overlaps) > 0:
		return why.Because("", nil, behind+" for overlap")
	}
	return why.Because("", nil, behind+" of a counter or a stride")
}

// whyCarried says what a phi is that lanes cannot share.
func (g *legality) whyCarried(phi *ir.Value) *why.Reason {
	next := phi.ArgFrom(g.latch)
	_, selects := recur.SelectedWhen(next)
	steps := (next.Op == ir.OpFAdd || next.Op == ir.OpFSub) && next.Arg(0) == phi && !g.Defines(next.Arg(1))
	switch isExtreme := next.HasArg(phi) && (selects || next.Intrinsic().IsFloatMinMax() || next.Intrinsic().IsMinMax()); {
	case isExtreme && !g.body().IsPrivate(phi):
		return why.Because("CarriedValue", phi, "%v is a running minimum or maximum, whose value each trip needs", phi)
	case isExtreme && phi.Type.IsFloat():
		return why.Because("CarriedValue", phi, "%v is a floating-point minimum or maximum, which NaNs and signed zeros make depend on the order of the trips", phi)
	case steps:
		return why.Because("CarriedValue", phi, "%v is a floating-point counter, which lanes would round otherwise", phi)
	}
	return why.Because("CarriedValue", phi, "each trip computes %v from its value on the trip before, in a way that lanes cannot share", phi)
}
