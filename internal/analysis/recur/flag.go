package recur

import "github.com/gyre/gyre/internal/ir"

// A Flag is a phi that holds a truth value, which a trip may turn one way but never back.
//
//	ok = ok && a[i] > 0        found = a[i] == k || found
//
// It ends as Settled if any trip passes the guard, and otherwise as the truth of its start.
type Flag struct {
	Phi     *ir.Value // an i1, or an integer that is only ever compared with zero
	Settled bool
	Guard   *Guard
}

// FindFlag returns the flag that a phi is, or nil. It does not look at what else uses its truth.
func (body Body) FindFlag(phi *ir.Value) *Flag {
	// The rows' outcomes stand for the flag's value here.
	const set, unset = greater, less
	t, next := body.newTables(body.InfluenceOf(phi)), body.next(phi)
	switch test := phi.OnlyUser(); {
	case phi.Type.IsBool():
		t.conditions[phi] = rowsOf(set)
	case next.Op != ir.OpZExt || !next.Arg(0).Type.IsBool() || !phi.HasOneUse() || test.Op != ir.OpICmp || !test.Arg(1).IsZero():
		return nil
	case test.Pred() == ir.NE:
		t.conditions[test], next = rowsOf(set), next.Arg(0)
	case test.Pred() == ir.EQ:
		t.conditions[test], next = rowsOf(unset), next.Arg(0)
	default:
		return nil
	}
	switch rows := t.holds(next); {
	case t.failed:
	case rows.when(unset) == 0:
		return &Flag{phi, false, t.guard(^rows.when(set), 0)}
	case ^rows.when(set) == 0:
		return &Flag{phi, true, t.guard(rows.when(unset), 0)}
	}
	return nil
}

// FloatExtreme returns the minnum or maxnum by which each trip updates a phi, and the other operand; or a nil term.
// It is associative among terms that are neither NaNs nor zeros of both signs.
func (body Body) FloatExtreme(phi *ir.Value) (op Operation, term *ir.Value) {
	next := body.next(phi)
	op = OperationOf(next)
	if !CanReduce(phi.Type) || !op.Intrinsic.IsFloatMinMax() || !next.HasArg(phi) {
		return op, nil
	}
	term = next.Arg(0)
	if term == phi {
		term = next.Arg(1)
	}
	if body.InfluenceOf(phi).Has(term) {
		return op, nil
	}
	return op, term
}
