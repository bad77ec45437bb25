package vectorize

import (
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

// A method is how an access is made for all the lanes.
type method uint8

const (
	laneByLane  method = iota
	uniform            // once: the address is invariant
	consecutive        // as one vector
	reversed           // as one vector, with its lanes reversed
	interleaved        // as part of an interleave group
	gathered           // by a gather or a scatter
)

// A recipe is how one access is made.
type recipe struct {
	*access.Access
	method  method
	masked  bool      // it must not happen in the lanes whose trips skip it
	blended bool      // it is a store whose lanes that skip it write back what is there
	step    *ir.Value // Step, once it has been expanded
	group   *interleaveGroup
	source  *ir.Value // the store that wrote what a load reads, lag trips before
	lag     int
}

// A plan says how each instruction of a loop is done in vectors, whatever their width.
type plan struct {
	*legality
	recipes map[*ir.Value]*recipe
	// needed has the instructions that the vector loop computes, each after its inputs but for cycles.
	needed []*ir.Value
	// narrowed has the width at which an integer instruction is computed, if that is less than its own.
	narrowed map[*ir.Value]int
	// narrowTests has the comparisons of counters that are made in narrower lanes.
	narrowTests map[*ir.Value]bool
	uniforms    map[*ir.Value]bool
	unrolled    *interleaveGroup // whose fields need not be pulled apart
	// copied has the values whose lanes are computed as scalars, and whether their vectors are needed too.
	copied     map[*ir.Value]bool
	isMirrored bool // the first trip is in the last lane
	// stridedAddresses has the instructions that serve only to compute addresses which have a step.
	stridedAddresses ir.Set
}

func newPlan(g *legality) *plan {
	p := &plan{legality: g, recipes: map[*ir.Value]*recipe{}, narrowed: map[*ir.Value]int{}, uniforms: map[*ir.Value]bool{}}
	p.copied, p.narrowTests = map[*ir.Value]bool{}, map[*ir.Value]bool{}
	for _, a := range g.Accesses {
		p.recipes[a.Instr] = p.recipeFor(a)
		p.findSource(p.recipes[a.Instr])
	}
	p.findInterleaveGroups()
	p.unrolled = p.unrolledSearch()
	p.findGathers()
	p.isMirrored = p.shouldMirror()
	p.findNeeded()
	p.findStridedAddresses()
	for _, v := range p.needed {
		p.uniforms[v] = p.sameInAllLanes(v)
	}
	p.findCopies()
	for _, v := range p.needed {
		if v.Op == ir.OpTrunc && p.cycles[v] == nil && !p.uniforms[v] && p.inductions[v] == nil {
			p.narrow(v)
		}
		if p.canCompareNarrowly(v) {
			p.narrowTests[v] = true
		}
	}
	return p
}

func (p *plan) recipeFor(a *access.Access) *recipe {
	r := &recipe{Access: a, masked: !a.Always && (a.Writes() || !p.readsAhead(a.Instr) && !p.canSpeculate(a))}
	stride, constant := a.Stride()
	t := a.Instr.AccessType()
	canMask := p.f.Target.MasksAccesses(t) && p.f.Target.MasksThrough(a.Instr.Address().Type)
	if r.masked && a.Writes() && max(stride, -stride) == a.Size && lanes.LieAsArray(t) && !canMask && p.isStoredAnyway(a) {
		r.masked, r.blended = false, true
	}
	switch {
	case !constant || p.cycles[a.Instr] != nil:
	case stride == 0 && !r.masked:
		r.method = uniform
	case a.Writes() && a.Always && p.cycles[a.Instr.Arg(0)] != nil: // its lanes are there already
	case !lanes.LieAsArray(t) || r.masked && !canMask:
	case stride == a.Size:
		r.method = consecutive
	case stride == -a.Size:
		r.method = reversed
	}
	return r
}

// uses reports whether some access is made by a method.
func (p *plan) uses(m method) bool {
	return slices.ContainsFunc(p.Accesses, func(a *access.Access) bool { return p.recipes[a.Instr].method == m })
}

// canSpeculate reports whether a load may also happen on the trips that skip it.
func (p *plan) canSpeculate(load *access.Access) bool {
	if load.Step == nil || legal.IsSanitized(p.f.Func) {
		return false
	}
	return slices.ContainsFunc(p.Accesses, func(other *access.Access) bool { return covers(other, load) }) || p.staysInObject(load)
}

// isStoredAnyway reports whether every trip writes where a store does. No other thread can then see one more write there.
func (p *plan) isStoredAnyway(store *access.Access) bool {
	return !legal.IsSanitized(p.f.Func) && slices.ContainsFunc(p.Accesses, func(other *access.Access) bool { return other.Writes() && covers(other, store) })
}

// covers reports whether one access touches all of another's bytes on every trip, and shows that they are aligned.
func covers(a, other *access.Access) bool {
	return a.Always && a.Start == other.Start && a.Step == other.Step && a.Size >= other.Size && a.Instr.Align() >= other.Instr.Align()
}

// staysInObject reports whether a load's address is aligned, and within one readable object, on every trip that the loop can make.
func (p *plan) staysInObject(load *access.Access) bool {
	const maxOffset = 1 << 40 // with manyTrips, this keeps the arithmetic from overflowing
	stride, _ := load.Stride()
	first, fixed := p.s.Offset(load.Start).Int64()
	backedges, bounded := p.SCEV.Backedges().ConstMax.Int64()
	if load.Step.IsZero() {
		backedges, bounded = 0, true
	} else if stride == 0 {
		return false
	}
	if !fixed || first > maxOffset || !bounded || backedges < 0 || backedges > manyTrips {
		return false
	}
	last, align := first+stride*backedges, load.Instr.Align()
	aligned := first%align == 0 && stride%align == 0
	return aligned && min(first, last) >= 0 && legal.CanReadAhead(p.f.Func, load.Start.Base().Value, max(first, last)+load.Size, align)
}

// findNeeded collects what the stores, the uses after the loop and the next trip are computed from.
func (p *plan) findNeeded() {
	seen := map[*ir.Value]bool{}
	var need func(v *ir.Value)
	need = func(v *ir.Value) {
		if p.Defines(v) && !seen[v] {
			seen[v] = true
			for _, input := range p.inputsOf(v) {
				need(input)
			}
			p.needed = append(p.needed, v)
		}
	}
	for v := range p.Instrs() {
		isDeferred := func(red *reduction) bool { return red.Store == v }
		stores := v.Op == ir.OpStore && !slices.ContainsFunc(p.reductions, isDeferred)
		// After the loop a counter or a summary is computed afresh, and so is everything if the last trip is scalar.
		if stores || p.cycles[v] != nil || p.ahead.Has(v.ID()) || !p.lastTripIsScalar && p.inductions[v] == nil && p.isLiveOut(v) && p.summaryOf(v) == nil {
			need(v)
		}
	}
	for phi := range p.Header.Phis() {
		if p.inductions[phi] == nil {
			need(phi)
		}
		if p.inductions[phi] == nil && p.summaryOf(phi) == nil {
			need(phi.ArgFrom(p.latch))
		}
	}
}

func (p *plan) findStridedAddresses() {
	for _, b := range slices.Backward(p.Blocks()) {
		for v := range b.Backward() {
			isStrided := func(user *ir.Value) bool {
				r := p.recipes[user]
				return p.stridedAddresses.Has(user.ID()) || r != nil && r.Step != nil && user.Address() == v
			}
			if v.Op != ir.OpPhi && v.Op.IsPure() && v.IsUsed() && ir.All(v.Users(), isStrided) {
				p.stridedAddresses.Add(v.ID())
			}
		}
	}
}

// isUniform reports whether a value is the same on all of the trips that run together, so that one scalar serves.
func (p *plan) isUniform(v *ir.Value) bool { return !p.Defines(v) || p.uniforms[v] }

func (p *plan) sameInAllLanes(v *ir.Value) bool {
	if v.Op == ir.OpLoad {
		return p.recipes[v].method == uniform
	}
	return v.Op != ir.OpPhi && p.inductions[v] == nil && !v.Type.IsVoid() && !p.needsMask(v) &&
		v.AllArgs(p.isUniform)
}

// needsMask reports whether an instruction that is no access could trap in the lanes whose trips skip it.
func (p *plan) needsMask(v *ir.Value) bool { return p.isMasked(v.Block()) && !legal.CanSpeculate(v) }

// isScalarised reports whether an instruction that is no access is done lane by lane at a width.
func (p *plan) isScalarised(v *ir.Value, width int) bool {
	if v.Op != ir.OpCall {
		return v.Op == ir.OpGEP && p.onlyAddresses(v)
	}
	_, hasVariant := variantOf(v, width)
	return p.needsMask(v) || !hasVariant && !v.Intrinsic().IsLanewise()
}

// onlyAddresses reports whether a pointer serves only to make accesses, which need it lane by lane.
func (p *plan) onlyAddresses(v *ir.Value) bool {
	for use := range v.Uses() {
		if user := use.User(); p.isGathered(user) || user.Address() != v && (user.Op != ir.OpGEP || !p.onlyAddresses(user)) {
			return false
		}
	}
	return true
}
