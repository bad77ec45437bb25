package ir

import "slices"

// A Builder makes instructions at a place in a function. It is cheap to copy.
type Builder struct {
	Block *Block
	Next  *Value // the instruction to insert before; nil means the end of Block
	Loc   *Node  // given to each new instruction

	// Fold, if set, sees each new side-effect-free instruction before it is
	// inserted, and may return an existing value to use in its place.
	Fold func(*Value) *Value
}

// Before returns a builder that inserts before v, with v's location.
func Before(v *Value) Builder { return Builder{Block: v.block, Next: v, Loc: v.Loc} }

// After returns a builder that inserts after v, or after all the phis if v is one. v is no terminator.
func After(v *Value) Builder {
	if v.Op == OpPhi {
		return Builder{Block: v.block, Next: v.block.InsertionPoint(), Loc: v.Loc}
	}
	return Builder{Block: v.block, Next: v.next, Loc: v.Loc}
}

// AtEnd returns a builder that inserts before b's terminator, or appends to b if it has none.
func AtEnd(b *Block) Builder {
	if term := b.Term(); term != nil {
		return Before(term)
	}
	return Builder{Block: b}
}

// Module returns the module being built in.
func (b Builder) Module() *Module { return b.Block.Func.Module() }

// Insert places an instruction that is in no block, unfolded.
func (b Builder) Insert(v *Value) *Value {
	if v.Loc == nil {
		v.Loc = b.Loc
	}
	b.Block.insert(v, b.Next)
	return v
}

func (b Builder) emit(v *Value) *Value {
	if b.Fold != nil {
		if folded := b.Fold(v); folded != nil && folded != v {
			v.Erase()
			return folded
		}
	}
	return b.Insert(v)
}

func (b Builder) make(op Op, flags Flags, t *Type, args ...*Value) *Value {
	v := b.Block.Func.NewInstr(op, t, args...)
	v.flags = flags & op.AllowedFlags()
	return v
}

// Op makes an instruction that needs nothing but its operands. Flags that op cannot carry are ignored.
//
// The result of a folding builder may be an old value, so give flags here rather than setting them afterwards.
func (b Builder) Op(op Op, flags Flags, t *Type, args ...*Value) *Value {
	return b.emit(b.make(op, flags, t, args...))
}

// Binary makes arithmetic on two operands.
func (b Builder) Binary(op Op, flags Flags, x, y *Value) *Value { return b.Op(op, flags, x.Type, x, y) }

// Add makes x + y, with no flags.
func (b Builder) Add(x, y *Value) *Value { return b.Binary(OpAdd, 0, x, y) }

// Sub makes x - y.
func (b Builder) Sub(x, y *Value) *Value { return b.Binary(OpSub, 0, x, y) }

// Mul makes x * y.
func (b Builder) Mul(x, y *Value) *Value { return b.Binary(OpMul, 0, x, y) }

// URem makes the unsigned x % y.
func (b Builder) URem(x, y *Value) *Value { return b.Binary(OpURem, 0, x, y) }

// Shl makes x << y.
func (b Builder) Shl(x, y *Value) *Value { return b.Binary(OpShl, 0, x, y) }

// LShr makes the unsigned x >> y.
func (b Builder) LShr(x, y *Value) *Value { return b.Binary(OpLShr, 0, x, y) }

// AShr makes the signed x >> y.
func (b Builder) AShr(x, y *Value) *Value { return b.Binary(OpAShr, 0, x, y) }

// And makes x & y.
func (b Builder) And(x, y *Value) *Value { return b.Binary(OpAnd, 0, x, y) }

// Or makes x | y.
func (b Builder) Or(x, y *Value) *Value { return b.Binary(OpOr, 0, x, y) }

// Xor makes x ^ y.
func (b Builder) Xor(x, y *Value) *Value { return b.Binary(OpXor, 0, x, y) }

// Not makes ^x.
func (b Builder) Not(x *Value) *Value { return b.Xor(x, x.Type.Int(-1)) }

// Neg makes -x.
func (b Builder) Neg(x *Value) *Value { return b.Sub(x.Type.Zero(), x) }

// Cmp makes an icmp or an fcmp, as the predicate says.
func (b Builder) Cmp(p Pred, x, y *Value) *Value { return b.CmpWith(p, 0, x, y) }

// CmpWith is [Builder.Cmp] with flags.
func (b Builder) CmpWith(p Pred, flags Flags, x, y *Value) *Value {
	op := OpICmp
	if p.IsFloat() {
		op = OpFCmp
	}
	v := b.make(op, flags, x.Type.WithBits(1), x, y)
	v.sub = uint8(p)
	return b.emit(v)
}

// Select makes cond ? x : y.
func (b Builder) Select(cond, x, y *Value) *Value { return b.Op(OpSelect, 0, x.Type, cond, x, y) }

// LogicalAnd makes x && y, which is false when x is false even if y is poison.
func (b Builder) LogicalAnd(x, y *Value) *Value { return b.Select(x, y, y.Type.Zero()) }

// LogicalOr makes x || y, which is true when x is true even if y is poison.
func (b Builder) LogicalOr(x, y *Value) *Value { return b.Select(x, y.Type.Bool(true), y) }

// Freeze makes freeze x.
func (b Builder) Freeze(x *Value) *Value { return b.Op(OpFreeze, 0, x.Type, x) }

// Cast converts x to type t, or returns x if it has that type.
func (b Builder) Cast(op Op, x *Value, t *Type) *Value {
	if x.Type == t {
		return x
	}
	return b.Op(op, 0, t, x)
}

// Resize extends or truncates an integer, or vector of them, to type t.
func (b Builder) Resize(x *Value, t *Type, signed bool) *Value {
	switch {
	case t.Scalar().Bits < x.Type.Scalar().Bits:
		return b.Cast(OpTrunc, x, t)
	case signed:
		return b.Cast(OpSExt, x, t)
	}
	return b.Cast(OpZExt, x, t)
}

// GEP makes a getelementptr.
func (b Builder) GEP(flags Flags, elem *Type, base *Value, indices ...*Value) *Value {
	v := b.make(OpGEP, flags, GEPType(base, indices), append(append(make([]*Value, 0, 4), base), indices...)...)
	v.elem = elem
	return b.emit(v)
}

// PtrAdd makes base + offset, in bytes.
func (b Builder) PtrAdd(flags Flags, base, offset *Value) *Value {
	if offset.IsZero() && !offset.Type.IsVector() {
		return base
	}
	return b.GEP(flags, b.Module().Int(8), base, offset)
}

// PtrOffset is [Builder.PtrAdd] of a constant.
func (b Builder) PtrOffset(flags Flags, base *Value, offset int64) *Value {
	return b.PtrAdd(flags, base, base.Type.Scalar().IndexType().Int(offset))
}

// ExtractElement reads a lane.
func (b Builder) ExtractElement(vector *Value, lane int) *Value {
	return b.Op(OpExtractElement, 0, vector.Type.Elem, vector, b.Module().Int(64).Int(int64(lane)))
}

// InsertElement replaces a lane.
func (b Builder) InsertElement(vector, x *Value, lane int) *Value {
	return b.Op(OpInsertElement, 0, vector.Type, vector, x, b.Module().Int(64).Int(int64(lane)))
}

// Shuffle picks lanes of two fixed vectors; -1 gives poison, and a nil y is poison.
func (b Builder) Shuffle(x, y *Value, mask []int) *Value {
	if y == nil {
		y = x.Type.Poison()
	}
	i32, lanes := b.Module().Int(32), make([]*Value, len(mask))
	for i, lane := range mask {
		if lanes[i] = i32.Int(int64(lane)); lane < 0 {
			lanes[i] = i32.Poison()
		}
	}
	return b.Op(OpShuffleVector, 0, x.Type.Elem.Vector(len(mask)), x, y, i32.Vector(len(mask)).Aggregate(lanes...))
}

// Splat makes a fixed vector with x in each of n lanes.
func (b Builder) Splat(x *Value, n int) *Value {
	t := x.Type.Vector(n)
	if x.IsConst() {
		return t.Splat(x)
	}
	return b.Shuffle(b.InsertElement(t.Poison(), x, 0), nil, make([]int, n))
}

// ExtractValue reads a member of an aggregate.
func (b Builder) ExtractValue(aggregate *Value, path ...int) *Value {
	t := aggregate.Type
	for _, i := range path {
		t = t.Member(i)
	}
	v := b.make(OpExtractValue, 0, t, aggregate)
	v.SetIndices(path)
	return b.emit(v)
}

// InsertValue replaces a member of an aggregate.
func (b Builder) InsertValue(aggregate, member *Value, path ...int) *Value {
	v := b.make(OpInsertValue, 0, aggregate.Type, aggregate, member)
	v.SetIndices(path)
	return b.emit(v)
}

// NewPhi puts a phi with no entries first in b.
func (b *Block) NewPhi(t *Type) *Value { return b.NewPhiBefore(t, b.first) }

// NewPhiBefore puts a phi with no entries before an instruction of b, or with nil at its end.
func (b *Block) NewPhiBefore(t *Type, next *Value) *Value {
	phi := b.Func.NewInstr(OpPhi, t)
	phi.args = b.Func.useSlab.take(max(len(b.preds), 2))[:0]
	e := phi.aux.(*edges)
	e.blocks = slices.Grow(e.blocks, len(b.preds))
	b.insert(phi, next)
	return phi
}

// Alloca reserves stack memory for one t.
func (b Builder) Alloca(t *Type, align int64) *Value {
	m := b.Module()
	v := b.make(OpAlloca, 0, m.Ptr(m.Layout.AllocaSpace), m.Int(32).Int(1))
	v.elem = t
	return b.Insert(v.SetAlign(align))
}

// Load reads a t.
func (b Builder) Load(t *Type, address *Value, align int64) *Value {
	return b.Insert(b.make(OpLoad, 0, t, address).SetAlign(align))
}

// Store writes x.
func (b Builder) Store(x, address *Value, align int64) *Value {
	return b.Insert(b.make(OpStore, 0, b.Module().Void(), x, address).SetAlign(align))
}

func (b Builder) makeCall(callee *Func, args []*Value) *Value {
	v := b.make(OpCall, 0, callee.Result(), append(append(make([]*Value, 0, 6), args...), callee.Value)...)
	v.elem = callee.ValueType
	if callee.CC != "" {
		v.aux = &CallSite{CC: callee.CC}
	}
	return v
}

// Call calls a function by its own type and convention.
func (b Builder) Call(callee *Func, args ...*Value) *Value {
	if b.Loc == nil {
		b.Loc = b.Block.Func.UnknownLocation()
	}
	return b.Insert(b.makeCall(callee, args))
}

// Intrinsic calls an intrinsic, declaring it if need be. Its overloaded types come from the arguments.
func (b Builder) Intrinsic(id Intrinsic, args ...*Value) *Value {
	return b.IntrinsicOf(id, 0, nil, args...)
}

// IntrinsicOf is [Builder.Intrinsic] with fast-math flags, and with the result type where the arguments do not decide it.
func (b Builder) IntrinsicOf(id Intrinsic, flags Flags, result *Type, args ...*Value) *Value {
	v := b.makeCall(b.Module().intrinsicFor(id, result, args), args)
	if v.Type.Scalar().IsFloat() {
		v.flags = flags & FastMath
	}
	if id.IsPure() {
		return b.emit(v)
	}
	return b.Insert(v)
}

// Terminator ends the block, replacing the terminator that the builder stands before. Phis are left to the caller.
func (b Builder) Terminator(op Op, succs []*Block, args ...*Value) *Value {
	v := b.make(op, 0, b.Module().Void(), args...)
	for _, succ := range succs {
		v.AddSucc(succ)
	}
	if old := b.Next; old != nil {
		if len(succs) > 0 {
			v.CopyMeta(old, MetaLoop)
		}
		old.Erase()
		b.Next = nil
	}
	return b.Insert(v)
}

// Br ends the block with a jump; see [Builder.Terminator].
func (b Builder) Br(to *Block) *Value { return b.Terminator(OpBr, []*Block{to}) }

// CondBr ends the block with a conditional branch.
func (b Builder) CondBr(cond *Value, ifTrue, ifFalse *Block) *Value {
	return b.Terminator(OpCondBr, []*Block{ifTrue, ifFalse}, cond)
}

// Switch ends the block with a switch that has no cases yet.
func (b Builder) Switch(x *Value, otherwise *Block) *Value {
	return b.Terminator(OpSwitch, []*Block{otherwise}, x)
}

// Ret ends the block with a return of no value, or one.
func (b Builder) Ret(result ...*Value) *Value { return b.Terminator(OpRet, nil, result...) }

// Unreachable ends the block with unreachable.
func (b Builder) Unreachable() *Value { return b.Terminator(OpUnreachable, nil) }
