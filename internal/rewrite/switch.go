package rewrite

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// RemoveCases drops the cases of a switch for which dead holds, and reports whether there were any.
func RemoveCases(term *ir.Value, dead func(i int) bool) bool {
	before := term.NumArgs()
	for i := before - 1; i > 0; i-- {
		if dead(i) {
			RemoveCase(term, i)
		}
	}
	return term.NumArgs() < before
}

// PruneSwitch drops the cases that an operand with a given range and bits cannot reach, and
// the default if the rest are as many as its values. It reports whether it changed anything.
func PruneSwitch(term *ir.Value, r apint.Range, bits facts.Bits) bool {
	if r.IsEmpty() {
		return false
	}
	removed := RemoveCases(term, func(i int) bool { return !r.Contains(term.Arg(i).Int()) || !bits.Allows(term.Arg(i).Int().Uint64()) })
	cases := term.NumArgs() - 1
	freeBits := apint.New(r.Width(), bits.Zero|bits.One).Not().OnesCount()
	isCovered := r.Extent().Clamp(cases) < cases || cases > 0 && cases == 1<<freeBits
	dropped := isCovered && DropDefault(term)
	return removed || dropped
}
