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
	maxEntryBits  = 64
	minWordBits   = 8 // of a table that is packed into an integer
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

// toValues replaces a switch that only chooses constants by selects, arithmetic or tables:
//
//	switch (x) { case 3: r = 10; break; case 4: r = 20; break; case 5: r = 7; break; default: … }
//	=>  if (x - 3 <=u 2) r = table[x - 3]; else …
func (s *simplifier) toValues(term *ir.Value) bool {
	l, ok := s.lookupOf(term)
	if !ok {
		return false
	}
	if l.toSelects() {
		l.endVariables()
		return true
	}
	cases := term.NumArgs() - 1
	// A value between the cases belongs to the default, so a table must be able to do what that does.
	canFillHoles := l.size == cases || l.sources[0] != nil || l.complete
	if !s.tables && !s.arithmetic || cases < minTableCases || l.size > maxTableSize || !canFillHoles {
		return false
	}
	var columns [][]*ir.Value
	for phi := range l.join.Phis() {
		column := l.column(phi)
		_, _, isProgression := progression(column)
		isDense := 100*cases >= minDensity*l.size
		canLookUp := s.tables && (fitsRegister(column) || isDense && fitsTable(column) && target.CanAddTable(s.f.Func, column))
		if !isProgression && !canLookUp {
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

// loopMeta returns the llvm.loop node for one jump to the join that stands for those of some sources. They are latches if the join is a header.
func (l *lookup) loopMeta(sources []*ir.Block) *ir.Node {
	nodes := make([]*ir.Node, len(sources))
	for i, source := range sources {
		nodes[i] = rewrite.LoopMetaTo(source, l.join)
	}
	return rewrite.JoinLoopMeta(l.term.Module(), nodes...)
}

func (s *simplifier) lookupOf(term *ir.Value) (lookup, bool) {
	// route looks through an empty arm, unless that would jump past the header of a loop.
	route := func(succ *ir.Block) (source, join *ir.Block) {
		if succ.Len() == 1 && succ.SingleSucc() != nil && !s.headers.Has(succ.ID()) {
			return succ, succ.SingleSucc()
		}
		return term.Block(), succ
	}
	l := lookup{term: term, head: term.Block(), complete: isUnreachable(term.Succ(0))}
	_, l.join = route(term.Succ(1))
	if !l.join.HasPhis() || term.NumArgs() > maxTableSize {
		return l, false
	}
	for i, succ := range term.Blocks() {
		source, join := route(succ)
		givesConstants := join == l.join
		for phi := range l.join.Phis() {
			givesConstants = givesConstants && phi.ArgFrom(source).IsConst()
		}
		if !givesConstants && i > 0 {
			return l, false
		} else if !givesConstants {
			source = nil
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
	for _, succ := range term.Blocks() {
		succ.RemoveFromPhis(l.head)
	}
	loop := l.loopMeta(l.sources)
	ir.Before(term).Br(l.join).SetMeta(ir.MetaLoop, loop)
	phi.AddIncoming(result, l.head)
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

// fitsRegister reports whether a column can be packed into one integer, from which a shift takes an entry.
func fitsRegister(column []*ir.Value) bool {
	t := column[0].Type
	return t.IsInt() && len(column)*t.Bits <= t.Module.Layout.WidestLegalInt() &&
		!slices.ContainsFunc(column, func(c *ir.Value) bool { return c.Op != ir.OpInt && !c.IsUndefOrPoison() })
}

// fitsTable reports whether a column's entries are worth loading: each takes at most a register.
func fitsTable(column []*ir.Value) bool {
	t := column[0].Type
	return t.IsInt() && t.Bits <= maxEntryBits || t.IsFloat() || t.IsPtr()
}

func (l *lookup) replace(columns [][]*ir.Value) {
	term, b := l.term, l.term.Block()
	x, otherwise := term.Arg(0), term.Succ(0)
	at := fold.Before(term)
	index := at.Add(x, x.Type.Const(l.least.Neg()))
	table := b.NewAfter(".lookup")
	loop, defaultLoop := l.loopMeta(l.sources[1:]), rewrite.LoopMetaTo(b, otherwise)
	jump := ir.Builder{Block: table, Loc: term.Loc}.Br(l.join)
	jump.SetMeta(ir.MetaLoop, loop)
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
	ir.Before(term).CondBr(inside, table, otherwise).SetMeta(ir.MetaLoop, defaultLoop)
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
		word := m.Int(max(minWordBits, len(column)*t.Bits))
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
