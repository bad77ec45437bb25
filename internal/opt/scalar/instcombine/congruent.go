package instcombine

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

const (
	maxComparedPhis = 32 // of one block
	maxAssumedPairs = 8
	maxComparisons  = 48 // for one pair of phis
)

// twinPhi finds another phi of the block that always has the same value. Separate loads of one place leave such webs of
// phis and selects, side by side all round a loop.
func (c *combiner) twinPhi(v *ir.Value) *ir.Value {
	for other, n := v.Block().First(), 0; other.Op == ir.OpPhi && n < maxComparedPhis; other, n = other.Next(), n+1 {
		if other != v && arePeers(v, other) {
			if proof := (congruence{dom: c.dom, budget: maxComparisons}); proof.canReplace(v, other) {
				return other
			}
		}
	}
	return nil
}

func arePeers(x, y *ir.Value) bool {
	return x.Op == ir.OpPhi && y.Op == ir.OpPhi && x.Type == y.Type && x.Block() == y.Block() && x.Flags() == y.Flags() && x.NumArgs() <= bigPhi
}

// A congruence is a proof by induction (Alpern, Wegman and Zadeck, "Detecting equality of variables in programs"):
// two phis of one block are taken to be equal, and are so if their entries then are.
type congruence struct {
	dom     *flow.DomTree
	assumed [maxAssumedPairs][2]*ir.Value
	pairs   int
	budget  int
}

// canReplace reports whether y has the value of x, unless that is poison, wherever both are available.
func (p *congruence) canReplace(x, y *ir.Value) bool {
	if x == y || slices.Contains(p.assumed[:p.pairs], [2]*ir.Value{x, y}) {
		return true
	}
	p.budget--
	if p.budget < 0 || !x.IsInstr() {
		return false
	}
	before := p.pairs
	if p.haveLikeOperands(x, y) {
		return true
	}
	p.pairs = before // what a failed attempt assumed has not been shown
	if x.Op == ir.OpSelect {
		return p.canReplace(x.Arg(1), y) && p.canReplace(x.Arg(2), y)
	}
	return p.mergesOnly(x, y)
}

func (p *congruence) haveLikeOperands(x, y *ir.Value) bool {
	operandOfY := y.Arg
	switch {
	case arePeers(x, y) && p.pairs < maxAssumedPairs:
		p.assumed[p.pairs] = [2]*ir.Value{x, y}
		p.pairs++
		operandOfY = func(i int) *ir.Value { return y.ArgFrom(x.Incoming(i)) }
	case x.Op != ir.OpSelect && !x.Op.IsCompare() || x.Op != y.Op || !x.SameOperation(y) || x.Flags() != y.Flags():
		return false
	}
	for i, operand := range x.Args() {
		if !p.canReplace(operand, operandOfY(i)) {
			return false
		}
	}
	return true
}

// mergesOnly reports whether x is a phi that takes y on every edge. y must come from above the phi's block, or an edge would bring its earlier value.
func (p *congruence) mergesOnly(x, y *ir.Value) bool {
	if x.Op != ir.OpPhi || x.NumArgs() > bigPhi || !y.IsInstr() || y.Op.IsTerminator() || !p.dom.StrictlyDominates(y.Block(), x.Block()) {
		return false
	}
	return !x.AnyArg(func(entry *ir.Value) bool { return !p.canReplace(entry, y) })
}
