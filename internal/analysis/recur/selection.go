package recur

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
)

// A Contest picks one of a loop's trips as the winner: the last that takes the lead.
//
//	if (guard && candidate pred best) best = candidate, at = i
//
// Neither the guard nor the candidate depends on who leads. So the winner is, of the trips that pass the guard, the first
// with the best candidate if pred is strict and otherwise the last; and the trips can be dealt out to several heats.
// No float is rounded, the zeros tie, and under an ordered pred a NaN neither takes the lead nor, as the start, loses it.
// Under an unordered one it does both, so heats give the same winner only while there is no NaN.
type Contest struct {
	Best      *ir.Value // a phi; or nil, when every trip that passes the guard takes the lead
	Candidate *ir.Value
	Pred      ir.Pred
	Guard     *Guard
}

// FavoursLater reports whether a tie goes to the later trip.
func (c *Contest) FavoursLater() bool { return c.Best == nil || c.Pred.Accepts(0) }

// MayTieUnlike reports whether the best of several heats may be equal and yet differ, as the two zeros do.
// Without -0 among the candidates they cannot, if ties keep the start: no heat then comes to a zero that the start equals.
func (c *Contest) MayTieUnlike() bool {
	return c.Pred.IsFloat() && (c.FavoursLater() || !facts.Query{}.Never(c.Candidate, facts.NegZero) || facts.MayFlushSubnormals(c.Best.Func()))
}

// Extreme returns the minimum or maximum that gives the best of several candidates.
func (c *Contest) Extreme() Operation {
	switch {
	case !c.Pred.IsFloat():
		return Operation{Op: ir.OpCall, Intrinsic: ir.MinMaxFor(c.Pred)}
	case c.Pred.Accepts(-1):
		return Operation{Op: ir.OpCall, Intrinsic: ir.MinNum}
	}
	return Operation{Op: ir.OpCall, Intrinsic: ir.MaxNum}
}

// A Selection is a phi that ends as what Value was on a contest's winning trip, or as its own start if no trip took the lead.
type Selection struct {
	Phi, Value *ir.Value
	*Contest
}

// FindLast returns the selection that a phi is if what it takes, and when, does not depend on the phi; or nil.
func (body Body) FindLast(phi *ir.Value) *Selection {
	t := body.newTables(body.InfluenceOf(phi))
	u := t.updateOf(phi, false)
	if u == nil || t.state.Has(u.value) {
		return nil
	}
	taken := t.taken(u, u.next).when(greater)
	if t.failed {
		return nil
	}
	return &Selection{phi, u.value, &Contest{Guard: t.guard(taken, 0)}}
}

// isOnlySteered reports whether a value is computed from neither some phis nor any phi within the body.
// The phis may still decide whether it is computed.
func (body Body) isOnlySteered(v *ir.Value, phis ...*ir.Value) bool {
	in := body.InfluenceOf(phis...)
	var seen ir.Set
	var clean func(v *ir.Value) bool
	clean = func(v *ir.Value) bool {
		return !in.Has(v) || v.Op != ir.OpPhi && (!seen.Add(v.ID()) || v.AllArgs(clean))
	}
	return clean(v)
}

// FindBest returns the selection that a phi is if it holds the best candidate so far, followed by those of the other phis that follow its lead.
// It returns nil if there is no such contest. rivals are those already found in the loop.
//
// A value of a selection may be under a branch on who leads, and the caller must see that nothing else in the loop looks at the phis.
func (body Body) FindBest(best *ir.Value, others []*ir.Value, rivals []*Contest) []*Selection {
	if !CanReduce(best.Type) {
		return nil
	}
	t := body.newTables(Influence{})
	if t.key = t.updateOf(best, true); t.key == nil {
		return nil
	}
	state := []*ir.Value{best}
	for _, rival := range rivals {
		// Both ends of a range, as in "if (x < low) … else if (x > high) …".
		if rival.Candidate == t.key.value && body.start(rival.Best) == body.start(best) && !rival.Pred.HoldsIfUnordered() {
			t.rival, state = rival, append(state, rival.Best)
			break
		}
	}
	if t.state = body.InfluenceOf(state...); t.state.Has(t.key.value) {
		return nil
	}
	lead := t.taken(t.key, t.key.next)
	if best.Type.IsInt() {
		lead &^= rowsOf(equal) // an integer that ties with the best changes nothing by replacing it
	}
	first := t.contest(lead, lead)
	if first == nil {
		return nil
	}
	found := []*Selection{{best, t.key.value, first}}
	own := body.InfluenceOf(best)
	for _, phi := range others {
		if phi == best || !own.Has(body.next(phi)) {
			continue
		}
		follower := *t // a failure is this phi's alone
		follower.state = body.InfluenceOf(append(state, phi)...)
		follower.conditions, follower.reached, follower.atoms = map[*ir.Value]table{}, map[*ir.Block]table{}, slices.Clone(t.atoms)
		u := follower.updateOf(phi, false)
		if u == nil || !body.isOnlySteered(u.value, append(state, phi)...) {
			continue
		}
		if c := follower.contest(follower.taken(u, u.next), lead); c != nil {
			found = append(found, &Selection{phi, u.value, c})
		}
	}
	shareContests(found)
	return found
}

// shareContests gives one contest to the selections that break ties alike. The best of integers is the same however they are broken.
func shareContests(found []*Selection) {
	if found[0].Phi.Type.IsInt() && len(found) > 1 {
		found[0].Contest = found[1].Contest
	}
	for _, s := range found {
		s.Contest = found[slices.IndexFunc(found, func(other *Selection) bool { return other.FavoursLater() == s.FavoursLater() })].Contest
	}
}

// contest returns the contest that a phi follows if it is updated in some rows, and the best so far in others; or nil.
func (t *tables) contest(taken, lead table) *Contest {
	isFloat := t.key.phi.Type.IsFloat()
	guard := lead.when(less) | lead.when(greater)
	oneWay := (lead.when(less) == 0) != (lead.when(greater) == 0)
	followsLead := taken.when(less) == lead.when(less) && taken.when(greater) == lead.when(greater) &&
		(!isFloat || taken.when(unordered) == lead.when(unordered))
	isClear := func(o outcome) bool { return taken.when(o) == 0 || taken.when(o) == guard }
	clearOnTies := isClear(equal) && (!isFloat || isClear(unordered))
	if t.failed || !oneWay || !followsLead || !clearOnTies || t.signed && t.unsigned && !t.isNeverNegative() {
		return nil
	}
	pred := ir.ULT
	switch {
	case isFloat && taken.when(unordered) != 0:
		pred = ir.FULT
	case isFloat:
		pred = ir.FOLT
	case t.signed:
		pred = ir.SLT
	}
	if taken.when(equal) != 0 {
		pred = pred.OrEqual()
	}
	if lead.when(greater) != 0 {
		pred = pred.Swapped()
	}
	if t.askedRival && (pred.Accepts(1) == t.rival.Pred.Accepts(1) || pred.IsSigned() != t.rival.Pred.IsSigned() || pred.HoldsIfUnordered()) {
		return nil
	}
	return &Contest{Best: t.key.phi, Candidate: t.key.value, Pred: pred, Guard: t.guard(guard, 0)}
}

// isNeverNegative reports whether the start and the candidates, and so the best, compare alike with and without a sign.
func (t *tables) isNeverNegative() bool {
	q := facts.Query{}
	return q.NonNegative(t.body.start(t.key.phi)) && q.NonNegative(t.key.value)
}
