package gyre

import (
	"iter"
	"slices"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// A Value is an instruction, a parameter, a constant or a global's address. [Value.Op] says which.
// A method that reads what v does not have returns zero. Equal constants are ==.
type Value struct {
	m  *Module
	ir *ir.Value
}

func (m *Module) value(v *ir.Value) Value {
	if v == nil {
		return Value{}
	}
	return Value{m, v}
}

func (m *Module) values(list []*ir.Value) iter.Seq[Value] { return handles(list, m.value) }

func (m *Module) newValue(make func() *ir.Value) Value {
	return attempt(m, func() Value { return m.value(make()) })
}

func (m *Module) unwrap(v Value) *ir.Value {
	require(v.m == m, "a value is missing, or belongs to another module")
	require(!isErased(v.ir), "a value has been erased")
	return v.ir
}

// isErased reports whether a value has been erased, by itself or with what held it.
func isErased(x *ir.Value) bool {
	switch {
	case x.IsGlobal():
		return x.Global().IsRemoved()
	case x.Op == ir.OpParam:
		return x.Func().IsRemoved() || ir.Table[*ir.Value](x.Func().Params).Get(x.ID()) != x
	case x.IsInstr():
		return x.Block() == nil || hasLostBody(x.Func())
	}
	return x.IsErased()
}

// hasLostBody reports whether the blocks that a function once had are gone with it, or with its definition. The IR does not mark each.
func hasLostBody(f *ir.Func) bool { return f.IsRemoved() || f.IsDeclaration() }

func read[T any](v Value, get func(*ir.Value) T) T {
	return attempt(v.m, func() T { return get(v.ir) })
}

func (v Value) derive(get func(*ir.Value) *ir.Value) Value { return v.m.value(read(v, get)) }

// Op returns what v is, or 0 if it has been erased.
func (v Value) Op() Op {
	switch {
	case v.ir == nil || isErased(v.ir):
		return 0
	case v.ir.Op == ir.OpBytes || v.ir.Op == ir.OpTable:
		return OpAggregate
	}
	return ops.public(v.ir.Opcode())
}

// IsInstr reports whether v is an instruction.
func (v Value) IsInstr() bool { return v.ir != nil && v.ir.IsInstr() && !isErased(v.ir) }

// Opcode returns an instruction's keyword in IR text, such as "add" or "load", and "" for any other value.
func (v Value) Opcode() string {
	if !v.IsInstr() {
		return ""
	}
	return v.ir.Op.String()
}

// Module returns the module that v belongs to.
func (v Value) Module() *Module { return v.m }

// Type returns v's type.
func (v Value) Type() Type { return v.m.newType(func() *ir.Type { return v.ir.Type }) }

// ElemType returns the type that an alloca or a global holds, that a GEP indexes, or by which a call is made.
func (v Value) ElemType() Type {
	return v.m.newType(func() *ir.Type {
		if v.ir.IsGlobal() {
			return v.m.completed(v.ir.Global()).ValueType
		}
		return v.ir.ElemType()
	})
}

// Name returns the name that v was given, which may be empty.
func (v Value) Name() string { return read(v, (*ir.Value).Name) }

// String returns an instruction as IR text, and any other value as an operand with its type.
func (v Value) String() string {
	if v.ir != nil && isErased(v.ir) {
		return "<erased>"
	}
	return read(v, asm.ValueText)
}

// Block returns the block that holds an instruction, or that an [OpBlockAddress] names.
func (v Value) Block() Block {
	if v.Op() == OpBlockAddress {
		return Block{v.m, v.ir.AddressedBlock()}
	}
	return v.m.block(read(v, (*ir.Value).Block))
}

// Func returns the function that holds an instruction or a parameter.
func (v Value) Func() Func { return v.m.function(read(v, (*ir.Value).Func)) }

// AsFunc returns the function whose address v is.
func (v Value) AsFunc() Func { return v.m.function(read(v, (*ir.Value).AsFunc)) }

// Next returns the instruction after v in its block.
func (v Value) Next() Value { return v.derive((*ir.Value).Next) }

// Prev returns the instruction before v in its block.
func (v Value) Prev() Value { return v.derive((*ir.Value).Prev) }

// Operands returns the operands of an instruction or a constant, in the order that its [Op] gives.
// Those of a call are its arguments, and last what it calls.
func (v Value) Operands() (operands []Value) {
	for i := range v.numOperands() {
		operands = append(operands, v.Operand(i))
	}
	return operands
}

// Operand returns operand i, counted from 0.
func (v Value) Operand(i int) Value {
	return v.derive(func(x *ir.Value) *ir.Value {
		require(0 <= i && i < v.numOperands(), "%v has no operand %d", x, i)
		if x.Op == ir.OpBytes || x.Op == ir.OpTable {
			return x.Member(i)
		}
		return x.Arg(i)
	})
}

func (v Value) numOperands() int {
	if v.Op() == OpAggregate {
		return v.ir.Type.NumMembers()
	}
	return read(v, (*ir.Value).NumArgs)
}

// Predicate returns the predicate of a comparison.
func (v Value) Predicate() Predicate {
	if op := v.Op(); op != OpICmp && op != OpFCmp {
		return 0
	}
	return predicates.public(v.ir.Pred())
}

// RMW returns the operation of an [OpAtomicRMW].
func (v Value) RMW() RMW {
	if v.Op() != OpAtomicRMW {
		return 0
	}
	return rmws.public(v.ir.RMW())
}

// Path returns the indices of an [OpExtractValue] or [OpInsertValue].
func (v Value) Path() []int {
	if op := v.Op(); op != OpExtractValue && op != OpInsertValue {
		return nil
	}
	return slices.Clone(v.ir.Indices())
}

// Incoming yields the entries that a phi has now: a value, and the block that it comes from.
func (v Value) Incoming() iter.Seq2[Value, Block] { return v.edges(OpPhi, 0) }

// Cases yields the cases that a switch has now: a constant, and its target. The default is the first of [Block.Successors].
func (v Value) Cases() iter.Seq2[Value, Block] { return v.edges(OpSwitch, 1) }

func (v Value) edges(op Op, first int) iter.Seq2[Value, Block] {
	var values []Value
	var blocks []Block
	if v.Op() == op {
		values, blocks = v.Operands(), mapped(v.ir.Blocks(), v.m.block)
	}
	return func(yield func(Value, Block) bool) {
		for i := first; i < len(values) && yield(values[i], blocks[i]); i++ {
		}
	}
}
