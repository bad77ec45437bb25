package vector

import (
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

// LoadElim hands what a trip stores to the next trip's load of it in a register.
//
//	for (…) a[i+1] = a[i] + b[i]   =>   t = a[0]; for (…) a[i+1] = t = t + b[i]
//
// It is legal when both happen on every trip, and no other store can come between, which may take a run-time check.
var LoadElim = &pass.Pass{
	Name:    "loop-load-elim",
	Summary: "forward a store to the next trip's load",
	Loop:    eliminateLoads,
}

// forwardedHint keeps the copy for when a check fails from being versioned in turn.
const forwardedHint = "llvm.loop.load_elim.disable"

type forwarding struct{ store, load *access.Access }

func eliminateLoads(f *pass.Func, l *flow.Loop) *why.Reason {
	if !l.IsInnermost() || l.HasHint(forwardedHint) || !loadsWhatItStores(f, l) {
		return nil
	}
	info, reason := access.Analyse(l, f.SCEV(), f.Alias())
	if reason != nil {
		return reason
	}
	x := expand.New(f.SCEV(), f.Target)
	var found []forwarding
	for _, load := range info.Accesses {
		if store := lastWriter(info, load); store != nil && x.CanExpand(load.Start, l.Preheader().Term()) {
			found = append(found, forwarding{store, load})
		}
	}
	if len(found) == 0 {
		return why.Because("OtherStore", nil, "another store may come between a store and the next trip's load")
	}
	overlaps := overlapsBetween(info, func(pair [2]*access.Access) bool {
		return slices.ContainsFunc(found, func(fw forwarding) bool { return fw.load == pair[0] || fw.load == pair[1] })
	})
	if len(overlaps) > len(found) {
		return why.Because("TooManyChecks", nil, "saving %d loads would take %d run-time checks", len(found), len(overlaps))
	}
	fallback := f.Module().SelfTuple(append(slices.Clone(l.Hints()), flow.NewHint(f.Module(), forwardedHint))...)
	if reason := version(f, info, overlaps, fallback); reason != nil {
		return reason
	}
	f.Applied(l, "LoadsForwarded", "kept %d stored values in registers for the next trip", len(found))
	preheader, latch := l.Preheader(), l.Latch()
	for _, fw := range found {
		load := fw.load.Instr
		phi := l.Header.NewPhi(load.Type)
		phi.AddIncoming(ir.AtEnd(preheader).Load(load.Type, x.Expand(fw.load.Start, preheader.Term()), load.Align()), preheader)
		phi.AddIncoming(ir.Before(fw.store.Instr).Cast(ir.OpBitCast, fw.store.Instr.Arg(0), load.Type), latch)
		rewrite.Replace(load, phi)
	}
	x.Keep()
	return nil
}

// loadsWhatItStores is a quick test that spares most loops the analysis.
func loadsWhatItStores(f *pass.Func, l *flow.Loop) bool {
	var loads []*ir.Value
	for v := range l.Header.Instrs() {
		if v.Op == ir.OpLoad {
			loads = append(loads, v)
		}
	}
	if loads == nil {
		return false
	}
	s, written, bases := f.SCEV(), map[*scev.Expr]bool{}, map[*scev.Expr]bool{}
	for v := range l.Instrs() {
		if v.Op == ir.OpStore && l.Defines(v.Address()) {
			if address := s.Of(v.Address()); address.IsAffine(l) {
				written[address], bases[address.Base()] = true, true
			}
		}
	}
	return len(written) > 0 && slices.ContainsFunc(loads, func(load *ir.Value) bool {
		read := s.Of(load.Address())
		return bases[read.Base()] && (!read.IsAffine(l) || written[s.PostIncrement(read, l)])
	})
}

// lastWriter returns the store that writes last, on the trip before, exactly what a load in the header reads, if no other kind can.
func lastWriter(info *access.Loop, load *access.Access) (store *access.Access) {
	stride, _ := load.Stride()
	// The first trip's load moves before the loop, so it must be in the header. With a shorter stride, this trip's store would overlap it.
	if load.Writes() || load.Instr.Block() != info.Header || max(stride, -stride) < load.Size {
		return nil
	}
	for _, d := range info.Dependences {
		other := d.Earlier
		if other == load {
			other = d.Later
		} else if d.Later != load {
			continue
		}
		if distance, inStep := info.Distance(load, other); !inStep || distance != stride || other.Size != load.Size {
			return nil
		} else if store == nil || store.Index < other.Index {
			store = other
		}
	}
	if store == nil || !store.Always || !isSameBits(store.Instr.AccessType(), load.Instr.Type) {
		return nil
	}
	return store
}

// isSameBits reports whether a value of one type is, after a bitcast, what loading it as another gives.
func isSameBits(stored, loaded *ir.Type) bool {
	isNumbers := func(t *ir.Type) bool { return t.Scalar().IsInt() || t.Scalar().IsFloat() }
	return stored == loaded || isNumbers(stored) && isNumbers(loaded) && stored.BitSize() == loaded.BitSize()
}
