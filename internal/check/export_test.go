package check

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// Wraps is exported for its test.
var Wraps = wraps

// WithFalseClaim checks a module's one function, which has one loop, with a claim of a kind made false.
func WithFalseClaim(m *ir.Module, kind string) *Difference {
	c := newComparison(&Job{Samples: DefaultSamples, Steps: DefaultSteps}, newVersion(m), newVersion(m), false)
	claims := c.claimsOf(m.Funcs[0])
	l := claims.loops.Top()[0]
	counter := claims.values[l.Header.First().ID()]
	step := counter.expr.Step()
	switch kind {
	case "recurrence":
		counter.expr, counter.noWrap = step, 0
	case "range":
		counter.bounds = apint.Single(step.Int)
	case "no-wrap":
		counter.noWrap = ir.NUW
	case "count":
		claims.counts[l] = &scev.Counts{Count: scev.Count{Exact: step}}
	default:
		claims.finals[exit{l, l.Header}][0].expr = step
	}
	return c.all(nil)[0].difference
}
