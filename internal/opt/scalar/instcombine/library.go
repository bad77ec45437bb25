package instcombine

import (
	"math"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// libraryCall does the work of a call of the C library more cheaply, and returns what stands for its result.
// Where nothing uses that, it may be any value.
func (c *combiner) libraryCall(v *ir.Value, id libfunc.ID) *ir.Value {
	if id.IsMath() {
		return c.mathCall(v, id)
	}
	x := v.Arg(0)
	switch id {
	case libfunc.Memcpy, libfunc.MemcpyChk, libfunc.Mempcpy, libfunc.Memmove, libfunc.MemmoveChk, libfunc.Memset, libfunc.MemsetChk:
		return c.writeMemory(v, id)
	case libfunc.Bcopy:
		return c.memOp(ir.Memmove, v.Arg(1), x, v.Arg(2))
	case libfunc.Bzero:
		return c.memOp(ir.Memset, x, v.Module().Int(8).Zero(), v.Arg(1))
	case libfunc.Memcmp, libfunc.Bcmp:
		return c.compareMemory(v, id)
	case libfunc.Memchr, libfunc.Memrchr:
		return c.searchMemory(v, id)
	case libfunc.Strlen:
		return c.stringLength(v)
	case libfunc.Strnlen:
		return c.boundedLength(v)
	case libfunc.Strcmp, libfunc.Strncmp:
		return c.compareStrings(v, id)
	case libfunc.Strchr, libfunc.Strrchr:
		return c.searchString(v, id)
	case libfunc.Strstr:
		return c.searchSubstring(v)
	case libfunc.Strpbrk, libfunc.Strspn, libfunc.Strcspn:
		return c.searchSet(v, id)
	case libfunc.Strcpy, libfunc.Stpcpy:
		return c.copyString(v, id)
	case libfunc.Strncpy, libfunc.Stpncpy:
		return c.copyPadded(v, id)
	case libfunc.Strcat, libfunc.Strncat:
		return c.appendString(v, id)
	case libfunc.MempcpyChk, libfunc.StrcpyChk, libfunc.StpcpyChk, libfunc.StrncpyChk, libfunc.StpncpyChk, libfunc.StrcatChk, libfunc.StrncatChk:
		return c.dropSizeCheck(v, id)
	case libfunc.Atoi, libfunc.Atol, libfunc.Atoll:
		return parseLiteral(v, decimal, true)
	case libfunc.Strtol, libfunc.Strtoll, libfunc.Strtol23, libfunc.Strtoll23:
		return c.parseWithEnd(v, true)
	case libfunc.Strtoul, libfunc.Strtoull, libfunc.Strtoul23, libfunc.Strtoull23:
		return c.parseWithEnd(v, false)
	case libfunc.Printf:
		return c.printFormatted(v)
	case libfunc.Fprintf:
		return c.writeFormatted(v)
	case libfunc.Sprintf, libfunc.Snprintf:
		return c.formatIntoMemory(v, id)
	case libfunc.Puts:
		if text, known := fold.CString(x); known && text == "" && !v.IsUsed() {
			return c.callLibrary(libfunc.Putchar, v.Type.Int('\n'))
		}
	case libfunc.Fputs:
		return c.writeString(v, x, v.Arg(1))
	case libfunc.Fwrite:
		return c.writeBytes(v)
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

// canCall reports whether the present call may become one of another library function.
func (c *combiner) canCall(id libfunc.ID) bool {
	return target.Library(c.f.Func, id, nil, c.b.Next) != nil
}

// newString returns the address of a new constant that holds some text and a terminator, or nil if there can be none.
func (c *combiner) newString(text string) *ir.Value {
	m := c.f.Module()
	if m.Layout.GlobalSpace != 0 || !target.CanAddData(c.f.Func) {
		return nil
	}
	g := c.f.NewPrivateVar("str", m.Bytes(text+"\x00"))
	g.Align = 1
	return g.Value
}

func sizeOf(pointer *ir.Value, n int) *ir.Value { return pointer.Type.IndexType().Int(int64(n)) }

func constantLength(v *ir.Value) (int, bool) {
	if v.Op != ir.OpInt {
		return 0, false
	}
	return v.Int().Clamp(math.MaxInt32), true
}
