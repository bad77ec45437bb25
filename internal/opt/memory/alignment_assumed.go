package memory

import (
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// AlignmentFromAssumptions raises the alignment of the accesses whose distance from an assumed alignment is known.
//
//	call @llvm.assume(i1 true) ["align"(%a, i64 32)]
//	load {%a,+,64}, align 4                            =>   load {%a,+,64}, align 32
//
// It is legal where the assumption has been made by the time of the access.
var AlignmentFromAssumptions = &pass.Pass{
	Name:       "alignment-from-assumptions",
	Summary:    "raise alignments by what llvm.assume says of their base",
	Idempotent: true,
	Func:       alignFromAssumptions,
}

// maxDerived bounds the pointers that are followed from one assumption.
const maxDerived = 1024

// An alignment says that base - offset is a multiple of something, once an assume has run.
type alignment struct {
	assume, base, offset *ir.Value
	multiple             int64
}

func alignFromAssumptions(f *pass.Func) {
	if f.Module().Lookup("llvm.assume") == nil {
		return
	}
	for v := range f.Instrs() {
		if v.Intrinsic() != ir.Assume {
			continue
		}
		first := v.NumCallArgs()
		for _, bundle := range v.Site().Bundles {
			if bundle.Tag == "align" && bundle.NumArgs >= 2 && v.Arg(first+1).Op == ir.OpInt && v.Arg(first+1).Int().IsPowerOfTwo() {
				a := alignment{assume: v, base: v.Arg(first), multiple: int64(v.Arg(first + 1).Int().Clamp(pointers.MaxAlign))}
				if bundle.NumArgs > 2 {
					a.offset = v.Arg(first + 2)
				}
				a.spread(f)
			}
			first += bundle.NumArgs
		}
	}
}

// spread visits the accesses through the base, and through the pointers computed from it.
func (a alignment) spread(f *pass.Func) {
	if !a.base.Type.IsPtr() || a.offset != nil && !a.offset.Type.IsInt() {
		return
	}
	seen := map[*ir.Value]bool{a.base: true}
	for work := []*ir.Value{a.base}; len(work) > 0 && len(seen) < maxDerived; work = work[1:] {
		for use := range work[0].Uses() {
			switch user := use.User(); {
			case (user.Op == ir.OpGEP || user.Op == ir.OpPhi) && user.Type.IsPtr() && !seen[user]:
				seen[user], work = true, append(work, user)
			case user.Address() == use.Value() || user.Intrinsic().IsMemOp() && use.Index() < 2:
				if f.Dom().Available(a.assume, user) {
					raise(f, use, a.of(f, use.Value()))
				}
			}
		}
	}
}

// of returns the alignment of a pointer: that of the base, as far as their distance is a multiple of it.
func (a alignment) of(f *pass.Func, p *ir.Value) int64 {
	s := f.SCEV()
	if s.Of(p).Base() != s.Of(a.base).Base() {
		return 1
	}
	distance := s.Sub(s.Of(p), s.Of(a.base))
	if a.offset != nil {
		distance = s.Add(distance, s.Resize(s.Of(a.offset), distance.Type, true))
	}
	return min(a.multiple, 1<<min(s.TrailingZeros(distance), pointers.MaxAlignBits))
}

func raise(f *pass.Func, use *ir.Use, align int64) {
	v, i, m := use.User(), use.Index(), f.Module()
	switch {
	case v.Op != ir.OpCall && align > v.Align():
		v.SetAlign(align)
	case v.Op == ir.OpCall && align > v.ArgAlign(i):
		attrs := v.Site().Attrs
		v.SetSiteAttrs(attrs.WithParam(i, m.WithAttrs(attrs.Param(i), ir.Attr{Kind: ir.Align, Int: uint64(align)})))
	default:
		return
	}
	f.Count("alignments raised", 1)
}
