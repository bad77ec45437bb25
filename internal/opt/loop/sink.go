package loop

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/frequency"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// Sink undoes hoisting where a profile shows that the code which needs a value runs less often than the loop is entered.
//
//	t = a * b; for (…) if (rare) use(t)   =>   for (…) if (rare) use(a * b)
//
// It is legal for instructions that have no effect and read no memory that can change.
var Sink = &pass.Pass{
	Name:    "loop-sink",
	Summary: "move invariants into the cold blocks of a loop that use them, given a profile",
	Func: func(f *pass.Func) {
		if _, profiled := frequency.EntryCount(f.Func); !profiled || !f.MayHaveLoops() {
			return // estimates are too rough to bet a loop's speed on
		}
		for _, l := range slices.Backward(f.Loops().InnerFirst()) {
			if preheader := l.Preheader(); preheader != nil {
				for v := range preheader.Backward() {
					sink(f, l, v)
				}
			}
		}
	},
}

const (
	maxSinkCopies = 8
	// sinkMargin is the most that the copies together may run, as a share of how often the original did.
	sinkMargin = 0.9
)

func sink(f *pass.Func, l *flow.Loop, v *ir.Value) {
	unchanging := !v.MayRead() || v.Op == ir.OpLoad && pointers.IsConstant(v.Address())
	if !v.IsUsed() || !unchanging || !legal.CanRecompute(v) {
		return
	}
	homes := sinkHomes(f, l, v)
	total := 0.0
	for _, b := range homes {
		total += f.Frequencies().Block(b)
	}
	if len(homes) == 0 || total >= sinkMargin*f.Frequencies().Block(v.Block()) {
		return
	}
	for _, b := range homes {
		sunk := f.Clone(v, nil, nil)
		rewrite.Sink(sunk, b.InsertionPoint())
		for use := range v.Uses() {
			if f.Dom().Dominates(b, use.Block()) {
				use.Set(sunk)
			}
		}
	}
	v.Erase()
	f.Count("instructions sunk", 1)
}

// sinkHomes returns blocks of l, none dominating another, that dominate all of v's uses; or nil.
func sinkHomes(f *pass.Func, l *flow.Loop, v *ir.Value) (homes []*ir.Block) {
	dom := f.Dom()
	for use := range v.Uses() {
		b := use.Block()
		if !l.Contains(b) || !legal.CanSinkInto(v, b) || len(homes) > maxSinkCopies {
			return nil
		}
		if !slices.ContainsFunc(homes, func(home *ir.Block) bool { return dom.Dominates(home, b) }) {
			homes = append(slices.DeleteFunc(homes, func(home *ir.Block) bool { return dom.Dominates(b, home) }), b)
		}
	}
	return homes
}
