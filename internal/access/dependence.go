package access

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

// A Dependence is two accesses, not both loads, that may touch the same bytes.
type Dependence struct {
	Earlier, Later *Access // in the loop's body
	// Backward is the fewest trips after which Earlier may touch what Later has touched, or 0 if it never does.
	// Such a pair is what limits running several trips as one.
	Backward int
	Known    bool // the addresses are a constant apart; otherwise Backward is 1 for want of knowing better
}

// Reason says how the dependence stands in the way.
func (d *Dependence) Reason() *why.Reason {
	earlier, later := d.Earlier.Instr, d.Later.Instr
	switch {
	case d.Known:
		return why.Because("Dependence", later, "%v touches what %v touched %d trips before", earlier, later, d.Backward)
	case d.Earlier.Step == nil:
		earlier, later = later, earlier
	}
	return why.Because("MayAlias", later, "%v may touch the same memory as %v, and its address does not move by equal steps, so that cannot be checked", later, earlier).
		Try("if they never do, declare the pointers restrict")
}

func (info *Loop) relate(earlier, later *Access, aa *alias.Analysis) {
	distance, inStep := info.Distance(earlier, later)
	stride, constant := earlier.Stride()
	switch {
	case inStep && constant:
		if first, last := info.meetings(distance, stride, earlier.Size, later.Size); first <= last {
			d := Dependence{Earlier: earlier, Later: later, Known: true}
			if last > 0 {
				d.Backward = int(min(max(first, 1), 1<<30))
			}
			info.Dependences = append(info.Dependences, d)
		}
	case info.areApart(earlier, later, aa):
	case info.isParallel(earlier.Instr) && info.isParallel(later.Instr):
		info.Dependences = append(info.Dependences, Dependence{Earlier: earlier, Later: later})
	case inStep || !info.separate(earlier, later):
		info.Dependences = append(info.Dependences, Dependence{Earlier: earlier, Later: later, Backward: 1})
	}
}

// areApart reports whether alias analysis lets the earlier access of one trip move above the later access of a trip before.
func (info *Loop) areApart(earlier, later *Access, aa *alias.Analysis) bool {
	// Type tags let a load move up, but not a store, which may be reusing the memory. They do rule
	// out a store over what the same trip goes on to load, and if that never moves, so on any trip.
	rereads := !later.Writes() && later.Always && later.Step != nil && later.Step.IsZero()
	if !earlier.Writes() || rereads {
		return !aa.MayAlias(&earlier.location, &later.location)
	}
	return !aa.MayAlias(new(earlier.location.Untyped()), &later.location)
}

// meetings returns the range of k for which the earlier access on trip i + k overlaps the later on trip i.
func (info *Loop) meetings(distance, stride, earlierSize, laterSize int64) (first, last int64) {
	// They overlap when above < stride × k < below.
	above, below := distance-earlierSize, distance+laterSize
	if stride < 0 {
		above, below, stride = -below, -above, -stride
	}
	if stride == 0 {
		if above < 0 && 0 < below {
			return -1, 1
		}
		return 1, 0
	}
	first, last = floorDiv(above, stride)+1, -floorDiv(-below, stride)-1
	if bound, ok := info.SCEV.Backedges().ConstMax.Int64(); ok && bound >= 0 {
		first, last = max(first, -bound), min(last, bound)
	}
	return first, last
}

func floorDiv(x, positive int64) int64 {
	if x < 0 {
		x -= positive - 1
	}
	return x / positive
}

// isParallel reports whether the source promises that no other trip depends on an access, as "#pragma omp simd" does.
func (info *Loop) isParallel(v *ir.Value) bool {
	groups, promised := v.Meta(ir.MetaAccessGroup), info.Hint("llvm.loop.parallel_accesses")
	if groups == nil || promised == nil {
		return false
	}
	return slices.ContainsFunc(promised.Ops, func(group *ir.Node) bool { return group == groups || slices.Contains(groups.Ops, group) })
}
