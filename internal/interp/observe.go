package interp

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// An Observer follows one activation of a function.
type Observer interface {
	// Leaving is called as control takes an edge, before the phis at its end have their new values.
	Leaving(from, to *ir.Block)
	// Computed is called when an instruction has run. The phis of a block all come after they all have their values.
	// It reports whether to go on observing.
	Computed(v *ir.Value) bool
}

// Func returns the function that is running.
func (frame *Frame) Func() *ir.Func { return frame.fn.Func }

// Int returns the latest value of a scalar, with an address for a pointer. It fails unless that is wholly defined.
func (frame *Frame) Int(v *ir.Value) (apint.Int, bool) {
	m := frame.fn.m
	var value Value
	if v.IsLocal() {
		s := frame.fn.slots[v.ID()]
		if value = s.in(frame.cells); len(value) == 1 {
			return apint.New(s.shape.leaves[0].Bits, value[0].Bits), value[0].IsDefined()
		}
	} else if m.Try(func() { value = m.constant(v) }) != nil {
		return apint.Int{}, false
	}
	return value.Int(Leaf{Bits: int(v.Type.BitSize())})
}

func (frame *Frame) computed(v *ir.Value) {
	if frame.observer != nil && !frame.observer.Computed(v) {
		frame.observer = nil
	}
}
