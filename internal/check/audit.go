package check

import (
	"fmt"

	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
)

// audit follows a replay that did all that the original did, and looks for an attribute or metadata that it has
// made false. Nothing may go wrong until a later pass, or a caller in another module, believes it.
func (b *bench) audit(original *run, optimised *ir.Func) *Difference {
	const clean = "does nothing that its attributes or metadata rule out"
	findings := b.optimised.Findings()
	switch {
	case !original.findings.IsClean() || findings.IsClean():
		return nil
	case findings.Breach != nil:
		return &Difference{Before: clean, After: DescribeStop(findings.Breach)}
	}
	if d, _ := b.replay(original, b.optimised, optimised, interp.Options{Spoil: findings}); d != nil {
		return &Difference{Before: clean, After: DescribeStop(findings.Doubt) + "\n          and the outcome depends on it"}
	}
	return nil
}

// compareTypes holds the types that a replay has left in visible memory against the original's, which a caller may load by.
func (w *world) compareTypes(original *world) {
	for _, o := range original.m.Touched() {
		if !o.Written || !original.isVisible(o) || w.isDeadOnReturn(o) || w.difference != nil {
			continue
		}
		if offset, before, after, found := o.Retyped(w.sameObject(o)); found {
			place := fmt.Sprintf("leaves byte %d of %s with the type ", shownOffset(o, offset), w.nameOf(o))
			w.differ(place+before, place+after)
		}
	}
}

// licence returns what an unknown function is free to do.
func (c contract) licence() interp.Licence {
	effects := c.effects()
	return interp.Licence{
		Effects: effects, Access: c.argAccess, Captures: c.argCaptures,
		Frees:        effects.Anywhere()&ir.Write != 0 && !c.has(ir.NoFree),
		Synchronises: effects != ir.NoEffects && !c.has(ir.NoSync),
		CallsBack:    !c.has(ir.NoCallback) && !c.has(ir.NoRecurse),
	}
}
