package gyre

import (
	"math"
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/verify"
)

// A computation is an operation whose result follows from its operands. It becomes an instruction or a constant expression.
type computation struct {
	op       ir.Op
	flags    ir.Flags
	result   *ir.Type
	operands []*ir.Value

	pred ir.Pred
	elem *ir.Type // what a GEP indexes
	path []int
}

func computed(op ir.Op, result *ir.Type, operands ...*ir.Value) computation {
	return computation{op: op, result: result, operands: operands}
}

func (b Builder) compute(describe func() computation, operands ...handle) Value {
	if b.block.m != nil && b.block.ir == nil {
		return attempt(b.block.m, func() Value { return Value{b.block.m, describe().constant()} })
	}
	return b.build(func(at ir.Builder) *ir.Value { return at.Insert(describe().instr(at.Block.Func)) }, operands...)
}

func (c computation) instr(f *ir.Func) *ir.Value {
	v := f.NewInstr(c.op, c.result, c.operands...).SetFlags(c.flags)
	v.SetElemType(c.elem)
	v.SetPred(c.pred)
	if c.op == ir.OpExtractValue || c.op == ir.OpInsertValue {
		v.SetIndices(c.path)
	}
	return checked(v)
}

func (c computation) constant() *ir.Value {
	require(c.op.HasConstantForm(), "%v cannot be a constant expression", c.op)
	return checked(c.result.Expr(c.op, c.flags, c.elem, c.operands...))
}

func checked(v *ir.Value) *ir.Value {
	problem := verify.Operation(v)
	require(problem == "", "%s", problem)
	return v
}

// Binary makes arithmetic on two operands of one type; see [Op.IsBinary]. Each opcode also has a method of its own.
func (b Builder) Binary(op Op, x, y Value) Value {
	return b.compute(func() computation {
		own, first := ops.own(op), b.use(x)
		lane := first.Type.Scalar()
		require(own.IsBinary(), "%v is no arithmetic on two operands", op)
		require(own.IsIntBinary() && lane.IsInt() || !own.IsIntBinary() && lane.IsFloat(), "%v does not work on %v", op, first.Type)
		return computed(own, first.Type, first, b.typed(y, first.Type))
	}, x, y)
}

// Add makes x + y, which wraps.
func (b Builder) Add(x, y Value) Value { return b.Binary(OpAdd, x, y) }

// Sub makes x - y, which wraps.
func (b Builder) Sub(x, y Value) Value { return b.Binary(OpSub, x, y) }

// Mul makes x * y, which wraps.
func (b Builder) Mul(x, y Value) Value { return b.Binary(OpMul, x, y) }

// AddNSW makes x + y, with the promise that it does not overflow as signed.
func (b Builder) AddNSW(x, y Value) Value { return b.Add(x, y).With(NSW) }

// SubNSW makes x - y, with the promise that it does not overflow as signed.
func (b Builder) SubNSW(x, y Value) Value { return b.Sub(x, y).With(NSW) }

// MulNSW makes x * y, with the promise that it does not overflow as signed.
func (b Builder) MulNSW(x, y Value) Value { return b.Mul(x, y).With(NSW) }

// SDiv makes the signed x / y.
func (b Builder) SDiv(x, y Value) Value { return b.Binary(OpSDiv, x, y) }

// UDiv makes the unsigned x / y.
func (b Builder) UDiv(x, y Value) Value { return b.Binary(OpUDiv, x, y) }

// SRem makes the signed x % y.
func (b Builder) SRem(x, y Value) Value { return b.Binary(OpSRem, x, y) }

// URem makes the unsigned x % y.
func (b Builder) URem(x, y Value) Value { return b.Binary(OpURem, x, y) }

// Shl makes x << y.
func (b Builder) Shl(x, y Value) Value { return b.Binary(OpShl, x, y) }

// LShr makes the unsigned x >> y.
func (b Builder) LShr(x, y Value) Value { return b.Binary(OpLShr, x, y) }

// AShr makes the signed x >> y.
func (b Builder) AShr(x, y Value) Value { return b.Binary(OpAShr, x, y) }

// And makes x & y.
func (b Builder) And(x, y Value) Value { return b.Binary(OpAnd, x, y) }

// Or makes x | y.
func (b Builder) Or(x, y Value) Value { return b.Binary(OpOr, x, y) }

// Xor makes x ^ y.
func (b Builder) Xor(x, y Value) Value { return b.Binary(OpXor, x, y) }

// FAdd makes the floating-point x + y.
func (b Builder) FAdd(x, y Value) Value { return b.Binary(OpFAdd, x, y) }

// FSub makes the floating-point x - y.
func (b Builder) FSub(x, y Value) Value { return b.Binary(OpFSub, x, y) }

// FMul makes the floating-point x * y.
func (b Builder) FMul(x, y Value) Value { return b.Binary(OpFMul, x, y) }

// FDiv makes the floating-point x / y.
func (b Builder) FDiv(x, y Value) Value { return b.Binary(OpFDiv, x, y) }

// FRem makes C's fmod(x, y).
func (b Builder) FRem(x, y Value) Value { return b.Binary(OpFRem, x, y) }

// FNeg makes the floating-point -x.
func (b Builder) FNeg(x Value) Value { return b.unary(ir.OpFNeg, x) }

// Freeze makes a value that is x, or if that is undef or poison, any one value of its type.
func (b Builder) Freeze(x Value) Value { return b.unary(ir.OpFreeze, x) }

func (b Builder) unary(op ir.Op, x Value) Value {
	return b.compute(func() computation { return computed(op, b.use(x).Type, x.ir) }, x)
}

// Compare makes an icmp or an fcmp, as the predicate says.
func (b Builder) Compare(p Predicate, x, y Value) Value {
	return b.compute(func() computation { return b.comparison(predicates.own(p), x, y) }, x, y)
}

// Cmp is [Builder.Compare] with the predicate as in IR text, such as "eq", "slt" or "olt".
func (b Builder) Cmp(predicate string, x, y Value) Value {
	return b.compute(func() computation {
		allowed := predicates[EQ : SLE+1]
		if b.use(x).Type.Scalar().IsFloat() {
			allowed = predicates[FFalse:]
		}
		i := slices.IndexFunc(allowed, func(p ir.Pred) bool { return p.String() == predicate })
		require(i >= 0, "%q is no predicate for %v; it takes %v", predicate, x.ir.Type, allowed)
		return b.comparison(allowed[i], x, y)
	}, x, y)
}

func (b Builder) comparison(p ir.Pred, x, y Value) computation {
	c := computed(ir.OpICmp, b.use(x).Type.WithBits(1), x.ir, b.typed(y, x.ir.Type))
	if c.pred = p; p.IsFloat() {
		c.op = ir.OpFCmp
	}
	return c
}

// Convert makes a conversion; see [Op.IsCast].
func (b Builder) Convert(op Op, x Value, to Type) Value {
	return b.compute(func() computation {
		require(op.IsCast(), "%v is no conversion", ops.own(op))
		return computed(ops[op], b.block.m.unwrapType(to), b.use(x))
	}, x, to)
}

// Cast is [Builder.Convert] with the opcode as in IR text, such as "zext" or "sitofp". It returns x if that has the type already.
func (b Builder) Cast(opcode string, x Value, to Type) Value {
	return attempt(moduleOf(b.block, x, to), func() Value {
		op := Op(slices.IndexFunc(ops, func(op ir.Op) bool { return op.String() == opcode }))
		require(op.IsCast(), "%q is no conversion", opcode)
		if x.Type() == to && to.ir != nil {
			return x
		}
		return b.Convert(op, x, to)
	})
}

// Resize truncates an integer to a type, or extends it as signed or unsigned. It returns x if that has the type already.
func (b Builder) Resize(x Value, to Type, signed bool) Value {
	switch from := x.Type(); {
	case from == to && to.Scalar().Kind() == IntKind:
		return x
	case from.Scalar().Bits() > to.Scalar().Bits():
		return b.Convert(OpTrunc, x, to)
	case signed:
		return b.Convert(OpSExt, x, to)
	}
	return b.Convert(OpZExt, x, to)
}

// Select makes cond ? x : y.
func (b Builder) Select(cond, x, y Value) Value {
	return b.compute(func() computation {
		return computed(ir.OpSelect, b.use(x).Type, b.use(cond), x.ir, b.typed(y, x.ir.Type))
	}, cond, x, y)
}

// GEP makes a getelementptr that is [InBounds], which [Value.Without] takes back.
// The first index steps over whole values of type t, and the others go into them; that of a struct's field is an i32 constant.
func (b Builder) GEP(t Type, base Value, indices ...Value) Value {
	return b.compute(func() computation {
		p, steps := b.use(base), b.useAll(indices)
		require(p.Type.Scalar().IsPtr(), "%v has the type %v, where a pointer is needed", p, p.Type)
		c := computed(ir.OpGEP, ir.GEPType(p, steps), append([]*ir.Value{p}, steps...)...)
		c.flags, c.elem = ir.InBounds, b.sized(t)
		return c
	}, t, base)
}

// Field returns the address of a member of the struct or array of type t that p points at. Further indices go into that member.
func (b Builder) Field(t Type, p Value, path ...int) Value {
	m := moduleOf(b.block, t, p)
	return attempt(m, func() Value {
		memberType(m.unwrapType(t), path)
		indices := []Value{m.Int(32).Zero()}
		for _, i := range path {
			index := m.Int(32)
			if i > math.MaxInt32 {
				index = m.Int(64)
			}
			indices = append(indices, index.Int(int64(i)))
		}
		return b.GEP(t, p, indices...)
	})
}

// Extract reads member i of a struct, array or vector.
func (b Builder) Extract(aggregate Value, i int) Value {
	if aggregate.Type().Kind() == VectorKind {
		return b.ExtractElement(aggregate, lane(aggregate, i))
	}
	return b.ExtractValue(aggregate, i)
}

// Insert makes a struct, array or vector with another member i.
func (b Builder) Insert(aggregate Value, i int, member Value) Value {
	if aggregate.Type().Kind() == VectorKind {
		return b.InsertElement(aggregate, member, lane(aggregate, i))
	}
	return b.InsertValue(aggregate, member, i)
}

func lane(vector Value, i int) Value {
	return vector.derive(func(x *ir.Value) *ir.Value {
		require(0 <= i && i < x.Type.Len, "%v has no member %d", x.Type, i)
		return x.Module().Int(64).Int(int64(i))
	})
}

// Aggregate makes a struct, array or vector of values that need not be constants, by inserting each in turn.
func (b Builder) Aggregate(t Type, members ...Value) Value {
	m := moduleOf(b.block, t, valueList(members))
	return attempt(m, func() Value {
		if b == m.Const() {
			return t.Aggregate(members...)
		}
		requireMembers(m.unwrapType(t), len(members))
		whole := t.Poison()
		for i, member := range members {
			whole = b.Insert(whole, i, member)
		}
		return whole
	})
}

// ExtractValue reads a member of a struct or array. Further indices go into that member.
func (b Builder) ExtractValue(aggregate Value, path ...int) Value {
	return b.compute(func() computation {
		c := computed(ir.OpExtractValue, memberType(b.use(aggregate).Type, path), aggregate.ir)
		c.path = path
		return c
	}, aggregate)
}

// InsertValue makes a struct or array with another member, on the terms of [Builder.ExtractValue].
func (b Builder) InsertValue(aggregate, member Value, path ...int) Value {
	return b.compute(func() computation {
		t := b.use(aggregate).Type
		c := computed(ir.OpInsertValue, t, aggregate.ir, b.typed(member, memberType(t, path)))
		c.path = path
		return c
	}, aggregate, member)
}

func memberType(t *ir.Type, path []int) *ir.Type {
	for _, i := range path {
		require(t.IsAggregate() && 0 <= i && i < t.NumMembers(), "%v has no member %d", t, i)
		t = t.Member(i)
	}
	return t
}

// ExtractElement reads the lane of a vector that an integer names.
func (b Builder) ExtractElement(vector, index Value) Value {
	return b.compute(func() computation {
		return computed(ir.OpExtractElement, b.use(vector).Type.Scalar(), vector.ir, b.use(index))
	}, vector, index)
}

// InsertElement makes a vector with another element in the lane that an integer names.
func (b Builder) InsertElement(vector, element, index Value) Value {
	return b.compute(func() computation {
		return computed(ir.OpInsertElement, b.use(vector).Type, vector.ir, b.use(element), b.use(index))
	}, vector, element, index)
}

// Shuffle picks lanes of x and y, numbered as one vector, by a constant vector of i32.
func (b Builder) Shuffle(x, y, mask Value) Value {
	return b.compute(func() computation {
		require(b.use(mask).Type.IsVector(), "a mask is a vector, and not %v", mask.ir.Type)
		return computed(ir.OpShuffleVector, mask.ir.Type.WithScalar(b.use(x).Type.Scalar()), x.ir, b.use(y), mask.ir)
	}, x, y, mask)
}
