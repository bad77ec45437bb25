package vectorize

import (
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// A run-time check is paid for once, and won back trip by trip. So its price sets the fewest trips for which the vector loop is entered.

const (
	// maxOverlaps bounds the pairs of arrays that are checked, and maxCheckCost is where pricing their check stops.
	maxOverlaps  = 128
	maxCheckCost = 1000
	// dearCheck is the cost above which a check is made only once the trips are known to be enough.
	dearCheck = 40
	// A dear check that fails adds at most one part in failureShare to the scalar loop's time.
	failureShare = 8
	// dearMarginPercent is by how much vectors must beat the scalar loop, to be worth a second version and a dear check.
	dearMarginPercent = 130
	// likelyTrips is the most that a loop of unknown length is trusted to make, to be worth the code of a dear check.
	likelyTrips = 128
)

// weighCheck raises a shape's fewest trips to those that win back its check, given the cost of a scalar trip and of a vector's worth.
func (p *plan) weighCheck(s *shape, scalar, vector target.Cost) *why.Reason {
	s.checkCost = expand.New(p.s, p.f.Target).Cost(maxCheckCost, p.preheader.Term(), s.check)
	s.minTrips = max(s.minTrips, s.checkCost*s.width/max(scalar*s.width-vector, 1))
	if s.checkCost <= dearCheck {
		return nil
	}
	s.minTrips = max(s.minTrips, s.checkCost*failureShare/scalar)
	if gainsLittle := vector*dearMarginPercent > 100*scalar*s.width; gainsLittle || s.checkCost > maxCheckCost || s.minTrips > likelyTrips && !p.backedges.IsConst() {
		return p.needsCheck("TooManyChecks", "that takes more run-time checks than the loop is likely to win back")
	}
	return nil
}

// checkCanPass refuses a vector loop that would never be entered.
func (p *plan) checkCanPass(step int) *why.Reason {
	for _, o := range p.Overlaps {
		if p.MustOverlap(o, step) {
			first, second := o.Pairs[0][0].Instr, o.Pairs[0][1].Instr
			return why.Because("CheckCannotPass", second, "%v and %v cover overlapping parts of one array, so a run-time check that they are apart cannot pass", first, second)
		}
	}
	return nil
}

func (p *plan) needsCheck(code, conclusion string) *why.Reason {
	if len(p.Overlaps) == 0 {
		return why.Because(code, nil, "it needs a scalar version, for a counter that may wrap, an unknown stride or its last trip, and %s", conclusion)
	}
	pair := p.Overlaps[0].Pairs[0]
	return why.Because(code, pair[1].Instr, "%v may touch the same memory as %v, and %s", pair[1].Instr, pair[0].Instr, conclusion).
		Try(access.HintToSeparate(pair[0].Instr, pair[1].Instr))
}

// deferCheck splits a block that ends in "if (enough && check)" into two tests, so that a short run does not compute the check.
func deferCheck(top *ir.Block, enough, check *ir.Value) {
	scalar := top.Succs()[1]
	both := top.Term().Arg(0)
	second := rewrite.SplitBlock(top.Term(), ".check")
	second.Term().SetArg(0, check)
	ir.AtEnd(top).CondBr(enough, second, scalar)
	for phi := range scalar.Phis() {
		phi.AddIncoming(phi.ArgFrom(second), top)
	}
	rewrite.DeleteIfDead(both)
	isInSecond := func(user *ir.Value) bool { return user.Block() == second }
	for _, v := range slices.Backward(top.List()) {
		if legal.CanSpeculate(v) && v.IsUsed() && ir.All(v.Users(), isInSecond) {
			rewrite.Sink(v, second.First())
		}
	}
}
