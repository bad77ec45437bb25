package recur

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/ir"
)

// A selection may be written with branches, selects, minima and maxima, in any mixture. All are read alike, as truth tables.
// A row is one way for the candidate to compare with the best so far, and one value for each atom: a condition that does not depend on the best.

// An outcome is how the candidate compares with the best so far.
type outcome uint

const (
	less outcome = iota
	equal
	greater
	unordered
)

const (
	maxAtoms = 4
	atomRows = 1 << maxAtoms // the rows of one outcome
)

// A table has a bit for each row.
type table uint64

const everyRow = ^table(0)

// atomTables has the rows in which each atom holds.
var atomTables = [maxAtoms]table{0xAAAA_AAAA_AAAA_AAAA, 0xCCCC_CCCC_CCCC_CCCC, 0xF0F0_F0F0_F0F0_F0F0, 0xFF00_FF00_FF00_FF00}

func rowsOf(o outcome) table { return (1<<atomRows - 1) << (o * atomRows) }

// when returns an outcome's part of a table.
func (t table) when(o outcome) uint16 { return uint16(t >> (o * atomRows)) }

func rowsIf(holds bool, rows table) table {
	if holds {
		return rows
	}
	return 0
}

func choose(cond, ifTrue, ifFalse table) table { return cond&ifTrue | ^cond&ifFalse }

// accepted returns the rows in which "candidate p best" holds.
func accepted(p ir.Pred) table {
	return rowsIf(p.Accepts(-1), rowsOf(less)) | rowsIf(p.Accepts(0), rowsOf(equal)) | rowsIf(p.Accepts(1), rowsOf(greater)) |
		rowsIf(p.HoldsIfUnordered(), rowsOf(unordered))
}

// A Guard is a decision tree. At a leaf Cond is nil.
// The conditions may be poison on a trip that does not come to them, and then either way gives the same answer.
type Guard struct {
	Cond       *ir.Value
	Then, Else *Guard
	Holds      bool // at a leaf
}

// Conditions returns the values that a guard tests.
func (g *Guard) Conditions() []*ir.Value {
	if g.Cond == nil {
		return nil
	}
	return slices.Concat([]*ir.Value{g.Cond}, g.Then.Conditions(), g.Else.Conditions())
}

// An update is how a phi's next value comes about: as the phi again, or as one other value.
type update struct {
	phi, next, value *ir.Value
	// choices has the values that are one of those two, each with the rows in which it is the other, once that is known.
	choices map[*ir.Value]*table
}

// tables reads the updates of one contest.
type tables struct {
	body  Body
	state Influence // of the phis in question
	key   *update   // of the best so far, if there is one
	rival *Contest

	atoms      []*ir.Value
	conditions map[*ir.Value]table
	reached    map[*ir.Block]table

	signed, unsigned bool // the candidate has been compared so
	askedRival       bool
	failed           bool
}

func (body Body) newTables(state Influence) *tables {
	return &tables{body: body, state: state, conditions: map[*ir.Value]table{}, reached: map[*ir.Block]table{}}
}

// updateOf returns a phi's update, or nil if it has none. With extremes set, a minimum or maximum is a choice too.
func (t *tables) updateOf(phi *ir.Value, extremes bool) *update {
	u := &update{phi: phi, next: t.body.next(phi), choices: map[*ir.Value]*table{phi: new(table)}}
	armsOf := func(v *ir.Value) []*ir.Value {
		if extremes && v.Intrinsic().IsMinMax() {
			return []*ir.Value{v.Arg(0), v.Arg(1)}
		}
		return t.body.Arms(v)
	}
	isChoice := func(v *ir.Value) bool { _, is := u.choices[v]; return is }
	for v := range t.body.Instrs() {
		if slices.ContainsFunc(armsOf(v), isChoice) {
			u.choices[v] = nil
		}
	}
	var seen ir.Set
	var hasOneValue func(v *ir.Value) bool
	hasOneValue = func(v *ir.Value) bool {
		if isChoice(v) {
			return !seen.Add(v.ID()) || ir.All(slices.Values(armsOf(v)), hasOneValue)
		} else if u.value == nil {
			u.value = v
		}
		return u.value == v
	}
	if !isChoice(u.next) || !hasOneValue(u.next) || u.value == nil {
		return nil
	}
	return u
}

func (t *tables) fail() table {
	t.failed = true
	return 0
}

// taken returns the rows in which v is an update's new value, and not its phi.
func (t *tables) taken(u *update, v *ir.Value) table {
	known, isChoice := u.choices[v]
	var rows table
	switch {
	case v == u.value:
		return everyRow
	case !isChoice:
		return t.fail()
	case known != nil:
		return *known
	case v.Op == ir.OpSelect:
		rows = choose(t.holds(v.Arg(0)), t.taken(u, v.Arg(1)), t.taken(u, v.Arg(2)))
	case v.Op == ir.OpPhi:
		rows = t.merged(v, func(arm *ir.Value) table { return t.taken(u, arm) })
	default:
		rows = choose(t.compare(v.Intrinsic().MinMaxPred(), v.Arg(0), v.Arg(1)), t.taken(u, v.Arg(0)), t.taken(u, v.Arg(1)))
	}
	u.choices[v] = &rows
	return rows
}

// merged returns a phi's table from those of its arms.
func (t *tables) merged(phi *ir.Value, of func(arm *ir.Value) table) (rows table) {
	for i, arm := range phi.Args() {
		rows |= t.crosses(phi.Incoming(i), phi.Block()) & of(arm)
	}
	return rows
}

// crosses returns the rows in which a trip takes an edge.
func (t *tables) crosses(from, to *ir.Block) table {
	rows, known := t.reached[from]
	if t.body.Always.Has(from.ID()) {
		rows = everyRow
	} else if !known {
		for _, pred := range from.Preds() {
			rows |= t.crosses(pred, from)
		}
		t.reached[from] = rows
	}
	switch term := from.Term(); {
	case !t.body.branchesWithin(from):
		return rows
	case term.Op != ir.OpCondBr:
		return t.fail()
	case term.Succ(0) == to:
		return rows & t.holds(term.Arg(0))
	default:
		return rows &^ t.holds(term.Arg(0))
	}
}

// holds returns the rows in which a condition is true.
func (t *tables) holds(cond *ir.Value) table {
	rows, known := t.conditions[cond]
	if known {
		return rows
	}
	switch {
	case cond.Op == ir.OpInt:
		rows = rowsIf(cond.IsOne(), everyRow)
	case !t.state.Has(cond):
		rows = t.atom(cond)
	case cond.Op == ir.OpSelect:
		rows = choose(t.holds(cond.Arg(0)), t.holds(cond.Arg(1)), t.holds(cond.Arg(2)))
	case cond.Op == ir.OpAnd:
		rows = t.holds(cond.Arg(0)) & t.holds(cond.Arg(1))
	case cond.Op == ir.OpOr:
		rows = t.holds(cond.Arg(0)) | t.holds(cond.Arg(1))
	case guards.Not(cond) != nil:
		rows = ^t.holds(guards.Not(cond))
	case cond.Op == ir.OpPhi && cond.Block() != t.body.Header:
		rows = t.merged(cond, t.holds)
	case cond.Op.IsCompare() && t.key != nil:
		rows = t.comparison(cond)
	default:
		rows = t.fail()
	}
	t.conditions[cond] = rows
	return rows
}

func (t *tables) atom(cond *ir.Value) table {
	if !slices.Contains(t.atoms, cond) {
		t.atoms = append(t.atoms, cond)
	}
	if i := slices.Index(t.atoms, cond); i < maxAtoms {
		return atomTables[i]
	}
	return t.fail()
}

func (t *tables) comparison(cmp *ir.Value) table {
	p, x, y := cmp.Pred(), cmp.Arg(0), cmp.Arg(1)
	if y == t.key.value {
		p, x, y = p.Swapped(), y, x
	}
	if t.rival == nil || x != t.key.value || y != t.rival.Best {
		return t.compare(p, x, y)
	}
	// The two start together and move apart, so a candidate that beats this one is beyond the other too.
	// Of the other rows nothing is known, so they get an atom; the guard comes from none of them.
	t.askedRival, t.signed, t.unsigned = true, t.signed || p.IsSigned(), t.unsigned || p.IsUnsigned()
	beyond := rowsOf(less)
	if t.rival.Pred.Accepts(-1) {
		beyond = rowsOf(greater)
	}
	return choose(beyond, accepted(p), t.atom(cmp))
}

// compare returns the rows in which "x p y" holds, where each is the candidate or the best so far.
func (t *tables) compare(p ir.Pred, x, y *ir.Value) table {
	t.signed, t.unsigned = t.signed || p.IsSigned(), t.unsigned || p.IsUnsigned()
	xIsNew, yIsNew := t.taken(t.key, x), t.taken(t.key, y)
	same := ^(xIsNew ^ yIsNew)
	if p.IsFloat() && same != 0 {
		return t.fail() // the rows do not say which of the two is a NaN
	}
	return choose(same, rowsIf(p.Accepts(0), everyRow), choose(xIsNew, accepted(p), accepted(p.Swapped())))
}

// guard returns the decision tree for one outcome's rows, which depend on no atom before the given one.
func (t *tables) guard(rows uint16, atom int) *Guard {
	if rows == 0 || ^rows == 0 {
		return &Guard{Holds: rows != 0}
	}
	holds, distance := uint16(atomTables[atom]), 1<<atom
	ifTrue, ifFalse := rows&holds|rows&holds>>distance, rows&^holds|rows&^holds<<distance
	if ifTrue == ifFalse {
		return t.guard(rows, atom+1)
	}
	return &Guard{Cond: t.atoms[atom], Then: t.guard(ifTrue, atom+1), Else: t.guard(ifFalse, atom+1)}
}
