package verify

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// This file checks what the Language Reference asks of the calls of intrinsics that gyre only carries along.

// intrinsicUse checks a call by the intrinsic's name, which is given less "llvm.".
func (c *checker) intrinsicUse(v *ir.Value, name string) {
	family, rest, _ := strings.Cut(name, ".")
	switch family {
	case "gcroot":
		isSlot := v.NumCallArgs() == 2 && v.Arg(1).IsConst() && (v.Arg(0).Op == ir.OpAlloca || v.Arg(0).Op.IsCast() || v.Arg(0).Op == ir.OpGEP)
		c.require(isSlot, "llvm.gcroot takes an alloca and a constant")
		c.needsCollector(v)
	case "gcread", "gcwrite":
		c.needsCollector(v)
	case "localescape":
		c.require(v.Block() == c.fn.Entry(), "llvm.localescape belongs in the entry block")
	case "experimental":
		c.experimental(v, rest)
	case "fptrunc":
		mode := metaText(v, 1)
		c.require(!isOneOf(name, "fptrunc.round") || isRoundingMode(mode) && mode != "round.dynamic", "llvm.fptrunc.round takes a fixed rounding mode")
	case "stepvector":
		c.require(v.Type.IsVector() && v.Type.Elem.IsInt() && v.Type.Elem.Bits >= 8, "llvm.stepvector gives a vector of integers of at least 8 bits")
	case "vector":
		c.subvector(v, rest)
	case "vp":
		isCast := isOneOf(rest, "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint inttoptr")
		c.require(!isCast || v.NumCallArgs() > 0 && sameShape(v.Type, v.Arg(0).Type), "a vector-predicated cast keeps the number of lanes")
	case "matrix":
		c.matrix(v, rest)
	case "memcpy", "memmove", "memset":
		if strings.HasPrefix(rest, "element.unordered.atomic") {
			size, ok := literal(v, 3)
			c.require(ok && size > 0 && size&(size-1) == 0, "the size of an atomic element is a constant power of two")
		}
	case "get":
		if isOneOf(rest, "dynamic.area.offset") {
			m := v.Module()
			c.require(v.Type == m.Ptr(m.Layout.AllocaSpace).IntPtrType(), "llvm.get.dynamic.area.offset gives an integer as wide as a stack address")
		}
	}
}

func (c *checker) needsCollector(v *ir.Value) {
	if c.fn.GC == "" {
		c.fail("only a function that names a collector, with gc \"…\", can call %v", v.Called())
	}
}

// literal returns argument i, if there is one and it is an integer constant.
func literal(call *ir.Value, i int) (int64, bool) {
	if i >= call.NumCallArgs() || call.Arg(i).Op != ir.OpInt || call.Arg(i).Type.Bits > 64 {
		return 0, false
	}
	return call.Arg(i).Int().Int64(), true
}

func metaText(call *ir.Value, i int) string {
	if i < 0 || i >= call.NumCallArgs() || call.Arg(i).Op != ir.OpMetadata {
		return ""
	}
	return call.Arg(i).Node().AsString()
}

func isRoundingMode(text string) bool {
	mode, found := strings.CutPrefix(text, "round.")
	return found && slices.Contains([]string{"dynamic", "tonearest", "tonearestaway", "downward", "upward", "towardzero"}, mode)
}

func (c *checker) experimental(v *ir.Value, name string) {
	hasState := slices.ContainsFunc(v.Site().Bundles, func(b ir.Bundle) bool { return b.Tag == "deopt" })
	switch {
	case strings.HasPrefix(name, "constrained."):
		last := v.NumCallArgs() - 1
		c.require(slices.Contains([]string{"fpexcept.ignore", "fpexcept.maytrap", "fpexcept.strict"}, metaText(v, last)),
			"a constrained operation ends with fpexcept.ignore, fpexcept.maytrap or fpexcept.strict")
		if last > 0 && v.Arg(last-1).Op == ir.OpMetadata && !strings.HasPrefix(name, "constrained.fcmp") {
			c.require(isRoundingMode(metaText(v, last-1)), "there is no such rounding mode")
		}
	case isOneOf(name, "guard"):
		c.require(v.Op == ir.OpCall && hasState, "a guard is a call with a deopt bundle")
	case isOneOf(name, "deoptimize"):
		c.require(v.Op == ir.OpCall && hasState, "llvm.experimental.deoptimize takes a call with a deopt bundle")
		ret := v.Next()
		c.require(ret.Op == ir.OpRet && v.Type == c.fn.Result() && (v.Type.IsVoid() || ret.HasArg(v)), "the result of llvm.experimental.deoptimize must be returned at once")
	case isOneOf(name, "gc.statepoint"):
		c.needsCollector(v)
	case isOneOf(name, "gc.relocate gc.result"):
		c.require(v.NumCallArgs() > 0 && v.Arg(0).Op != ir.OpNone, "this takes the token of a statepoint")
	case isOneOf(name, "get.vector.length"):
		lanes, ok := literal(v, 1)
		c.require(ok && lanes > 0, "llvm.experimental.get.vector.length takes a positive number of lanes")
	}
}

// subvector checks that a part which is inserted or extracted starts at a multiple of its length, and lies within the whole.
func (c *checker) subvector(v *ir.Value, name string) {
	var part *ir.Type
	switch n := v.NumCallArgs(); {
	case n == 2 && isOneOf(name, "extract"):
		part = v.Type
	case n == 3 && isOneOf(name, "insert"):
		part = v.Arg(1).Type
	default:
		return
	}
	whole := v.Arg(0).Type
	at, ok := literal(v, v.NumCallArgs()-1)
	c.require(ok && whole.IsVector() && part.IsVector() && whole.Elem == part.Elem, "a part of a vector has the same elements, and a constant index")
	c.require(uint64(at)%uint64(part.Len) == 0, "a part of a vector starts at a multiple of its length")
	c.require(whole.Scalable != part.Scalable || at >= 0 && at <= int64(whole.Len-part.Len), "a part of a vector must lie within it")
}

// matrix checks that a matrix has as many elements as its rows and columns say.
func (c *checker) matrix(v *ir.Value, name string) {
	n, t := v.NumCallArgs(), v.Type
	rowsAt := n - 2
	switch {
	case n == 5 && isOneOf(name, "multiply"):
		rowsAt = n - 3
	case n == 6 && isOneOf(name, "column.major.store"):
		t = v.Arg(0).Type
	case n < 3 || !isOneOf(name, "transpose column.major.load"):
		return
	}
	rows, _ := literal(v, rowsAt) // 0, and so refused, if it is none
	columns, _ := literal(v, n-1)
	c.require(t.IsFixedVector() && rows*columns == int64(t.Len), "a matrix is a vector of its rows times its columns")
}
