// Package access reasons about memory with scalar evolution: how a loop's addresses
// stride, which of its accesses depend on which, and what must be checked at run time.
package access

import (
	"math"
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

const (
	// maxAccesses bounds the loads and stores of a loop, every pair of which is compared.
	maxAccesses = 256
	// Strides and offsets of up to so many bits cannot overflow the dependence test's int64.
	maxStrideBits, maxOffsetBits = 32, 48
)

// Unlimited is the width of a loop in which no access depends on a later one.
const Unlimited = math.MaxInt

// An Access is a load or store in a loop.
type Access struct {
	Instr *ir.Value
	Index int // in the order of the loop's blocks, until [Loop.Reorder]
	Size  int64
	// Start and Step give the address on each trip. They are nil if it does not move by equal steps.
	Start, Step *scev.Expr
	// Always says that the access happens on every trip that reaches the latch.
	Always bool

	location alias.Location
	group    *Group
	offset   int64  // from the first member of its group
	table    *table // only if there is no Step
}

// Writes reports whether the access is a store.
func (a *Access) Writes() bool { return a.Instr.Op == ir.OpStore }

// Stride returns the bytes by which the address moves on each trip, if that is a modest constant.
func (a *Access) Stride() (int64, bool) {
	if !a.Step.IsConst() || a.Step.Int.SignedBitLen() > maxStrideBits {
		return 0, false
	}
	return a.Step.Int.Int64(), true
}

// isConsecutive reports whether each trip's bytes adjoin the last one's.
func (a *Access) isConsecutive() bool {
	stride, _ := a.Stride()
	return max(stride, -stride) == a.Size
}

// A Loop is what is known of the memory accesses of an innermost loop. It holds if SCEV's assumptions do.
type Loop struct {
	*flow.Loop
	SCEV     *scev.Predicated
	Accesses []*Access
	// Dependences has the pairs that do, or may, touch the same bytes, and that no run-time check could separate.
	Dependences []Dependence
	// Overlaps has the pairs of groups that are independent if a run-time check finds them apart.
	Overlaps []Overlap
	Groups   []*Group
	// WritesColumn says that a store has an unknown stride which only [OnRows] takes to be one.
	WritesColumn bool
	// UnitStrides are the unknown strides that are assumed to be one.
	UnitStrides []*scev.Expr
	// TrustsWithinArray says that only metadata keeps two accesses of one array from being a dependence.
	TrustsWithinArray bool

	s     *scev.Analysis
	apart [][2]*Access // the pairs, of which the later writes, that alias analysis has told apart
}

// Analyse studies a loop, unless that is not innermost and simplified, or does more to memory than plain loads and stores.
func Analyse(l *flow.Loop, s *scev.Analysis, aa *alias.Analysis) (*Loop, *why.Reason) {
	return AnalyseWith(l, s, s.Predicated(l), aa, Likely)
}

// AnalyseWith is [Analyse] with a choice of bets, and on top of some assumptions about the loop, to which it adds.
func AnalyseWith(l *flow.Loop, s *scev.Analysis, assumed *scev.Predicated, aa *alias.Analysis, bets Bets) (*Loop, *why.Reason) {
	if !l.IsInnermost() {
		return nil, why.Because("NotInnermost", nil, "it holds another loop")
	} else if !l.IsSimplified() {
		return nil, rewrite.NotSimplified(l)
	}
	info := &Loop{Loop: l, SCEV: assumed, s: s}
	if reason := info.collect(aa); reason != nil {
		return nil, reason
	}
	info.SCEV.Backedges() // what the count assumes may make addresses affine
	for _, a := range info.Accesses {
		info.assumeUnitStride(a, bets)
	}
	for _, a := range info.Accesses {
		if address := info.SCEV.Of(a.Instr.Address()); s.Invariant(address, l) {
			a.Start, a.Step = address, s.Int(address.Type, 0)
		} else if rec := info.SCEV.Affine(a.Instr.Address()); rec != nil {
			a.Start, a.Step = rec.Start(), rec.Step()
		} else {
			a.table = info.findTable(a)
		}
	}
	for i, later := range info.Accesses {
		for _, earlier := range info.Accesses[:i] {
			if earlier.Writes() || later.Writes() {
				info.relate(earlier, later, aa)
			}
		}
	}
	return info, nil
}

func (info *Loop) collect(aa *alias.Analysis) *why.Reason {
	dom, latch := info.s.Graph().Dom(), info.Latch()
	for v := range info.Instrs() {
		switch {
		case v.Op == ir.OpLoad || v.Op == ir.OpStore:
			if !v.IsSimple() {
				return why.Because("VolatileOrAtomic", v, "%v is volatile or atomic", v)
			} else if !v.AccessType().HasFixedSize() {
				return why.Because("ScalableAccess", v, "%v has no fixed size", v)
			} else if len(info.Accesses) == maxAccesses {
				return why.Because("TooManyAccesses", v, "it has more than %d loads and stores", maxAccesses)
			}
			location := alias.Of(v)
			info.Accesses = append(info.Accesses, &Access{
				Instr: v, Index: len(info.Accesses), Size: v.AccessType().StoreSize(), Always: dom.Dominates(v.Block(), latch),
				location: aa.InAnyIteration(&location, info.Loop),
			})
		case v.Op.IsTerminator() && !v.Op.IsCall() || v.Intrinsic().IsMarker() && !v.Intrinsic().IsLifetime():
			// These touch nothing. A lifetime marker does: it makes each trip's object a new one.
		case v.Intrinsic().IsMemOp():
			return why.Because("Call", v, "the call %v writes a block of memory", v)
		case v.Op.IsCall() && (v.Access() != ir.NoAccess || v.HasSideEffects()):
			return why.Because("Call", v, "the call %v may access memory, or not return", v)
		case v.Access() != ir.NoAccess || v.Op == ir.OpAlloca:
			return why.Because("VolatileOrAtomic", v, "%v is no plain load or store", v)
		}
	}
	return nil
}

// MaxWidth returns how many consecutive trips may run as one, each instruction for all of them before the next, and what sets that limit.
func (info *Loop) MaxWidth() (int, *Dependence) {
	width, limit := Unlimited, (*Dependence)(nil)
	for i, d := range info.Dependences {
		if d.Backward != 0 && d.Backward < width {
			width, limit = d.Backward, &info.Dependences[i]
		}
	}
	return width, limit
}

// Of returns the access that an instruction is, or nil.
func (info *Loop) Of(v *ir.Value) *Access {
	if i := slices.IndexFunc(info.Accesses, func(a *Access) bool { return a.Instr == v }); i >= 0 {
		return info.Accesses[i]
	}
	return nil
}

// Distance returns the bytes from one access to another on the same trip, if they move in step.
func (info *Loop) Distance(from, to *Access) (int64, bool) {
	if from.Step == nil || from.Step != to.Step || from.Start.Type != to.Start.Type {
		return 0, false
	}
	d, ok := info.s.ConstDiff(to.Start, from.Start)
	if !ok || d.SignedBitLen() > maxOffsetBits {
		return 0, false
	}
	return d.Int64(), true
}
