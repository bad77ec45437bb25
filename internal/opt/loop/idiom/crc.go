package idiom

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

const (
	// crcTrips is the bits that one look-up in a table stands for.
	crcTrips   = 8
	maxCRCBody = 32
)

// tabulateCRC replaces eight trips that shift a register and feed bits back into it by one shift and a look-up.
// A register is a phi that is no counter: the CRC, or the data that is shifted into it.
// No pattern is matched: the trips are run on [linear] forms, and the table is read off the result.
// That is Sarwate's method, "Computation of cyclic redundancy checks via table look-up".
func (r *recogniser) tabulateCRC() {
	l, body := r.loop, r.loop.Header
	if l.NumBlocks() != 1 || body.Len() > maxCRCBody || r.f.OptimizesForSize() || r.f.Target.IsDivergent() || !ir.Any(body.Instrs(), isXor) {
		return
	}
	if count := r.s.Backedges(l).Exact; !count.IsConst() || !count.Int.Is(crcTrips-1) || !r.isPure() || !target.CanAddData(r.f.Func) {
		return
	}
	var registers []*ir.Value
	for phi := range body.Phis() {
		if isWord(phi.Type) && !r.s.Of(phi).IsAffine(l) {
			registers = append(registers, phi)
		}
	}
	if len(registers) == 0 || len(registers) > maxRegisters {
		return
	}
	forms := runLinearly(body, registers, crcTrips)
	for result := range l.Exits()[0].Phis() {
		for i, register := range registers {
			form := forms[result.Arg(0)]
			if form == nil || register.Type != result.Type {
				continue
			}
			if value := r.lookUp(form, registers, i); value != nil {
				result.SetArg(0, value)
				r.f.Applied(l, "Idiom", "became a look-up in a CRC table")
				r.f.Count("CRC tables formed", 1)
				break
			}
		}
	}
}

func isXor(v *ir.Value) bool { return v.Op == ir.OpXor }

// lookUp emits a form and returns its value, or else nil. The form must be one register shifted by a byte, xor a function of
// the byte that was shifted out; into which a byte of the other register, the data, may be mixed.
func (r *recogniser) lookUp(form *linear, registers []*ir.Value, which int) *ir.Value {
	t, effects := registers[which].Type, form.effectsOf(which)
	op, low, ok := shiftOf(effects[:t.Bits])
	if !ok {
		return nil
	}
	fedBack, data := effects[low:low+crcTrips], form.effectsOf(1-which)
	matters := func(effect uint64) bool { return effect != 0 }
	dataLow := slices.IndexFunc(data, matters)
	// One table serves both if a byte of the data, and no more of it, acts just as the byte that is shifted out.
	end := dataLow + crcTrips
	dataActsAlike := dataLow < 0 || end <= len(data) && slices.Equal(data[dataLow:end], fedBack) && !slices.ContainsFunc(data[end:], matters)
	if !dataActsAlike || !slices.ContainsFunc(fedBack, matters) {
		return nil
	}

	b := ir.Before(r.entry())
	// A poison register only made the result poison, and must not make an address so.
	start := func(i int) *ir.Value { return b.Freeze(registers[i].ArgFrom(r.loop.Preheader())) }
	byteAt := func(v *ir.Value, low int) *ir.Value {
		return b.Resize(b.LShr(v, v.Type.Int(int64(low))), t.Module.Int(crcTrips), false)
	}
	register := start(which)
	index := byteAt(register, low)
	if dataLow >= 0 {
		index = b.Xor(index, byteAt(start(1-which), dataLow))
	}
	table := r.f.NewPrivateVar("crc.table."+r.f.Name(), tableOf(t, fedBack, form.constant))
	table.Align = t.Align()
	value := b.Load(t, b.GEP(ir.InBounds|ir.NUW, t, table.Value, b.Resize(index, table.Value.Type.IndexType(), false)), t.Align())
	if t.Bits > crcTrips {
		value = b.Xor(value, b.Binary(op, 0, register, t.Int(crcTrips)))
	}
	return value
}

// shiftOf reports whether all but one end byte of a register simply shifts by a byte. op is that shift, and low the first bit of the byte that it loses.
func shiftOf(effects []uint64) (op ir.Op, low int, ok bool) {
	kept := len(effects) - crcTrips
	down, up := kept >= 0, kept >= 0
	for i := range kept {
		down, up = down && effects[i+crcTrips] == 1<<i, up && effects[i] == 1<<(i+crcTrips)
	}
	if down {
		return ir.OpLShr, 0, true
	}
	return ir.OpShl, kept, up
}

func tableOf(t *ir.Type, effects []uint64, constant uint64) *ir.Value {
	entries := make([]*ir.Value, 1<<len(effects))
	for index := range entries {
		entry := constant
		for bit, effect := range effects {
			entry ^= effect * uint64(index>>bit&1)
		}
		entries[index] = t.Const(apint.New(t.Bits, entry))
	}
	return t.Array(len(entries)).Aggregate(entries...)
}
