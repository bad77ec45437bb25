package gyre

import (
	"maps"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// end makes a terminator.
func (b Builder) end(make func(at ir.Builder) *ir.Value, operands ...handle) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		requireEnd(at)
		return make(at)
	}, operands...)
}

func requireEnd(at ir.Builder) {
	require(at.Block.Term() == nil, "block %v has ended already; erase its terminator to give it another", at.Block)
	require(at.Next == nil, "a block cannot end before %v", at.Next)
}

// Br ends the block with a jump. Like the other terminators that give no value, it is found by [Block.Terminator].
func (b Builder) Br(to Block) {
	b.end(func(at ir.Builder) *ir.Value { return at.Br(b.target(to)) }, to)
}

// CondBr ends the block with a conditional branch.
func (b Builder) CondBr(cond Value, ifTrue, ifFalse Block) {
	b.end(func(at ir.Builder) *ir.Value {
		return at.CondBr(b.typed(cond, at.Module().Bool()), b.target(ifTrue), b.target(ifFalse))
	}, cond, ifTrue, ifFalse)
}

// Switch ends the block with a jump to the case that an integer equals, or else to otherwise. See also [Value.AddCase].
func (b Builder) Switch(x Value, otherwise Block, cases map[int64]Block) {
	b.end(func(at ir.Builder) *ir.Value {
		require(b.use(x).Type.IsInt(), "a switch needs an integer, not %v", x.ir.Type)
		choice := at.Switch(x.ir, b.target(otherwise))
		for _, n := range slices.Sorted(maps.Keys(cases)) {
			choice.AddCase(x.ir.Type.Int(n), b.target(cases[n]))
		}
		return choice
	}, x, otherwise)
}

// IndirectBr ends the block with a jump to the [Block.Address] of one of the targets.
func (b Builder) IndirectBr(address Value, targets ...Block) {
	b.end(func(at ir.Builder) *ir.Value {
		return at.Terminator(ir.OpIndirectBr, mapped(targets, b.target), b.pointer(address))
	}, address)
}

// Ret ends the block by returning a value.
func (b Builder) Ret(result Value) {
	b.end(func(at ir.Builder) *ir.Value { return at.Ret(b.typed(result, at.Block.Func.Result())) }, result)
}

// RetVoid ends the block by returning nothing.
func (b Builder) RetVoid() { b.end(func(at ir.Builder) *ir.Value { return at.Ret() }) }

// Unreachable ends a block whose end is never reached.
func (b Builder) Unreachable() { b.end(ir.Builder.Unreachable) }

// LandingPad starts the block to which a [Builder.Invoke] unwinds, and returns the exception. A clause is a constant:
// a pointer to catch, or an array to filter by. With no clauses it is a [Cleanup]. The function needs a [Personality].
func (b Builder) LandingPad(t Type, clauses ...Value) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		pad := emit(at, ir.OpLandingPad, b.block.m.unwrapResult(t), b.useAll(clauses)...)
		if len(clauses) == 0 {
			pad.SetFlags(ir.Cleanup)
		}
		return pad
	}, t)
}

// Resume ends the block by throwing on what a landing pad gave.
func (b Builder) Resume(exception Value) {
	b.end(func(at ir.Builder) *ir.Value { return at.Terminator(ir.OpResume, nil, b.use(exception)) }, exception)
}

// CatchSwitch fills a block with the choice among handlers, as on Windows and WebAssembly. The parent is a pad,
// or the [Type.Zero] of the token type. If no handler takes the exception it goes to unwind, or with the zero Block to the caller.
func (b Builder) CatchSwitch(parent Value, handlers []Block, unwind Block) Value {
	return b.end(func(at ir.Builder) *ir.Value {
		v := emit(at, ir.OpCatchSwitch, b.token(parent).Type, parent.ir)
		for _, to := range append(mapped(handlers, b.target), b.unwindTarget(unwind)...) {
			v.AddSucc(to)
		}
		if unwind == (Block{}) {
			v.SetFlags(ir.UnwindToCaller)
		}
		return v
	}, parent)
}

// CatchPad starts a handler of a catchswitch. The personality gives the arguments their meaning.
func (b Builder) CatchPad(catchSwitch Value, args ...Value) Value {
	return b.funclet(ir.OpCatchPad, catchSwitch, args)
}

// CleanupPad starts a cleanup. Its parent is as for [Builder.CatchSwitch].
func (b Builder) CleanupPad(parent Value, args ...Value) Value {
	return b.funclet(ir.OpCleanupPad, parent, args)
}

func (b Builder) funclet(op ir.Op, parent Value, args []Value) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		return emit(at, op, b.token(parent).Type, append([]*ir.Value{parent.ir}, b.useAll(args)...)...)
	}, parent)
}

// CatchRet ends the block by leaving a handler.
func (b Builder) CatchRet(pad Value, to Block) {
	b.end(func(at ir.Builder) *ir.Value {
		return at.Terminator(ir.OpCatchRet, []*ir.Block{b.target(to)}, b.token(pad))
	}, pad, to)
}

// CleanupRet ends the block by leaving a cleanup. Unwinding goes on at a block, or with the zero Block in the caller.
func (b Builder) CleanupRet(pad Value, unwind Block) {
	b.end(func(at ir.Builder) *ir.Value {
		return at.Terminator(ir.OpCleanupRet, b.unwindTarget(unwind), b.token(pad))
	}, pad)
}

func (b Builder) token(v Value) *ir.Value { return b.typed(v, b.block.m.ir.Primitive(ir.TokenKind)) }

func (b Builder) unwindTarget(to Block) []*ir.Block {
	if to == (Block{}) {
		return nil
	}
	return []*ir.Block{b.target(to)}
}
