package lsr

import (
	"slices"
	"strconv"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// A debugRecord is a variable's value in the loop, as it was before the rewrite.
type debugRecord struct {
	*ir.Record
	value    *ir.Value
	rec      *scev.Expr
	fragment []string
}

func (r *reducer) debugRecords() (records []debugRecord) {
	if !r.HasRecords() {
		return nil
	}
	for v := range r.loop.Instrs() {
		for _, record := range v.Records() {
			if record.Kind != ir.DbgValue || record.ArgList || len(record.Values) != 1 || r.counted[record.Values[0]] == nil {
				continue
			}
			if computation, fragment := record.Expr.Words(); len(computation) == 0 {
				records = append(records, debugRecord{record, record.Values[0], r.counted[record.Values[0]], fragment})
			}
		}
	}
	return records
}

// salvage describes each variable whose value has gone by a DWARF expression over a counter that is left.
func (r *reducer) salvage(records []debugRecord) {
	const maxCounters = 8
	var counters []*ir.Value
	for phi := range r.loop.Header.Phis() {
		if len(records) > 0 && len(counters) < maxCounters && scev.Describes(phi.Type) {
			counters = append(counters, phi)
		}
	}
	for _, record := range records {
		if !record.value.IsErased() || record.Before() == nil {
			continue
		}
		for _, phi := range counters {
			d := dwarf{reducer: r}
			if counter := r.s.Of(phi); counter.IsAffine(r.loop) && d.recurrence(record.rec, counter, phi) {
				record.ArgList = true
				record.SetValues(d.args...)
				record.Expr = r.Module().Expression(slices.Concat(d.words, []string{"DW_OP_stack_value"}, record.fragment)...)
				break
			}
		}
	}
}

// A dwarf builds an expression for a debugger's stack machine, whose arithmetic wraps at the size of an address.
type dwarf struct {
	*reducer
	words []string
	args  []*ir.Value
}

func (d *dwarf) emit(words ...string) bool {
	d.words = append(d.words, words...)
	return true
}

func (d *dwarf) constant(n int64) bool {
	return d.emit("DW_OP_consts", strconv.FormatUint(uint64(n), 10))
}

func (d *dwarf) value(v *ir.Value) bool {
	if !slices.Contains(d.args, v) {
		d.args = append(d.args, v)
	}
	return !v.IsErased() && d.emit("DW_OP_LLVM_arg", strconv.Itoa(slices.Index(d.args, v)))
}

// recurrence writes rec's start, plus how far the counter has come, scaled from the counter's step to rec's.
func (d *dwarf) recurrence(rec, counter *scev.Expr, phi *ir.Value) bool {
	if !d.value(phi) || !d.apply("DW_OP_minus", counter.Start()) {
		return false
	}
	if scale, ok := d.ratio(rec, counter); ok {
		return d.apply("DW_OP_mul", d.s.Int(rec.Type, scale)) && d.apply("DW_OP_plus", rec.Start())
	}
	// Dividing needs the distance itself, and not only its low bits.
	return counter.Step().IsConst() && d.distanceIsExact(counter) &&
		d.apply("DW_OP_div", counter.Step()) && d.apply("DW_OP_mul", rec.Step()) && d.apply("DW_OP_plus", rec.Start())
}

// apply writes an operation with an invariant, unless that would do nothing.
func (d *dwarf) apply(op string, e *scev.Expr) bool {
	idle := e.IsZero()
	if op == "DW_OP_mul" || op == "DW_OP_div" {
		idle = e.IsOne()
	}
	return idle || d.invariant(e) && d.emit(op)
}

// distanceIsExact reports whether a counter less its start is right in a word of the stack, which a narrower counter's need not be.
func (d *dwarf) distanceIsExact(counter *scev.Expr) bool {
	isLeaf := counter.Start().IsConst() || counter.Start().Kind == scev.Unknown
	return counter.Width() == d.Module().Ptr(0).IndexBits() || isLeaf && d.s.Range(counter).IsNonNegative() && d.s.NoWrap(counter) != 0
}

// invariant writes an expression. Only as many low bits of the result are right as the expression has.
func (d *dwarf) invariant(e *scev.Expr) bool {
	fold := func(op string) bool {
		for i, operand := range e.Ops {
			if !d.invariant(operand) {
				return false
			}
			if i > 0 {
				d.emit(op)
			}
		}
		return true
	}
	switch e.Kind {
	case scev.Const:
		return d.constant(e.Int.Int64())
	case scev.Unknown:
		return d.value(e.Value)
	case scev.Add:
		return fold("DW_OP_plus")
	case scev.Mul:
		return fold("DW_OP_mul")
	case scev.PtrToInt, scev.Trunc:
		return d.invariant(e.Ops[0])
	case scev.ZExt, scev.SExt:
		spare, back := int64(d.Module().Ptr(0).IndexBits()-e.Ops[0].Width()), "DW_OP_shr"
		if e.Kind == scev.SExt {
			back = "DW_OP_shra"
		}
		return spare > 0 && d.invariant(e.Ops[0]) && d.constant(spare) && d.emit("DW_OP_shl") && d.constant(spare) && d.emit(back)
	}
	// Anything else will do if an instruction before the loop holds it.
	holder := d.s.Holder(e)
	return holder != nil && holder.Block() != nil && d.Dom().Available(holder, d.entering) && d.value(holder)
}
