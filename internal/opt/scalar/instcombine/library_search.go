package instcombine

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// searchMemory answers memchr and memrchr.
func (c *combiner) searchMemory(v *ir.Value, id libfunc.ID) *ir.Value {
	text := fold.ConstantBytes(v.Arg(0))
	switch n, ok := constantLength(v.Arg(2)); {
	case ok && n == 0:
		return v.Type.Zero()
	case ok && n == 1 && text == "":
		return c.b.Select(c.startsWithByte(v), v.Arg(0), v.Type.Zero())
	case !ok && id == libfunc.Memchr && v.Arg(1).Op == ir.OpInt:
		// It is found at its first place if the count reaches that, and otherwise not at all.
		if at := strings.IndexByte(text, byte(v.Arg(1).Int().Uint64())); at >= 0 {
			return c.b.Select(c.b.Cmp(ir.UGT, v.Arg(2), sizeOf(v, at)), c.found(v.Arg(0), at), v.Type.Zero())
		}
		return nil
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

// searchString answers strchr and strrchr.
func (c *combiner) searchString(v *ir.Value, id libfunc.ID) *ir.Value {
	x, sought := v.Arg(0), v.Arg(1)
	switch text, known := fold.CString(x); {
	// The terminator can be found too.
	case known && sought.Op == ir.OpInt:
		return c.findByte(v, text+"\x00", id == libfunc.Strrchr)
	case known && (id == libfunc.Strchr || onlyTestedForZero(v)):
		return c.callLibrary(libfunc.Memchr, x, sought, sizeOf(x, len(text)+1))
	case known:
		return c.callLibrary(libfunc.Memrchr, x, sought, sizeOf(x, len(text)+1))
	case sought.Op == ir.OpInt && byte(sought.Int().Uint64()) == 0:
		return c.endOf(x)
	case id == libfunc.Strchr && asksOnlyIfAtStart(v):
		return c.answerIfAtStart(v, c.startsWithByte(v))
	}
	return nil
}

// endOf returns the address of a string's terminator, or nil.
func (c *combiner) endOf(text *ir.Value) *ir.Value {
	if length := c.callLibrary(libfunc.Strlen, text); length != nil {
		return c.b.PtrAdd(ir.InBounds, text, length)
	}
	return nil
}

// asksOnlyIfAtStart reports whether the result of a search is only compared with where the search began.
func asksOnlyIfAtStart(search *ir.Value) bool {
	return search.IsUsed() && !search.Func().NullIsValid(search.Type.AddrSpace) && ir.All(search.Users(), func(user *ir.Value) bool {
		return user.Op == ir.OpICmp && user.Pred().IsEquality() && user.HasArg(search.Arg(0))
	})
}

// answerIfAtStart replaces those comparisons, which leaves the search unused.
func (c *combiner) answerIfAtStart(search, isAtStart *ir.Value) *ir.Value {
	for _, user := range slices.Collect(search.Users()) {
		if user.Pred() == ir.EQ {
			user.Replace(isAtStart)
		} else {
			user.Replace(c.b.Not(isAtStart))
		}
	}
	return search.Type.Poison()
}

// startsWithByte makes the test whether a search for a byte ends at the first.
func (c *combiner) startsWithByte(search *ir.Value) *ir.Value {
	first := c.loadBytes(search.Arg(0), 1)
	return c.b.Cmp(ir.EQ, first, c.b.Resize(search.Arg(1), first.Type, false))
}

// searchSubstring answers strstr.
func (c *combiner) searchSubstring(v *ir.Value) *ir.Value {
	x, sought := v.Arg(0), v.Arg(1)
	text, textKnown := fold.CString(x)
	switch word, known := fold.CString(sought); {
	case x == sought:
		return x
	case known && (textKnown || word == ""):
		return c.found(x, strings.Index(text, word))
	case known && len(word) == 1:
		return c.callLibrary(libfunc.Strchr, x, sizeOf(x, int(word[0])))
	case asksOnlyIfAtStart(v) && c.canCall(libfunc.Strlen) && c.canCall(libfunc.Strncmp):
		order := c.callLibrary(libfunc.Strncmp, x, sought, c.callLibrary(libfunc.Strlen, sought))
		return c.answerIfAtStart(v, c.b.Cmp(ir.EQ, order, order.Type.Zero()))
	}
	return nil
}

// searchSet answers strspn, strcspn and strpbrk, which stop at the first byte that is outside a set, or in it.
func (c *combiner) searchSet(v *ir.Value, id libfunc.ID) *ir.Value {
	x := v.Arg(0)
	text, textKnown := fold.CString(x)
	set, setKnown := fold.CString(v.Arg(1))
	switch {
	case textKnown && (setKnown || text == ""):
		n := 0
		for n < len(text) && (strings.IndexByte(set, text[n]) >= 0) == (id == libfunc.Strspn) {
			n++
		}
		if id != libfunc.Strpbrk {
			return v.Type.Int(int64(n))
		} else if n == len(text) {
			return v.Type.Zero()
		}
		return c.found(x, n)
	case setKnown && set == "" && id == libfunc.Strcspn:
		return c.callLibrary(libfunc.Strlen, x)
	case setKnown && set == "":
		return v.Type.Zero()
	case setKnown && len(set) == 1 && id == libfunc.Strpbrk:
		return c.callLibrary(libfunc.Strchr, x, sizeOf(x, int(set[0])))
	}
	return nil
}
