package slp

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

// emit makes the vector instructions, and points the users that stay at their lanes.
// The scalars are left until the seed has been seen to: see sweep.
func (t *tree) emit(steps []step) {
	clear(t.passes) // addresses may change
	// Which scalars go is read from their users, so it is settled before any is added.
	for _, n := range t.live {
		for _, v := range n.scalars {
			if t.owner(v) == n {
				t.gone = append(t.gone, v)
				for _, arg := range v.Args() {
					if t.isAbsorbed(arg) && !slices.Contains(t.gone, arg) {
						t.gone = append(t.gone, arg)
					}
				}
			}
		}
	}
	// Phis come first and are filled in last, since the tree may lead back to them.
	for _, n := range t.live {
		if n.kind == merged {
			n.vector = n.block().NewPhi(n.vectorType())
		}
	}
	for _, s := range steps {
		if s.node == nil {
			rewrite.Sink(s.scalar, s.before)
		} else {
			s.node.vector = t.emitNode(s.node, ir.Builder{Block: s.node.block(), Next: s.before, Loc: s.node.last.Loc})
		}
	}
	for _, n := range t.live {
		for i, op := range n.operands {
			if n.kind == merged {
				n.vector.AddIncoming(t.vectorOf(op, ir.AtEnd(n.homeOf(i))), n.homeOf(i))
			}
		}
	}
	t.extractLanes()
}

func (t *tree) extractLanes() {
	var goes ir.Set
	for _, v := range slices.Concat(t.gone, t.consumed) {
		goes.Add(v.ID())
	}
	for _, v := range t.gone {
		var extracted *ir.Value
		for use := range v.Uses() {
			if goes.Has(use.User().ID()) {
				continue
			} else if n := t.owner(v); extracted == nil {
				extracted = ir.After(n.vector).ExtractElement(n.vector, slices.Index(n.scalars, v))
				if n.kind == loaded {
					t.loadedLanes = append(t.loadedLanes, extracted)
				}
			}
			use.Set(extracted)
		}
	}
}

// reloadLanes loads those lanes of the new vector loads again that are still needed as scalars, where that is cheaper than extracting them.
// It comes last, since an extraction shows a later tree that the vector is there.
func (p *packer) reloadLanes() {
	for _, v := range p.loadedLanes {
		lane, isThere := lanes.Index(v, ir.OpExtractElement)
		if !isThere || p.f.Target.ExtractCost(v.Type, lane) <= 1 {
			continue
		}
		wide, offset := v.Arg(0), int64(lane)*v.Type.Size()
		b := ir.After(wide)
		load := b.Load(v.Type, b.PtrOffset(ir.InBounds, wide.Address(), offset), ir.AlignAt(wide.Align(), offset))
		load.SetMeta(ir.MetaTBAA, wide.Meta(ir.MetaTBAA))
		rewrite.Replace(v, load)
	}
}

// sweep deletes the scalars that the vectors have replaced, once the seed's own instructions are gone.
func (t *tree) sweep() {
	var operands []*ir.Value
	for _, v := range t.gone {
		operands = v.AppendArgs(operands)
	}
	for _, v := range t.gone {
		if v.IsUsed() {
			v.ReplaceUses(v.Type.Poison())
		}
		v.Erase()
	}
	for _, n := range t.live { // a product may have been made again with a factor negated
		if n.kind == widened && n != t.roots[0] {
			operands = append(operands, n.vector)
		}
	}
	for _, v := range operands {
		rewrite.DeleteIfDead(v)
	}
}

func (t *tree) emitNode(n *node, b ir.Builder) *ir.Value {
	model, first := n.model, n.scalars[0]
	if n.kind == loaded {
		return tag(b.Load(n.vectorType(), first.Address(), first.Align()), n)
	}
	args := model.AppendArgs(nil)
	for i, op := range n.operands {
		if i == 1 && t.addsAndSubtracts(n) {
			op.negated = 0
		}
		if op.node != nil {
			args[i] = t.vectorOf(op, b)
		}
	}
	flags := n.sharedFlags(false)
	switch {
	case n.kind == stored:
		return tag(b.Store(args[0], first.Address(), first.Align()), n)
	case n.kind == alternating:
		// A lane that breaks a flag under the other operation is poison there, but is not picked.
		return b.Shuffle(b.Binary(model.Op, flags, args[0], args[1]), b.Binary(n.other.Op, n.sharedFlags(true), args[0], args[1]), n.picks())
	case t.addsAndSubtracts(n):
		sum, difference := b.Binary(ir.OpFAdd, flags, args[0], args[1]), b.Binary(ir.OpFSub, flags, args[0], args[1])
		return b.Shuffle(sum, difference, blend(len(n.scalars), n.operands[1].negated.has))
	}
	return lanes.Redo(b, model, flags, args)
}

// doesOther reports whether a lane does the second of two operations that alternate.
func (n *node) doesOther(lane int) bool {
	return n.other != nil && n.scalars[lane].Op == n.other.Op && !n.copies.has(lane)
}

// picks returns the mask that takes each lane from the vector of its own operation.
func (n *node) picks() []int { return blend(len(n.scalars), n.doesOther) }

func blend(width int, fromSecond func(lane int) bool) []int {
	mask := lanes.Ramp(0, width)
	for lane := range mask {
		if fromSecond(lane) {
			mask[lane] += width
		}
	}
	return mask
}

// sharedFlags returns those that all the lanes of the model's operation have, or of the other. A copy breaks none.
func (n *node) sharedFlags(ofOther bool) ir.Flags {
	flags := ir.PoisonFlags | ir.FastMath
	for lane, v := range n.scalars {
		if !n.copies.has(lane) && n.doesOther(lane) == ofOther {
			flags &= v.Flags()
		}
	}
	return flags
}

// vectorOf returns an operand's vector. What that takes beyond its node's own instruction is made by the builder of its user.
func (t *tree) vectorOf(op operand, b ir.Builder) *ir.Value {
	if factor := t.invariantFactor(op, b.Block); op.negated != 0 && factor >= 0 {
		args := op.vector.AppendArgs(nil)
		args[factor] = negate(b, args[factor], op.negated)
		return b.Binary(ir.OpFMul, op.vector.Flags(), args[0], args[1])
	} else if op.isVector() {
		return negate(b, op.vector, op.negated)
	}
	return negate(b, t.gatherOf(op.node, b.Block).build(b), op.negated)
}

// negate flips the sign bits of some lanes.
func negate(b ir.Builder, vector *ir.Value, which laneSet) *ir.Value {
	t := vector.Type
	if which == 0 {
		return vector
	} else if which == allLanes(t.Len) {
		return b.Op(ir.OpFNeg, 0, t, vector)
	}
	word := b.Module().Int(int(t.Elem.BitSize()))
	signs := slices.Repeat([]*ir.Value{word.Zero()}, t.Len)
	for lane := range signs {
		if which.has(lane) {
			signs[lane] = word.Int(-1 << (word.Bits - 1))
		}
	}
	words := word.Vector(t.Len)
	return b.Cast(ir.OpBitCast, b.Xor(b.Cast(ir.OpBitCast, vector, words), words.Aggregate(signs...)), t)
}

// tag gives a wide access the alias metadata that is true of all its lanes.
func tag(wide *ir.Value, n *node) *ir.Value {
	tbaa := n.scalars[0].Meta(ir.MetaTBAA)
	if !slices.ContainsFunc(n.scalars, func(v *ir.Value) bool { return v.Meta(ir.MetaTBAA) != tbaa }) {
		wide.SetMeta(ir.MetaTBAA, tbaa)
	}
	return wide
}
