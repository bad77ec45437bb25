package gyre

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// edit changes a value, if the caller may. If v is zero, the mistake goes to the module of an operand.
func (v Value) edit(change func(*ir.Value), operands ...handle) {
	m := moduleOf(v, operands...)
	m.do(func() {
		switch x := m.unwrap(v); {
		case x.IsInstr():
			m.requireEditable(x.Func())
		case x.IsGlobal() || x.Op == ir.OpParam:
			m.requireIdle()
		}
		change(v.ir)
	})
}

// editInstr changes an instruction, with a builder that checks operands.
func (v Value) editInstr(change func(*ir.Value, Builder), operands ...handle) {
	v.edit(func(x *ir.Value) {
		require(x.IsInstr(), "%v is no instruction", x)
		change(x, v.m.within(x))
		v.m.record(x)
	}, operands...)
}

func checkedName(name string) string {
	require(!strings.Contains(name, "\x00"), "the name %q holds a zero byte", name)
	return name
}

// Named names an instruction or parameter, and returns it. Names are made unique when the module is written.
// Any other value is returned as it is; see [Value.Rename].
func (v Value) Named(name string) Value {
	return v.derive(func(x *ir.Value) *ir.Value { return x.SetName(checkedName(name)) })
}

// Before returns a builder that inserts before an instruction.
func (v Value) Before() Builder {
	return read(v, func(x *ir.Value) Builder {
		require(x.Block() != nil, "%v is no instruction", x)
		return Builder{block: Block{v.m, x.Block()}, next: x}
	})
}

// After returns a builder that inserts after an instruction, with its source location; for a phi, as [Block.AtStart] does.
func (v Value) After() Builder {
	return read(v, func(x *ir.Value) Builder {
		require(x.Block() != nil && !x.Op.IsTerminator(), "%v is no instruction, or ends its block", x)
		at := ir.After(x)
		return Builder{block: Block{v.m, at.Block}, next: at.Next, loc: at.Loc}
	})
}

// SetOperand replaces operand i of an instruction by a value of the same type. A call takes the [CallConv] of a new callee.
func (v Value) SetOperand(i int, to Value) {
	v.editInstr(func(x *ir.Value, b Builder) {
		require(0 <= i && i < x.NumArgs(), "%v has no operand %d", x, i)
		v.m.setOperand(x, i, b.typed(to, x.Arg(i).Type))
	}, to)
}

func (m *Module) setOperand(instr *ir.Value, i int, to *ir.Value) {
	isCallee := instr.Op.IsCall() && i == instr.NumArgs()-1 && instr.Arg(i) != to
	if instr.SetArg(i, to); isCallee {
		m.followCallee(instr)
	}
}

// AddIncoming gives a phi its value for an edge from a block.
func (v Value) AddIncoming(value Value, from Block) {
	v.editInstr(func(phi *ir.Value, b Builder) {
		require(phi.Op == ir.OpPhi, "%v is no phi", phi)
		phi.AddIncoming(b.typed(value, phi.Type), b.target(from))
	}, value, from)
}

// RemoveIncoming drops a phi's entry for one edge from a block. The last entry takes its place.
func (v Value) RemoveIncoming(from Block) {
	v.editInstr(func(phi *ir.Value, _ Builder) {
		require(phi.Op == ir.OpPhi && phi.IndexFrom(from.ir) >= 0, "%v is no phi, or has no entry for that block", phi)
		phi.RemoveIncoming(phi.IndexFrom(from.ir))
	}, from)
}

// AddCase gives a switch one more case, and drops its branch weights. The target's phis are left to the caller.
func (v Value) AddCase(value Value, to Block) {
	v.editInstr(func(choice *ir.Value, b Builder) {
		require(choice.Op == ir.OpSwitch, "%v is no switch", choice)
		choice.AddCase(b.typed(value, choice.Arg(0).Type), b.target(to))
	}, value, to)
}

// RemoveCase drops a switch's case for a constant. The last case takes its place. The target's phis are left to the caller.
func (v Value) RemoveCase(value Value) {
	v.editInstr(func(choice *ir.Value, b Builder) {
		require(choice.Op == ir.OpSwitch, "%v is no switch", choice)
		i := slices.Index(choice.AppendArgs(nil)[1:], b.use(value))
		require(i >= 0, "%v has no case for %v", choice, value.ir)
		choice.RemoveCase(i + 1)
	}, value)
}

// Split moves an instruction, and all that follows it in a block that has ended, into a new block, which it returns.
// The old block jumps to the new, and phis are kept right. Allocas of a constant size stay in the entry block.
func (v Value) Split(name string) (tail Block) {
	v.editInstr(func(x *ir.Value, _ Builder) {
		require(x.Op != ir.OpPhi && !x.Op.IsPad(), "a block cannot be split before a phi or an exception pad")
		require(x.Block().Term() != nil, "block %v cannot be split until it has ended", x.Block())
		tail = Block{v.m, rewrite.SplitBlock(x, "")}.Named(name)
	})
	return tail
}

// Erase deletes an instruction or a global that nothing else uses. If that is a terminator, its targets' phis are left to the caller.
func (v Value) Erase() {
	v.edit(func(x *ir.Value) {
		if x.IsGlobal() {
			v.m.eraseGlobal(x.Global())
			return
		}
		require(x.IsInstr() && !x.IsUsed(), "%v is no instruction, or is still used", x)
		x.Erase()
	})
}
