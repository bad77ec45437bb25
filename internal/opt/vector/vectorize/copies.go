package vectorize

import (
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

// What is done lane by lane needs its operands as scalars. For the index in table[index[i]], loading each is
// cheaper than loading a vector, widening it and taking it apart. Such a value is copied for each lane,
// and also has a vector if something else needs that.

// maxCopyCost is the most that a lane of a value may cost, with all that it is computed from, to be copied.
const maxCopyCost = 3

// findCopies fills in copied, and says of each value there whether its vector is needed too.
func (p *plan) findCopies() {
	for _, v := range p.needed {
		if p.worksByLanes(v) {
			for _, operand := range p.inputsOf(v) {
				if p.copyCost(operand, maxCopyCost+1) <= maxCopyCost {
					p.markCopied(operand)
				} else if p.isPlainExtension(operand) { // a narrow vector is cheaper to take apart than a wide one
					p.copied[operand] = false
				}
			}
		}
	}
	if len(p.copied) == 0 {
		return
	}
	var needVector func(v *ir.Value)
	needVector = func(v *ir.Value) {
		if hasVector, isCopied := p.copied[v]; isCopied && !hasVector {
			p.copied[v] = true
			for _, input := range p.inputsOf(v) {
				needVector(input)
			}
		}
	}
	for _, v := range p.needed {
		if !p.isCopied(v) && !p.worksByLanes(v) {
			for _, input := range p.inputsOf(v) {
				needVector(input)
			}
		}
	}
}

// isPlainExtension reports whether a value is a zext or a sext that has no other way of being computed.
func (p *plan) isPlainExtension(v *ir.Value) bool {
	return (v.Op == ir.OpZExt || v.Op == ir.OpSExt) && !v.Arg(0).Type.IsBool() && p.reductionOf(v) == nil && p.carriers[v] == nil
}

func (p *plan) isCopied(v *ir.Value) bool {
	_, is := p.copied[v]
	return is
}

// worksByLanes reports whether an instruction is done lane by lane at any width.
func (p *plan) worksByLanes(v *ir.Value) bool {
	if r := p.recipes[v]; r != nil {
		return r.method == laneByLane
	}
	return p.cycles[v] != nil || v.Op == ir.OpGEP && p.carriers[v] == nil && p.onlyAddresses(v)
}

// copyCost returns what one lane of a value costs without vectors, or more than maxCopyCost.
func (p *plan) copyCost(v *ir.Value, depth int) target.Cost {
	const never = maxCopyCost + 1
	switch r := p.recipes[v]; {
	case p.isUniform(v) || p.worksByLanes(v):
		return 0
	case p.inductions[v] != nil:
		return 1
	case r != nil && (r.method == consecutive || r.method == reversed) && !r.masked && r.source == nil:
		return 1
	case depth == 0 || !v.Op.IsCast() && !v.Op.IsBinary() || !legal.CanSpeculate(v) || p.reductionOf(v) != nil || p.carriers[v] != nil:
		return never
	}
	cost := p.f.Target.Cost(v, target.Time)
	for _, arg := range v.Args() {
		cost += p.copyCost(arg, depth-1)
	}
	return cost
}

// markCopied marks just what copyCost has priced. A copy runs in every lane, so the conditions of its block are no part of it.
func (p *plan) markCopied(v *ir.Value) {
	if p.isUniform(v) || p.worksByLanes(v) || p.inductions[v] != nil || p.isCopied(v) {
		return
	}
	p.copied[v] = false
	if v.Op != ir.OpLoad {
		for _, arg := range v.Args() {
			p.markCopied(arg)
		}
	}
}

// isPacked reports whether the lanes of a value that is done lane by lane have to be put into a vector.
func (p *plan) isPacked(v *ir.Value) bool {
	return ir.Any(v.Users(), func(user *ir.Value) bool {
		hasVector, isCopied := p.copied[user]
		return p.Defines(user) && !p.worksByLanes(user) && (hasVector || !isCopied)
	})
}

// lanesPerWord returns how many lanes of a copied load are loaded at once. Loads are what limits
// a loop that looks things up, so narrow integers are loaded a word at a time, and shifted out of that.
func (p *plan) lanesPerWord(r *recipe, width int) int {
	t := r.Instr.Type
	if !t.IsInt() || r.method != consecutive || t.Module.Layout.BigEndian || len(p.cycles) > 0 || legal.IsSanitized(p.f.Func) {
		return 1
	}
	return min(p.f.Target.WordBits/t.Bits, width)
}

// emitCopiedLoad makes a load's lanes as scalars.
func (e *emitter) emitCopiedLoad(r *recipe) {
	v, m, perWord := r.Instr, e.f.Module(), e.lanesPerWord(r, e.width)
	if perWord < 2 {
		e.scalarise(v, false, func(trip int) []*ir.Value { return e.accessArgs(r, trip) })
		return
	}
	word := m.Int(perWord * v.Type.Bits)
	e.scalars[v] = nil
	if e.copied[v] && perWord == e.width {
		return // its vector is one word, and the back end shifts the lanes out of that
	}
	for first := 0; first < e.step(); first += perWord {
		// One lane that is poison must not spoil the others.
		bits := e.b.Cast(ir.OpBitCast, e.b.Freeze(e.load(r, v.Type.Vector(perWord), e.address(r, first), nil)), word)
		for i := range perWord {
			e.scalars[v] = append(e.scalars[v], e.b.Resize(e.b.LShr(bits, word.Int(int64(i*v.Type.Bits))), v.Type, false))
		}
	}
}
