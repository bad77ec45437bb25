package inspect

import (
	"github.com/gyre/gyre/internal/analysis/demanded"
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/ranges"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// DemandedBits prints masks of the bits of each integer that are read, known to be clear, and known to be set.
var DemandedBits = inspector("print<demanded-bits>", "print the demanded and the known bits of each integer", func(f *pass.Func) {
	f.Printf("Bits in function: %s\n", f.Name())
	wanted, names := new(demanded.Bits).Analyse(f.Func), f.Namer()
	for v := range f.Instrs() {
		if demanded.Fits(v) {
			known := facts.At(v, f.Dom()).WideBits(v)
			f.Printf("  demanded %v, zero %v, one %v: %s\n", wanted.Of(v), known.Zero, known.One, names.Instr(v))
		}
	}
})

// ValueRanges prints what is known of each integer where it is defined, and on each edge of a branch that tests it.
var ValueRanges = inspector("print<lazy-value-info>", "print the ranges of integers, and what branches make of them", printRanges)

func printRanges(f *pass.Func) {
	f.Printf("Ranges in function: %s\n", f.Name())
	known, names := new(ranges.Analysis).Reset(f.Flow), f.Namer()
	for _, b := range f.Flow.RPO() {
		f.Printf("%s:\n", names.Label(b))
		for v := range b.Instrs() {
			if v.Type.IsInt() && !known.Of(v).IsFull() {
				f.Printf("  %s is in %v\n", names.Operand(v), known.Of(v))
			}
		}
		for _, v := range testedBy(b.Term()) {
			for _, to := range b.Succs() {
				f.Printf("  %s is in %v on the edge to %s\n", names.Operand(v), known.OnEdge(v, b, to), names.Label(to))
			}
		}
	}
}

// testedBy returns the integer variables that a terminator switches on or compares.
func testedBy(term *ir.Value) (tested []*ir.Value) {
	note := func(v *ir.Value) {
		if v.IsLocal() && v.Type.IsInt() {
			tested = append(tested, v)
		}
	}
	switch {
	case term.Op == ir.OpSwitch:
		note(term.Arg(0))
	case term.Op == ir.OpCondBr && term.Arg(0).Op == ir.OpICmp:
		note(term.Arg(0).Arg(0))
		note(term.Arg(0).Arg(1))
	}
	return tested
}
