package idiom

import (
	"math/bits"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
)

const maxRegisters, wordBits = 2, 64

// A linear form is a value as a function over GF(2) of the bits that some registers start with:
// a constant, xor an effect for each of those bits that is set.
type linear struct {
	constant uint64
	effects  [maxRegisters * wordBits]uint64
}

func isWord(t *ir.Type) bool { return t.IsInt() && t.Bits <= wordBits }

func (x *linear) effectsOf(register int) []uint64 { return x.effects[register*wordBits:][:wordBits] }

// through applies a function that distributes over xor.
func (x *linear) through(f func(uint64) uint64) *linear {
	result := &linear{constant: f(x.constant)}
	for i, effect := range x.effects {
		result.effects[i] = f(effect)
	}
	return result
}

func (x *linear) xor(y *linear) *linear {
	result := &linear{constant: x.constant ^ y.constant}
	for i := range result.effects {
		result.effects[i] = x.effects[i] ^ y.effects[i]
	}
	return result
}

// varying returns the bits that depend on a register, and possible those that can be set at all.
func (x *linear) varying() (mask uint64) {
	for _, effect := range x.effects {
		mask |= effect
	}
	return mask
}

func (x *linear) possible() uint64 { return x.varying() | x.constant }

// spread returns the form of "x != 0 ? word : 0". That is linear only if at most one bit of x can be set; otherwise it is nil.
func (x *linear) spread(word uint64) *linear {
	if bits.OnesCount64(x.possible()) > 1 {
		return nil
	}
	return x.through(func(w uint64) uint64 { return word * min(w, 1) })
}

// runLinearly returns the forms of a one-block loop's values on its last trip, for those that have one. It takes no notice of poison.
func runLinearly(body *ir.Block, registers []*ir.Value, trips int) (forms map[*ir.Value]*linear) {
	for trip := range trips {
		before := forms
		forms = map[*ir.Value]*linear{}
		for i, phi := range registers {
			forms[phi] = before[phi.ArgFrom(body)]
			if trip == 0 {
				forms[phi] = new(linear)
				for bit := range phi.Type.Bits {
					forms[phi].effectsOf(i)[bit] = 1 << bit
				}
			} else if forms[phi] == nil {
				return nil
			}
		}
		for v := body.FirstNonPhi(); v != nil; v = v.Next() {
			forms[v] = formOf(v, forms)
		}
	}
	return forms
}

func formOf(v *ir.Value, forms map[*ir.Value]*linear) *linear {
	var args [3]*linear
	if !isWord(v.Type) || v.NumArgs() > len(args) {
		return nil
	}
	for i, arg := range v.Args() {
		args[i] = forms[arg]
		if arg.Op == ir.OpInt && isWord(arg.Type) {
			args[i] = &linear{constant: arg.Int().Uint64()}
		} else if args[i] == nil {
			return nil
		}
	}
	x, y, all := args[0], args[1], facts.Mask(v.Type.Bits)
	switch {
	case v.Op == ir.OpXor || (v.Op == ir.OpOr || v.Op == ir.OpAdd) && x.possible()&y.possible() == 0:
		// With no bit in common there is no carry.
		return x.xor(y)
	case v.Op == ir.OpZExt || v.Op == ir.OpTrunc:
		return x.through(func(w uint64) uint64 { return w & all })
	case v.Op == ir.OpSExt:
		return x.through(func(w uint64) uint64 { return uint64(signed(w, v.Arg(0).Type)) & all })
	case v.Op == ir.OpSub && x.possible() == 0:
		return y.spread(-y.possible() & all)
	case v.Op == ir.OpSelect:
		if difference := y.xor(args[2]); difference.varying() == 0 {
			// c ? y : z is z xor (c ? y xor z : 0).
			return x.spread(difference.constant).xor(args[2])
		}
	case v.NumArgs() == 2 && y.varying() == 0:
		return withConstant(v, x, y.constant)
	}
	return nil
}

func signed(w uint64, t *ir.Type) int64 { return int64(w<<(wordBits-t.Bits)) >> (wordBits - t.Bits) }

// withConstant returns the form of an instruction whose second operand is a constant, or nil.
func withConstant(v *ir.Value, x *linear, c uint64) *linear {
	t := v.Arg(0).Type
	all := facts.Mask(t.Bits)
	switch v.Op {
	case ir.OpAnd:
		return x.through(func(w uint64) uint64 { return w & c })
	case ir.OpShl:
		return x.through(func(w uint64) uint64 { return w << c & all })
	case ir.OpLShr:
		return x.through(func(w uint64) uint64 { return w >> c })
	case ir.OpAShr:
		return x.through(func(w uint64) uint64 { return uint64(signed(w, t)>>c) & all })
	case ir.OpMul:
		return x.spread(x.possible() * c & all)
	case ir.OpICmp:
		var holds *linear
		switch p := v.Pred(); {
		case p.IsEquality() && c == 0:
			holds = x.spread(1)
		case p == ir.SLT && c == 0 || p == ir.SGT && c == all:
			holds = x.through(func(w uint64) uint64 { return w >> (t.Bits - 1) })
		}
		if holds != nil && (v.Pred() == ir.EQ || v.Pred() == ir.SGT) {
			holds.constant ^= 1
		}
		return holds
	}
	return nil
}
