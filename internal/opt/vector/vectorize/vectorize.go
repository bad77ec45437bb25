// Package vectorize runs several trips of an innermost loop at once, in the lanes of vectors.
//
//	for (i = 0; i < n; i++) a[i] += b[i]   =>   i = 0
//	                                            if (n >= 4 && a and b are apart)
//	                                              for (; i+4 <= n; i += 4) a[i:i+4] += b[i:i+4]
//	                                            for (; i < n; i++) a[i] += b[i]
//
// It is legal when the trips can be counted beforehand, every value that one trip hands to the next is of a
// kind that lanes can share, and no access touches what a later one in the body touched a few trips before.
// The original loop stays, for the left-over trips and for when a run-time check fails.
//
// A loop that may leave early is the matter of exits.go, and a phi that needs an algorithm of its own that of carrier.go.
//
// The stages are apart: legality.go, phis.go and schedule.go say whether it may be done, plan.go how each instruction
// would be done, cost.go at what width, and skeleton.go and the emit files do it.
package vectorize

import (
	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/why"
)

// Pass is the loop vectoriser.
var Pass = &pass.Pass{
	Name:    "loop-vectorize",
	Summary: "run several trips of an innermost loop at once in vectors",
	Params:  "O1 O2 O3 Os Oz vectorize-forced-only interleave-forced-only",
	Flags:   []*pass.Flag{pass.VectorizeLoops, widthFlag, interleaveFlag},
	Loop:    run,
}

var (
	widthFlag      = &pass.Flag{Name: "force-vector-width", Kind: pass.IntFlag, Help: "use this many lanes wherever it is legal"}
	interleaveFlag = &pass.Flag{Name: "force-vector-interleave", Kind: pass.IntFlag, Help: "overlap this many vectors in each trip"}
)

const (
	hintPrefix      = "llvm.loop.vectorize."
	doneHint        = "llvm.loop.isvectorized"
	noUnrollHint    = "llvm.loop.unroll.runtime.disable"
	unrollCountHint = "llvm.loop.unroll.count"

	maxForcedWidth      = 64
	maxForcedInterleave = 16
)

// A request is what the user has asked for one loop. Zero leaves a number to the costs.
type request struct {
	width, interleave int
	pragma            bool // the source asks, which also allows floating-point sums to be regrouped
	forSize           bool
	bets              access.Bets
	foldsTail         bool
}

func (r request) forces() bool { return r.pragma || r.width > 1 }

func requestFor(f *pass.Func, l *flow.Loop) (r request, reason *why.Reason) {
	r.width, _ = l.IntHint(hintPrefix + "width")
	r.interleave, _ = l.IntHint("llvm.loop.interleave.count")
	enabled, stated := l.IntHint(hintPrefix + "enable")
	r.pragma = enabled != 0 || r.width > 1
	r.foldsTail = l.HasHint(hintPrefix + "predicate.enable")
	if r.width == 0 {
		r.width = f.Settings.Int(widthFlag, 0)
	}
	if r.width < 0 || r.width > maxForcedWidth || r.width&(r.width-1) != 0 {
		r.width = 0
	}
	r.interleave = min(max(f.Settings.Int(interleaveFlag, r.interleave), 0), maxForcedInterleave)
	if f.Args.Has("interleave-forced-only") {
		r.interleave = max(r.interleave, 1)
	}
	r.forSize = (f.OptimizesForSize() || f.Args.Has("Os") || f.Args.Has("Oz")) && !r.pragma
	onlyIfAsked := f.Args.Has("vectorize-forced-only") || f.Args.Has("O1") || f.Args.Has("Oz") || !f.Settings.Bool(pass.VectorizeLoops, true)
	switch {
	case stated && enabled == 0 || l.HasHint("llvm.loop.disable_nonforced") && !r.pragma:
		return r, why.Because("Disabled", nil, "a pragma forbids it")
	case onlyIfAsked && !r.pragma:
		return r, why.Because("Disabled", nil, "only loops with a pragma are vectorised under these options")
	case f.Target.VectorBits == 0 && !r.forces() && r.interleave < 2 && f.Target.IsGeneric():
		return r, why.Because("NoVectors", nil, "the input names no target, or one whose vector registers gyre does not know")
	case f.Target.VectorBits == 0 && !r.forces() && r.interleave < 2:
		return r, why.Because("NoVectors", nil, "the target has no vector registers")
	case f.Target.IsDivergent() && !r.forces() && r.interleave < 2:
		return r, why.Because("NoVectors", nil, "on a GPU the threads are the lanes")
	}
	return r, nil
}

func run(f *pass.Func, l *flow.Loop) *why.Reason {
	if l.HasHint(doneHint) {
		return nil
	}
	reason := attempt(f, l)
	if reason != nil {
		rewrite.VectorizePragmas.PassOn(l, "epilogue")
	}
	return reason
}

func attempt(f *pass.Func, l *flow.Loop) *why.Reason {
	if !l.IsInnermost() {
		return why.Because("NotInnermost", nil, "it holds %v, and only innermost loops are vectorised", l.Children()[0])
	}
	r, reason := requestFor(f, l)
	if reason != nil {
		return reason
	} else if r.width == 1 {
		return interleaveScalars(f, l, r)
	}
	return vectorise(f, l, r)
}

func vectorise(f *pass.Func, l *flow.Loop, r request) *why.Reason {
	p, shape, reason := decide(f, l, r)
	if reason != nil {
		return reason
	}
	p.remark(shape)
	emit(p, shape)
	return nil
}

// decide plans the loop and chooses its shape. If a column of a matrix cannot be updated in vectors as it is, there may be only one column.
func decide(f *pass.Func, l *flow.Loop, r request) (p *plan, s shape, reason *why.Reason) {
	g, reason := checkLegality(f, l, r)
	if reason == nil {
		p = newPlan(g)
		s, reason = p.choose(r)
	}
	if reason == nil || g == nil {
		return p, s, reason
	}
	if g.WritesColumn {
		r.bets = access.OnRows
		if p, s, again := decide(f, l, r); again == nil {
			return p, s, nil
		}
	}
	if len(g.cycles) > 0 && reason.Code != g.obstacle.Code { // that is what the user can do something about
		reason = g.obstacle
	}
	return nil, s, reason
}

// interleaveScalars hands a request for one lane to the unroller, which is what it amounts to.
func interleaveScalars(f *pass.Func, l *flow.Loop, r request) *why.Reason {
	if r.interleave < 2 || l.Latch() == nil {
		return why.Because("Disabled", nil, "a width of 1 was asked for")
	}
	m := f.Module()
	f.Applied(l, "Interleaved", "left to be unrolled %d times, as a width of 1 was asked for", r.interleave)
	l.SetMeta(rewrite.VectorizePragmas.FollowUp(m, l.Hints(), "vectorized", flow.NewHint(m, doneHint, 1)))
	// Unrolling that is to follow multiplies the copies, or makes them all.
	if count, _ := l.IntHint(unrollCountHint); !l.HasHint("llvm.loop.unroll.full") {
		l.ReplaceHints(unrollCountHint, flow.NewHint(m, unrollCountHint, r.interleave*max(count, 1)))
	}
	return nil
}
