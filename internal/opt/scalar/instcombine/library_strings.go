package instcombine

import (
	"cmp"
	"math"
	"strings"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

func (c *combiner) loadBytes(pointer *ir.Value, n int) *ir.Value {
	return c.b.Load(pointer.Module().Int(8*n), pointer, 1)
}

func (c *combiner) firstByte(pointer *ir.Value, t *ir.Type) *ir.Value {
	return c.b.Resize(c.loadBytes(pointer, 1), t, false)
}

func onlyTestedForZero(v *ir.Value) bool {
	return ir.All(v.Users(), func(user *ir.Value) bool {
		return user.Op == ir.OpICmp && user.Pred().IsEquality() && user.Arg(1).IsZero()
	})
}

func (c *combiner) compareMemory(v *ir.Value, id libfunc.ID) *ir.Value {
	x, y := v.Arg(0), v.Arg(1)
	xs, ys := fold.ConstantBytes(x), fold.ConstantBytes(y)
	switch n, ok := constantLength(v.Arg(2)); {
	case x == y || ok && n == 0:
		return v.Type.Zero()
	case ok && n <= len(xs) && n <= len(ys):
		return v.Type.Int(int64(strings.Compare(xs[:n], ys[:n])))
	case !ok && xs != "" && ys != "":
		return c.compareUpTo(xs, ys, v.Arg(2), v.Type)
	case ok && n == 1:
		return c.b.Sub(c.firstByte(x, v.Type), c.firstByte(y, v.Type))
	case !onlyTestedForZero(v):
	case ok && n <= maxScalarBytes && v.Module().Layout.IsLegalInt(8*n):
		return c.b.Resize(c.b.Cmp(ir.NE, c.loadBytes(x, n), c.loadBytes(y, n)), v.Type, false)
	case id == libfunc.Memcmp:
		return c.callLibrary(libfunc.Bcmp, x, y, v.Arg(2))
	}
	return nil
}

// literalLength returns the length of a constant string, or the one length of all those that a select or phi picks from.
func literalLength(pointer *ir.Value) (n int, ok bool) {
	const maxChoices = 8
	choices := []*ir.Value{pointer}
	switch {
	case pointer.Op == ir.OpSelect:
		choices = []*ir.Value{pointer.Arg(1), pointer.Arg(2)}
	case pointer.Op == ir.OpPhi && pointer.NumArgs() <= maxChoices:
		choices = pointer.AppendArgs(nil)
	}
	for i, choice := range choices {
		text, known := fold.CString(choice)
		if !known || i > 0 && len(text) != n {
			return 0, false
		}
		n = len(text)
	}
	return n, len(choices) > 0
}

// lengthOfSuffix returns the length of "literal" + i. If the one terminator ends the whole object, any valid i lies before it.
func (c *combiner) lengthOfSuffix(pointer *ir.Value) *ir.Value {
	if pointer.Op != ir.OpGEP || !isPlain(pointer) || pointer.ElemType().Size() != 1 || pointer.Arg(0).Op != ir.OpGlobalVar {
		return nil
	}
	literal, index := pointer.Arg(0), pointer.Arg(1)
	if text, known := fold.CString(literal); known && int64(len(text)+1) == literal.Global().ValueType.Size() {
		return c.b.Sub(index.Type.Int(int64(len(text))), index)
	}
	return nil
}

// boundedLength answers strnlen.
func (c *combiner) boundedLength(v *ir.Value) *ir.Value {
	x, limit := v.Arg(0), v.Arg(1)
	switch n, known := literalLength(x); {
	case limit.IsZero():
		return limit
	case known:
		return c.b.Intrinsic(ir.UMin, limit, v.Type.Int(int64(n)))
	case limit.IsOne():
		return c.b.Resize(c.b.Cmp(ir.NE, c.loadBytes(x, 1), v.Module().Int(8).Zero()), v.Type, false)
	case v.IsUsed() && onlyTestedForZero(v) && c.facts.NonZero(limit):
		return c.firstByte(x, v.Type)
	}
	return nil
}

// compareUpTo compares a variable number of the bytes of two constants, by whether that reaches their first difference. They must have one.
func (c *combiner) compareUpTo(xs, ys string, count *ir.Value, t *ir.Type) *ir.Value {
	for i := range min(len(xs), len(ys)) {
		if xs[i] != ys[i] {
			return c.b.Select(c.b.Cmp(ir.UGT, count, count.Type.Int(int64(i))), t.Int(int64(cmp.Compare(xs[i], ys[i]))), t.Zero())
		}
	}
	return nil
}

func (c *combiner) stringLength(v *ir.Value) *ir.Value {
	x := v.Arg(0)
	if n, ok := literalLength(x); ok {
		return v.Type.Int(int64(n))
	}
	if rest := c.lengthOfSuffix(x); rest != nil {
		return rest
	}
	if x.Op == ir.OpSelect {
		first, firstKnown := fold.CString(x.Arg(1))
		if second, known := fold.CString(x.Arg(2)); known && firstKnown {
			return c.b.Select(x.Arg(0), v.Type.Int(int64(len(first))), v.Type.Int(int64(len(second))))
		}
	}
	if v.IsUsed() && onlyTestedForZero(v) {
		return c.firstByte(x, v.Type) // which is zero when the length is
	}
	return nil
}

func (c *combiner) compareStrings(v *ir.Value, id libfunc.ID) *ir.Value {
	x, y := v.Arg(0), v.Arg(1)
	limit, limited := math.MaxInt32, true
	if id == libfunc.Strncmp {
		limit, limited = constantLength(v.Arg(2))
	}
	xs, xKnown := fold.CString(x)
	ys, yKnown := fold.CString(y)
	switch {
	case x == y || limited && limit == 0:
		return v.Type.Zero()
	case !limited && xKnown && yKnown && xs == ys:
		return v.Type.Zero()
	case !limited && xKnown && yKnown:
		return c.compareUpTo(xs+"\x00", ys+"\x00", v.Arg(2), v.Type)
	case !limited:
	case xKnown && yKnown:
		return v.Type.Int(int64(strings.Compare(xs[:min(limit, len(xs))], ys[:min(limit, len(ys))])))
	case limit == 1 || xKnown && xs == "" || yKnown && ys == "":
		return c.b.Sub(c.firstByte(x, v.Type), c.firstByte(y, v.Type))
	case yKnown:
		return c.compareAsWord(v, x, ys, limit)
	case xKnown:
		return c.compareAsWord(v, y, xs, limit)
	}
	return nil
}

// compareAsWord tests a buffer for a short literal with one load, if all of that can be read.
// The bytes past the buffer's terminator may be poison, so each is frozen on its own; the terminator has made the difference by then.
func (c *combiner) compareAsWord(v, buffer *ir.Value, literal string, limit int) *ir.Value {
	m, n := v.Module(), min(len(literal)+1, limit)
	size := 2 * apint.FloorPowerOfTwo(n-1)
	if size > maxScalarBytes || !m.Layout.IsLegalInt(8*size) || !v.IsUsed() || !onlyTestedForZero(v) {
		return nil
	}
	bytes, word := m.Int(8).Vector(size), m.Int(8*size)
	if !c.f.Target.MovesShortVectors() || !legal.CanAddVectors(c.f.Func) || !legal.CanAddLoad(buffer, bytes, 1, v) {
		return nil
	}
	asWord := func(text string) *ir.Value {
		return fold.Read(word, m.Bytes(text[:n]+strings.Repeat("\x00", size-n)), 0)
	}
	content := c.b.Cast(ir.OpBitCast, c.b.Freeze(c.b.Load(bytes, buffer, 1)), word)
	compared := c.b.And(content, asWord(strings.Repeat("\xff", n)))
	return c.b.Resize(c.b.Cmp(ir.NE, compared, asWord(literal+"\x00")), v.Type, false)
}
