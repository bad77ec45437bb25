package access

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/linear"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

// maxDistance is the most trips over which a dependence is told apart from a longer one.
const (
	maxDistanceBits = 30
	maxDistance     = 1 << maxDistanceBits
)

// A Dependence is two accesses, not both loads, that may touch the same bytes.
type Dependence struct {
	Earlier, Later *Access // in the loop's body
	// Backward is the fewest trips after which Earlier may touch what Later has touched, or 0 if it never does.
	// Such a pair is what limits running several trips as one.
	Backward int
	Forward  bool // Later may touch what Earlier has touched, on the same trip or one before
	Known    bool // the addresses are a constant apart; otherwise Backward is 1 for want of knowing better
	// InOneArray says that both go through one pointer, so that no promise about two pointers could part them.
	InOneArray bool
}

// Reason says how the dependence stands in the way.
func (d *Dependence) Reason() *why.Reason {
	earlier, later := d.Earlier.Instr, d.Later.Instr
	switch {
	case d.Known && d.Backward == 1:
		return why.Because("Dependence", later, "%v touches what %v touched on the trip before", earlier, later)
	case d.Known:
		return why.Because("Dependence", later, "%v touches what %v touched %d trips before", earlier, later, d.Backward)
	case d.InOneArray:
		return why.Because("MayAlias", later, "%v may touch the element that %v touched on an earlier trip", earlier, later)
	case d.Earlier.Step == nil:
		earlier, later = later, earlier
	}
	cause := "its address does not move by equal steps, so that cannot be checked"
	if d.Earlier.Step != nil && d.Later.Step != nil {
		cause = "their addresses cannot be compared before the loop"
	}
	return why.Because("MayAlias", later, "%v may touch the same memory as %v, and %s", later, earlier, cause).Try(HintToSeparate(earlier, later))
}

// HintToSeparate says what would tell two accesses apart, if they go through two parameters, or a parameter and a global; or returns "".
func HintToSeparate(a, b *ir.Value) string {
	if a.Address() == nil || b.Address() == nil {
		return ""
	}
	x, y := pointers.SoleObject(a.Address()), pointers.SoleObject(b.Address())
	if x.Op != ir.OpParam {
		x, y = y, x
	}
	if x == y || x.Op != ir.OpParam || y.Op != ir.OpParam && !y.IsGlobal() || pointers.IsPrivate(x) || pointers.IsPrivate(y) {
		return ""
	}
	return "if they never overlap, a noalias (restrict) parameter would say so"
}

// relate decides what stands between two accesses, of which one writes: a known distance, nothing, a run-time check, or an unknown dependence.
func (info *Loop) relate(earlier, later *Access, aa *alias.Analysis) {
	d := Dependence{Earlier: earlier, Later: later, Forward: true}
	distance, inStep := info.Distance(earlier, later)
	stride, constant := earlier.Stride()
	switch {
	case inStep && constant:
		info.ruleOutWrap(earlier, later, stride)
		meetings := info.meetings(distance, stride, earlier.Size, later.Size)
		if meetings.Solve() == linear.No {
			return
		}
		d.Forward = meetings.Solve(linear.Variable(tripsApart).Times(-1)) != linear.No
		d.Known, d.Backward = true, leastBackward(meetings)
	case info.storesBack(earlier, later):
		return
	case info.areApart(earlier, later, aa):
		if later.Writes() {
			info.apart = append(info.apart, [2]*Access{earlier, later})
		}
		return
	case info.isParallel(earlier.Instr) && info.isParallel(later.Instr):
		// They may still meet within one trip, so they keep their order.
		info.TrustsWithinArray = info.TrustsWithinArray || info.InOneArray(earlier, later)
	case inStep && info.canAssumeLongStride(earlier, later, distance):
		info.assumeLongStride(earlier, later, distance)
		if distance >= earlier.Size || -distance >= later.Size {
			return
		}
		d.Known = true
	case inStep || !canBeChecked(info.s, earlier, later):
		d.Backward = 1
	default:
		info.addOverlap(earlier, later)
		return
	}
	d.InOneArray = d.Known || info.InOneArray(earlier, later)
	info.Dependences = append(info.Dependences, d)
}

// InOneArray reports whether two accesses are derived from one pointer, which the loop does not load.
func (info *Loop) InOneArray(a, b *Access) bool {
	object := pointers.SoleObject(a.Instr.Address())
	return object == pointers.SoleObject(b.Instr.Address()) && !info.Defines(object)
}

// storesBack reports whether the loop's only store writes what a load from a fixed place has just read, as in a[i] = a[0].
// Both are aligned to their size, so if the store touches that place at all, it leaves it as it was.
func (info *Loop) storesBack(load, store *Access) bool {
	isAligned := func(a *Access) bool { return a.Instr.Align() >= a.Size }
	isOtherStore := func(a *Access) bool { return a.Writes() && a != store }
	return store.Writes() && store.Instr.Arg(0) == load.Instr && load.Step.IsZero() && isAligned(load) && isAligned(store) &&
		!slices.ContainsFunc(info.Accesses, isOtherStore)
}

// ruleOutWrap assumes that two accesses that move in step do not go round the address space, and so meet again. One that
// happens on every trip cannot, since it would leave its object; and with 64 bits a lap takes more than maxDistance trips.
func (info *Loop) ruleOutWrap(earlier, later *Access, stride int64) {
	lapBits := earlier.Start.Width() - bits.Len64(uint64(max(stride, -stride)))
	if stride != 0 && !earlier.Always && !later.Always && lapBits < maxDistanceBits-1 {
		info.SCEV.AssumeNoWrap(info.s.AddRec(info.Loop, earlier.Start, earlier.Step), ir.NUSW)
	}
}

// areApart reports whether alias analysis lets the earlier access of one trip move above the later access of a trip before.
func (info *Loop) areApart(earlier, later *Access, aa *alias.Analysis) bool {
	// Type tags let a load move up, but not a store, which may be reusing the memory. They do rule
	// out a store over what the same trip goes on to load, and if that never moves, so on any trip.
	rereads := !later.Writes() && later.Always && later.Step.IsZero()
	if !earlier.Writes() || rereads {
		return !aa.MayAlias(&earlier.location, &later.location)
	}
	return !aa.MayAlias(new(earlier.location.Untyped()), &later.location)
}

// tripsApart is k, where the earlier access on trip i + k is set against the later on trip i.
const tripsApart linear.Var = 0

// meetings returns the system whose solutions are the values of [tripsApart] at which two accesses overlap.
// It is the strong SIV test of Goff, Kennedy and Tseng, "Practical dependence testing", on bytes.
func (info *Loop) meetings(distance, stride, earlierSize, laterSize int64) *linear.System {
	s, k := new(linear.System), linear.Variable(tripsApart)
	gap := linear.Constant(distance).Minus(k.Times(stride)) // from the earlier's first byte to the later's
	s.NonNegative(linear.Constant(earlierSize - 1).Minus(gap))
	s.NonNegative(linear.Constant(laterSize - 1).Plus(gap))
	// No two trips are further apart than the count.
	if count, ok := info.SCEV.Backedges().ConstMax.Int64(); ok && count >= 0 {
		s.NonNegative(k.Offset(count))
		s.NonNegative(k.Times(-1).Offset(count))
	}
	return s
}

// leastBackward returns a positive number that no positive solution of meetings is below, or 0 if there is no such solution.
func leastBackward(meetings *linear.System) int {
	k := linear.Variable(tripsApart)
	meetings.NonNegative(k.Offset(-1))
	if meetings.Solve() == linear.No {
		return 0
	}
	negated, _ := meetings.Max(k.Times(-1)) // 0 if no bound is found
	return int(min(max(-negated, 1), maxDistance))
}

// isParallel reports whether metadata says that no other trip depends on an access, as "#pragma omp simd" does.
//
// That is not believed of the stack. In the source a compound literal, a variable of the loop's body or a private copy
// is a new object on each trip, but all the trips share its one alloca, and not always with lifetime markers to say so.
func (info *Loop) isParallel(v *ir.Value) bool {
	groups, parallel := v.Meta(ir.MetaAccessGroup), info.Hint("llvm.loop.parallel_accesses")
	isOwn := func(group *ir.Node) bool { return group == groups || slices.Contains(groups.Ops(), group) }
	if groups == nil || parallel == nil || !slices.ContainsFunc(parallel.Ops(), isOwn) {
		return false
	}
	objects, ok := pointers.Objects(nil, v.Address())
	return ok && !slices.ContainsFunc(objects, func(object *ir.Value) bool { return object.Op == ir.OpAlloca })
}
