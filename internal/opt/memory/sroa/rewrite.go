package sroa

import (
	"slices"
	"strconv"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/reinterpret"
)

// rewrite replaces the object in hand by its partitions.
func (s *splitter) rewrite() {
	s.describeUnread()
	for i := range s.parts {
		s.allocate(&s.parts[i])
	}
	for i := range s.slices {
		access := &s.slices[i]
		switch parts := s.partsOf(access); {
		case len(parts) == 1 && parts[0].takesAsIs(access):
			parts[0].redirect(access)
		case access.user.Op == ir.OpLoad:
			rewriteLoad(access, parts)
		case access.user.Op == ir.OpStore:
			rewriteStore(access, parts)
		default:
			s.rewriteMemOp(access, parts)
		}
	}
	for _, v := range slices.Concat(s.idle, s.markers) {
		if v.Op == ir.OpLoad {
			v.ReplaceUses(v.Type.Undef())
		}
		if !v.IsErased() {
			v.Erase()
		}
	}
	for _, p := range slices.Backward(s.pointers[1:]) {
		p.value.Erase()
	}
	s.splitDeclares()
	s.alloca.Erase()
}

// allocate makes a partition's variable, with the lifetime of the whole.
func (s *splitter) allocate(p *partition) {
	if p.isUnneeded() {
		return
	}
	t := p.register
	if t == nil {
		t = s.f.Module().Int(8).Array(int(p.size()))
	}
	p.alloca = s.newAlloca(t, ir.AlignAt(s.alloca.Align(), p.begin))
	if s.alloca.Name() != "" {
		p.alloca.NameAfter(s.alloca, "."+strconv.FormatInt(p.begin, 10))
	}
	for _, marker := range s.markers {
		// A register only needs to know where its old value stops mattering.
		if marker.Arg(0) == s.alloca && (p.register == nil || marker.Intrinsic() == ir.LifetimeStart && marker.Block() != s.alloca.Block()) {
			twin := s.f.Clone(marker, nil, nil)
			twin.SetArg(0, p.alloca)
			ir.Before(marker).Insert(twin)
		}
	}
	if p.register != nil {
		s.queued.Add(p.alloca.ID())
		s.ready = append(s.ready, p.alloca)
		return
	}
	s.deferIfUntyped(p, p.alloca)
	if s.varying {
		s.stuck = append(s.stuck, p.alloca)
	}
}

// takesAsIs reports whether an access that lies in the partition needs nothing but a new address.
func (p *partition) takesAsIs(access *slice) bool {
	return p.alloca != nil && (p.register == nil || access.isTyped() && access.user.AccessType() == p.register)
}

func (p *partition) redirect(access *slice) {
	user := access.user
	if user.Op == ir.OpPhi || user.Op == ir.OpSelect {
		p.redirectMerge(access)
		return
	}
	user.SetArg(access.operand, p.address(ir.Before(user), access.begin, user.Arg(access.operand).Type))
	if access.isTyped() {
		user.SetAlign(p.alignAt(access.begin))
	} else {
		user.SetArgAlign(access.operand, p.alignAt(access.begin))
	}
}

func (p *partition) redirectMerge(access *slice) {
	merge, old := access.user, access.user.Arg(access.operand)
	address := p.address(ir.After(p.alloca), access.begin, old.Type)
	merge.SetArg(access.operand, address)
	if merge.Op == ir.OpPhi {
		merge.SetArgFrom(merge.Incoming(access.operand), address)
	}
	accesses, _ := accessesThrough(merge)
	for _, v := range accesses {
		v.SetAlign(min(v.Align(), p.alignAt(access.begin)))
	}
}

// address returns a pointer of type t to an offset of the original object.
func (p *partition) address(b ir.Builder, offset int64, t *ir.Type) *ir.Value {
	if p.register != nil {
		return p.alloca
	}
	return b.Cast(ir.OpAddrSpaceCast, b.PtrOffset(ir.InBounds, p.alloca, offset-p.begin), t)
}

func (p *partition) alignAt(offset int64) int64 { return ir.AlignAt(p.alloca.Align(), offset-p.begin) }

// pieceType returns the type in which some bytes of the partition are best moved.
func (p *partition) pieceType(m *ir.Module, size int64) *ir.Type {
	switch t := p.register; {
	case t != nil && size == p.size():
		return t
	case t != nil && t.IsVector() && size == t.Elem.StoreSize():
		return t.Elem
	case t != nil && t.IsVector():
		return t.Elem.Vector(int(size / t.Elem.StoreSize()))
	}
	return reinterpret.IntOfSize(m, size)
}

func (p *partition) load(b ir.Builder, offset int64, t *ir.Type) *ir.Value {
	switch {
	case p.alloca == nil:
		return t.Undef()
	case p.register == nil:
		return b.Load(t, p.address(b, offset, p.alloca.Type), p.alignAt(offset))
	}
	return reinterpret.Extract(b, b.Load(p.register, p.alloca, p.alloca.Align()), offset-p.begin, t)
}

func (p *partition) store(b ir.Builder, offset int64, v *ir.Value) {
	switch {
	case p.register == nil:
	case v.Type.StoreSize() == p.size():
		v, offset = reinterpret.As(b, v, p.register), p.begin
	default:
		v, offset = reinterpret.Insert(b, b.Load(p.register, p.alloca, p.alloca.Align()), v, offset-p.begin), p.begin
	}
	b.Store(v, p.address(b, offset, p.alloca.Type), p.alignAt(offset))
}

func rewriteLoad(access *slice, parts []partition) {
	load, b := access.user, fold.Before(access.user)
	if len(parts) == 1 {
		load.Replace(parts[0].load(b, access.begin, load.Type))
		return
	}
	m := load.Module()
	whole := reinterpret.IntOfSize(m, access.end-access.begin)
	sum := whole.Undef()
	for i := range parts {
		if parts[i].alloca == nil {
			continue // undefined bytes may as well be zero
		}
		begin, end := parts[i].overlap(access)
		piece := reinterpret.Position(b, parts[i].load(b, begin, reinterpret.IntOfSize(m, end-begin)), begin-access.begin, whole)
		if sum.Op == ir.OpUndef {
			sum = piece
		} else {
			sum = b.Binary(ir.OpOr, ir.Disjoint, sum, piece)
		}
	}
	load.Replace(reinterpret.As(b, sum, load.Type))
}

func rewriteStore(access *slice, parts []partition) {
	store, b := access.user, fold.Before(access.user)
	for i := range parts {
		p := &parts[i]
		if p.alloca == nil {
			continue
		}
		begin, end := p.overlap(access)
		piece := store.Arg(0)
		if len(parts) > 1 {
			piece = reinterpret.Extract(b, piece, begin-access.begin, p.pieceType(store.Module(), end-begin))
		}
		p.store(b, begin, piece)
	}
	store.Erase()
}

func (s *splitter) rewriteMemOp(access *slice, parts []partition) {
	call, b := access.user, fold.Before(access.user)
	isCopy := call.Intrinsic().IsMemTransfer()
	for i := range parts {
		p := &parts[i]
		begin, end := p.overlap(access)
		switch {
		case p.alloca == nil && isCopy && !access.writes:
			copyUndefined(access, begin, end)
		case p.alloca == nil:
		case p.register == nil:
			narrowMemOp(access, p)
		case isCopy:
			copyPiece(access, p)
		default:
			p.store(b, begin, reinterpret.Repeat(b, call.Arg(1), p.pieceType(call.Module(), end-begin)))
		}
	}
	if isCopy {
		s.revisit(call.Arg(1 - access.operand))
	}
	call.Erase()
}

// otherSide returns the address and alignment that an offset of the object is copied from or to.
func otherSide(access *slice, offset int64) (address *ir.Value, align int64) {
	call, operand := access.user, 1-access.operand
	offset, align = offset-access.begin, call.ArgAlign(operand)
	return fold.Before(call).PtrOffset(ir.InBounds|ir.NUW, call.Arg(operand), offset), ir.AlignAt(align, offset)
}

// copyUndefined does the part of a memcpy that reads bytes which nothing has written.
func copyUndefined(access *slice, begin, end int64) {
	call := access.user
	if legal.CanOmitUndefinedCopy(call, begin-access.begin, end-begin) {
		return
	}
	address, align := otherSide(access, begin)
	b, bytes := fold.Before(call), call.Module().Int(8)
	if end-begin <= maxWidened {
		annotation.CopyToPart(b.Store(reinterpret.IntOfSize(bytes.Module, end-begin).Undef(), address, align), call)
		return
	}
	fill := b.Intrinsic(ir.Memset, address, bytes.Undef(), call.Arg(2).Type.Int(end-begin), call.Arg(3))
	annotation.CopyToPart(fill, call).SetArgAlign(0, align)
}

// copyPiece does the part of a memcpy that concerns a register.
func copyPiece(access *slice, p *partition) {
	call, b := access.user, fold.Before(access.user)
	begin, end := p.overlap(access)
	t := p.pieceType(call.Module(), end-begin)
	address, align := otherSide(access, begin)
	var other *ir.Value
	if access.writes {
		other = b.Load(t, address, align)
		p.store(b, begin, other)
	} else {
		other = b.Store(p.load(b, begin, t), address, align)
	}
	if call.Attachments() != nil {
		annotation.CopyToPart(other, call).SetMeta(ir.MetaTBAA, annotation.TagOfPart(call, begin-access.begin, end-begin))
	}
}

// narrowMemOp does the part of a memcpy or memset that concerns a partition that stays in memory.
func narrowMemOp(access *slice, p *partition) {
	call := access.user
	begin, end := p.overlap(access)
	twin := call.Func().Clone(call, nil, nil)
	twin.SetSiteAttrs(ir.Attrs{})
	twin.SetMeta(ir.MetaTBAAStruct, nil)
	twin.SetArg(2, call.Arg(2).Type.Int(end-begin))
	if call.Intrinsic().IsMemTransfer() {
		address, align := otherSide(access, begin)
		twin.SetArg(1-access.operand, address)
		twin.SetArgAlign(1-access.operand, align)
	}
	ir.Before(call).Insert(twin)
	p.redirect(&slice{begin: begin, user: twin, operand: access.operand})
}
