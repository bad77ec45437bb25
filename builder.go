package gyre

import (
	"maps"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A Builder adds instructions at a place in a block. Each method makes the LLVM instruction of its name.
type Builder struct {
	block Block
	next  *ir.Value // nil for the end
	loc   *ir.Node  // the source location of what it makes; if nil, that of next
}

// Block returns the block that b adds to.
func (b Builder) Block() Block { return b.block }

// build makes one instruction, and remembers who asked for it.
func (b Builder) build(make func(at ir.Builder) *ir.Value) Value {
	m := b.block.m
	return attempt(m, func() Value {
		m.requireEditable(b.block.ir.Func)
		at := ir.Builder{Block: b.block.ir}
		if b.next != nil {
			require(b.next.Block() != nil, "the builder stands before an instruction that has been erased")
			at = ir.Before(b.next)
		}
		require(!at.Block.IsErased() && (b.next != nil || at.Block.Term() == nil), "block %v has ended already", at.Block)
		if b.loc != nil {
			at.Loc = b.loc
		}
		v := make(at)
		locateCall(v)
		m.lock.Lock()
		defer m.lock.Unlock()
		m.sites[v] = caller()
		return Value{m, v}
	})
}

func (b Builder) use(v Value) *ir.Value {
	x := b.block.m.unwrap(v)
	require(x.Func() == nil || x.Func() == b.block.ir.Func, "%v belongs to another function", x)
	return x
}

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
	return to.ir
}

func (b Builder) binary(op ir.Op, flags ir.Flags, x, y Value) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		first := b.use(x)
		lane := first.Type.Scalar()
		require(op.IsIntBinary() && lane.IsInt() || !op.IsIntBinary() && lane.IsFloat(), "%v does not work on %v", op, first.Type)
		return at.Binary(op, flags, first, b.typed(y, first.Type))
	})
}

// Add makes x + y, which wraps.
func (b Builder) Add(x, y Value) Value { return b.binary(ir.OpAdd, 0, x, y) }

// Sub makes x - y, which wraps.
func (b Builder) Sub(x, y Value) Value { return b.binary(ir.OpSub, 0, x, y) }

// Mul makes x * y, which wraps.
func (b Builder) Mul(x, y Value) Value { return b.binary(ir.OpMul, 0, x, y) }

// AddNSW makes x + y, with the promise that it does not overflow as signed.
func (b Builder) AddNSW(x, y Value) Value { return b.binary(ir.OpAdd, ir.NSW, x, y) }

// SubNSW makes x - y, with the promise that it does not overflow as signed.
func (b Builder) SubNSW(x, y Value) Value { return b.binary(ir.OpSub, ir.NSW, x, y) }

// MulNSW makes x * y, with the promise that it does not overflow as signed.
func (b Builder) MulNSW(x, y Value) Value { return b.binary(ir.OpMul, ir.NSW, x, y) }

// SDiv makes the signed x / y.
func (b Builder) SDiv(x, y Value) Value { return b.binary(ir.OpSDiv, 0, x, y) }

// UDiv makes the unsigned x / y.
func (b Builder) UDiv(x, y Value) Value { return b.binary(ir.OpUDiv, 0, x, y) }

// SRem makes the signed x % y.
func (b Builder) SRem(x, y Value) Value { return b.binary(ir.OpSRem, 0, x, y) }

// URem makes the unsigned x % y.
func (b Builder) URem(x, y Value) Value { return b.binary(ir.OpURem, 0, x, y) }

// Shl makes x << y.
func (b Builder) Shl(x, y Value) Value { return b.binary(ir.OpShl, 0, x, y) }

// LShr makes the unsigned x >> y.
func (b Builder) LShr(x, y Value) Value { return b.binary(ir.OpLShr, 0, x, y) }

// AShr makes the signed x >> y.
func (b Builder) AShr(x, y Value) Value { return b.binary(ir.OpAShr, 0, x, y) }

// And makes x & y.
func (b Builder) And(x, y Value) Value { return b.binary(ir.OpAnd, 0, x, y) }

// Or makes x | y.
func (b Builder) Or(x, y Value) Value { return b.binary(ir.OpOr, 0, x, y) }

// Xor makes x ^ y.
func (b Builder) Xor(x, y Value) Value { return b.binary(ir.OpXor, 0, x, y) }

// FAdd makes the floating-point x + y.
func (b Builder) FAdd(x, y Value) Value { return b.binary(ir.OpFAdd, 0, x, y) }

// FSub makes the floating-point x - y.
func (b Builder) FSub(x, y Value) Value { return b.binary(ir.OpFSub, 0, x, y) }

// FMul makes the floating-point x * y.
func (b Builder) FMul(x, y Value) Value { return b.binary(ir.OpFMul, 0, x, y) }

// FDiv makes the floating-point x / y.
func (b Builder) FDiv(x, y Value) Value { return b.binary(ir.OpFDiv, 0, x, y) }

// Cmp makes an icmp or fcmp, as its operands need. The predicate is as in IR text, such as "eq", "slt" or "olt".
func (b Builder) Cmp(predicate string, x, y Value) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		first, allowed := b.use(x), ir.IntPreds[:]
		if first.Type.Scalar().IsFloat() {
			allowed = nil
			for p := range ir.FTrue + 1 {
				allowed = append(allowed, p)
			}
		}
		i := slices.IndexFunc(allowed, func(p ir.Pred) bool { return p.String() == predicate })
		require(i >= 0, "%q is no predicate for %v; it takes %v", predicate, first.Type, allowed)
		return at.Cmp(allowed[i], first, b.typed(y, first.Type))
	})
}

// Cast makes a conversion. The opcode is as in IR text, such as "zext", "trunc", "sitofp" or "ptrtoint".
func (b Builder) Cast(opcode string, x Value, to Type) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		op := ir.OpTrunc
		for op.IsCast() && op.String() != opcode {
			op++
		}
		require(op.IsCast(), "%q is no conversion", opcode)
		return at.Cast(op, b.use(x), b.sized(to))
	})
}

// Select makes cond ? x : y.
func (b Builder) Select(cond, x, y Value) Value {
	return b.build(func(at ir.Builder) *ir.Value { return at.Select(b.use(cond), b.use(x), b.typed(y, b.use(x).Type)) })
}

// Phi makes a phi at the top of the block; see [Value.AddIncoming].
func (b Builder) Phi(t Type) Value {
	return b.build(func(at ir.Builder) *ir.Value { return at.Block.NewPhi(b.sized(t)) })
}

// Alloca makes a variable on the stack, and returns its address. It goes in the entry block, where the optimiser can keep it in a register.
func (b Builder) Alloca(t Type) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		entry := at.Block.Func.Entry()
		return ir.Builder{Block: entry, Next: entry.First()}.Alloca(b.sized(t), t.ir.PreferredAlign())
	})
}

// Load reads a value of a type, with its usual alignment.
func (b Builder) Load(t Type, address Value) Value {
	return b.build(func(at ir.Builder) *ir.Value { return at.Load(b.sized(t), b.pointer(address), t.ir.Align()) })
}

// Store writes a value, with its type's usual alignment.
func (b Builder) Store(x, address Value) Value {
	return b.build(func(at ir.Builder) *ir.Value { return at.Store(b.use(x), b.pointer(address), x.ir.Type.Align()) })
}

// GEP makes an inbounds getelementptr. The first index steps over whole values of type t, and the others go into them.
func (b Builder) GEP(t Type, base Value, indices ...Value) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		return at.GEP(ir.InBounds, b.sized(t), b.pointer(base), b.useAll(indices)...)
	})
}

func (b Builder) useAll(values []Value) []*ir.Value {
	list := make([]*ir.Value, len(values))
	for i, v := range values {
		list[i] = b.use(v)
	}
	return list
}

func (b Builder) member(aggregate Value, i int) *ir.Value {
	x := b.use(aggregate)
	require((x.Type.IsAggregate() || x.Type.IsVector()) && 0 <= i && i < x.Type.NumMembers(), "%v has no member %d", x.Type, i)
	return x
}

// Extract reads member i of a struct, array or vector.
func (b Builder) Extract(aggregate Value, i int) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		if x := b.member(aggregate, i); x.Type.IsVector() {
			return at.ExtractElement(x, i)
		}
		return at.ExtractValue(aggregate.ir, i)
	})
}

// Insert makes a struct, array or vector with another member i.
func (b Builder) Insert(aggregate Value, i int, member Value) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		x := b.member(aggregate, i)
		if x.Type.IsVector() {
			return at.InsertElement(x, b.typed(member, x.Type.Elem), i)
		}
		return at.InsertValue(x, b.typed(member, x.Type.Member(i)), i)
	})
}

// Call calls a function. An intrinsic is declared by its full name, and called like any other.
func (b Builder) Call(callee Func, args ...Value) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		require(callee.m == b.block.m, "a function is missing, or belongs to another module")
		params := callee.ir.ValueType.Fields
		require(len(args) == len(params) || len(args) > len(params) && callee.ir.ValueType.Variadic, "@%s takes %d arguments, not %d", callee.Name(), len(params), len(args))
		for i, t := range params {
			b.typed(args[i], t)
		}
		return at.Call(callee.ir, b.useAll(args)...)
	})
}

// CallPointer calls the function that a pointer holds, which must take just these arguments.
func (b Builder) CallPointer(result Type, pointer Value, args ...Value) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		operands, params := b.useAll(args), make([]*ir.Type, len(args))
		for i, arg := range operands {
			params[i] = arg.Type
		}
		call := at.Block.Func.NewInstr(ir.OpCall, b.block.m.unwrapType(result), append(operands, b.pointer(pointer))...)
		call.SetElemType(at.Module().FuncType(result.ir, params, false))
		return at.Insert(call)
	})
}

// end makes a terminator. Before another terminator, it takes that one's place.
func (b Builder) end(make func(at ir.Builder) *ir.Value) {
	b.build(func(at ir.Builder) *ir.Value {
		require(at.Next == nil || at.Next.Op.IsTerminator(), "a block cannot end before %v", at.Next)
		return make(at)
	})
}

// Br ends the block with a jump.
func (b Builder) Br(to Block) { b.end(func(at ir.Builder) *ir.Value { return at.Br(b.target(to)) }) }

// CondBr ends the block with a conditional branch.
func (b Builder) CondBr(cond Value, ifTrue, ifFalse Block) {
	b.end(func(at ir.Builder) *ir.Value {
		return at.CondBr(b.typed(cond, at.Module().Bool()), b.target(ifTrue), b.target(ifFalse))
	})
}

// Switch ends the block with a jump to the case that an integer equals, or else to otherwise.
func (b Builder) Switch(x Value, otherwise Block, cases map[int64]Block) {
	b.end(func(at ir.Builder) *ir.Value {
		require(b.use(x).Type.IsInt(), "a switch needs an integer, not %v", x.ir.Type)
		choice := at.Switch(x.ir, b.target(otherwise))
		for _, n := range slices.Sorted(maps.Keys(cases)) {
			choice.AddCase(x.ir.Type.Int(n), b.target(cases[n]))
		}
		return choice
	})
}

// Ret ends the block by returning a value.
func (b Builder) Ret(result Value) {
	b.end(func(at ir.Builder) *ir.Value { return at.Ret(b.typed(result, at.Block.Func.Result())) })
}

// RetVoid ends the block by returning nothing.
func (b Builder) RetVoid() { b.end(func(at ir.Builder) *ir.Value { return at.Ret() }) }

// Unreachable ends a block whose end is never reached.
func (b Builder) Unreachable() { b.end(func(at ir.Builder) *ir.Value { return at.Unreachable() }) }
