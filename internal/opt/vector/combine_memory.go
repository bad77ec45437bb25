package vector

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

// maxLoadScan bounds the instructions that a load is moved past.
const maxLoadScan = 30

// isUnchangedAt reports whether a plain load of a vector with addressable lanes would read the same just before a later instruction.
func isUnchangedAt(f *pass.Func, load, at *ir.Value) bool {
	if load.Op != ir.OpLoad || !load.IsSimple() || load.Block() != at.Block() || !load.Type.IsFixedVector() || !lanes.LieAsArray(load.Type.Elem) {
		return false
	}
	ok, _ := (&legal.Delay{Alias: f.Alias(), Limit: maxLoadScan}).Allows([]*ir.Value{load}, at)
	return ok
}

// laneAddress returns where a lane of a vector access lies, and its alignment; or nil if the index may be out of range.
func laneAddress(f *pass.Func, access, index, at *ir.Value) (*ir.Value, int64) {
	vector, q := access.AccessType(), facts.At(at, f.Dom())
	// A bad index only makes an extraction poison, but it makes an access undefined.
	if !q.NeverPoison(index) || q.Range(index).UMax().Clamp(vector.Len) == vector.Len {
		return nil, 0
	}
	b, offset := fold.Before(at), vector.Elem.Size()
	if index.Op == ir.OpInt {
		offset *= int64(index.Int().Uint64())
	}
	address := access.Address()
	return b.GEP(ir.InBounds, vector.Elem, address, b.Resize(index, address.Type.IndexType(), false)), ir.AlignAt(access.Align(), offset)
}

// loadLane loads a lane that is extracted, if the vector serves for nothing else and that is no dearer.
func loadLane(f *pass.Func, v *ir.Value) *ir.Value {
	if v.Op != ir.OpExtractElement || !isUnchangedAt(f, v.Arg(0), v) {
		return nil
	}
	const loadCost, spillCost = 1, 2 // an unknown lane is extracted through the stack
	load, saved := v.Arg(0), f.Target.RegistersFor(v.Arg(0).Type)
	for user := range load.Users() {
		lane, constant := lanes.Index(user, ir.OpExtractElement)
		if user.Op != ir.OpExtractElement || !isUnchangedAt(f, load, user) {
			return nil
		}
		saved += f.Target.LaneCost(v.Type, lane, false) - loadCost
		if !constant {
			saved += spillCost
		}
	}
	if saved < 0 {
		return nil
	}
	address, align := laneAddress(f, load, v.Arg(1), v)
	if address == nil {
		return nil
	}
	return ir.Before(v).Load(v.Type, address, align)
}

// loadVector loads a whole vector where a scalar was loaded only to become its first lane.
func loadVector(f *pass.Func, v *ir.Value) *ir.Value {
	if lane, ok := lanes.Index(v, ir.OpInsertElement); !ok || lane != 0 || !v.Arg(0).IsUndefOrPoison() {
		return nil
	}
	load, t := v.Arg(1), v.Type
	if load.Op != ir.OpLoad || !load.IsSimple() || !load.HasOneUse() || t.BitSize() > int64(f.Target.VectorBits) ||
		!lanes.LieAsArray(load.Type) || !legal.CanReadAhead(f.Func, load.Address(), t.StoreSize(), 1) {
		return nil
	}
	// The other lanes of memory may be poison, where those of the old vector were only undef.
	mask := lanes.Ramp(t.Len, t.Len)
	mask[0] = 0
	return ir.Before(v).Shuffle(ir.Before(load).Load(t, load.Address(), load.Align()), v.Arg(0), mask)
}

// storeLane stores only the lane that was replaced in a vector which is written back where it came from.
func storeLane(f *pass.Func, v *ir.Value) *ir.Value {
	if v.Op != ir.OpStore || !v.IsSimple() || v.Arg(0).Op != ir.OpInsertElement {
		return nil
	}
	insert := v.Arg(0)
	if load := insert.Arg(0); !isUnchangedAt(f, load, v) || load.Address() != v.Address() || !legal.CanOmitRewrite(load, v) {
		return nil
	}
	address, align := laneAddress(f, v, insert.Arg(2), v)
	if address == nil {
		return nil
	}
	return ir.Before(v).Store(insert.Arg(1), address, align)
}
