package rewrite

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// maxCounterStep bounds a counter's step, so that the distance that a word-sized one covers in any real run fits a word.
const maxCounterStep = 1 << 20

// A counter is a phi that starts afresh on one edge, and adds step × unit on the other.
type counter struct {
	phi, start *ir.Value
	latch      *ir.Block
	step       int64
	unit       *ir.Value // the same on every trip; nil stands for 1
	neverWraps bool
}

// counterOf reads a counter off the instructions alone. Asking scalar evolution would let debug info change what that remembers, and so the code.
func counterOf(phi *ir.Value) (counter, bool) {
	if phi.NumArgs() != 2 || !phi.Type.FitsDwarf() {
		return counter{}, false
	}
	for i, next := range phi.Args() {
		c := counter{phi: phi, start: phi.Arg(1 - i), latch: phi.Incoming(i)}
		c.readStep(next)
		if c.step != 0 && -maxCounterStep <= c.step && c.step <= maxCounterStep && !c.start.IsUndefOrPoison() && c.hasFixedUnit() {
			return c, true
		}
	}
	return counter{}, false
}

func (c *counter) readStep(next *ir.Value) {
	switch {
	case next.Op == ir.OpAdd && next.Arg(0) == c.phi:
		c.step, c.unit = 1, next.Arg(1)
	case next.Op == ir.OpAdd && next.Arg(1) == c.phi:
		c.step, c.unit = 1, next.Arg(0)
	case next.Op == ir.OpSub && next.Arg(0) == c.phi:
		c.step, c.unit = -1, next.Arg(1)
	case next.Op == ir.OpGEP && next.Arg(0) == c.phi && next.NumArgs() == 2 && next.ElemType().HasFixedSize():
		c.step, c.unit = next.ElemType().Size(), next.Arg(1)
	default:
		return
	}
	if c.unit.Op == ir.OpInt && c.unit.Type.FitsDwarf() {
		n := c.unit.Int().Int64()
		c.neverWraps = next.Flags()&(ir.NSW|ir.NUSW) != 0 || next.Has(ir.NUW) && n > 0
		c.step, c.unit = c.step*n, nil
	}
}

// hasFixedUnit reports whether the unit is as wide as the counter, and is not computed on the way round the loop.
func (c *counter) hasFixedUnit() bool {
	switch header := c.phi.Block(); {
	case c.unit == nil:
		return true
	case c.unit.Type.BitSize() != c.phi.Type.BitSize() || c.unit.IsUndefOrPoison() || c.unit.Block() == header:
		return false
	default:
		return !c.unit.IsInstr() || c.latch == header || isBehind(c.latch, header, c.unit.Block())
	}
}

// inTermsOf returns a program that computes c from another counter of its loop, or nil.
func (c *counter) inTermsOf(other counter) *ir.Dwarf {
	const wide = 64
	t := other.phi.Type
	// The low bits of a multiple of the other's distance need only the low bits of that distance. Dividing needs them all.
	isMultiple := c.step%other.step == 0 && t.BitSize() >= c.phi.Type.BitSize() && (other.unit == nil || other.unit == c.unit)
	isExact := other.unit == nil && (other.neverWraps || t.BitSize() == wide)
	if c.latch != other.latch || !isMultiple && !isExact {
		return nil
	}
	d := new(ir.Dwarf)
	d.Push(other.phi)
	if !other.start.IsZero() {
		d.Push(other.start)
		d.Op("DW_OP_minus")
	}
	if isMultiple {
		d.Scale(c.step / other.step)
	} else {
		if other.step < 0 {
			d.Scale(-1)
		}
		d.Extend(t, false)
		d.Const(max(other.step, -other.step))
		d.Op("DW_OP_div")
		d.Scale(c.step)
	}
	if c.unit != other.unit {
		d.Push(c.unit)
		d.Op("DW_OP_mul")
	}
	d.Add(c.start)
	return d
}

// salvageSteps bounds the visits that [SalvageDead] makes for each instruction.
const salvageSteps = 8

// SalvageDead makes the debug records do without some instructions that are about to go, although they still use each other.
// A counter is described by another that stays.
func SalvageDead(dead []*ir.Value, isDead func(*ir.Value) bool) {
	if len(dead) == 0 || !dead[0].Func().HasRecords() {
		return
	}
	// Each instruction hands its records to its operands, which may have had their turn.
	for work, budget := slices.Clone(dead), salvageSteps*len(dead); len(work) > 0 && budget > 0; budget-- {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		if len(v.Watchers()) == 0 {
			continue
		}
		if v.Op == ir.OpPhi {
			salvageCounter(v, isDead)
		}
		v.SalvageRecords()
		for _, arg := range v.Args() {
			if arg.IsInstr() && isDead(arg) {
				work = append(work, arg)
			}
		}
	}
}

// maxCounters bounds the phis that are tried in place of a dead one.
const maxCounters = 16

func salvageCounter(phi *ir.Value, isDead func(*ir.Value) bool) {
	dying, ok := counterOf(phi)
	if !ok {
		return
	}
	other := phi.Block().First()
	for tried := 0; tried < maxCounters && other.Op == ir.OpPhi; tried, other = tried+1, other.Next() {
		staying, ok := counterOf(other)
		if !ok || isDead(other) {
			continue
		}
		if program := dying.inTermsOf(staying); program != nil {
			for _, r := range phi.Watchers() {
				r.Substitute(phi, program)
			}
			return
		}
	}
}
