package fold

import (
	"math/big"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// maxReadBytes bounds a constant that is put together from the bytes of others.
const maxReadBytes = 256

// ConstantMemory returns the initialiser of the constant global that a pointer points into, and the offset there.
func ConstantMemory(pointer *ir.Value) (init *ir.Value, offset int64) {
	base, offset := pointer.StripOffsets()
	if base.Op == ir.OpAlias && !base.Global().IsInterposable() {
		target, more := base.Global().Init.StripOffsets()
		base, offset = target, offset+more
	}
	if base.Op != ir.OpGlobalVar || !base.Global().Constant || !base.Global().HasDefinitiveInit() {
		return nil, 0
	}
	return base.Global().Init, offset
}

// Load returns what loading a t through a pointer into a constant global gives.
func Load(t *ir.Type, pointer *ir.Value) *ir.Value {
	if init, offset := ConstantMemory(pointer); init != nil {
		return Read(t, init, offset)
	}
	return nil
}

// CString returns the bytes of a constant global from a pointer up to, and without, the first zero.
func CString(pointer *ir.Value) (string, bool) {
	text, _, terminated := strings.Cut(ConstantBytes(pointer), "\x00")
	return text, terminated
}

// ConstantBytes returns some or all of the bytes from a pointer into a constant array of i8 on; or "".
func ConstantBytes(pointer *ir.Value) string {
	c, offset := ConstantMemory(pointer)
	for c != nil && offset >= 0 && c.Type.HasFixedSize() && offset < c.Type.Size() {
		switch c.Op {
		case ir.OpBytes:
			return c.Bytes()[offset:]
		case ir.OpZero:
			return strings.Repeat("\x00", int(min(c.Type.Size()-offset, maxReadBytes)))
		}
		c, offset = memberAt(c, offset)
	}
	return ""
}

// memberAt returns the member of an array or struct that starts last at or before an offset, and the offset in it.
func memberAt(c *ir.Value, offset int64) (*ir.Value, int64) {
	t, i := c.Type, -1
	switch {
	case t.Kind == ir.StructKind:
		i = t.FieldAt(offset)
	case t.Kind == ir.ArrayKind && t.Elem.Size() > 0:
		i = int(offset / t.Elem.Size())
	}
	if i < 0 || i >= t.NumMembers() {
		return nil, 0
	}
	return c.Member(i), offset - t.Offset(i)
}

// Read returns what loading a t gives, at an offset in memory that holds a constant.
func Read(t *ir.Type, c *ir.Value, offset int64) *ir.Value {
	if !t.HasFixedSize() || !c.Type.HasFixedSize() || t.Kind == ir.X86AMXKind || offset < 0 || offset+t.StoreSize() > c.Type.StoreSize() {
		return nil
	}
	switch {
	case offset == 0 && c.Type == t:
		return c
	case c.Op == ir.OpUndef:
		return t.Undef()
	case c.IsZero() && c.Type.BitSize()%8 == 0:
		return t.Zero()
	case t.IsAggregate():
		return assemble(t, func(i int) *ir.Value { return Read(t.Member(i), c, offset+t.Offset(i)) })
	case offset == 0 && c.Type.IsPtr() && t.IsInt() && t.BitSize() == c.Type.BitSize() && !c.Type.IsNonIntegral():
		return Cast(ir.OpPtrToInt, c, t)
	}
	if member, within := memberAt(c, offset); member != nil && within+t.StoreSize() <= member.Type.StoreSize() {
		return Read(t, member, within)
	}
	if t.StoreSize() > maxReadBytes || t.BitSize()%8 != 0 && !t.IsInt() {
		return nil
	}
	bytes := make([]byte, t.StoreSize())
	if !copyBytes(bytes, c, offset) {
		return nil
	}
	if !t.Module.Layout.BigEndian {
		slices.Reverse(bytes)
	}
	return fromBits(t, apint.FromBig(int(t.BitSize()), new(big.Int).SetBytes(bytes)))
}

// copyBytes fills those of the bytes, which start at an offset from c, that c covers. Padding and undef read as zero.
func copyBytes(bytes []byte, c *ir.Value, offset int64) bool {
	t, end := c.Type, offset+int64(len(bytes))
	switch {
	case c.IsZero() || c.IsUndefOrPoison() || t.Size() == 0:
		return true
	case t.IsAggregate():
		var first int
		if t.Kind == ir.StructKind {
			first = t.FieldAt(max(offset, 0))
		} else {
			first = int(max(offset, 0) / t.Elem.Size())
		}
		for i := first; i < t.NumMembers() && t.Offset(i) < end; i++ {
			if !copyBytes(bytes, c.Member(i), offset-t.Offset(i)) {
				return false
			}
		}
		return true
	}
	bits, ok := toBits(c)
	if !ok || t.BitSize()%8 != 0 {
		return false
	}
	for at := max(offset, 0); at < min(end, t.StoreSize()); at++ {
		place := at
		if t.Module.Layout.BigEndian {
			place = t.StoreSize() - 1 - at
		}
		bytes[at-offset] = byte(bits.LShr(8 * int(place)).Uint64())
	}
	return true
}

// lanePosition returns the lowest bit of a lane in the integer that a vector is cast to.
func lanePosition(t *ir.Type, lane int) int {
	if t.Module.Layout.BigEndian {
		lane = t.Len - 1 - lane
	}
	return lane * int(t.Elem.BitSize())
}

func toBits(c *ir.Value) (apint.Int, bool) {
	t := c.Type
	switch {
	case t.Scalar().Kind == ir.PPCFP128Kind || t.Scalable || t.Len > maxLanes:
		return apint.Int{}, false
	case c.Op == ir.OpInt || c.Op == ir.OpFloat:
		return c.Int(), true
	case c.IsZero() || c.IsUndefOrPoison():
		return apint.Zero(int(t.BitSize())), true
	case !t.IsVector() || c.Op == ir.OpExpr:
		return apint.Int{}, false
	}
	bits := apint.Zero(int(t.BitSize()))
	for i := range t.Len {
		lane, ok := toBits(c.Member(i))
		if !ok {
			return bits, false
		}
		bits = bits.Or(lane.ZExt(bits.Width()).Shl(lanePosition(t, i)))
	}
	return bits, true
}

func fromBits(t *ir.Type, bits apint.Int) *ir.Value {
	switch {
	case t.IsVector():
		return assemble(t, func(i int) *ir.Value {
			return fromBits(t.Elem, bits.LShr(lanePosition(t, i)).Trunc(int(t.Elem.BitSize())))
		})
	case t.IsInt() || t.IsFloat() && t.Kind != ir.PPCFP128Kind:
		return t.Const(bits)
	case t.IsPtr() && bits.IsZero():
		return t.Zero()
	case t.IsPtr() && !t.IsNonIntegral():
		return t.Expr(ir.OpIntToPtr, 0, nil, t.IntPtrType().Const(bits))
	}
	return nil
}

func bitCast(c *ir.Value, t *ir.Type) *ir.Value {
	if c.IsZero() && t.Kind != ir.X86AMXKind {
		return t.Zero()
	}
	if bits, ok := toBits(c); ok {
		return fromBits(t, bits)
	}
	return nil
}

// Holds reports whether memory that is initialised to c is sure to hold a constant at an offset. That [Read]
// gives the constant is not enough, since it chooses zero for the bytes that are undefined.
func Holds(c *ir.Value, offset int64, value *ir.Value) bool {
	if Read(value.Type, c, offset) != value {
		return false
	}
	return value.IsUndefOrPoison() || isDefined(c, offset, offset+value.Type.StoreSize())
}

// isDefined reports whether a constant gives a value to all of its bytes from begin up to end: none is padding, undef or poison.
func isDefined(c *ir.Value, begin, end int64) bool {
	switch {
	case end > c.Type.StoreSize() || c.IsUndefOrPoison():
		return false
	case c.IsZero() || !c.Type.IsAggregate():
		return c.Op != ir.OpAggregate || !slices.ContainsFunc(c.AppendArgs(nil), (*ir.Value).IsUndefOrPoison)
	}
	for begin < end {
		member, within := memberAt(c, begin)
		if member == nil {
			return false
		}
		n := min(end-begin, member.Type.StoreSize()-within)
		if n <= 0 || !isDefined(member, within, within+n) {
			return false
		}
		begin += n
	}
	return true
}
