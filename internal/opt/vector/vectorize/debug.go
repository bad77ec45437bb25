package vectorize

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// describeVariables tells a debugger what the vector loop makes of the original's variables.
// One that follows from the counters has its value for the first trip in hand. The others cannot be read, there or after it.
func (e *emitter) describeVariables(middle *ir.Block) {
	if !e.f.HasRecords() {
		return
	}
	rewrite.ConfineRecords(e.Blocks())
	for _, original := range e.Header.InsertionPoint().Records() {
		if original.Kind != ir.DbgValue {
			continue
		}
		r := e.body.InsertionPoint().AddRecord(*original)
		for _, v := range original.Values() {
			if e.Defines(v) && !e.substituteCounter(r, v) {
				r.Kill()
			}
		}
	}
	rewrite.EndVariables(e.Blocks(), e.body)
	rewrite.EndVariables(e.Blocks(), middle)
}

func (e *emitter) substituteCounter(r *ir.Record, v *ir.Value) bool {
	if e.inductions[v] == nil || !v.Type.FitsDwarf() || !e.index.Type.FitsDwarf() {
		return false
	}
	first, step := e.firstAndStep(v)
	var d ir.Dwarf
	d.Push(e.index)
	if !step.IsOne() {
		d.Push(step)
		d.Op("DW_OP_mul")
	}
	if !first.IsZero() {
		d.Add(first)
	}
	return r.Substitute(v, &d)
}
