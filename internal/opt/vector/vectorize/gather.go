package vectorize

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

// A gather loads each lane from an address of its own, and a scatter stores them so, from the first lane to the last.

// findGathers chooses them for the accesses that would go lane by lane, where the target has them and they cost less.
func (p *plan) findGathers() {
	t := p.f.Target
	for _, a := range p.Accesses {
		r, elem := p.recipes[a.Instr], a.Instr.AccessType()
		if r.method != laneByLane || p.cycles[a.Instr] != nil || a.Step.IsZero() || !t.MasksThrough(a.Instr.Address().Type) {
			continue
		}
		vector := elem.Vector(max(t.VectorBits/int(elem.BitSize()), 1))
		perLane := 1 // the access
		if a.Step == nil {
			perLane++ // its address
		}
		if r.masked {
			perLane += 1 + branchCost
		}
		if cost, has := t.GatherCost(vector, a.Writes()); has && cost < perLane*vector.Len+t.UnpackCost(vector, !a.Writes()) {
			r.method = gathered
		}
	}
}

func (p *plan) gatherCost(r *recipe, width int) target.Cost {
	if cost, has := p.f.Target.GatherCost(r.Instr.AccessType().Vector(width), r.Writes()); has {
		return cost
	}
	return p.scalarisedCost(r.Instr, width, r.masked)
}

// isGathered reports whether an instruction is an access that is made by a gather or a scatter.
func (p *plan) isGathered(v *ir.Value) bool {
	return p.recipes[v] != nil && p.recipes[v].method == gathered
}

func (e *emitter) emitGather(r *recipe) {
	v, addresses, masks := r.Instr, e.addressVectors(r), e.mask(nil, e.Header)
	if r.masked {
		masks = e.mask(nil, v.Block())
	}
	if r.Writes() {
		values := e.vector(v.Arg(0))
		e.b.Loc = v.Loc
		for part := range e.parts {
			aligned(e.b.Intrinsic(ir.MaskedScatter, values[part], addresses[part], masks[part]), 1, r)
		}
		return
	}
	t := v.Type.Vector(e.width)
	e.b.Loc = v.Loc
	e.vectors[v] = e.each(func(part int) *ir.Value {
		return aligned(e.b.IntrinsicOf(ir.MaskedGather, 0, t, addresses[part], masks[part], t.Poison()), 0, r).NameAfter(v, ".wide")
	})
}

func (e *emitter) addressVectors(r *recipe) []*ir.Value {
	if r.Step == nil {
		return e.vector(r.Instr.Address())
	}
	offsets := e.setup.Mul(e.setup.Splat(r.step, e.width), e.tripNumbers(r.step.Type))
	return e.each(func(part int) *ir.Value { return e.b.PtrAdd(0, e.address(r, part*e.width), offsets) })
}
