package gyre

import (
	"iter"
	"math/big"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// A Func is a function, declared or defined.
type Func struct {
	m  *Module
	ir *ir.Func
}

// Declare returns the function of a name, adding it if there is none. It has no body until it gets a block.
// A pass may call it.
func (m *Module) Declare(name string, result Type, params ...Type) Func {
	return m.declare(name, false, result, params)
}

// DeclareVariadic is [Module.Declare] for a function that takes further arguments, as printf does.
func (m *Module) DeclareVariadic(name string, result Type, params ...Type) Func {
	return m.declare(name, true, result, params)
}

func (m *Module) declare(name string, variadic bool, result Type, params []Type) Func {
	return attempt(m, func() Func {
		require(name != "", "a function needs a name")
		f := m.ir.Declare(checkedName(name), m.ir.FuncType(m.unwrapType(result), m.unwrapMembers(params), variadic), ir.Attrs{})
		require(f != nil, "@%s exists, with another type", name)
		m.commit()
		return Func{m, f}
	})
}

func checkedName(name string) string {
	require(!strings.Contains(name, "\x00"), "the name %q holds a zero byte", name)
	return name
}

// Name returns f's name.
func (f Func) Name() string { return attempt(f.m, func() string { return f.ir.Name() }) }

// Module returns the module that holds f.
func (f Func) Module() *Module { return f.m }

// Address returns a pointer to f.
func (f Func) Address() Value { return attempt(f.m, func() Value { return Value{f.m, f.ir.Value} }) }

// Param returns parameter i, counted from 0.
func (f Func) Param(i int) Value {
	return attempt(f.m, func() Value {
		require(0 <= i && i < len(f.ir.Params), "@%s has no parameter %d", f.ir.Name(), i)
		return Value{f.m, f.ir.Params[i]}
	})
}

// MakeInternal hides f from other modules, so that the optimiser may change its signature or delete it. It returns f.
func (f Func) MakeInternal() Func {
	return attempt(f.m, func() Func {
		f.m.requireIdle()
		f.ir.Linkage, f.ir.DSOLocal = ir.Internal, true
		return f
	})
}

// NewBlock adds a block, whose name is made unique, and returns a builder at its end. The first block is the entry.
func (f Func) NewBlock(name string) Builder {
	return attempt(f.m, func() Builder {
		if f.ir.IsDeclaration() {
			f.m.requireIdle()
			f.ir.Define()
		}
		f.m.requireEditable(f.ir)
		return Builder{block: Block{f.m, f.ir.NewBlock(checkedName(name))}}
	})
}

// Blocks yields f's blocks, the entry first.
func (f Func) Blocks() iter.Seq[Block] {
	return handles(attempt(f.m, func() []*ir.Block { return slices.Collect(f.ir.Blocks()) }), func(b *ir.Block) Block { return Block{f.m, b} })
}

// String returns f as IR text.
func (f Func) String() string { return attempt(f.m, func() string { return asm.FuncText(f.ir) }) }

// A Block is a basic block.
type Block struct {
	m  *Module
	ir *ir.Block
}

// Name returns the name that the block was given, which may be empty.
func (b Block) Name() string { return attempt(b.m, func() string { return b.ir.Name }) }

// Instrs yields the instructions that the block has now, in order.
func (b Block) Instrs() iter.Seq[Value] {
	return b.m.values(attempt(b.m, func() []*ir.Value { return slices.Collect(b.ir.Instrs()) }))
}

// AtEnd returns a builder that adds to the end of the block, before its terminator if it has one.
func (b Block) AtEnd() Builder {
	return attempt(b.m, func() Builder { return Builder{block: b, next: b.ir.Term()} })
}

// A Value is an instruction, a parameter, a constant or a global's address.
type Value struct {
	m  *Module
	ir *ir.Value
}

func (m *Module) unwrap(v Value) *ir.Value {
	require(v.m == m, "a value is missing, or belongs to another module")
	require(!v.ir.IsErased() && (v.ir.Op != ir.OpParam || ir.Table[*ir.Value](v.ir.Func().Params).Get(v.ir.ID()) == v.ir), "a value has been erased")
	return v.ir
}

func (m *Module) values(list []*ir.Value) iter.Seq[Value] {
	return handles(list, func(v *ir.Value) Value { return Value{m, v} })
}

// Type returns v's type.
func (v Value) Type() Type { return v.m.newType(func() *ir.Type { return v.ir.Type }) }

// Name returns the name that v was given, which may be empty.
func (v Value) Name() string { return attempt(v.m, func() string { return v.ir.Name() }) }

// Named names an instruction or parameter, and returns it. Names are made unique when the module is written.
func (v Value) Named(name string) Value {
	return attempt(v.m, func() Value { return Value{v.m, v.ir.SetName(checkedName(name))} })
}

// Opcode returns an instruction's keyword in IR text, such as "add" or "load", and "" for any other value.
func (v Value) Opcode() string {
	if v.ir == nil || !v.ir.IsInstr() {
		return ""
	}
	return v.ir.Op.String()
}

// Int returns the value of an integer constant, read as signed, or nil for any other value.
func (v Value) Int() *big.Int {
	if v.ir == nil || v.ir.Op != ir.OpInt {
		return nil
	}
	return v.ir.Int().SignedBig()
}

// Operands returns an instruction's operands. Those of a call are its arguments, and last what it calls.
func (v Value) Operands() []Value {
	if v.Opcode() == "" {
		return nil
	}
	return slices.Collect(v.m.values(v.ir.AppendArgs(nil)))
}

// Users yields the instructions that now use an instruction or parameter, once for each use and in no promised order.
func (v Value) Users() iter.Seq[Value] {
	return v.m.values(attempt(v.m, func() []*ir.Value { return v.ir.UserList() }))
}

// Before returns a builder that inserts before an instruction.
func (v Value) Before() Builder {
	return attempt(v.m, func() Builder {
		require(v.ir.Block() != nil, "%v is no instruction", v.ir)
		return Builder{block: Block{v.m, v.ir.Block()}, next: v.ir}
	})
}

// ReplaceUses makes all that use an instruction or parameter use another value of its type.
func (v Value) ReplaceUses(with Value) {
	attempt(v.m, func() bool {
		other := v.m.unwrap(with)
		require(v.ir.IsLocal() && other.Type == v.ir.Type && (other.Func() == nil || other.Func() == v.ir.Func()), "%v cannot replace %v", other, v.ir)
		v.m.requireEditable(v.ir.Func())
		v.ir.ReplaceUses(other)
		return true
	})
}

// Erase deletes an instruction that nothing uses.
func (v Value) Erase() {
	attempt(v.m, func() bool {
		require(v.ir.IsInstr() && !v.ir.IsUsed(), "%v is no instruction, or is still used", v.ir)
		v.m.requireEditable(v.ir.Func())
		v.ir.Erase()
		return true
	})
}

// AddIncoming gives a phi its value for an edge from a block.
func (v Value) AddIncoming(value Value, from Block) {
	attempt(v.m, func() bool {
		require(v.ir.Op == ir.OpPhi && v.ir.Block() != nil, "%v is no phi", v.ir)
		b := Builder{block: Block{v.m, v.ir.Block()}}
		v.m.requireEditable(v.ir.Func())
		v.ir.AddIncoming(b.typed(value, v.ir.Type), b.target(from))
		return true
	})
}
