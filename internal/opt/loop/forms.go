// Package loop holds the passes that reshape loops.
package loop

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// Simplify gives each loop a preheader, one back edge, and exit blocks that only it branches to.
//
//	a: br %c, %head, %out          a:   br %c, %pre, %out
//	b: br %head               =>   b:   br %pre
//	                               pre: br %head
//
// It only adds blocks that jump, so it is legal wherever an edge can be redirected.
var Simplify = &pass.Pass{
	Name:       "loop-simplify",
	Summary:    "give each loop a preheader, one back edge and exits of its own",
	Idempotent: true,
	Func: func(f *pass.Func) {
		if !f.MayHaveLoops() {
			return
		}
		rewrite.SimplifyLoops(f.Flow, f.Loops().Top()...)
		for _, l := range f.Loops().InnerFirst() {
			tidy(f, l)
		}
	},
}

// tidy folds the header's phis that the new blocks made trivial, and makes an exit test on undef leave:
// such a branch is undefined, so either way is legal.
func tidy(f *pass.Func, l *flow.Loop) {
	for phi := range l.Header.Phis() {
		if simpler := fold.Simplify(phi, f.Dom()); simpler != nil {
			phi.Replace(simpler)
		}
	}
	for _, b := range l.Blocks() {
		if term := b.Term(); l.Owns(b) && term.Op == ir.OpCondBr && term.Arg(0).IsUndefOrPoison() && l.IsExiting(b) {
			term.SetArg(0, term.Arg(0).Type.Bool(!l.Contains(term.Succ(0))))
		}
	}
}

// LCSSA makes each value that a loop defines leave it through a phi.
//
//	loop: %x = …                loop: %x = …
//	exit: use %x          =>    exit: %x.lcssa = phi [%x, %loop]
//	                                  use %x.lcssa
//
// It is always legal. Whoever then copies the loop has only those phis to extend.
var LCSSA = &pass.Pass{
	Name:       "lcssa",
	Summary:    "route the values that leave a loop through phis in its exits",
	Idempotent: true,
	Func: func(f *pass.Func) {
		if f.MayHaveLoops() {
			for _, l := range f.Loops().Top() {
				rewrite.FormLCSSA(f.Flow, l)
			}
		}
	},
}
