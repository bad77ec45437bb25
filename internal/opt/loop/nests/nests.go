// Package nests rearranges nests of loops for the caches, the registers and the vector units.
//
//	for (i…) for (j…) {                  if (a, b and c are apart && n is large enough)
//	    s = 0;                               for (i…; i += 4) for (j…; j += 8) {
//	    for (k…)                   =>            s[0:4][0:8] = 0;
//	        s += a[i][k] * b[k][j];              for (k…) s[0:4][0:8] += a[i:i+4][k] * b[k][j:j+8];
//	    c[i][j] = s;                             c[i:i+4][j:j+8] = s;
//	}                                        }
//	                                     else the original
//
// An order is legal if every pair of accesses that may touch the same bytes, and every variable's assignments, keep theirs.
// Each result is then computed by the same operations in the same order, so floating-point results keep their bits.
//
// The passes here only find the nests, and say what may be done. Package nest lifts one into a model, and the packages below it do the rest.
package nests

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/emit"
	"github.com/gyre/gyre/internal/nest/schedule"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// The passes. All lets the costs choose among all the transformations, and each of the others allows one.
var (
	All = newPass("loop-nests", "fuse, interchange, tile, jam and vectorise nests of loops, as their costs say",
		schedule.Options{Fuse: true, Interchange: true, Tile: true, Jam: true})
	Fusion       = newPass("loop-fusion", "make one loop of neighbours that touch the same elements", schedule.Options{Fuse: true})
	Interchange  = newPass("loop-interchange", "move a loop inwards, distributing it and expanding its scalars", schedule.Options{Interchange: true})
	Tile         = newPass("loop-tile", "cut a nest into tiles that fit the cache", schedule.Options{Tile: true})
	UnrollAndJam = newPass("loop-unroll-and-jam", "run several trips of an outer loop at once, in registers and lanes", schedule.Options{Jam: true})
)

var (
	enableFlag = &pass.Flag{Name: "loop-nests", Help: "rearrange nests of loops at -O3 (default true)"}
	forceFlag  = &pass.Flag{Name: "force-loop-nests", Help: "rearrange each nest that may be, and run the new order for any sizes"}
	tileFlag   = &pass.Flag{Name: "loop-tile-size", Kind: pass.IntFlag, Help: "give tiles and strips this many trips"}
	jamFlag    = &pass.Flag{Name: "unroll-and-jam-count", Kind: pass.IntFlag, Help: "jam this many trips of an outer loop"}
)

const (
	maxTileSize, maxJamCount = 1 << 16, 64
	// maxInRow bounds the loops that are lifted together, to be fused.
	maxInRow = 6
)

// growth bounds the instructions that new nests add to one function.
var growth = &pass.Allowance{Initial: func(f *pass.Func) int { return 4000 + f.Len() }}

func newPass(name, summary string, options schedule.Options) *pass.Pass {
	p := &pass.Pass{Name: name, Summary: summary, Flags: []*pass.Flag{forceFlag, tileFlag, jamFlag, pass.VectorizeLoops}}
	if options.Jam {
		p.Params = "forced-only O1 O2 O3"
	}
	isAll := options.Fuse && options.Jam
	if isAll {
		p.Flags = append(p.Flags, enableFlag)
	}
	p.Func = func(f *pass.Func) {
		o := optimiser{f: f, Options: options}
		if !f.MayHaveLoops() {
			return
		}
		isOff := f.Args.Has("forced-only") || isAll && (!f.Settings.Bool(enableFlag, true) || isTunedByHand(f))
		if isOff || f.OptimizesForSize() || f.Target.IsDivergent() {
			o.Options = schedule.Options{}
			o.onlyAsked = true
		}
		if options.Jam || !o.onlyAsked {
			o.configure()
			o.visit(f.Loops().Top())
		}
	}
	return p
}

type optimiser struct {
	schedule.Options
	f         *pass.Func
	onlyAsked bool // by a pragma
}

func (o *optimiser) configure() {
	f := o.f
	o.Target, o.SpareStack, o.Force = f.Target, target.SpareStack(f.Func), f.Settings.Bool(forceFlag, false)
	o.TileSize, o.JamCount = min(max(f.Settings.Int(tileFlag, 0), 0), maxTileSize), min(max(f.Settings.Int(jamFlag, 0), 0), maxJamCount)
	if legal.CanAddVectors(f.Func) && f.Settings.Bool(pass.VectorizeLoops, true) {
		o.VectorBits = f.Target.VectorBits
	}
}

// isTunedByHand reports whether one of a function's loops computes on vectors. Its other loops are then likely to be for what that leaves over.
func isTunedByHand(f *pass.Func) bool {
	return slices.ContainsFunc(f.Loops().Top(), func(l *flow.Loop) bool {
		return ir.Any(l.Instrs(), func(v *ir.Value) bool { return v.Type.IsVector() && (v.Op.IsBinary() || v.Op == ir.OpShuffleVector) })
	})
}

// visit tries each of some neighbouring loops: in a row with those after it, then alone, and failing that the loops in it.
func (o *optimiser) visit(loops []*flow.Loop) {
	for _, l := range slices.SortedFunc(slices.Values(loops), func(a, b *flow.Loop) int { return o.f.Dom().Compare(a.Header, b.Header) }) {
		o.f.Loops()
		if l.IsGone() || l.HasHint(rewrite.NestDoneHint) {
			continue
		}
		if isAsked(l) {
			o.explainPragma(l)
		}
		if l.IsInnermost() && !o.Fuse {
			continue
		}
		if hasRoom := growth.Spend(o.f, 0); !hasRoom && !l.IsInnermost() && o.isEligible(l) {
			o.f.Missed(l, outOfRoom())
			continue
		}
		if o.isEligible(l) && (o.tryRow(l) || !l.IsInnermost() && o.try(l)) {
			continue
		}
		o.visit(l.Children())
	}
}

func isAsked(l *flow.Loop) bool { return slices.ContainsFunc(l.Hints(), rewrite.JamPragmas.Asks) }

// explainPragma says why a loop that asks to be jammed is not even tried.
func (o *optimiser) explainPragma(l *flow.Loop) {
	if l.IsInnermost() {
		o.f.Missed(l, why.Because("Innermost", nil, "it has no inner loop to jam"))
	} else if !o.isEligible(l) {
		o.f.Missed(l, why.Because("NotPlain", nil, "it is too large, has calls or vectors, or depends on the floating-point environment"))
	}
}

// isEligible is a quick test that spares most loops the analyses.
func (o *optimiser) isEligible(l *flow.Loop) bool {
	size := 0
	for _, b := range l.Blocks() {
		size += b.Len()
	}
	if size > nest.MaxInstrs || o.onlyAsked && !isAsked(l) || !legal.HasDefaultFloatEnvironment(o.f.Func) {
		return false
	}
	isOpaque := func(v *ir.Value) bool {
		return v.Op.IsCall() && v.Intrinsic() == ir.NoIntrinsic && v.Access() != ir.NoAccess || v.Type.IsVector()
	}
	// A pragma for another transformation is about the loop as it is written.
	isSpokenFor := func(inner *flow.Loop) bool {
		return inner.HasHint(rewrite.NestDoneHint) || rewrite.MustStayAsWritten(inner)
	}
	return !ir.Any(l.Instrs(), isOpaque) && (isAsked(l) || !slices.ContainsFunc(l.Nest(), isSpokenFor))
}

func (o *optimiser) prepare(l *flow.Loop) bool {
	rewrite.SimplifyLoops(o.f.Flow, l)
	o.f.Loops()
	if l.IsGone() || !l.IsSimplified() {
		return false
	}
	rewrite.FormLCSSA(o.f.Flow, l)
	return true
}

// tryRow fuses a loop with those that follow it and make as many trips, and reports whether it did.
func (o *optimiser) tryRow(first *flow.Loop) bool {
	hasNeighbour := first.Parent == nil && len(o.f.Loops().Top()) > 1 || first.Parent != nil && len(first.Parent.Children()) > 1
	if !o.Fuse || !hasNeighbour || !o.prepare(first) {
		return false
	}
	row := []*flow.Loop{first}
	for next := nest.Next(first, o.f.Loops()); next != nil && len(row) < maxInRow && o.isEligible(next) && o.prepare(next); next = nest.Next(next, o.f.Loops()) {
		if !o.mayFuse(row[len(row)-1], next) {
			break
		}
		row = append(row, next)
	}
	for ; len(row) > 1; row = row[:len(row)-1] {
		if n, reason := nest.Lift(o.f.SCEV(), o.f.Alias(), row...); reason == nil {
			return o.improve(n, "Fused")
		}
	}
	return false
}

// mayFuse is a quick test of whether two loops are of one depth and have an array in common.
func (o *optimiser) mayFuse(first, second *flow.Loop) bool {
	s := o.f.SCEV()
	var bases []*ir.Value
	for v := range first.Instrs() {
		if v.Address() != nil {
			bases = append(bases, s.Of(v.Address()).Base().Value)
		}
	}
	return nest.LastTest(second) != nil && first.IsInnermost() == second.IsInnermost() && ir.Any(second.Instrs(), func(v *ir.Value) bool {
		return v.Address() != nil && slices.Contains(bases, s.Of(v.Address()).Base().Value)
	})
}

// try reports whether a nest could be lifted. If so, there is no more to be had from the loops in it.
func (o *optimiser) try(l *flow.Loop) bool {
	if !o.prepare(l) {
		return false
	}
	n, reason := nest.Lift(o.f.SCEV(), o.f.Alias(), l)
	if reason != nil {
		o.f.Missed(l, reason)
		return false
	}
	o.improve(n, "")
	return true
}

// improve replaces a nest if something with a given remark's code can be done to it, or for "" anything; and reports whether it did.
func (o *optimiser) improve(n *nest.Nest, wanted string) bool {
	f, outcome := o.f, schedule.Improve(n, o.Options)
	var reason *why.Reason
	isDone := outcome.Did(wanted)
	if isDone {
		reason = o.whyNot(n, outcome)
	}
	if reason != nil {
		f.Missed(n.Roots[0], reason)
		return false
	}
	for _, r := range outcome.Remarks {
		if r.IsDone && isDone {
			f.Applied(r.Loop, r.Code, "%v", r.Reason)
		} else if !r.IsDone && (isDone && isAsked(r.Loop) || !isDone && (wanted == "" || r.Loop.IsInnermost())) {
			f.Missed(r.Loop, r.Reason)
		}
	}
	if !isDone {
		return false
	}
	for _, root := range n.Roots {
		for _, l := range root.Nest() {
			l.SetMeta(rewrite.JamPragmas.FollowUp(f.Module(), l.Hints(), "remainder_outer", flow.NewHint(f.Module(), rewrite.NestDoneHint)))
		}
	}
	if emit.Version(n, outcome.Thresholds, f.SCEV(), f.Target) {
		f.NotedOf(n.Roots[0], why.Because("OriginalStays", nil, "the new order runs behind a run-time check of sizes or overlap, and the original if that fails"))
	}
	f.Count("nests rearranged", 1)
	return true
}

func (o *optimiser) whyNot(n *nest.Nest, outcome *schedule.Outcome) *why.Reason {
	for _, threshold := range outcome.Thresholds {
		if n.Proves(threshold.Scale(-1).Offset(-1), nil) {
			return why.Because("FewTrips", nil, "it makes too few trips to gain by another order")
		}
	}
	if reason := emit.WhyNot(n, o.f.SCEV(), o.f.Target); reason != nil {
		return reason
	} else if !growth.Spend(o.f, len(nest.Exprs(nest.All[*nest.Stmt](n.Body...)...))) {
		return outOfRoom()
	}
	return nil
}

func outOfRoom() *why.Reason {
	return why.Because("OutOfBudget", nil, "rearranged nests have added as much to this function as they may")
}
