package instcombine

import (
	"math"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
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

func (c *combiner) searchMemory(v *ir.Value, id libfunc.ID) *ir.Value {
	text := fold.ConstantBytes(v.Arg(0))
	switch n, ok := constantLength(v.Arg(2)); {
	case ok && n == 0:
		return v.Type.Zero()
	case !ok || n > len(text):
		return nil
	case v.Arg(1).Op != ir.OpInt:
		return c.isAmong(v, text[:n])
	default:
		return c.findByte(v, text[:n], id == libfunc.Memrchr)
	}
}

// findByte answers a search of constant text for a constant byte.
func (c *combiner) findByte(search *ir.Value, text string, backwards bool) *ir.Value {
	index := strings.IndexByte
	if backwards {
		index = strings.LastIndexByte
	}
	return c.found(search.Arg(0), index(text, byte(search.Arg(1).Int().Uint64())))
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
	// The byte is read more than once, and each read of an undef could differ.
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

func (c *combiner) searchString(v *ir.Value, id libfunc.ID) *ir.Value {
	x, sought := v.Arg(0), v.Arg(1)
	text, known := fold.CString(x)
	switch {
	case id == libfunc.Strstr:
		if word, constant := fold.CString(sought); constant && (known || word == "") {
			return c.found(x, strings.Index(text, word))
		} else if constant && len(word) == 1 {
			return c.callLibrary(libfunc.Strchr, x, sizeOf(x, int(word[0])))
		}
	// The terminator can be found too.
	case known && sought.Op == ir.OpInt:
		return c.findByte(v, text+"\x00", id == libfunc.Strrchr)
	case known && id == libfunc.Strchr:
		return c.callLibrary(libfunc.Memchr, x, sought, sizeOf(x, len(text)+1))
	}
	return nil
}

// copyString makes a memcpy of a copy of a constant string.
func (c *combiner) copyString(v *ir.Value, id libfunc.ID) *ir.Value {
	to, from := v.Arg(0), v.Arg(1)
	text, known := fold.CString(from)
	size, fixed := len(text)+1, true
	if id == libfunc.Strncpy {
		size, fixed = constantLength(v.Arg(2))
	}
	if !known || !fixed || size > len(text)+1 { // past the terminator, strncpy fills with zeros
		return nil
	}
	copied := c.memOp(ir.Memcpy, to, from, sizeOf(to, size))
	if copied != nil && id == libfunc.Stpcpy {
		return c.found(to, len(text))
	}
	return copied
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
	case !limited:
	case xKnown && yKnown:
		return v.Type.Int(int64(strings.Compare(xs[:min(limit, len(xs))], ys[:min(limit, len(ys))])))
	case limit == 1 || xKnown && xs == "" || yKnown && ys == "":
		return c.b.Sub(c.firstByte(x, v.Type), c.firstByte(y, v.Type))
	}
	return nil
}
