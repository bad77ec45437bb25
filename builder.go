package gyre

import (
	"fmt"

	"github.com/gyre/gyre/internal/ir"
)

// A Builder adds instructions at a place in a block. Each method makes the LLVM instruction of its name,
// to which [Value.With] adds flags, an alignment and the like. A builder folds nothing.
type Builder struct {
	block Block     // it has only a module in the builder of constants
	next  *ir.Value // nil for the end
	loc   *ir.Node  // the source location of what it makes; if nil, that of next
}

// Const returns a builder that makes constant expressions, such as the address of a global's field, in place of instructions.
// LLVM has them for add, sub, xor, trunc, the casts of pointers, bitcast, getelementptr and the instructions on lanes.
func (m *Module) Const() Builder { return Builder{block: Block{m: m}} }

// Block returns the block that b adds to.
func (b Builder) Block() Block {
	if b.block.ir == nil {
		return Block{}
	} else if b.next != nil && b.next.Block() != nil {
		return Block{b.block.m, b.next.Block()} // which a split may have changed
	}
	return b.block
}

// String says where b adds, such as "at the end of %entry in @f".
func (b Builder) String() string {
	switch at := b.Block().ir; {
	case at == nil:
		return when(b.block.m != nil, "among the constants")
	case b.next != nil:
		return fmt.Sprintf("before %v in %v", b.next, at.Func.Value)
	default:
		return fmt.Sprintf("at the end of %v in %v", at, at.Func.Value)
	}
}

// NewBlock is [Func.NewBlock] for b's function. The new builder has b's source location.
func (b Builder) NewBlock(name string) Builder {
	next := b.Block().Func().NewBlock(name)
	next.loc = when(next != Builder{}, b.loc)
	return next
}

// build makes one instruction, and remembers who asked for it. If b is zero, the mistake goes to the module of an operand.
func (b Builder) build(make func(at ir.Builder) *ir.Value, operands ...handle) Value {
	m := moduleOf(b.block, operands...)
	return attempt(m, func() Value {
		v := make(b.place())
		if v.IsInstr() {
			locateCall(v)
			m.record(v)
		}
		return Value{m, v}
	})
}

func (b Builder) place() ir.Builder {
	require(b.block.m != nil, "a builder is missing")
	require(b.block.ir != nil, "this cannot be a constant expression")
	b.block.m.requireEditable(b.block.ir.Func)
	at := ir.Builder{Block: b.block.ir}
	if b.next != nil {
		require(b.next.Block() != nil, "the builder stands before an instruction that has been erased")
		at = ir.Before(b.next)
	}
	require(!at.Block.IsErased(), "block %v has been erased", at.Block)
	require(b.next != nil || at.Block.Term() == nil, "block %v has ended already", at.Block)
	if b.loc != nil {
		at.Loc = b.loc
	}
	return at
}

// emit inserts an instruction that needs nothing but its operands.
func emit(at ir.Builder, op ir.Op, t *ir.Type, operands ...*ir.Value) *ir.Value {
	return at.Insert(at.Block.Func.NewInstr(op, t, operands...))
}

// within returns a builder that serves to check operands for an instruction that exists.
func (m *Module) within(instr *ir.Value) Builder { return Builder{block: Block{m, instr.Block()}} }

func (b Builder) use(v Value) *ir.Value {
	x := b.block.m.unwrap(v)
	require(b.block.ir != nil || x.IsConst(), "%v is no constant", x)
	require(x.Func() == nil || x.Func() == b.block.ir.Func, "%v belongs to another function", x)
	require(!x.Type.IsVoid(), "%v gives no value", x)
	return x
}

func (b Builder) useAll(values []Value) []*ir.Value { return mapped(values, b.use) }

func (b Builder) typed(v Value, t *ir.Type) *ir.Value {
	x := b.use(v)
	require(x.Type == t, "%v has the type %v, where %v is needed", x, x.Type, t)
	return x
}

func (b Builder) pointer(v Value) *ir.Value {
	p := b.use(v)
	require(p.Type.IsPtr(), "%v has the type %v, where a pointer is needed", p, p.Type)
	return p
}

func (b Builder) sized(t Type) *ir.Type {
	require(b.block.m.unwrapType(t).IsSized(), "%v has no size", t)
	return t.ir
}

func (b Builder) target(to Block) *ir.Block {
	require(to.ir != nil && to.ir.Func == b.block.ir.Func, "a block is missing, or belongs to another function")
	require(!to.ir.IsErased(), "block %v has been erased", to.ir)
	return to.ir
}

// Phi makes a phi, after the phis that the block has; see [Value.AddIncoming].
func (b Builder) Phi(t Type) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		if at.Next == nil || at.Next.Op != ir.OpPhi {
			at.Next = at.Block.FirstNonPhi()
		}
		phi := at.Block.NewPhiBefore(b.sized(t), at.Next)
		phi.Loc = b.loc
		return phi
	}, t)
}

// Clone makes a copy of an instruction of b's function, with its operands, successors, properties and name.
// See also [Func.CloneBlocks].
func (b Builder) Clone(instr Value) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		clone := at.Block.Func.Clone(b.movable(instr, at), nil, nil)
		if b.loc != nil {
			clone.Loc = b.loc
		}
		return at.Insert(clone)
	}, instr)
}

// Move takes an instruction of b's function from where it is, and puts it at b's place. It keeps its flags
// and other promises, so drop those that do not hold there.
func (b Builder) Move(instr Value) {
	b.build(func(at ir.Builder) *ir.Value {
		if v := b.movable(instr, at); at.Next != nil {
			v.MoveBefore(at.Next)
		} else {
			at.Block.Append(v)
		}
		return instr.ir
	}, instr)
}

func (b Builder) movable(instr Value, to ir.Builder) *ir.Value {
	v := b.block.m.unwrap(instr)
	require(v.IsInstr() && v.Func() == to.Block.Func, "%v is no instruction of @%s", v, to.Block.Func.Name())
	if v.Op.IsTerminator() {
		requireEnd(to)
	}
	return v
}
