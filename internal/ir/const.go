package ir

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/apint"
)

// The integers from -commonBias up are cached on their type, to spare a lock.
const (
	commonBias = 8
	commonInts = commonBias + 128
)

func (m *Module) internConst(key *Value, args []*Value) *Value {
	h := hash(key.Op).typ(key.Type).int(key.bits).string(key.text).typ(key.elem)
	for _, arg := range args {
		h = h.int(uint64(arg.id))
	}
	return m.consts.get(h, func(c *Value) bool {
		return c.Op == key.Op && c.Type == key.Type && c.bits == key.bits && c.text == key.text && c.sub == key.sub &&
			c.flags == key.flags && c.elem == key.elem &&
			slices.EqualFunc(c.args, args, func(u Use, arg *Value) bool { return u.value == arg })
	}, func() *Value {
		c := new(*key)
		c.id, c.args = m.serial.Add(1), make([]Use, len(args))
		for i, arg := range args {
			c.args[i] = Use{value: arg, user: c}
		}
		if c.Op == OpAggregate && slices.ContainsFunc(args, (*Value).MayHoldGlobal) {
			c.alignLog = 1
		}
		return c
	})
}

// MayHoldGlobal reports, in constant time, whether v may be a global or a constant with one in it.
// It spares a search for references the large tables of numbers.
func (v *Value) MayHoldGlobal() bool {
	if v.Op == OpAggregate {
		return v.alignLog != 0
	}
	return v.IsGlobal() || v.IsConst() && len(v.args) > 0
}

func (t *Type) constant(op Op, args ...*Value) *Value {
	return t.Module.internConst(&Value{Op: op, Type: t}, args)
}

// Const returns the constant of integer or floating-point type t that has the given bits.
// For a vector type it returns a splat, as do the other constructors of numbers.
func (t *Type) Const(x apint.Int) *Value {
	if t.Kind == VectorKind {
		return t.Splat(t.Elem.Const(x))
	}
	if x.Width() != t.Bits {
		panic("ir: a constant of the wrong width for " + t.String())
	}
	key := Value{Op: OpFloat, Type: t}
	key.bits, key.text = x.Unpack()
	if t.Kind != IntKind {
		return t.Module.internConst(&key, nil)
	}
	key.Op = OpInt
	slot := uint64(x.Int64() + commonBias)
	if slot >= commonInts || t.Bits > 64 {
		return t.Module.internConst(&key, nil)
	}
	c := t.common[slot].Load()
	if c == nil {
		c = t.Module.internConst(&key, nil)
		t.common[slot].Store(c)
	}
	return c
}

// Int returns the integer n, truncated or sign-extended to t.
func (t *Type) Int(n int64) *Value { return t.Const(apint.Signed(t.Scalar().Bits, n)) }

// Bool returns true or false, of type i1 or a vector of it.
func (t *Type) Bool(b bool) *Value { return t.Const(apint.Bool(b)) }

// Zero returns the value of t whose bits are all clear: 0, null, none or zeroinitializer.
func (t *Type) Zero() *Value {
	switch {
	case t.IsInt() || t.IsFloat():
		return t.Const(apint.Zero(t.Bits))
	case t.IsPtr():
		return t.constant(OpNull)
	case t.IsToken():
		return t.constant(OpNone)
	}
	return t.constant(OpZero)
}

// Undef returns undef.
func (t *Type) Undef() *Value { return t.constant(OpUndef) }

// Poison returns poison.
func (t *Type) Poison() *Value { return t.constant(OpPoison) }

// Placeholder returns what unreachable code uses in place of a deleted value.
func (t *Type) Placeholder() *Value {
	if t.IsToken() {
		return t.Zero()
	}
	return t.Poison()
}

// Splat returns the vector of type t with a constant in every lane.
func (t *Type) Splat(lane *Value) *Value {
	switch {
	case lane.IsZero():
		return t.Zero()
	case lane.IsUndefOrPoison():
		return t.constant(lane.Op)
	}
	return t.constant(OpSplat, lane)
}

// Aggregate returns the struct, array or vector of type t with the given members. Each
// constant has one form, so the result may be a zeroinitializer, undef, poison, splat, string or table.
func (t *Type) Aggregate(members ...*Value) *Value {
	all := func(holds func(*Value) bool) bool {
		return !slices.ContainsFunc(members, func(c *Value) bool { return !holds(c) })
	}
	switch {
	case all((*Value).IsZero):
		return t.Zero()
	case members[0].IsUndefOrPoison() && all(func(c *Value) bool { return c.Op == members[0].Op }):
		return t.constant(members[0].Op)
	case t.IsVector() && all(func(c *Value) bool { return c == members[0] }):
		return t.Splat(members[0])
	case t.Kind == ArrayKind && t.Elem.Bits == 8 && all(func(c *Value) bool { return c.Op == OpInt }):
		text := make([]byte, len(members))
		for i, c := range members {
			text[i] = byte(c.bits)
		}
		return t.Module.Bytes(string(text))
	}
	if table := t.asTable(members); table != nil {
		return table
	}
	return t.constant(OpAggregate, members...)
}

// Bytes returns the array of i8 with the given content.
func (m *Module) Bytes(text string) *Value {
	t := m.Int(8).Array(len(text))
	if strings.TrimLeft(text, "\x00") == "" {
		return t.Zero()
	}
	return m.internConst(&Value{Op: OpBytes, Type: t, text: text}, nil)
}

// Expr returns a constant expression of type t, unfolded. elem is a GEP's source type.
func (t *Type) Expr(op Op, flags Flags, elem *Type, args ...*Value) *Value {
	return t.Module.internConst(&Value{Op: OpExpr, Type: t, sub: uint8(op), flags: flags, elem: elem}, args)
}

// WithInRange returns a constant GEP with the given text between the parentheses of its inrange.
func (v *Value) WithInRange(bounds string) *Value {
	key := Value{Op: OpExpr, Type: v.Type, sub: v.sub, flags: v.flags, elem: v.elem, text: bounds}
	return v.Module().internConst(&key, v.AppendArgs(nil))
}

// InRange returns the text between the parentheses of a constant GEP's inrange, or "".
func (v *Value) InRange() string { return v.text }

// Wrapper returns a dso_local_equivalent, no_cfi or ptrauth constant.
func Wrapper(op Op, args ...*Value) *Value { return args[0].Type.constant(op, args...) }

// PtrAuth returns a signed pointer, or nil if the constants are not a pointer, a key and optional discriminators.
func PtrAuth(args []*Value) *Value {
	suits := len(args) >= 2 && len(args) <= 5
	for i, arg := range args {
		if i == 1 || i == 2 {
			suits = suits && arg.Op == OpInt && arg.Type.Bits == 32*i
		} else {
			suits = suits && arg.Type.IsPtr()
		}
	}
	if !suits {
		return nil
	}
	for len(args) > 2 && args[len(args)-1].IsZero() { // each constant has one form
		args = args[:len(args)-1]
	}
	return Wrapper(OpPtrAuth, args...)
}

// Address returns the blockaddress of b, and pins b.
func (b *Block) Address() *Value {
	f, m := b.Func.Value, b.Func.Module()
	return m.consts.get(hash(OpBlockAddress).int(uint64(f.id)).int(uint64(b.id)),
		func(c *Value) bool { return c.Op == OpBlockAddress && c.aux == b },
		func() *Value {
			b.pinned = true
			return &Value{Op: OpBlockAddress, Type: f.Type, id: m.serial.Add(1), bits: uint64(b.id), args: []Use{{value: f}}, aux: b}
		})
}

// AddressedBlock returns the block of an [OpBlockAddress], whose one operand is the function.
func (v *Value) AddressedBlock() *Block { return v.aux.(*Block) }

// WithArgs returns a constant like v but for its operands.
func (v *Value) WithArgs(args ...*Value) *Value {
	switch v.Op {
	case OpAggregate:
		return v.Type.Aggregate(args...)
	case OpSplat:
		return v.Type.Splat(args[0])
	case OpBlockAddress:
		return v
	}
	return v.Module().internConst(&Value{Op: v.Op, Type: v.Type, sub: v.sub, flags: v.flags, elem: v.elem, text: v.text}, args)
}

// Int returns the bits of an [OpInt] or [OpFloat].
func (v *Value) Int() apint.Int { return apint.Pack(v.Type.Bits, v.bits, v.text) }

// AsInt returns the value of an integer constant, or of a vector that has it in every lane.
func (v *Value) AsInt() (apint.Int, bool) {
	switch {
	case v.Op == OpInt:
		return v.Int(), true
	case v.Op == OpSplat:
		return v.Arg(0).AsInt()
	case v.Op == OpZero && v.Type.Scalar().IsInt():
		return apint.Zero(v.Type.Elem.Bits), true
	}
	return apint.Int{}, false
}

// AsFloat returns the value of a float or double constant, or of a vector that has it in every lane.
func (v *Value) AsFloat() (float64, bool) {
	switch kind := v.Type.Scalar().Kind; {
	case kind != FloatKind && kind != DoubleKind:
		return 0, false
	case v.Op == OpSplat:
		return v.Arg(0).AsFloat()
	case v.Op != OpFloat:
		return 0, v.Op == OpZero
	case kind == FloatKind:
		return float64(math.Float32frombits(uint32(v.bits))), true
	}
	return math.Float64frombits(v.bits), true
}

// Bytes returns the content of an [OpBytes].
func (v *Value) Bytes() string { return v.text }

// IsZero reports whether v is the [Type.Zero] of its type.
func (v *Value) IsZero() bool {
	if v.Op == OpInt || v.Op == OpFloat {
		return v.bits == 0 && v.text == ""
	}
	return v.Op == OpNull || v.Op == OpZero
}

// IsInt reports whether v is the integer n, or a splat of it. Negative n is sign-extended.
func (v *Value) IsInt(n int64) bool {
	x, ok := v.AsInt()
	return ok && (x.IsInt64() && x.Int64() == n || n >= 0 && x.Is(uint64(n)))
}

// IsOne reports whether v is the integer 1, or a splat of it.
func (v *Value) IsOne() bool { return v.IsInt(1) }

// IsAllOnes reports whether v is the integer -1, or a splat of it.
func (v *Value) IsAllOnes() bool { return v.IsInt(-1) }

// IsUndefOrPoison reports whether v as a whole is undef or poison.
func (v *Value) IsUndefOrPoison() bool { return v.Op == OpUndef || v.Op == OpPoison }

// Member returns field or element i of a constant, or nil if v has no members to see.
func (v *Value) Member(i int) *Value {
	switch v.Op {
	case OpAggregate:
		return v.Arg(i)
	case OpSplat:
		return v.Arg(0)
	case OpBytes:
		return v.Type.Elem.Int(int64(v.text[i]))
	case OpTable:
		return v.tableMember(i)
	case OpZero:
		return v.Type.Member(i).Zero()
	case OpUndef, OpPoison:
		return v.Type.Member(i).constant(v.Op)
	}
	return nil
}

// CompareConsts orders two constants by their content, the same way on every run.
func CompareConsts(a, b *Value) int {
	switch {
	case a == b:
		return 0
	case a.Op != b.Op:
		return cmp.Compare(a.Op, b.Op)
	case a.IsGlobal():
		return compareGlobals(a.Global(), b.Global())
	case a.Type != b.Type:
		return strings.Compare(a.Type.String(), b.Type.String())
	}
	order := cmp.Or(strings.Compare(a.text, b.text), cmp.Compare(a.bits, b.bits), cmp.Compare(a.sub, b.sub), cmp.Compare(a.flags, b.flags),
		slices.CompareFunc(a.args, b.args, func(x, y Use) int { return CompareConsts(x.value, y.value) }))
	if order == 0 && a.elem != b.elem {
		return strings.Compare(a.elem.String(), b.elem.String())
	}
	return order
}
