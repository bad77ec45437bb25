package rewrite

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// An SSAUpdater has a value at the end of some blocks, and places the phis that are needed to read it in others.
// Define all its values before reading any. A read costs as much as the code between it and the definitions.
//
// It follows Braun et al., "Simple and efficient construction of static single assignment form", but
// decides which phis are trivial before it makes any.
type SSAUpdater struct {
	// Phis lists the phis that were made.
	Phis []*ir.Value

	model *ir.Value
	atEnd map[*ir.Block]*definition
	// source, if set, is asked for a definition when a read first comes to a block.
	source func(*ir.Block) *ir.Value
	// gate, if set, gives for a block one that every way to it from a definition passes. Both then hold the same.
	gate func(*ir.Block) *ir.Block
}

// A definition is a value, the same as another definition, or else a phi that a block may need.
type definition struct {
	value *ir.Value
	same  *definition
	block *ir.Block
}

func (d *definition) resolve() *definition {
	for d.same != nil {
		if d.same.same != nil {
			d.same = d.same.same
		}
		d = d.same
	}
	return d
}

// NewSSAUpdater returns an updater for a variable with the type and name of a value.
func NewSSAUpdater(model *ir.Value) *SSAUpdater {
	return &SSAUpdater{model: model, atEnd: map[*ir.Block]*definition{}}
}

// Define says what the variable holds at the end of b.
func (v *SSAUpdater) Define(b *ir.Block, value *ir.Value) { v.atEnd[b] = &definition{value: value} }

// AtEnd returns what the variable holds at the end of b. Where it was never defined, it is poison.
func (v *SSAUpdater) AtEnd(b *ir.Block) *ir.Value {
	v.reach(b)
	return v.materialise(v.atEnd[b])
}

// reach finds the definition at the end of b.
func (v *SSAUpdater) reach(b *ir.Block) {
	if v.gate != nil && v.atEnd[b] == nil {
		if gate := v.gate(b); gate != b {
			v.reach(gate)
			v.atEnd[b] = &definition{block: b, same: v.atEnd[gate]}
		}
	}
	if v.open(b) {
		v.settle(v.atEnd[b])
	}
}

// open notes a block that a read has come to, and reports whether it is new and defines nothing.
func (v *SSAUpdater) open(b *ir.Block) bool {
	if v.atEnd[b] != nil {
		return false
	}
	d := &definition{block: b}
	v.atEnd[b] = d
	if v.source != nil {
		d.value = v.source(b)
	}
	return d.value == nil
}

// AtStart returns what the variable holds on entering b.
func (v *SSAUpdater) AtStart(b *ir.Block) *ir.Value { return v.materialise(v.definitionAtStart(b)) }

func (v *SSAUpdater) definitionAtStart(b *ir.Block) *definition {
	v.reach(b)
	d := v.atEnd[b]
	if d.block != b {
		d = &definition{block: b}
		v.settle(d)
	}
	return d
}

// Rewrite makes an operand read the variable. A use that is no phi's reads it at the start of its block.
func (v *SSAUpdater) Rewrite(use *ir.Use) {
	if use.User().Op == ir.OpPhi {
		use.Set(v.AtEnd(use.Block()))
	} else {
		use.Set(v.AtStart(use.Block()))
	}
}

// settle finds the blocks from which d is reached with no definition, and merges the phis that they do not need.
func (v *SSAUpdater) settle(d *definition) {
	open := []*definition{d}
	for i := 0; i < len(open); i++ {
		for _, pred := range open[i].block.Preds() {
			if v.open(pred) {
				open = append(open, v.atEnd[pred])
			}
		}
	}
	slices.Reverse(open)
	for count := 0; count != len(open); {
		count, open = len(open), slices.DeleteFunc(open, v.mergeIfTrivial)
	}
}

func (v *SSAUpdater) mergeIfTrivial(d *definition) bool {
	var only *definition
	for _, pred := range d.block.Preds() {
		switch in := v.atEnd[pred].resolve(); {
		case in == d || in == only:
		case only == nil:
			only = in
		case in.value == nil || in.value != only.value:
			return false
		}
	}
	d.same = only
	if only == nil {
		d.value = v.model.Type.Placeholder()
	}
	return true
}

func (v *SSAUpdater) materialise(d *definition) *ir.Value {
	filled := len(v.Phis)
	valueOf := func(d *definition) *ir.Value {
		d = d.resolve()
		if d.value == nil {
			d.value = d.block.NewPhi(v.model.Type).NameAfter(v.model, "")
			v.Phis = append(v.Phis, d.value)
		}
		return d.value
	}
	result := valueOf(d)
	for ; filled < len(v.Phis); filled++ {
		phi := v.Phis[filled]
		for _, pred := range phi.Block().Preds() {
			phi.AddIncoming(valueOf(v.atEnd[pred]), pred)
		}
	}
	return result
}

// maxGates bounds the blocks directly below a definition among which the one above a use is sought.
const maxGates = 16

// RepairUses restores SSA form once an instruction's block has a twin, at whose end another value stands for it.
// dom may be nil, or the dominators from before there was a twin, which spare it the walk from each use up to the two blocks.
func RepairUses(dom *flow.DomTree, v *ir.Value, twin *ir.Block, twinValue *ir.Value) {
	home := v.Block()
	var uses []*ir.Use
	for use := range v.Uses() {
		if use.Block() != home {
			uses = append(uses, use)
		}
	}
	if len(uses) == 0 && !home.Func.HasRecords() {
		return
	}
	variable := NewSSAUpdater(v)
	variable.Define(home, v)
	variable.Define(twin, twinValue)
	if dom != nil {
		variable.gate = func(b *ir.Block) *ir.Block {
			tried := 0
			for child := range dom.Children(home) {
				if dom.Dominates(child, b) {
					return child
				} else if tried++; tried == maxGates {
					break
				}
			}
			return b
		}
	}
	for _, use := range uses {
		variable.Rewrite(use)
	}
	variable.RewriteRecords(v)
}

// RewriteRecords points the debug records of old, outside its block, at the value that the variable has there.
// Debug info must cause no phi, so this comes after all other reads, and a record that would need one does without old.
func (v *SSAUpdater) RewriteRecords(old *ir.Value) {
	for _, r := range old.Watchers() {
		if r.Before() == nil || r.Before().Block() == old.Block() {
			continue
		}
		if value := v.definitionAtStart(r.Before().Block()).resolve().value; value != nil {
			r.Replace(old, value)
		} else {
			r.Salvage(old)
		}
	}
}
