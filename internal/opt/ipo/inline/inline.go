// Package inline replaces calls by the bodies of their callees.
//
//	define i32 @twice(i32 %x) { %y = shl i32 %x, 1; ret i32 %y }
//	%r = call i32 @twice(i32 %a)      =>      %r = shl i32 %a, 1
//
// It is legal when the body in hand is the one that would run, and does not depend on having a
// frame or attributes of its own (viable.go). Whether it pays is found by simulating the body with the call's arguments (cost.go).
package inline

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/why"
)

var thresholdFlag = &pass.Flag{Name: "inline-threshold", Kind: pass.IntFlag, Help: "the most that an inlined call may cost; an instruction costs 5"}

// Pass inlines the calls that are worth it, callees first.
var Pass = &pass.Pass{
	Name:            "inline",
	Summary:         "inline the calls whose simulated cost is below a threshold",
	Params:          "O1 O2 O3 Os Oz only-mandatory",
	Flags:           []*pass.Flag{thresholdFlag},
	SuitsCoroutines: true,
	CGSCC:           run,
}

const (
	// longBlock is the length from which a block's calls are taken last first, so that each split moves little.
	longBlock = 256
	// maxCaller bounds the instructions that a function may grow to by optional inlining.
	maxCaller = 100_000
	// Each call that is weighed may read all of its callee. For one of more than largeCallee instructions, maxReading bounds the total.
	largeCallee, maxReading = 1000, 2_000_000
	// A callee of more than chainLink instructions, and chainRatio times its caller's, may be a link in a chain.
	chainLink, chainRatio = 256, 4
)

// A site is a call that may be inlined.
type site struct {
	call                *ir.Value
	origin              *history
	cold                bool
	hot                 bool // by a profile
	inLoop, inTightLoop bool
	// estimated says that cold takes the frequency of the call's own block into account.
	estimated bool
	// original says that no copy of the call exists: it was the caller's own, or came with the last call of a function.
	original bool
	// copies is how many copies of the call there are if all that it came out of is inlined everywhere. It stops at manyCopies.
	copies int
}

// A history lists the callees that a call came out of, which stops recursion.
type history struct {
	callee *ir.Func
	outer  *history
	depth  int // the length of outer
}

// maxHistory bounds how far back a history is searched for a callee that has other callers.
const maxHistory = 64

func (h *history) with(callee *ir.Func) *history {
	if h == nil {
		return &history{callee: callee}
	}
	return &history{callee, h, h.depth + 1}
}

// holds reports whether a callee may be in the history.
func (h *history) holds(f *ir.Func) bool {
	for budget := maxHistory; h != nil && h.callee != f && budget > 0; budget-- {
		h = h.outer
	}
	return h != nil
}

type inliner struct {
	unit      *pass.Unit
	caller    *pass.Func
	limits    limits
	inlined   map[*ir.Func]int // how many of each function's original calls have been inlined
	queue     []site           // the one in hand first
	estimates int              // how often the caller's frequencies have been worked out
	*simulation
	*copier
}

func run(u *pass.Unit) {
	in := inliner{unit: u, limits: limitsFor(u.Context), inlined: map[*ir.Func]int{}}
	for _, f := range u.Funcs {
		clear(in.inlined)
		in.caller, in.simulation, in.copier = f, pass.Scratch[simulation](f), pass.Scratch[copier](f)
		in.estimates = 0
		for in.queue = findSites(f); len(in.queue) > 0; in.queue = in.queue[1:] {
			in.consider(&in.queue[0])
		}
	}
}

func isCandidate(v *ir.Value) bool {
	callee := v.Callee()
	return callee != nil && !callee.IsDeclaration()
}

func findSites(f *pass.Func) []site {
	var sites []site
	for b := range f.Blocks() {
		first := len(sites)
		for v := range b.Instrs() {
			if isCandidate(v) {
				sites = append(sites, site{call: v, original: true, copies: 1})
			}
		}
		if b.Len() > longBlock {
			slices.Reverse(sites[first:])
		}
	}
	if sites != nil && f.Entry() != f.LastBlock() {
		cold, reached := coldBlocks(f)
		sites = slices.DeleteFunc(sites, func(s site) bool { return !reached.Has(s.call.Block().ID()) })
		loops := f.MayHaveLoops()
		for i := range sites {
			b := sites[i].call.Block()
			sites[i].cold, sites[i].inLoop = cold.Has(b.ID()), loops && f.Loops().Of(b) != nil
			sites[i].inTightLoop = sites[i].inLoop && isInTightLoop(f, b)
		}
	}
	applyProfile(f, sites)
	return sites
}

// consider inlines a call if it should be, and queues the calls that come with it.
func (in *inliner) consider(s *site) {
	callee := s.call.Callee()
	if callee == nil || !callee.VisibleTo(in.caller.Func) {
		return
	}
	// After the last reference to a local function it can be deleted, so inlining only moves its code.
	last := callee.Linkage.IsLocal() && in.callsLeft(s, callee) == 1
	if reason := in.refusal(s, callee, last); reason != nil {
		in.caller.Missed(nil, reason)
		return
	}
	if s.original {
		in.inlined[callee]++
	}
	in.caller.Count("calls inlined", 1)
	origin, copies := s.origin.with(callee), min(s.copies*max(in.unit.References(callee), 1), manyCopies)
	for _, call := range in.inline(s.call) {
		cold := s.cold || isBeforeUnreachable(call) || isBehindRareEdge(call.Block())
		in.queue = append(in.queue, site{call: call, origin: origin, cold: cold, hot: s.hot, inLoop: s.inLoop, original: last, copies: copies})
	}
}

// callsLeft returns how many calls, a site's own among them, must be inlined before their callee can be deleted; or 0 if it is to stay.
// An address that only the caller takes is likely to have become this call. One in a table stays there.
func (in *inliner) callsLeft(s *site, callee *ir.Func) int {
	isEmittedOnDemand := callee.Linkage.IsDiscardable() && callee.Linkage != ir.AvailableExternally
	if !s.original || !isEmittedOnDemand || in.unit.IsMentionedOutside(callee, in.caller.Func) {
		return 0
	}
	return max(in.unit.References(callee)-in.inlined[callee], 0)
}

var (
	notWanted = why.Because("NotInlined", nil, "only calls marked always_inline are inlined")
	postponed = why.Because("InlinedLater", nil, "the caller's own caller is to inline both")
)

func (in *inliner) refusal(s *site, callee *ir.Func, last bool) *why.Reason {
	call, caller := s.call, in.caller.Func
	switch {
	case callee == caller || !last && s.origin.holds(callee):
		return why.Because("Recursive", call, "%v is recursive", callee.Value)
	case isMandatory(call):
		return obstacle(call)
	case in.unit.Args.Has("only-mandatory"):
		return notWanted
	case call.HasFnAttr(ir.NoInline) || callee.Has(ir.OptNone):
		return why.Because("NeverInline", call, "%v is marked noinline", callee.Value)
	case constrainsCode(call):
		return why.Because("Incompatible", call, "%v has another floating-point environment", callee.Value)
	case last && in.isLinkInChain(callee):
		return postponed
	case callee.Len() > largeCallee && in.unit.References(callee) > maxReading/callee.Len():
		return why.Because("TooLarge", call, "%v is too large for a function with so many callers", callee.Value)
	case !last && caller.Len() > maxCaller:
		in.caller.OutOfBudget("size of a function after inlining")
		return why.Because("TooLarge", call, "the caller is too large already")
	}
	if reason := incompatibility(call); reason != nil {
		return reason
	}
	if reason := in.whyNotWorthIt(s, callee, last); reason != nil {
		return reason
	}
	if !last && ir.Any(callee.Instrs(), legal.MustStayUnique) {
		return why.Because("NotInlinable", call, "%v has a call that must not be duplicated", callee.Value)
	}
	return obstacle(call)
}

func (in *inliner) whyNotWorthIt(s *site, callee *ir.Func, last bool) *why.Reason {
	weigh := func() *why.Reason {
		allowed := in.limits.at(s, in.unit.References(callee), in.callsLeft(s, callee))
		if in.unit.Recursive && s.origin != nil {
			// In a cycle, each call that is inlined brings others that its callee never got to weigh.
			allowed.threshold >>= s.origin.depth
		}
		return in.weigh(s.call, in.caller.Target, allowed, last, in.unit.Recursive)
	}
	reason := weigh()
	// Most callees are too small for frequencies to matter, so those are worked out on demand.
	if reason == nil && in.cost >= coldThreshold && !s.cold && !s.estimated {
		in.estimate()
		if s.cold {
			return weigh()
		}
	}
	return reason
}

func isMandatory(call *ir.Value) bool {
	return call.HasFnAttr(ir.AlwaysInline) && !call.Site().Attrs.Fn.Has(ir.NoInline)
}

// isLinkInChain reports whether the caller would add little to a large callee, and then be inlined itself.
// Doing that all the way up a chain would copy the same code again and again, so it is left to the top.
func (in *inliner) isLinkInChain(callee *ir.Func) bool {
	caller := in.caller.Func
	return callee.Len() > chainLink && callee.Len() > chainRatio*caller.Len() &&
		caller.Linkage.IsLocal() && in.unit.References(caller) == 1 && !caller.Has(ir.NoInline) && !in.unit.Recursive
}
