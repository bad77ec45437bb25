package instcombine

import (
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

const (
	decimal = 10
	maxBase = 36
)

// parseWithEnd answers strtol or one of its kin on a literal, and stores where it stopped.
func (c *combiner) parseWithEnd(v *ir.Value, signed bool) *ir.Value {
	literal, end := v.Arg(0), v.Arg(1)
	base, fixed := constantLength(v.Arg(2))
	if !fixed || !end.IsZero() && !c.facts.NonZero(end) {
		return nil
	}
	result := parseLiteral(v, base, signed)
	if result != nil && !end.IsZero() {
		text, _ := fold.CString(literal)
		c.b.Store(c.found(literal, len(text)), end, literal.Type.Align())
	}
	return result
}

// parseLiteral returns the number that a call's first argument spells, if every library, in every locale, would agree
// and leave errno alone. So it must be in range, and fill the string: a locale may accept more, such as groups of digits.
func parseLiteral(call *ir.Value, base int, signed bool) *ir.Value {
	text, known := fold.CString(call.Arg(0))
	if !known || base == 1 || base > maxBase {
		return nil
	}
	digits, negative := strings.CutPrefix(strings.TrimLeft(text, " \t\n\v\f\r"), "-")
	if !negative {
		digits = strings.TrimPrefix(digits, "+")
	}
	// 0b is a prefix only since C23. In a base that lacks the digit b, it fails below.
	switch isHex := strings.HasPrefix(digits, "0x") || strings.HasPrefix(digits, "0X"); {
	case isHex && (base == 0 || base == 16):
		digits, base = digits[len("0x"):], 16
	case base == 0 && strings.HasPrefix(digits, "0"):
		base = 8
	case base == 0:
		base = decimal
	}
	width := call.Type.Bits
	magnitude, err := strconv.ParseUint(digits, base, width)
	n := apint.New(width, magnitude)
	// The unsigned functions negate too, modulo their width. Some libraries then report a range error, so that is left to them.
	fits := !signed && !negative || signed && (!n.IsNegative() || negative && n.IsMinSigned())
	if err != nil || !fits {
		return nil
	}
	if negative {
		n = n.Neg()
	}
	return call.Type.Const(n)
}
