package instcombine

import (
	"math"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

// writeMemory turns memcpy and its like into intrinsics. A fortified one must be sure to pass its check.
func (c *combiner) writeMemory(v *ir.Value, id libfunc.ID) *ir.Value {
	to, length, intrinsic := v.Arg(0), v.Arg(2), ir.Memcpy
	if id.Group() == libfunc.Fortified {
		// All ones stands for an unknown size.
		if room := v.Arg(3); !room.IsAllOnes() && !c.facts.Holds(ir.ULE, length, room) {
			return nil
		}
	}
	switch id {
	case libfunc.Memmove, libfunc.MemmoveChk:
		intrinsic = ir.Memmove
	case libfunc.Memset, libfunc.MemsetChk:
		intrinsic = ir.Memset
	}
	result := c.memOp(intrinsic, to, v.Arg(1), length)
	if result != nil && id == libfunc.Mempcpy {
		return c.b.PtrAdd(ir.InBounds, to, length)
	}
	return result
}

// unchecked gives the function that each fortified one is, once its last argument has been found to be room enough.
var unchecked = map[libfunc.ID]libfunc.ID{
	libfunc.MempcpyChk: libfunc.Mempcpy, libfunc.StrcpyChk: libfunc.Strcpy, libfunc.StpcpyChk: libfunc.Stpcpy,
	libfunc.StrncpyChk: libfunc.Strncpy, libfunc.StpncpyChk: libfunc.Stpncpy, libfunc.StrcatChk: libfunc.Strcat, libfunc.StrncatChk: libfunc.Strncat,
}

// dropSizeCheck calls the plain form of a fortified function that is sure to pass its check.
func (c *combiner) dropSizeCheck(v *ir.Value, id libfunc.ID) *ir.Value {
	args := v.AppendArgs(nil)[:v.NumCallArgs()]
	args, room := args[:len(args)-1], args[len(args)-1]
	fits := room.IsAllOnes() // which stands for an unknown size
	switch id {
	case libfunc.StrcpyChk, libfunc.StpcpyChk:
		n, known := literalLength(args[1])
		fits = fits || known && c.facts.Holds(ir.UGT, room, room.Type.Int(int64(n)))
	case libfunc.MempcpyChk, libfunc.StrncpyChk, libfunc.StpncpyChk:
		fits = fits || c.facts.Holds(ir.ULE, args[2], room)
	}
	if !fits {
		return nil
	}
	return c.callLibrary(unchecked[id], args...)
}

// copyString makes a memcpy of a strcpy or stpcpy whose length is known.
func (c *combiner) copyString(v *ir.Value, id libfunc.ID) *ir.Value {
	to, from := v.Arg(0), v.Arg(1)
	n, known := literalLength(from)
	switch {
	case !known && id == libfunc.Stpcpy && !v.IsUsed():
		return c.callLibrary(libfunc.Strcpy, to, from)
	case !known || c.memOp(ir.Memcpy, to, from, sizeOf(to, n+1)) == nil:
		return nil
	case id == libfunc.Stpcpy:
		return c.found(to, n)
	}
	return to
}

// copyPadded makes a memcpy of a strncpy or stpncpy whose length is known, and a memset of the zeros that fill the rest.
func (c *combiner) copyPadded(v *ir.Value, id libfunc.ID) *ir.Value {
	to, from, room := v.Arg(0), v.Arg(1), v.Arg(2)
	n, known := literalLength(from)
	switch {
	case room.IsZero():
		return to
	case known && n == 0:
		return c.memOp(ir.Memset, to, v.Module().Int(8).Zero(), room)
	case !known || room.Op != ir.OpInt || !target.CanExpressAsMemOp(v, ir.Memcpy):
		return nil
	case room.Int().Clamp(n+2) <= n+1:
		c.memOp(ir.Memcpy, to, from, room)
	case c.f.OptimizesForSize() || !target.CanExpressAsMemOp(v, ir.Memset):
		return nil
	default:
		c.memOp(ir.Memcpy, to, from, sizeOf(to, n))
		c.memOp(ir.Memset, c.found(to, n), v.Module().Int(8).Zero(), c.b.Sub(room, sizeOf(to, n)))
	}
	if id == libfunc.Stpncpy {
		return c.found(to, room.Int().Clamp(n))
	}
	return to
}

// appendString makes a strlen and a memcpy of a strcat or strncat whose length is known.
func (c *combiner) appendString(v *ir.Value, id libfunc.ID) *ir.Value {
	to, from := v.Arg(0), v.Arg(1)
	limit, limited := math.MaxInt32, true
	if id == libfunc.Strncat {
		limit, limited = constantLength(v.Arg(2))
	}
	n, known := literalLength(from)
	switch {
	case known && n == 0 || limited && limit == 0:
		return to
	case !known || !limited || c.f.OptimizesForSize() || !c.canCall(libfunc.Strlen) || !target.CanExpressAsMemOp(v, ir.Memcpy):
		return nil
	}
	c.copyPrefix(c.endOf(to), from, n, limit)
	return to
}

// copyPrefix copies at most limit bytes of a string of some length, and a terminator. The target must allow a memcpy.
func (c *combiner) copyPrefix(to, from *ir.Value, length, limit int) {
	if length <= limit {
		c.memOp(ir.Memcpy, to, from, sizeOf(to, length+1))
		return
	}
	c.memOp(ir.Memcpy, to, from, sizeOf(to, limit))
	c.b.Store(to.Module().Int(8).Zero(), c.found(to, limit), 1)
}
