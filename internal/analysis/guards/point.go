package guards

import (
	"iter"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

const (
	maxUsers       = 16 // of a value, that are searched
	maxUserNesting = 3  // ands, ors and nots between a condition and the branch on it; each multiplies the search by maxUsers
	maxClimb       = 8  // dominators between a point and the arm of a switch
)

// A Point is the place just before an instruction. It finds guards from the users of the value that they are about,
// so it needs no table that could go stale.
type Point struct {
	Dom *flow.DomTree // if nil, only an assume in At's block or the branch to that block is seen
	At  *ir.Value     // the instruction, which must be in a block
}

// SomeUsers yields as many of v's users as the budget allows, leaving out those that are in no block.
func SomeUsers(v *ir.Value) iter.Seq[*ir.Value] {
	return func(yield func(*ir.Value) bool) {
		seen := 0
		for user := range v.Users() {
			seen++
			if seen > maxUsers || user.Block() != nil && !yield(user) {
				return
			}
		}
	}
}

// Passed reports whether an instruction has run by the time that the point is reached.
func (p Point) Passed(v *ir.Value) bool {
	if v.Block() == p.At.Block() {
		return v.Precedes(p.At)
	}
	return p.Dom != nil && p.Dom.Dominates(v.Block(), p.At.Block())
}

// took reports whether every way to the point takes the one edge from a block to its successor.
func (p Point) took(from, to *ir.Block) bool {
	if p.Dom == nil {
		return to == p.At.Block() && to.SinglePred() == from && from != to
	}
	return p.Dom.EdgeDominates(from, to, p.At.Block())
}

// Outcome returns a condition's value, if it is one of the [Guard.Parts] of a branch or an assume on the way to the point.
func (p Point) Outcome(cond *ir.Value) (holds, known bool) { return p.outcome(cond, maxUserNesting) }

func (p Point) outcome(cond *ir.Value, depth int) (holds, known bool) {
	for user := range SomeUsers(cond) {
		switch {
		case user.Op == ir.OpCondBr:
			for i, succ := range user.Blocks() {
				if p.took(user.Block(), succ) {
					return i == 0, true
				}
			}
		case user.Op == ir.OpCall && Assumed(user).Cond == cond && p.Passed(user):
			return true, true
		case depth > 0 && user.Type == cond.Type:
			op, _, _ := Logical(user)
			isNot := Not(user) != nil
			if op == 0 && !isNot {
				continue
			}
			if holds, known := p.outcome(user, depth-1); known && (isNot || FixesBoth(op, holds)) {
				return holds != isNot, true
			}
		}
	}
	return false, false
}

// About calls visit with the guards at the point that switch on v, or compare v, or v offset or masked by a constant.
func (p Point) About(v *ir.Value, visit func(Guard)) {
	if v.NumUses() > maxUsers*maxUsers {
		return // the few that would be searched are unlikely to be the ones that matter
	}
	for user := range SomeUsers(v) {
		switch {
		case user.Op == ir.OpICmp:
			p.visitComparison(user, visit)
		case user.Op == ir.OpSwitch:
			if arm := p.armOf(user.Block()); arm != nil {
				visit(OnEntry(arm))
			}
		case (user.Op == ir.OpAdd || user.Op == ir.OpAnd) && user.Arg(1).Op == ir.OpInt:
			for next := range SomeUsers(user) {
				if next.Op == ir.OpICmp {
					p.visitComparison(next, visit)
				}
			}
		}
	}
}

func (p Point) visitComparison(cmp *ir.Value, visit func(Guard)) {
	if holds, known := p.Outcome(cmp); known {
		visit(If(cmp, holds))
	}
}

// armOf returns a near dominator of the point that is entered only from a given other block, or nil.
func (p Point) armOf(fork *ir.Block) *ir.Block {
	b := p.At.Block()
	for n := 0; p.Dom != nil && b != nil && n < maxClimb && p.Dom.IDom(b) != fork; n++ {
		b = p.Dom.IDom(b)
	}
	if b == nil || b == fork || b.UniquePred() != fork {
		return nil
	}
	return b
}
