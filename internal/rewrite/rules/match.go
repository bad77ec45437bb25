package rules

import (
	"math"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
)

// A match is an attempt to fit a rule to an instruction.
type match struct {
	rule     *Rule
	query    facts.Query
	rootArgs [3]*ir.Value
	places   [maxPlaces]*ir.Value // what each node of the pattern is being fitted to
	slots    [maxSlots]*ir.Value
	pred     ir.Pred // what the pattern's open comparison matched
}

// fits tries a rule on an instruction with the given operands.
func (m *match) fits(r *Rule, v *ir.Value, args []*ir.Value) bool {
	m.rule, m.pred, m.places[0], m.slots[rootSlot] = r, 0, v, v
	for i := range min(len(args), len(m.rootArgs)) {
		m.rootArgs[i] = args[i]
	}
	return m.from(0)
}

// from fits the pattern's nodes from a place on. It backtracks over the order of commutative operands.
func (m *match) from(place int) bool {
	for steps := m.rule.steps; place < len(steps); place++ {
		n, v := steps[place], m.places[place]
		if n.repeats && m.slots[n.Slot] != v {
			return false
		}
		m.slots[n.Slot] = v
		if n.Kind == Operation {
			return m.operation(n, v)
		}
		if n.Kind != Variable && !m.constant(n, v) {
			return false
		}
	}
	r, t := m.rule, m.places[0].Type
	pays := r.price <= 1 || m.dying(r.Pattern) >= r.price // the root always dies
	return pays && m.typed(r.Replacement, t) && (r.Condition == nil || m.test(r.Condition)) && (!r.asksTarget || m.supported(r.Replacement, t))
}

func (m *match) constant(n *Node, v *ir.Value) bool {
	switch n.Kind {
	case Immediate:
		return IsImmediate(v)
	case Real:
		x, ok := v.AsFloat()
		return ok && math.Float64bits(x) == math.Float64bits(n.real)
	}
	x, ok := v.AsInt()
	switch {
	case !ok:
		return n.isZero() && v.IsZero() && v.Type.Scalar().IsPtr()
	case n.Kind == Integer:
		return true
	case n.IsBool():
		return x.Width() == 1 && x.IsZero() == (n.number == 0)
	}
	return x == m.number(n, x.Width())
}

// IsBool reports whether n is true or false.
func (n *Node) IsBool() bool { return n.word == "true" || n.word == "false" }

// IsImmediate reports whether v is a number, or a vector of numbers and poison.
func IsImmediate(v *ir.Value) bool {
	switch v.Op {
	case ir.OpInt, ir.OpFloat:
		return true
	case ir.OpZero, ir.OpSplat, ir.OpAggregate:
		isPlain := func(lane *ir.Value) bool { return lane.Op == ir.OpPoison || IsImmediate(lane) }
		return v.Type.IsVector() && !v.Type.Elem.IsPtr() && v.AllArgs(isPlain)
	}
	return false
}

// flagsOf returns the flags of what a node matched. A disjoint or is an add that cannot wrap.
func flagsOf(n *Node, v *ir.Value) ir.Flags {
	if v.Op != n.Op {
		return ir.NUW | ir.NSW
	}
	return v.Flags()
}

func (m *match) operation(n *Node, v *ir.Value) bool {
	same := v.Op == n.Op && (n.Op != ir.OpCall || v.Intrinsic() == n.Intrinsic) || n.Op == ir.OpAdd && v.Op == ir.OpOr && v.Has(ir.Disjoint)
	if !same || !flagsOf(n, v).Has(n.Flags) || n.single && v.NumUses() > n.mentions {
		return false
	}
	args := m.rootArgs
	if n.place > 0 {
		// Only unreachable code can have a cycle.
		if v == m.places[0] {
			return false
		}
		for i := range n.Args {
			args[i] = v.Arg(i)
		}
	}
	if n.Op == ir.OpSelect && args[0].Type.IsVector() != v.Type.IsVector() {
		return false
	}
	if m.operands(n, args, v.Pred()) {
		return true
	}
	args[0], args[1] = args[1], args[0]
	return n.commutes() && m.operands(n, args, v.Pred().Swapped())
}

func (m *match) operands(n *Node, args [3]*ir.Value, p ir.Pred) bool {
	switch {
	case !n.Op.IsCompare():
	case !n.Preds.Has(p), n.derive != nil && n.derive(m.pred) != p:
		return false
	case n.derive == nil && n.Preds&(n.Preds-1) != 0:
		m.pred = p
	}
	for i, arg := range n.Args {
		m.places[arg.place] = args[i]
	}
	return m.from(n.place + 1)
}

// dying counts the matched instructions that nothing will use after the rewrite.
func (m *match) dying(n *Node) int {
	if n.Kind != Operation || n.reused || n.place > 0 && m.places[n.place].NumUses() > n.mentions {
		return 0
	}
	count := 1
	for _, arg := range n.Args {
		count += m.dying(arg)
	}
	return count
}

// inherited returns the flags that every instruction that is marked for them has.
func (m *match) inherited() ir.Flags {
	var marked, missing ir.Flags
	for _, n := range m.rule.steps {
		if n.Optional != 0 {
			marked |= n.Optional
			missing |= n.Optional &^ flagsOf(n, m.places[n.place])
		}
	}
	return marked &^ missing
}
