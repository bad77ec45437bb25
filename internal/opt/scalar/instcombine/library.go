package instcombine

import (
	"math"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// libraryCall does the work of a call of the C library more cheaply, and returns what stands for its result.
// Where nothing uses that, it may be any value.
func (c *combiner) libraryCall(v *ir.Value, id libfunc.ID) *ir.Value {
	switch id.Group() {
	case libfunc.Math:
		return c.mathCall(v, id)
	case libfunc.Memory, libfunc.Fortified:
		return c.memoryCall(v, id)
	case libfunc.Strings:
		return c.stringCall(v, id)
	case libfunc.Output:
		return c.outputCall(v, id)
	}
	x := v.Arg(0)
	switch id {
	case libfunc.Realloc:
		if x.IsZero() {
			return c.callLibrary(libfunc.Malloc, v.Arg(1))
		}
	case libfunc.Abs, libfunc.Labs, libfunc.Llabs:
		return c.b.Intrinsic(ir.Abs, x, v.Module().Bool().Bool(true))
	case libfunc.Isdigit:
		return c.b.Resize(c.b.Cmp(ir.ULT, c.b.Add(x, x.Type.Int(-'0')), x.Type.Int(10)), v.Type, false)
	case libfunc.Isascii:
		return c.b.Resize(c.b.Cmp(ir.ULT, x, x.Type.Int(128)), v.Type, false)
	case libfunc.Toascii:
		return c.b.And(x, x.Type.Int(127))
	case libfunc.Ffs, libfunc.Ffsl, libfunc.Ffsll:
		if !c.f.Target.CanAdd(c.f.Func, target.Operation{Op: ir.OpCall, Intrinsic: ir.Cttz, Type: x.Type}) {
			return nil
		}
		position := c.b.Add(c.b.Intrinsic(ir.Cttz, x, v.Module().Bool().Bool(true)), x.Type.Int(1))
		return c.b.Select(c.b.Cmp(ir.EQ, x, x.Type.Zero()), v.Type.Zero(), c.b.Resize(position, v.Type, false))
	}
	return nil
}

// callLibrary calls a library function if it is there, resizing integers to suit it.
func (c *combiner) callLibrary(id libfunc.ID, args ...*ir.Value) *ir.Value {
	callee := target.Library(c.f.Func, id, nil, c.b.Next)
	if callee == nil {
		return nil
	}
	for i, t := range callee.ValueType.Fields {
		if args[i].Type != t && !t.IsInt() {
			return nil
		}
	}
	for i, t := range callee.ValueType.Fields {
		if t.IsInt() {
			args[i] = c.b.Resize(args[i], t, false)
		}
	}
	return callee.Call(c.b, args...)
}

// memOp makes a memory intrinsic in place of the present call, and returns its destination; or nil if the target forbids that.
func (c *combiner) memOp(id ir.Intrinsic, to, source, length *ir.Value) *ir.Value {
	if !target.CanExpressAsMemOp(c.b.Next, id) {
		return nil
	}
	if id == ir.Memset {
		source = c.b.Resize(source, to.Module().Int(8), false)
	}
	c.b.Intrinsic(id, to, source, length, to.Module().Bool().Zero())
	return to
}

func sizeOf(pointer *ir.Value, n int) *ir.Value { return pointer.Type.IndexType().Int(int64(n)) }

func constantLength(v *ir.Value) (int, bool) {
	if v.Op != ir.OpInt {
		return 0, false
	}
	return v.Int().Clamp(math.MaxInt32), true
}

func (c *combiner) memoryCall(v *ir.Value, id libfunc.ID) *ir.Value {
	x, y := v.Arg(0), v.Arg(1)
	if id == libfunc.Bzero {
		return c.memOp(ir.Memset, x, v.Module().Int(8).Zero(), y)
	}
	length := v.Arg(2)
	if id.Group() == libfunc.Fortified {
		if room := v.Arg(3); !room.IsAllOnes() && !c.facts.Holds(ir.ULE, length, room) {
			return nil
		}
	}
	switch id {
	case libfunc.Memcpy, libfunc.MemcpyChk:
		return c.memOp(ir.Memcpy, x, y, length)
	case libfunc.Mempcpy:
		if c.memOp(ir.Memcpy, x, y, length) == nil {
			return nil
		}
		return c.b.PtrAdd(ir.InBounds, x, length)
	case libfunc.Memmove, libfunc.MemmoveChk:
		return c.memOp(ir.Memmove, x, y, length)
	case libfunc.Bcopy:
		return c.memOp(ir.Memmove, y, x, length)
	case libfunc.Memset, libfunc.MemsetChk:
		return c.memOp(ir.Memset, x, y, length)
	case libfunc.Memcmp, libfunc.Bcmp:
		return c.compareMemory(v, id)
	}
	text := fold.ConstantBytes(x)
	switch n, ok := constantLength(length); {
	case ok && n == 0:
		return v.Type.Zero()
	case !ok || n > len(text):
		return nil
	case y.Op != ir.OpInt:
		return c.isAmong(v, text[:n])
	case id == libfunc.Memchr:
		return c.found(x, strings.IndexByte(text[:n], byte(y.Int().Uint64())))
	default:
		return c.found(x, strings.LastIndexByte(text[:n], byte(y.Int().Uint64())))
	}
}

// isAmong answers a search of constant text for a byte, if all that matters is whether it is there, as in strchr(" \t\n", c).
func (c *combiner) isAmong(search *ir.Value, text string) *ir.Value {
	const maxComparisons = 4
	if !onlyTestedForZero(search) || search.Func().NullIsValid(search.Type.AddrSpace) || c.f.OptimizesForSize() {
		return nil
	}
	m := search.Module()
	set := slices.Compact(slices.Sorted(slices.Values([]byte(text))))
	low, word := set[0], m.Layout.WidestLegalInt()
	if len(set) > maxComparisons && int(set[len(set)-1]-low) >= word {
		return nil
	}
	sought, present := c.b.Freeze(c.b.Resize(search.Arg(1), m.Int(8), false)), m.Bool().Zero()
	if len(set) <= maxComparisons {
		for _, member := range set {
			present = c.b.Or(present, c.b.Cmp(ir.EQ, sought, sought.Type.Int(int64(member))))
		}
	} else {
		members, t := apint.Zero(word), m.Int(word)
		for _, member := range set {
			members = members.Or(apint.Bit(word, int(member-low)))
		}
		index := c.b.Resize(c.b.Sub(sought, sought.Type.Int(int64(low))), t, false)
		present = c.b.LogicalAnd(c.b.Cmp(ir.ULT, index, t.Int(int64(word))), c.b.Resize(c.b.LShr(t.Const(members), index), m.Bool(), false))
	}
	return c.b.Select(present, search.Arg(0), search.Type.Zero())
}

// found returns the address at an index, or null if that is negative.
func (c *combiner) found(base *ir.Value, index int) *ir.Value {
	if index < 0 {
		return base.Type.Zero()
	}
	return c.b.PtrOffset(ir.InBounds, base, int64(index))
}

func (c *combiner) loadBytes(pointer *ir.Value, n int) *ir.Value {
	return c.b.Load(pointer.Module().Int(8*n), pointer, 1)
}

func (c *combiner) firstByte(pointer *ir.Value, t *ir.Type) *ir.Value {
	return c.b.Resize(c.loadBytes(pointer, 1), t, false)
}

func onlyTestedForZero(v *ir.Value) bool {
	for user := range v.Users() {
		if user.Op != ir.OpICmp || !user.Pred().IsEquality() || !user.Arg(1).IsZero() {
			return false
		}
	}
	return true
}

func (c *combiner) compareMemory(v *ir.Value, id libfunc.ID) *ir.Value {
	x, y := v.Arg(0), v.Arg(1)
	xs, ys := fold.ConstantBytes(x), fold.ConstantBytes(y)
	switch n, ok := constantLength(v.Arg(2)); {
	case x == y || ok && n == 0:
		return v.Type.Zero()
	case ok && n <= len(xs) && n <= len(ys):
		return v.Type.Int(int64(strings.Compare(xs[:n], ys[:n])))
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

func (c *combiner) stringCall(v *ir.Value, id libfunc.ID) *ir.Value {
	x := v.Arg(0)
	xs, xKnown := fold.CString(x)
	switch id {
	case libfunc.Strlen:
		return c.stringLength(v)
	case libfunc.Strcmp, libfunc.Strncmp:
		return c.compareStrings(v, id)
	case libfunc.Strchr, libfunc.Strrchr:
		if sought := v.Arg(1); xKnown && sought.Op == ir.OpInt && id == libfunc.Strchr {
			return c.found(x, strings.IndexByte(xs+"\x00", byte(sought.Int().Uint64())))
		} else if xKnown && sought.Op == ir.OpInt {
			return c.found(x, strings.LastIndexByte(xs+"\x00", byte(sought.Int().Uint64())))
		} else if xKnown && id == libfunc.Strchr {
			return c.callLibrary(libfunc.Memchr, x, sought, sizeOf(x, len(xs)+1))
		}
	case libfunc.Strcpy, libfunc.Stpcpy:
		if ys, known := fold.CString(v.Arg(1)); known {
			copied := c.memOp(ir.Memcpy, x, v.Arg(1), sizeOf(x, len(ys)+1))
			if copied != nil && id == libfunc.Stpcpy {
				return c.found(x, len(ys))
			}
			return copied
		}
	case libfunc.Strncpy:
		ys, known := fold.CString(v.Arg(1))
		if n, ok := constantLength(v.Arg(2)); known && ok && n <= len(ys)+1 {
			return c.memOp(ir.Memcpy, x, v.Arg(1), v.Arg(2))
		}
	case libfunc.Strstr:
		if ys, known := fold.CString(v.Arg(1)); known && (xKnown || ys == "") {
			return c.found(x, strings.Index(xs, ys))
		} else if known && len(ys) == 1 {
			return c.callLibrary(libfunc.Strchr, x, sizeOf(x, int(ys[0])))
		}
	}
	return nil
}

func (c *combiner) stringLength(v *ir.Value) *ir.Value {
	x := v.Arg(0)
	if text, ok := fold.CString(x); ok {
		return v.Type.Int(int64(len(text)))
	}
	if x.Op == ir.OpSelect {
		first, firstKnown := fold.CString(x.Arg(1))
		if second, known := fold.CString(x.Arg(2)); known && firstKnown {
			return c.b.Select(x.Arg(0), v.Type.Int(int64(len(first))), v.Type.Int(int64(len(second))))
		}
	}
	if v.IsUsed() && onlyTestedForZero(v) {
		return c.firstByte(x, v.Type)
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
	case !limited:
	case xKnown && yKnown:
		return v.Type.Int(int64(strings.Compare(xs[:min(limit, len(xs))], ys[:min(limit, len(ys))])))
	case limit == 1 || xKnown && xs == "" || yKnown && ys == "":
		return c.b.Sub(c.firstByte(x, v.Type), c.firstByte(y, v.Type))
	}
	return nil
}

// outputCall avoids parsing a format that is plain text, or just one conversion.
func (c *combiner) outputCall(v *ir.Value, id libfunc.ID) *ir.Value {
	at := 1
	switch id {
	case libfunc.Printf, libfunc.Puts, libfunc.Fputs:
		at = 0
	case libfunc.Fprintf, libfunc.Sprintf:
	default:
		return nil
	}
	format := v.Arg(at)
	text, known := fold.CString(format)
	plain, last, stream := !strings.Contains(text, "%"), v.Arg(v.NumCallArgs()-1), v.Arg(1-at)
	one := func(conversion string, suits bool) bool {
		return text == conversion && v.NumCallArgs() == at+2 && suits
	}
	switch {
	case !known:
	case id == libfunc.Sprintf && plain:
		if c.memOp(ir.Memcpy, v.Arg(0), format, sizeOf(format, len(text)+1)) == nil {
			return nil
		}
		return v.Type.Int(int64(len(text)))
	case v.IsUsed():
	case id == libfunc.Sprintf && one("%s", last.Type.IsPtr()):
		return c.callLibrary(libfunc.Strcpy, v.Arg(0), last)
	case id == libfunc.Puts && text == "":
		return c.callLibrary(libfunc.Putchar, v.Type.Int('\n'))
	case id == libfunc.Printf:
		return c.print(text, plain, last, one)
	case (id == libfunc.Fputs || id == libfunc.Fprintf && plain) && text != "" && !c.f.OptimizesForSize():
		return c.callLibrary(libfunc.Fwrite, format, sizeOf(format, len(text)), sizeOf(format, 1), stream)
	case id == libfunc.Fprintf && one("%s", last.Type.IsPtr()):
		return c.callLibrary(libfunc.Fputs, last, stream)
	case id == libfunc.Fprintf && one("%c", last.Type.IsInt()):
		return c.callLibrary(libfunc.Fputc, last, stream)
	}
	return nil
}

func (c *combiner) print(text string, plain bool, last *ir.Value, one func(string, bool) bool) *ir.Value {
	m := last.Module()
	switch line, ended := strings.CutSuffix(text, "\n"); {
	case text == "":
		return last
	case plain && len(text) == 1:
		return c.callLibrary(libfunc.Putchar, m.Int(8).Int(int64(text[0])))
	case plain && ended && m.Layout.GlobalSpace == 0 && target.CanAddData(c.f.Func) && target.Library(c.f.Func, libfunc.Puts, nil, c.b.Next) != nil:
		g := c.f.NewPrivateVar("str", m.Bytes(line+"\x00"))
		g.Align = 1
		return c.callLibrary(libfunc.Puts, g.Value)
	case one("%s\n", last.Type.IsPtr()):
		return c.callLibrary(libfunc.Puts, last)
	case one("%c", last.Type.IsInt()):
		return c.callLibrary(libfunc.Putchar, last)
	}
	return nil
}

// mathCall folds a maths function, or turns it into its intrinsic where it cannot set errno.
func (c *combiner) mathCall(v *ir.Value, id libfunc.ID) *ir.Value {
	if result := fold.MathCall(v); result != nil {
		return result
	}
	intrinsic, args := fold.MathIntrinsic(id), v.AppendArgs(nil)[:v.NumCallArgs()]
	if intrinsic == ir.NoIntrinsic || legal.UsesFloatEnvironment(v) {
		return nil
	}
	x, last := args[0], args[len(args)-1]
	exponent, constant := last.AsFloat()
	switch {
	case id.IsPure(), !v.MayWrite(), id == libfunc.Sqrt && c.facts.Never(x, facts.BelowZero),
		(id == libfunc.Log || id == libfunc.Log2 || id == libfunc.Log10) && x.Op == ir.OpFloat && isPositiveNormal(x):
		if c.f.Target.CanUseIntrinsic(v, intrinsic) {
			return c.b.IntrinsicOf(intrinsic, v.Flags(), nil, args...)
		}
	case id == libfunc.Pow && constant && exponent == 1:
		return x
	case id == libfunc.Pow && constant && exponent == 2 && c.facts.NeverUndef(x) && squaresQuietly(v):
		return c.b.Binary(ir.OpFMul, v.Flags(), x, x)
	}
	return nil
}

// isPositiveNormal reports whether a constant's sign is clear and its exponent far from zero, in any format.
func isPositiveNormal(x *ir.Value) bool {
	return x.Type.Kind != ir.PPCFP128Kind && !x.Int().IsNegative() && x.Int().LeadingZeros() <= 4
}

// squaresQuietly reports whether pow(x, 2) leaves errno alone, which it sets if the square overflows or underflows.
// Neither happens to a number that was converted from a much narrower type.
func squaresQuietly(pow *ir.Value) bool {
	if pow.CallEffects().On(ir.ErrnoMem)&ir.Write == 0 {
		return true
	}
	switch x := pow.Arg(0); x.Op {
	case ir.OpSIToFP, ir.OpUIToFP:
		return x.Arg(0).Type.Bits <= 32 || x.Arg(0).Type.Bits <= 64 && x.Type.Kind == ir.DoubleKind
	case ir.OpFPExt:
		return x.Arg(0).Type.Kind == ir.FloatKind && x.Type.Kind == ir.DoubleKind
	}
	return false
}
