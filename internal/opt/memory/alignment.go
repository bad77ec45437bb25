package memory

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// InferAlignment states on each access the alignment that its address is known to have.
//
//	%a = alloca [4 x i32], align 4                   %a = alloca [4 x i32], align 16
//	load <4 x i32>, ptr %a, align 4        =>        load <4 x i32>, ptr %a, align 16
//
// It is legal because the address has it by construction, or an earlier access would have been undefined. A stack object may always be aligned more.
var InferAlignment = &pass.Pass{
	Name:       "infer-alignment",
	Summary:    "raise the alignment of loads and stores to what is known of their addresses",
	Idempotent: true,
	Func:       inferAlignment,
}

// proof is what an earlier access of a block shows of a pointer.
type proof struct {
	block *ir.Block
	align int64
}

func inferAlignment(f *pass.Func) {
	for v := range f.Instrs() {
		if (v.Op == ir.OpLoad || v.Op == ir.OpStore) && v.AccessType().HasFixedSize() && v.AccessType().PreferredAlign() > v.Align() {
			pointers.RaiseAlignment(v.Address(), v.AccessType().PreferredAlign())
		}
	}
	proofs := pass.Scratch[ir.Table[proof]](f)
	*proofs = (*proofs)[:0]
	for v := range f.Instrs() {
		if v.Op != ir.OpLoad && v.Op != ir.OpStore {
			continue
		}
		base, offset := v.Address().StripOffsets()
		align := max(v.Align(), pointers.Alignment(v.Address()))
		if base.Op == ir.OpIntToPtr || base.Intrinsic() == ir.PtrMask {
			align = max(align, ir.AlignAt(1<<min(facts.Query{}.Bits(base).TrailingZeros(), pointers.MaxAlignBits), offset))
		}
		if base.IsLocal() {
			known := proofs.At(base.ID())
			if known.block != v.Block() {
				*known = proof{v.Block(), 1}
			}
			align = max(align, ir.AlignAt(known.align, offset))
			known.align = max(known.align, ir.AlignAt(align, offset))
		}
		if align > v.Align() {
			v.SetAlign(align)
			f.Count("accesses aligned", 1)
		}
	}
}
