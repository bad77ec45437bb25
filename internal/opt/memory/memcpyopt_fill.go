package memory

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/memssa"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

const (
	// maxFillRun bounds the accesses that are considered for one memset.
	maxFillRun = 64
	// A memset beats minFillStores stores, or any two that write minFillBytes.
	minFillStores, minFillBytes = 4, 16
)

// A fill is a store or memset of one byte throughout, at an offset from some base.
type fill struct {
	access     *memssa.Access
	begin, end int64
}

func startsFill(v *ir.Value) bool {
	return v.Op == ir.OpStore && v.Arg(0).IsConst() && filledWith(v) != nil
}

// mergeFills replaces a write of one byte throughout, and those of its neighbours in memory that follow it, by a memset.
func (o *copyOptimiser) mergeFills(first *memssa.Access) bool {
	value := filledWith(first.Instr)
	if value == nil || value.IsUndefOrPoison() {
		return false
	}
	run := adjoining(o.followingFills(first, value), first)
	if len(run) == 0 || !paysAsMemset(run) {
		return false
	}
	lowest, last, end := run[0].access.Instr, first, run[0].end
	for _, f := range run {
		end = max(end, f.end)
		if last.Instr.Precedes(f.access.Instr) {
			last = f.access
		}
	}
	address, align := lowest.Arg(0), lowest.ArgAlign(0)
	if lowest.Op == ir.OpStore {
		address, align = lowest.Address(), lowest.Align()
	}
	if !target.CanAddMemOp(o.f.Func, ir.Memset, address.Type) {
		return false
	}
	m := o.f.Module()
	call := ir.Before(last.Instr).Intrinsic(ir.Memset, address, value, m.Int(64).Int(end-run[0].begin), m.Bool().Zero())
	call.SetArgAlign(0, align)
	replaced := last.Instr
	last.Reassign(call)
	for _, f := range run {
		if f.access != last {
			rewrite.Delete(f.access.Instr)
		}
	}
	rewrite.Delete(replaced)
	return true
}

// followingFills returns a fill and those of the same byte and base after it, up to something that might tell if they were delayed.
func (o *copyOptimiser) followingFills(first *memssa.Access, value *ir.Value) (fills []fill) {
	start := soleWrite(first)
	if start == nil || start.Size <= 0 {
		return nil
	}
	around := start.Part(0, alias.Anywhere)
	around = around.Untagged()
	for a, budget := first, maxFillRun; a != nil && budget > 0; a, budget = a.Next(), budget-1 {
		if a.Instr.Intrinsic() != ir.MemsetInline && filledWith(a.Instr) == value {
			if loc := soleWrite(a); loc != nil && loc.Size > 0 {
				if offset, ok := alias.Distance(start, loc); ok {
					fills = append(fills, fill{a, offset, offset + loc.Size})
					continue
				}
			}
		}
		touchesObject := o.aa.Effect(a.Footprint(), &around, ir.ReadWrite) != ir.NoAccess
		if !a.Instr.FallsThrough() || touchesObject && !o.missesAll(a, fills) {
			break
		}
	}
	return fills
}

// missesAll reports whether a plain load or store touches none of the fills so far.
func (o *copyOptimiser) missesAll(a *memssa.Access, fills []fill) bool {
	return (a.Instr.Op == ir.OpLoad || a.Instr.Op == ir.OpStore) && a.Instr.IsSimple() && len(fills) < 2*minFillStores &&
		!slices.ContainsFunc(fills, func(f fill) bool { return !legal.CanPass(o.aa, soleWrite(f.access), ir.Write, a.Footprint()) })
}

// adjoining returns, by offset, the fills that form one stretch of memory with a given one.
func adjoining(fills []fill, with *memssa.Access) []fill {
	slices.SortStableFunc(fills, func(a, b fill) int { return cmp.Compare(a.begin, b.begin) })
	for len(fills) > 0 {
		n, end := 1, fills[0].end
		for ; n < len(fills) && fills[n].begin <= end; n++ {
			end = max(end, fills[n].end)
		}
		if slices.ContainsFunc(fills[:n], func(f fill) bool { return f.access == with }) {
			return fills[:n]
		}
		fills = fills[n:]
	}
	return nil
}

func paysAsMemset(run []fill) bool {
	first, size := run[0].access.Instr, run[len(run)-1].end-run[0].begin
	if len(run) == 1 {
		return first.Op == ir.OpStore && first.Arg(0).Type.IsAggregate()
	}
	word := int64(max(first.Module().Layout.WidestLegalInt()/8, 1))
	savesStores := len(run) > 2 && int64(len(run)) > size/word+size%word // the back end writes whole words, and then bytes
	return len(run) >= minFillStores || size >= minFillBytes || savesStores ||
		slices.ContainsFunc(run, func(f fill) bool { return f.access.Instr.Op == ir.OpCall })
}

// trimEarlierFill makes a memset, straight before a copy to the same address, fill only what the copy leaves.
//
//	memset(%p, 0, %n)                   memset(%p + %m, 0, max(%n - %m, 0))
//	memcpy(%p, %s, %m)      =>          memcpy(%p, %s, %m)
func (o *copyOptimiser) trimEarlierFill(a *memssa.Access, to, from *alias.Location) {
	earlier := a.Prev()
	if earlier == nil || earlier.Instr.Intrinsic() != ir.Memset || earlier.Instr.IsVolatileIntrinsic() || earlier.Instr.Arg(0) != a.Instr.Arg(0) {
		return
	}
	// A copy may be onto itself, so its source must be known to lie elsewhere.
	memset, filled := earlier.Instr, alias.OfArg(earlier.Instr, 0)
	if o.aa.MayAlias(new(filled.Untyped()), from) {
		return
	}
	b := fold.Before(a.Instr)
	t := memset.Arg(2).Type
	if a.Instr.Arg(2).Type.Bits > t.Bits {
		t = a.Instr.Arg(2).Type
	}
	copied := b.Resize(a.Instr.Arg(2), t, false)
	if rest := b.Intrinsic(ir.USubSat, b.Resize(memset.Arg(2), t, false), copied); !rest.IsZero() {
		start := b.PtrAdd(0, memset.Arg(0), b.Resize(copied, memset.Arg(0).Type.IndexType(), false))
		tail := b.Intrinsic(ir.Memset, start, memset.Arg(1), rest, memset.Arg(3))
		if to.Size > 0 {
			tail.SetArgAlign(0, ir.AlignAt(memset.ArgAlign(0), to.Size))
		}
		earlier.Reassign(tail)
	}
	memset.Erase()
}
