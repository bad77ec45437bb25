package explain

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// A Fate says in a word what has become of a loop, with all its copies.
type Fate string

// The fates.
const (
	Scalar           Fate = "scalar"     // it still makes one trip at a time, though perhaps unrolled
	PartlyVectorised Fate = "partly"     // only some of its copies or parts are vectorised
	Vectorised       Fate = "vectorised" // by itself, or with a loop around it
	Outer            Fate = "outer"      // it holds other loops, whose fates are what counts
	Unrolled         Fate = "unrolled"   // its work is still done, but in straight code or in another loop
	Removed          Fate = "removed"    // or replaced, by a formula or a call such as memset
)

var fates = []Fate{Scalar, PartlyVectorised, Vectorised, Outer, Unrolled, Removed}

func (f Fate) label() string {
	return map[Fate]string{
		Scalar: "not vectorised", PartlyVectorised: "partly vectorised", Vectorised: "vectorised",
		Outer: "around other loops", Unrolled: "fully unrolled or fused", Removed: "removed or replaced",
	}[f]
}

func (f Fate) isMissed() bool { return f == Scalar || f == PartlyVectorised }

func (o Outcome) vectorises() bool { return o.Done && o.Code == "Vectorized" }

func (o Outcome) refusesVectors() bool {
	return !o.Done && o.Pass == "loop-vectorize" && o.Code != "NotInnermost"
}

// endsOwnCopy reports whether the loop is no longer one in the function that the report lists it under.
// No pass answers for one that has simply disappeared.
func (o Outcome) endsOwnCopy() bool {
	return o.InlinedInto == nil && (endsLoop(o) || o.Done && o.Pass == "")
}

// did reports whether some pass did one of these things to a copy of the loop.
func (l *Loop) did(codes ...string) bool {
	return slices.ContainsFunc(l.Outcomes, func(o Outcome) bool { return o.Done && slices.Contains(codes, o.Code) })
}

// A remnant is what the optimised module has of a loop.
type remnant struct {
	isInnermost bool // in some copy
	holdsLoops  bool // likewise
	lanes       int  // of its widest vector
}

func (c *catalogue) remnants(optimised *ir.Module) map[loopID]*remnant {
	left := map[loopID]*remnant{}
	for _, f := range optimised.Definitions() {
		for _, l := range flow.FindLoops(flow.Dominators(f)).InnerFirst() {
			if l.Header.Origin == nil {
				continue
			}
			id := c.idOf(l.Header.Origin)
			if left[id] == nil {
				left[id] = &remnant{}
			}
			r := left[id]
			if !l.IsInnermost() {
				r.holdsLoops = true
				continue
			}
			r.isInnermost = true
			for v := range l.Instrs() {
				if v.Type.IsVector() {
					r.lanes = max(r.lanes, v.Type.Len)
				}
			}
		}
	}
	return left
}

// fateOf takes what is left of a loop, which may be nil, and the fate of the loop around it.
func fateOf(l *Loop, left *remnant, around Fate) Fate {
	vectorised, refused := slices.ContainsFunc(l.Outcomes, Outcome.vectorises), slices.ContainsFunc(l.Outcomes, Outcome.refusesVectors)
	switch {
	case vectorised && refused:
		return PartlyVectorised
	case vectorised:
		return Vectorised
	case left == nil && refused && l.did("FusedInto"):
		return Scalar
	case left == nil && l.did("FullyUnrolled", "FusedInto"):
		return Unrolled
	case left == nil:
		return Removed
	case around == Vectorised && !refused:
		return Vectorised
	case left.isInnermost && (refused || !left.holdsLoops):
		return Scalar
	}
	return Outer
}

// with returns the fate of a loop that two compilations have.
func (f Fate) with(other Fate) Fate {
	if f == Scalar && (other == Vectorised || other == PartlyVectorised) || other == Scalar && (f == Vectorised || f == PartlyVectorised) {
		return PartlyVectorised
	} else if slices.Index(fates, other) < slices.Index(fates, f) {
		return other
	}
	return f
}

// verdict says what matters most of all that happened to a loop, and what to try.
func (l *Loop) verdict() (text, hint string) {
	find := func(test func(Outcome) bool) (Outcome, bool) {
		// What happened in the loop's own function comes before what happened to copies.
		i := slices.IndexFunc(l.Outcomes, func(o Outcome) bool { return test(o) && o.InlinedInto == nil })
		if i < 0 {
			i = slices.IndexFunc(l.Outcomes, test)
		}
		if i < 0 {
			return Outcome{}, false
		}
		return l.Outcomes[i], true
	}
	switch l.Fate {
	case Scalar, PartlyVectorised:
		o, found := find(Outcome.refusesVectors)
		if !found {
			o, found = find(func(o Outcome) bool { return !o.Done && o.Pass != "loop-unroll" })
		}
		if found {
			return l.Fate.label() + ": " + o.Text, o.Hint
		}
	case Vectorised:
		if o, found := find(Outcome.vectorises); found {
			return o.Text, o.Hint
		}
		return "vectorised with the loop around it", ""
	case Outer:
		if text = "holds other loops"; len(l.Loops) == 0 {
			text = "holds the loops of functions that it calls"
		}
		if o, found := find(Outcome.refusesVectors); found {
			return text + "; not vectorised: " + o.Text, o.Hint
		}
		return text, ""
	default:
		for _, codes := range [][]string{{"Idiom", "ClosedForm"}, {"FullyUnrolled", "FusedInto", "Deleted", "BackedgeRemoved", "FunctionRemoved", "FoldedAway"}} {
			if o, found := find(func(o Outcome) bool { return o.Done && slices.Contains(codes, o.Code) }); found {
				return o.Text, o.Hint
			}
		}
	}
	return l.Fate.label(), ""
}
