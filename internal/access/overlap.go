package access

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// A Group is accesses that move in step, a constant apart, so that one range of addresses covers them.
type Group struct{ Members []*Access }

// An Overlap is two groups that may share memory.
type Overlap struct {
	A, B   *Group
	Pairs  [][2]*Access // the members that matter, the earlier first
	Wholly bool         // they must be apart altogether, however few trips run as one
}

// canBeChecked reports whether the addresses that two accesses sweep can be compared before the loop.
func canBeChecked(s *scev.Analysis, a, b *Access) bool {
	x, y := a.origin(), b.origin()
	if x == nil || y == nil || x.Type != y.Type || s.PtrToInt(x) == nil {
		return false
	}
	// A table is mostly what it seems to be, so a check against the same array would fail.
	return a.table == nil && b.table == nil || x.Base() != y.Base()
}

// addOverlap leaves two accesses that do not move in step, and so are in different groups, to a run-time check.
func (info *Loop) addOverlap(earlier, later *Access) {
	a, b := info.groupOf(earlier), info.groupOf(later)
	i := slices.IndexFunc(info.Overlaps, func(o Overlap) bool { return o.A == a && o.B == b || o.A == b && o.B == a })
	if i < 0 {
		i, info.Overlaps = len(info.Overlaps), append(info.Overlaps, Overlap{A: a, B: b})
	}
	info.Overlaps[i].Pairs = append(info.Overlaps[i].Pairs, [2]*Access{earlier, later})
}

// groupOf returns an access's group, which it joins or starts if it has none.
func (info *Loop) groupOf(a *Access) *Group {
	for i := 0; i < len(info.Groups) && a.group == nil; i++ {
		g := info.Groups[i]
		if offset, inStep := info.Distance(g.Members[0], a); inStep {
			g.Members, a.group, a.offset = append(g.Members, a), g, offset
		}
	}
	if a.group == nil {
		a.group = &Group{Members: []*Access{a}}
		info.Groups = append(info.Groups, a.group)
	}
	return a.group
}

// Check returns an i1, invariant in the loop, that is true only if the given overlaps do no harm and the
// assumptions hold; or nil if the loop has no bound to check against.
//
// With a width of [Unlimited], the groups must be wholly apart. With a smaller one, it
// is enough that none comes to touch what a later access touched fewer trips before.
func (info *Loop) Check(overlaps []Overlap, width int) *scev.Expr {
	s := info.s
	all := s.Bool(true)
	for _, o := range overlaps {
		safe := info.farEnough(o, width)
		if safe == nil {
			if info.SCEV.Backedges().Max == nil {
				return nil
			}
			aLow, aHigh := info.bounds(o.A)
			bLow, bHigh := info.bounds(o.B)
			safe = s.Apply(scev.Or, s.Cmp(ir.ULE, aHigh, bLow), s.Cmp(ir.ULE, bHigh, aLow))
		}
		all = s.Apply(scev.And, all, safe)
	}
	assumed := info.SCEV.Check()
	if assumed == nil {
		return nil
	}
	return s.OnEntry(info.Loop).Simplify(s.LogicalAnd(assumed, all))
}

// MustOverlap reports whether the ranges of two groups in one array are sure to meet when the loop repeats, as those of a[i] and a[n-i] are.
// [Loop.Check] then cannot pass for that width. It does not look for a proof in two arrays.
func (info *Loop) MustOverlap(o Overlap, width int) bool {
	s, a, b, backedges := info.s, o.A.Members[0], o.B.Members[0], info.SCEV.Backedges().Max
	if a.Step == nil || b.Step == nil || backedges == nil || a.Start.Base() != b.Start.Base() || info.farEnough(o, width) != nil {
		return false
	}
	entry := s.OnEntry(info.Loop)
	// ends returns the offsets of the first and the last access, and of those next to them.
	ends := func(m *Access) []*scev.Expr {
		first := entry.Simplify(s.Offset(m.Start))
		last := entry.Simplify(s.Add(first, s.Mul(m.Step, entry.Resize(backedges, m.Step.Type, false))))
		return []*scev.Expr{first, last, s.Add(first, m.Step), s.Sub(last, m.Step)}
	}
	for _, x := range o.A.Members {
		for _, y := range o.B.Members {
			ours, theirs := ends(x), ends(y)
			if slices.ContainsFunc(ours, func(e *scev.Expr) bool { return slices.Contains(theirs, e) }) || info.passes(x, theirs[0]) || info.passes(y, ours[0]) {
				return true
			}
		}
	}
	return false
}

// passes reports whether an access that walks upwards from the start of its array goes by an offset that is a fraction of its trips, as a[i] does by a[n/2].
func (info *Loop) passes(a *Access, offset *scev.Expr) bool {
	s, entry := info.s, info.s.OnEntry(info.Loop)
	stride, _ := a.Stride()
	factor, index := s.Factor(offset)
	if stride <= 0 || !s.Offset(a.Start).IsZero() || !factor.Is(uint64(stride)) {
		return false
	}
	for index.Kind.IsExtension() {
		index = index.Ops[0]
	}
	var whole, parts *scev.Expr
	switch {
	case index.Kind == scev.UDiv:
		whole, parts = index.Ops[0], index.Ops[1]
	case index.Kind == scev.Unknown && index.Value.Op == ir.OpSDiv:
		whole, parts = s.Of(index.Value.Arg(0)), s.Of(index.Value.Arg(1))
	default:
		return false
	}
	backedges := entry.Simplify(info.SCEV.Backedges().Max)
	divisor, _ := parts.Int64()
	return divisor > 1 && entry.Simplify(s.Plus(s.Resize(whole, backedges.Type, false), -1)) == backedges
}

// maxDistanceChecks is the most pairs for which comparing distances is cheaper than comparing ranges.
const maxDistanceChecks = 2

// farEnough checks accesses that walk arrays in step by their distance alone, which needs no trip count and lets a loop work in place.
func (info *Loop) farEnough(o Overlap, width int) *scev.Expr {
	if width == Unlimited || o.Wholly || len(o.Pairs) > maxDistanceChecks {
		return nil
	}
	s := info.s
	all := s.Bool(true)
	for _, pair := range o.Pairs {
		earlier, later := pair[0], pair[1]
		if earlier.Step != later.Step || !earlier.isConsecutive() || !later.isConsecutive() {
			return nil
		}
		ahead := s.Sub(later.Start, earlier.Start)
		if earlier.Step.Int.IsNegative() {
			ahead = s.Neg(ahead)
		}
		// Harm needs 0 < ahead < width × size, which is one unsigned comparison of ahead - 1.
		all = s.Apply(scev.And, all, s.Cmp(ir.UGE, s.Plus(ahead, -1), s.Int(ahead.Type, int64(width)*earlier.Size-1)))
	}
	return all
}

// bounds returns the addresses that a group may touch on any trip, as a half-open range.
func (info *Loop) bounds(g *Group) (low, high *scev.Expr) {
	s, a := info.s, g.Members[0]
	if a.table != nil {
		// The table may be shorter than its index allows, and its supposed end beyond that of memory.
		low = s.PtrToInt(a.table.first)
		high = s.Plus(low, a.table.size)
		info.SCEV.Assume(ir.ULE, low, high)
		return low, high
	}
	// The first and the last address bound the others only if there is no wrap in between.
	sure := slices.DeleteFunc(slices.Clone(g.Members), func(m *Access) bool { return !info.staysInObject(m) })
	if len(sure) > 0 {
		a = sure[0]
	} else if !a.Step.IsZero() {
		info.SCEV.AssumeNoWrap(s.AddRec(info.Loop, a.Start, a.Step), ir.NUSW)
	}
	low, high = info.sweep(a)
	// Nor may there be one on the way to a member that some trips skip: in "if (i >= k) x = a[i-k]", a - k may lie below address zero.
	below, above := extent(g.Members, a)
	sureBelow, sureAbove := extent(sure, a)
	if below < sureBelow {
		info.SCEV.Assume(ir.ULE, s.Plus(low, below), low)
	}
	if above > sureAbove {
		info.SCEV.Assume(ir.ULE, high, s.Plus(high, above))
	}
	return s.Plus(low, below), s.Plus(high, above)
}

// sweep returns the lower and the higher of an access's first and last addresses.
func (info *Loop) sweep(a *Access) (low, high *scev.Expr) {
	s := info.s
	first := s.PtrToInt(a.Start)
	last := s.Add(first, s.Mul(a.Step, s.Resize(info.SCEV.Backedges().Max, a.Step.Type, false)))
	switch steps := s.OnEntry(info.Loop).Range(a.Step); {
	case steps.IsNonNegative():
		return first, last
	case steps.IsNegative():
		return last, first
	}
	return s.UMin(first, last), s.UMax(first, last)
}

// extent returns the bytes that some members of a group cover on one trip, as offsets from one member's address.
func extent(members []*Access, from *Access) (low, high int64) {
	for _, a := range members {
		offset := a.offset - from.offset
		low, high = min(low, offset), max(high, offset+a.Size)
	}
	return low, high
}

// staysInObject reports whether an address cannot wrap before the last trip, because every trip accesses it within one object.
func (info *Loop) staysInObject(a *Access) bool {
	counts, address := info.SCEV.Backedges(), a.Instr.Address()
	if !a.Always || counts.Exact == nil && !a.Step.IsZero() {
		return false
	}
	// An access that leaves no gaps could not wrap without touching address zero.
	wouldPassNull := a.isConsecutive() && !a.Instr.Func().NullIsValid(address.Type.AddrSpace)
	// This one holds even of an address that is affine only under assumptions.
	inBoundsOfOne := address.Op == ir.OpGEP && address.Has(ir.InBounds) && !info.Defines(address.Arg(0))
	return a.Step.IsZero() || wouldPassNull || inBoundsOfOne || info.s.NoWrapUnlessPoison(address, info.Loop) != 0
}
