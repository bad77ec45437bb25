package scalar

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// maxAccessGap bounds the instructions between the first and the last of the accesses that become one.
const maxAccessGap = 64

// maxWordBytes bounds the stores that become one.
const maxWordBytes = 8

// placeOfByte returns the address, as an offset from a base, of a byte of the integer that an access moves.
func placeOfByte(access *ir.Value, index int) (base *ir.Value, offset int64) {
	base, offset = access.Address().StripOffsets()
	if access.Module().Layout.BigEndian {
		index = access.AccessType().Bits/8 - 1 - index
	}
	return base, offset + int64(index)
}

// byteOrder returns the lowest of the offsets at which the bytes of an integer lie, and whether they lie in the opposite
// order to the target's. It fails unless they are side by side, and as many as the target moves at once.
func byteOrder(m *ir.Module, offsets []int64) (lowest int64, swapped, ok bool) {
	if len(offsets) < 2 || !m.Layout.IsLegalInt(8*len(offsets)) {
		return 0, false, false
	}
	step := offsets[1] - offsets[0]
	for i, offset := range offsets {
		if offset != offsets[0]+int64(i)*step || step*step != 1 {
			return 0, false, false
		}
	}
	swapped = step < 0 != m.Layout.BigEndian
	return slices.Min(offsets), swapped, !swapped || len(offsets)%2 == 0 // bswap takes no odd number of bytes
}

// undisturbed reports whether a group of accesses could all happen at the place of the last.
func undisturbed(f *pass.Func, group []*ir.Value) (last *ir.Value, ok bool) {
	if slices.ContainsFunc(group, func(v *ir.Value) bool { return v.Block() != group[0].Block() || !v.IsSimple() }) {
		return nil, false
	}
	last = slices.MaxFunc(group, ir.ComparePlaces)
	ok, _ = (&legal.Delay{Alias: f.Alias(), Limit: maxAccessGap}).Allows(group, last)
	return last, ok
}

// alignmentAt returns what a group of accesses says of the alignment at an offset from their base.
func alignmentAt(group []*ir.Value, offset int64) int64 {
	align := int64(1)
	for _, v := range group {
		_, own := v.Address().StripOffsets()
		align = max(align, ir.AlignAt(v.Align(), offset-own))
	}
	return align
}

// joinLoads makes one load of an or of bytes that were loaded side by side.
func joinLoads(f *pass.Func, v *ir.Value) *ir.Value {
	bytes, ok := rewrite.TraceBytes(v)
	shift := slices.IndexFunc(bytes[:], func(b rewrite.Byte) bool { return b.Of != nil })
	if !ok || shift < 0 {
		return nil
	}
	var base *ir.Value
	var offsets []int64
	var loads []*ir.Value
	for i, b := range bytes[shift:] {
		if b.Of == nil {
			continue
		}
		if b.Of.Op != ir.OpLoad || !b.Of.HasOneUse() || i != len(offsets) {
			return nil
		}
		own, offset := placeOfByte(b.Of, b.Index)
		if base != nil && own != base {
			return nil
		}
		base, offsets, loads = own, append(offsets, offset), append(loads, b.Of)
	}
	lowest, swapped, ok := byteOrder(f.Module(), offsets)
	loads = slices.Compact(loads)
	if !ok || len(loads) < 2 {
		return nil
	}
	last, ok := undisturbed(f, loads)
	if !ok {
		return nil
	}
	b := ir.Before(last)
	word := b.Load(f.Module().Int(8*len(offsets)), b.PtrOffset(0, base, lowest), alignmentAt(loads, lowest))
	b = fold.Before(v)
	if swapped {
		word = b.Intrinsic(ir.BSwap, word)
	}
	return b.Shl(b.Resize(word, v.Type, false), v.Type.Int(int64(8*shift)))
}

// storedByte returns the integer that a store of one byte takes it from, and which byte it is.
func storedByte(store *ir.Value) (*ir.Value, int) {
	if store.Op != ir.OpStore || store.Arg(0).Op != ir.OpTrunc || !store.Arg(0).Type.IsInt() || store.Arg(0).Type.Bits != 8 {
		return nil, 0
	}
	x := store.Arg(0).Arg(0)
	if x.Op == ir.OpLShr && x.Arg(1).Op == ir.OpInt && x.Arg(1).Int().Clamp(8*maxWordBytes-1)%8 == 0 {
		return x.Arg(0), x.Arg(1).Int().Clamp(8*maxWordBytes-1) / 8
	}
	return x, 0
}

// joinStores makes one store of those, up to and including last, that write the low bytes of one integer side by side.
func joinStores(f *pass.Func, last *ir.Value) {
	word, _ := storedByte(last)
	if word == nil {
		return
	}
	base, _ := last.Address().StripOffsets()
	var stores [maxWordBytes]*ir.Value
	for v, n := last, 0; v != nil && n < maxAccessGap; v, n = v.Prev(), n+1 {
		if of, index := storedByte(v); of == word {
			if own, _ := v.Address().StripOffsets(); own != base || stores[index] != nil {
				break
			}
			stores[index] = v
		}
	}
	var offsets []int64
	for len(offsets) < len(stores) && stores[len(offsets)] != nil {
		_, offset := placeOfByte(stores[len(offsets)], 0)
		offsets = append(offsets, offset)
	}
	group := stores[:len(offsets)]
	lowest, swapped, ok := byteOrder(f.Module(), offsets)
	if !ok {
		return
	}
	last, ok = undisturbed(f, group)
	if !ok {
		return
	}
	b := ir.Before(last)
	word = b.Resize(word, f.Module().Int(8*len(group)), false)
	if swapped {
		word = b.Intrinsic(ir.BSwap, word)
	}
	b.Store(word, b.PtrOffset(0, base, lowest), alignmentAt(group, lowest))
	for _, store := range group {
		rewrite.Delete(store)
	}
	f.Count("idioms", 1)
}
