package idiom

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/reinterpret"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// maxWrites is the most fills and copies in one loop that are tried, each against all its other accesses.
const maxWrites = 32

// A write is one or more instructions that fill or copy adjacent bytes on every iteration.
type write struct {
	access.Bytes
	instrs []*ir.Value
	align  int64

	fill *ir.Value // an invariant byte, or nil for a copy

	reader      *ir.Value // the load or memcpy
	source      *scev.Expr
	sourceAlign int64
}

// replaceStores moves fills and copies out of the loop, and says why the first that had to stay did.
func (r *recogniser) replaceStores() (reason *why.Reason) {
	for _, w := range r.joinFills(r.writes()) {
		if backwards, ok := r.direction(w); ok {
			if cause := r.replace(w, backwards); reason == nil {
				reason = cause
			}
		}
	}
	return reason
}

// writes returns the fills and copies that happen once on each way round the loop, in order: those in the loop's own blocks that dominate its latch.
func (r *recogniser) writes() (list []*write) {
	l := r.loop
	for b := l.Latch(); l.Contains(b); b = r.f.Dom().IDom(b) {
		if !l.Owns(b) {
			continue
		}
		for v := range b.Backward() {
			if w := r.asWrite(v); w != nil && len(list) < maxWrites {
				list = append(list, w)
			}
		}
	}
	slices.Reverse(list)
	return list
}

// isWholeBytes reports whether a store of a type writes plain bytes, with no padding and no pointer that is more than its bits.
func isWholeBytes(t *ir.Type) bool {
	return t.HasFixedSize() && t.BitSize()%8 == 0 && t.BitSize() > 0 && !t.IsNonIntegral() && !t.IsAggregate()
}

func (r *recogniser) asWrite(v *ir.Value) *write {
	if v.Op != ir.OpStore && v.Op != ir.OpCall {
		return nil
	}
	var w write
	switch id := v.Intrinsic(); {
	case v.Op == ir.OpStore && v.IsSimple() && v.Meta(ir.MetaNonTemporal) == nil && isWholeBytes(v.AccessType()):
		if value := v.Arg(0); !r.loop.Defines(value) {
			w.fill = reinterpret.RepeatedByte(value)
		} else if value.Op == ir.OpLoad && value.IsSimple() && r.loop.Owns(value.Block()) {
			w.reader, w.source, w.sourceAlign = value, r.s.Of(value.Arg(0)), value.Align()
		}
		w.align = v.Align()
	case id != ir.Memset && id != ir.Memcpy || v.IsVolatileIntrinsic() || r.loop.Defines(v.Arg(2)):
		return nil
	case id == ir.Memcpy:
		w.reader, w.source, w.sourceAlign, w.align = v, r.s.Of(v.Arg(1)), v.ArgAlign(1), v.ArgAlign(0)
	case !r.loop.Defines(v.Arg(1)):
		w.fill, w.align = v.Arg(1), v.ArgAlign(0)
	}
	if w.fill == nil && !w.source.IsAffine(r.loop) {
		return nil
	}
	w.Bytes, _ = access.BytesOf(r.s, v)
	if !w.Address.IsAffine(r.loop) || w.fill == nil && w.source.Step() != w.Address.Step() {
		return nil
	}
	w.instrs = []*ir.Value{v}
	return new(w)
}

// joinFills merges fills of one byte that lie side by side, as those of a struct's fields do.
func (r *recogniser) joinFills(list []*write) []*write {
	for i := 0; i < len(list); i++ {
		w := list[i]
		if _, complete := r.direction(w); complete || w.fill == nil {
			continue
		}
		end := r.s.Add(w.Address, w.Size)
		next := slices.IndexFunc(list, func(other *write) bool { return other != w && other.fill == w.fill && other.Address == end })
		if next >= 0 {
			w.Size, w.instrs = r.s.Add(w.Size, list[next].Size), append(w.instrs, list[next].instrs...)
			list, i = slices.Delete(list, next, next+1), -1
		}
	}
	return list
}

// direction reports whether each iteration's bytes adjoin the last one's, and on which side.
func (r *recogniser) direction(w *write) (backwards, ok bool) {
	step, size := w.Address.Step(), w.Size
	if !size.IsConst() {
		entry := r.s.OnEntry(r.loop)
		step, size = entry.Simplify(step), entry.Simplify(size)
	}
	return step != size, step == size || step == r.s.Neg(size)
}

// sweep returns all the bytes that an access covers over the loop.
func (r *recogniser) sweep(address, size, count *scev.Expr, backwards bool) access.Bytes {
	s, entry := r.s, r.s.OnEntry(r.loop)
	first := address.Start()
	if backwards {
		first = s.Add(first, s.Mul(address.Step(), entry.Resize(count, size.Type, false)))
	}
	return access.Bytes{Address: first, Size: s.Mul(size, s.TripsIn(r.loop, count, size.Type))}
}

// replace does all of a write before the loop, or says why it may not. Nothing else in the loop may touch
// what it writes, and nothing may write what it reads, except the copy itself where that makes it a memmove.
func (r *recogniser) replace(w *write, backwards bool) *why.Reason {
	store, counts := w.instrs[0], r.s.Backedges(r.loop)
	if reason := r.whyIncomplete(w, counts); reason != nil {
		return reason
	}
	to := r.sweep(w.Address, w.Size, counts.Exact, backwards)
	id, pointers, others := ir.Memset, []*ir.Type{w.Address.Type}, w.instrs
	var from access.Bytes
	if w.fill == nil {
		id, pointers, from = ir.Memcpy, append(pointers, w.source.Type), r.sweep(w.source, w.Size, counts.Exact, backwards)
		if r.conflictWith(from, w.reader, 1, ir.Write, nil) != nil && r.readsAhead(w, backwards) {
			id, others = ir.Memmove, []*ir.Value{store, w.reader}
		}
	}
	if !target.CanAddMemOp(r.f.Func, id, pointers...) {
		return why.Because("NoLibrary", store, "the function may not call %v", id)
	}
	for _, v := range w.instrs {
		if other := r.conflictWith(to, v, 0, ir.ReadWrite, others); other != nil {
			return mayOverlap(v, other)
		}
	}
	if w.fill == nil {
		if id == ir.Memcpy {
			others = nil
		}
		if other := r.conflictWith(from, w.reader, 1, ir.Write, others); other != nil {
			return mayOverlap(w.reader, other)
		}
	}
	return r.emit(w, id, to, from)
}

func mayOverlap(v, other *ir.Value) *why.Reason {
	return why.Because("MayOverlap", other, "%v may touch the memory that %v sweeps", other, v).Try(access.HintToSeparate(other, v))
}

// whyIncomplete says why the loop may not perform a write on each of a known number of iterations.
func (r *recogniser) whyIncomplete(w *write, counts *scev.Counts) *why.Reason {
	store := w.instrs[0]
	switch {
	case counts.Exact == nil:
		return why.Because("NoTripCount", cmp.Or(counts.Why.At, store), "the number of bytes is not known, because %v", counts.Why)
	case counts.Exact.IsZero():
		return why.Because("SingleTrip", store, "the loop runs only once")
	case r.s.HasAbnormalExits(r.loop):
		return why.Because("MayStopEarly", store, "a call in the loop may throw or not return, before %v has written everything", store)
	}
	for _, v := range w.instrs {
		for _, exit := range counts.Exits {
			if !r.f.Dom().Dominates(v.Block(), exit.Block) {
				return why.Because("NotOnEveryTrip", v, "%v does not run on the last trip", v)
			}
		}
	}
	return r.s.MayHang(r.loop)
}

// readsAhead reports whether a copy never reads what an earlier iteration wrote, which makes it a memmove.
func (r *recogniser) readsAhead(w *write, backwards bool) bool {
	// Another user of the load would see what the memmove has written.
	if w.source.Base() != w.Address.Base() || w.reader.Op == ir.OpLoad && !w.reader.HasOneUse() {
		return false
	}
	pred := ir.SGE
	if backwards {
		pred = ir.SLE
	}
	return r.s.OnEntry(r.loop).Proves(pred, r.s.Sub(w.source, w.Address), r.s.Int(w.Size.Type, 0))
}

// conflictWith returns an instruction of the loop, bar some, that may access a span in a given way; or nil.
// The span is what owner sweeps: a load or store, or else a call through its argument arg.
func (r *recogniser) conflictWith(span access.Bytes, owner *ir.Value, arg int, how ir.Access, except []*ir.Value) *ir.Value {
	aa := r.f.Alias()
	var one alias.Location
	if owner.Op == ir.OpCall {
		one = alias.OfArg(owner, arg)
	} else {
		one = alias.Of(owner)
	}
	all := aa.InAnyIteration(&one, r.loop)
	if how == ir.ReadWrite {
		all = all.Untyped() // the write moves up, past accesses of whatever type the memory had before
	}
	for v := range r.loop.Instrs() {
		if v.Access()&how == 0 || slices.Contains(except, v) || aa.Access(v, &all)&how == 0 {
			continue
		}
		// Addresses can clear it only if they tell all: an atomic orders other memory too, and a memcpy also reads.
		bytes, ok := access.BytesOf(r.s, v)
		doesMore := v.Op != ir.OpCall && !v.IsSimple() || how == ir.ReadWrite && v.Intrinsic().IsMemTransfer()
		if !ok || doesMore || !access.Apart(r.s, span, bytes, v) {
			return v
		}
	}
	return nil
}

func (r *recogniser) emit(w *write, id ir.Intrinsic, to, from access.Bytes) *why.Reason {
	x, at, m := r.expander(), r.entry(), r.f.Module()
	if !x.CanExpand(to.Address, at) || !x.CanExpand(to.Size, at) || w.fill == nil && !x.CanExpand(from.Address, at) {
		return why.Because("CannotExpand", w.instrs[0], "the span that %v sweeps cannot be computed before the loop", w.instrs[0])
	}
	destination, second := x.Expand(to.Address, at), w.fill
	if w.fill == nil {
		second = x.Expand(from.Address, at)
	}
	size, b := x.Expand(to.Size, at), ir.Before(at)
	b.Loc = w.instrs[0].Loc
	// The span starts at the address of the first or the last iteration, and so has its alignment.
	call := b.Intrinsic(id, destination, second, size, m.Bool().Bool(false))
	call.SetArgAlign(0, w.align)
	if w.fill == nil {
		call.SetArgAlign(1, w.sourceAlign)
	}
	for _, v := range w.instrs {
		rewrite.Delete(v)
	}
	x.Keep()
	r.f.Applied(r.loop, "Idiom", "its stores became one %s", id.String()[len("llvm."):])
	r.f.Count("fills and copies formed", 1)
	return nil
}
