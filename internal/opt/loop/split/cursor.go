package split

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// A cursor is a header phi that is no recurrence, but steps evenly within a piece, as in "if (++p == n) p = 0".
// Its step is guessed. If the next value then follows the same line, one step on, the guess is right by induction.

// maxCursorDepth bounds the search from a cursor's next value back to the cursor.
const maxCursorDepth = 5

// A guess is the step that a header phi is taken to have; nil if it has none.
type guess struct {
	step      *scev.Expr
	isRevised bool
}

func (p *piece) ofCursor(phi *ir.Value) *line {
	g, isGuessed := p.guesses[phi]
	if !isGuessed {
		g.step = p.guessStep(phi)
		p.guesses[phi] = g
	}
	if g.step == nil {
		return nil
	}
	return &line{first: p.s.Unknown(phi), step: g.step, traits: bends | onCursor}
}

func (p *piece) guessStep(phi *ir.Value) *scev.Expr {
	// A cursor takes rounds.
	if !p.cutsAll || !p.anyRounds && !p.hasDivision || p.s.Of(phi).IsRec(p.loop) {
		return nil
	}
	if slices.Contains(p.flipped, p.s.Unknown(phi)) { // it is taken to be null
		return p.s.Int(phi.Type, 0)
	}
	step, _ := p.offsetFrom(phi, phi.ArgFrom(p.loop.Latch()), maxCursorDepth)
	return p.s.Int(phi.Type, step)
}

// offsetFrom returns a constant, other than zero if it can, that v adds to a phi on some path; and whether v comes of the phi at all.
func (p *piece) offsetFrom(phi, v *ir.Value, depth int) (offset int64, isFound bool) {
	switch {
	case v == phi:
		return 0, true
	case depth == 0 || !p.loop.Defines(v) || v.Op == ir.OpLoad || v.Type.IsBool() || v.Op == ir.OpPhi && v.Block() == p.loop.Header:
		return 0, false
	}
	var added int64
	if v.Op == ir.OpGEP {
		added, _ = v.ConstOffset()
	} else if v.Op == ir.OpAdd && v.Arg(1).Op == ir.OpInt && v.Arg(1).Int().IsInt64() {
		added = v.Arg(1).Int().Int64()
	}
	for _, arg := range v.Args() {
		// Of a step and a jump back to the start, the step is the smaller.
		inner, isThere := p.offsetFrom(phi, arg, depth-1)
		total := inner + added
		if isThere && (offset == 0 || total != 0 && max(total, -total) < max(offset, -offset)) {
			offset, isFound = total, true
		}
	}
	return offset, isFound
}

// confirmCursors checks the guess for each cursor that the piece uses. If one is wrong it is revised, and the piece must be traced again.
func (p *piece) confirmCursors() (areRight bool) {
	s := p.s
	for i := 0; i < len(p.used); i++ { // which grows
		cursor := p.used[i]
		if !p.isCursor(cursor) {
			continue
		}
		phi, next := cursor.value, p.lineOf(cursor.value.ArgFrom(p.loop.Latch()))
		var moved *scev.Expr
		if next != nil && keepsProvenance(cursor.first, next.first) {
			moved = s.Sub(next.first, cursor.first)
		}
		switch {
		case moved == cursor.step && next.step == cursor.step:
		case moved != nil && !moved.IsConst() && next.step == cursor.step && (cursor.moves() && moved.Contains(cursor.first) || p.isFixed(next)):
			// (p + 1) % n is p + 1 on most trips, and a phi that is given an invariant has it after the first. The piece begins only on such a trip.
			cursor.limits = append(cursor.limits, limit{holds: s.Cmp(ir.EQ, moved, cursor.step)})
		case moved.IsConst() && !p.guesses[phi].isRevised:
			p.guesses[phi] = guess{moved, true}
			return false
		default:
			p.guesses[phi] = guess{}
			return false
		}
		cursor.limits = append(cursor.limits, limit{recurs: true})
		p.use(next)
	}
	return true
}

// keepsProvenance reports whether a cursor may stand for its next value if their bits are equal. A pointer into one
// object may not stand for one into another, although null, which points into none, may be replaced by any.
func keepsProvenance(cursor, next *scev.Expr) bool {
	return !cursor.Type.IsPtr() || next.Base() == cursor || next.Base().Value.Op == ir.OpNull
}

func (p *piece) isCursor(n *line) bool {
	return n.has(varies) && n.value != nil && n.value.Op == ir.OpPhi && n.value.Block() == p.loop.Header
}
