package simplifycfg

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

const (
	minTableCases = 3
	minDensity    = 40 // percent of a table's entries that are cases
	maxTableSize  = 4096
)

// A lookup is a switch whose cases do nothing but choose constants for the phis of one block.
type lookup struct {
	term     *ir.Value
	head     *ir.Block // the switch's
	join     *ir.Block
	sources  []*ir.Block // for each successor, the block that the phis take its values from; nil for a default that does more
	least    apint.Int
	size     int  // from the least case to the greatest
	complete bool // the default is unreachable
}

// toValues replaces a switch that only chooses constants by selects, arithmetic or tables.
func (s *simplifier) toValues(term *ir.Value) bool {
	l, ok := lookupOf(term)
	if !ok {
		return false
	}
	if l.toSelects() {
		l.endVariables()
		return true
	}
	cases := term.NumArgs() - 1
	if !s.tables && !s.arithmetic || cases < minTableCases || l.size > maxTableSize || l.size > cases && l.sources[0] == nil && !l.complete {
		return false
	}
	var columns [][]*ir.Value
	for phi := range l.join.Phis() {
		column := l.column(phi)
		_, _, linear := progression(column)
		dense := 100*cases >= minDensity*l.size
		if !linear && (!s.tables || !fitsRegister(column) && (!dense || !fitsTable(column) || !target.CanAddTable(s.f.Func, column))) {
			return false
		}
		columns = append(columns, column)
	}
	l.replace(columns)
	l.endVariables()
	s.f.Count("switches turned into tables", 1)
	return true
}

// endVariables is for when the cases' blocks no longer run.
func (l *lookup) endVariables() {
	rewrite.EndVariables(slices.DeleteFunc(l.sources, func(b *ir.Block) bool { return b == nil || b == l.head }), l.join)
}

func lookupOf(term *ir.Value) (lookup, bool) {
	l := lookup{term: term, head: term.Block(), complete: isUnreachable(term.Succ(0))}
	route := func(succ *ir.Block) (source, join *ir.Block) {
		if succ.Len() == 1 && succ.SingleSucc() != nil {
			return succ, succ.SingleSucc()
		}
		return term.Block(), succ
	}
	if _, l.join = route(term.Succ(1)); !l.join.HasPhis() || term.NumArgs() > maxTableSize {
		return l, false
	}
	for i, succ := range term.Blocks() {
		source, join := route(succ)
		for phi := range l.join.Phis() {
			if join == l.join && !phi.ArgFrom(source).IsConst() {
				join = nil
			}
		}
		if join != l.join {
			if source = nil; i > 0 {
				return l, false
			}
		}
		l.sources = append(l.sources, source)
	}
	cases := term.AppendArgs(nil)[1:]
	bySign := func(x, y *ir.Value) int { return x.Int().SCmp(y.Int()) }
	l.least = slices.MinFunc(cases, bySign).Int()
	l.size = slices.MaxFunc(cases, bySign).Int().Sub(l.least).Clamp(maxTableSize) + 1
	return l, true
}

// toSelects handles one phi and two cases.
func (l *lookup) toSelects() bool {
	term, phi := l.term, l.join.First()
	if term.NumArgs() != 3 || phi.Next().Op == ir.OpPhi || l.sources[0] == nil {
		return false
	}
	at, result := fold.Before(term), phi.ArgFrom(l.sources[0])
	for i := 1; i <= 2; i++ {
		result = at.Select(at.Cmp(ir.EQ, term.Arg(0), term.Arg(i)), phi.ArgFrom(l.sources[i]), result)
	}
	b := term.Block()
	for _, succ := range term.Blocks() {
		succ.RemoveFromPhis(b)
	}
	ir.Before(term).Br(l.join)
	phi.AddIncoming(result, b)
	return true
}

// column returns what a phi takes for each value from the least case to the greatest.
func (l *lookup) column(phi *ir.Value) []*ir.Value {
	filler := phi.Type.Poison()
	if l.sources[0] != nil {
		filler = phi.ArgFrom(l.sources[0])
	}
	column := slices.Repeat([]*ir.Value{filler}, l.size)
	for i := 1; i < l.term.NumArgs(); i++ {
		column[l.term.Arg(i).Int().Sub(l.least).Uint64()] = phi.ArgFrom(l.sources[i])
	}
	return column
}

// progression reports whether entry i of a column is first + i × step. A nil step means that all are alike.
func progression(column []*ir.Value) (first, step *ir.Value, ok bool) {
	first = column[0]
	if !slices.ContainsFunc(column, func(c *ir.Value) bool { return c != first && c.Op != ir.OpPoison }) {
		return first, nil, true
	}
	if first.Op != ir.OpInt || column[1].Op != ir.OpInt {
		return nil, nil, false
	}
	expected, stride := first.Int(), column[1].Int().Sub(first.Int())
	for _, c := range column {
		if c.Op != ir.OpPoison && (c.Op != ir.OpInt || c.Int() != expected) {
			return nil, nil, false
		}
		expected = expected.Add(stride)
	}
	return first, first.Type.Const(stride), true
}

func fitsRegister(column []*ir.Value) bool {
	t := column[0].Type
	return t.IsInt() && len(column)*t.Bits <= t.Module.Layout.WidestLegalInt() &&
		!slices.ContainsFunc(column, func(c *ir.Value) bool { return c.Op != ir.OpInt && !c.IsUndefOrPoison() })
}

// fitsTable reports whether a column's entries are worth loading: each takes at most a register.
func fitsTable(column []*ir.Value) bool {
	t := column[0].Type
	return t.IsInt() && t.Bits <= 64 || t.IsFloat() || t.IsPtr()
}

func (l *lookup) replace(columns [][]*ir.Value) {
	term, b := l.term, l.term.Block()
	x, otherwise := term.Arg(0), term.Succ(0)
	at := fold.Before(term)
	index := at.Add(x, x.Type.Const(l.least.Neg()))
	table := b.NewAfter(".lookup")
	jump := ir.Builder{Block: table, Loc: term.Loc}.Br(l.join)
	for phi := range l.join.Phis() {
		phi.AddIncoming(entry(fold.Before(jump), columns[0], index), table)
		columns = columns[1:]
	}
	for _, succ := range term.Blocks()[1:] {
		succ.RemoveFromPhis(b)
	}
	inside := x.Module().Bool().Bool(true)
	if !l.complete {
		inside = at.Cmp(ir.ULE, index, x.Type.Int(int64(l.size-1)))
	}
	ir.Before(term).CondBr(inside, table, otherwise)
	rewrite.DeleteIfDead(index)
}

// entry makes the cheapest code that gives column[index].
func entry(at ir.Builder, column []*ir.Value, index *ir.Value) *ir.Value {
	t, m := column[0].Type, at.Module()
	if first, step, ok := progression(column); ok && step == nil {
		return first
	} else if ok {
		return at.Add(target.Scale(at, 0, at.Resize(index, t, false), step), first)
	}
	if fitsRegister(column) {
		word := m.Int(max(8, len(column)*t.Bits))
		for !m.Layout.IsLegalInt(word.Bits) && word.Bits < m.Layout.WidestLegalInt() {
			word = m.Int(word.Bits + 1)
		}
		packed := apint.Zero(word.Bits)
		for i, c := range column {
			if c.Op == ir.OpInt {
				packed = packed.Or(c.Int().ZExt(word.Bits).Shl(i * t.Bits))
			}
		}
		return at.Resize(at.LShr(word.Const(packed), target.Scale(at, 0, at.Resize(index, word, false), word.Int(int64(t.Bits)))), t, false)
	}
	f := at.Block.Func
	g := f.NewPrivateVar("switch.table."+f.Name(), t.Array(len(column)).Aggregate(column...))
	g.Align = t.Align()
	return at.Load(t, at.GEP(ir.InBounds|ir.NUW, t, g.Value, at.Resize(index, g.Value.Type.IndexType(), false)), t.Align())
}
