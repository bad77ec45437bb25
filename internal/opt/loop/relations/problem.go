package relations

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

const (
	maxDominators = 24 // blocks whose guards are read
	maxDepth      = 12 // instructions that a value is followed through
	maxVariables  = 4  // header phis in one problem
	maxRelated    = 96 // values in one problem
)

// A problem is the part of a loop that bears on some checks, with the relations that may yet prove to be invariants of it.
type problem struct {
	f       *pass.Func
	loop    *flow.Loop
	growths []check // their arms are supposed not to have run

	joins     []*ir.Block            // after the loop, whose phis are looked through
	contents  map[*ir.Value]*content // of the loads that keep one value
	opaque    map[*ir.Value]bool     // see isOpaque
	bearing   map[*ir.Value]bool     // see bears
	related   []*ir.Value            // all that the checks may depend on
	variables []variable
	signed    bool // how integer variables are read
	relations []relation

	walk   path // kept for its memory
	solved int  // systems so far
}

func newProblem(f *pass.Func, l *flow.Loop, growths []check) *problem {
	p := &problem{f: f, loop: l, growths: growths, joins: joinsAfter(f, l)}
	p.contents, p.opaque, p.bearing = map[*ir.Value]*content{}, map[*ir.Value]bool{}, map[*ir.Value]bool{}
	if len(growths) > 0 {
		p.findContents()
	}
	return p
}

// isSkipped reports whether a block lies in the arm of a growth.
func (p *problem) isSkipped(b *ir.Block) bool {
	return slices.ContainsFunc(p.growths, func(c check) bool { return p.f.Dom().Dominates(c.arm(), b) })
}

func (p *problem) isVariable(v *ir.Value) bool { return v.Op == ir.OpPhi && v.Block() == p.loop.Header }

// isJoin reports whether v is a phi that stands for one of its operands on the same trip.
func (p *problem) isJoin(v *ir.Value) bool {
	return v.Op == ir.OpPhi && !p.isVariable(v) && (p.loop.Owns(v.Block()) || slices.Contains(p.joins, v.Block()))
}

// inputs returns the values that v's form is made from: none for a constant, or for one that is taken as it comes.
func (p *problem) inputs(v *ir.Value) []*ir.Value {
	switch {
	case p.isVariable(v) || p.isJoin(v):
		var live []*ir.Value
		for i, arg := range v.Args() {
			if !p.isSkipped(v.Incoming(i)) {
				live = append(live, arg)
			}
		}
		return live
	case v.Op == ir.OpLoad:
		return p.contents[v].values()
	case v.Op == ir.OpCall && isLinear(v):
		return []*ir.Value{v.Arg(0), v.Arg(1)}
	case v.Op == ir.OpExtractValue && isLinear(v):
		return []*ir.Value{v.Arg(0).Arg(0), v.Arg(0).Arg(1)}
	case isLinear(v):
		return v.AppendArgs(nil)
	}
	return nil
}

// isOpaque reports whether a value depends on something that is new and unknown on each trip, such as an element of an array.
// A choice does not depend on its condition, since both arms are followed.
func (p *problem) isOpaque(v *ir.Value, depth int) bool {
	if !v.IsInstr() || !p.loop.Defines(v) && !slices.Contains(p.joins, v.Block()) || p.isVariable(v) {
		return !isNumber(v.Type)
	}
	opaque, known := p.opaque[v]
	if known {
		return opaque
	}
	switch inputs := p.inputs(v); {
	case v.Op == ir.OpLoad:
		opaque = p.contents[v] == nil
	case len(inputs) == 0 || depth == 0:
		opaque = true
	case v.Op.IsCast() && v.Arg(0).Type.IsBool():
	default:
		if v.Op == ir.OpSelect && !v.Type.IsBool() {
			inputs = inputs[1:]
		}
		opaque = slices.ContainsFunc(inputs, func(input *ir.Value) bool { return p.isOpaque(input, depth-1) })
	}
	p.opaque[v] = opaque
	return opaque
}

// appendSlice appends v and all that its form is made from, unless they are in the list.
func (p *problem) appendSlice(list []*ir.Value, v *ir.Value) []*ir.Value {
	if !v.IsLocal() || len(list) >= maxRelated || slices.Contains(list, v) || p.isOpaque(v, maxDepth) {
		return list
	}
	list = append(list, v)
	for _, input := range p.inputs(v) {
		list = p.appendSlice(list, input)
	}
	return list
}

// guardsAt returns the guards that hold at the end of a block, the earliest first.
func (p *problem) guardsAt(b *ir.Block) []guards.Guard { return p.guardsBelow(nil, b) }

// guardsBelow is guardsAt without those of a dominator and of the blocks above it.
func (p *problem) guardsBelow(top, b *ir.Block) (list []guards.Guard) {
	hasAssumptions := p.f.Module().Lookup("llvm.assume") != nil
	for n := 0; b != nil && b != top && n < maxDominators; b, n = p.f.Dom().IDom(b), n+1 {
		for v := b.Last(); v != nil && hasAssumptions; v = v.Prev() {
			if g := guards.Assumed(v); g.IsBoolean() {
				list = append(list, g)
			}
		}
		if from := guards.OnlyWayIn(b, p.f.Dom()); from != nil && guards.OnEdge(from, b).IsBoolean() {
			list = append(list, guards.OnEdge(from, b))
		}
	}
	slices.Reverse(list)
	return list
}

// backedgeTests returns the comparisons that hold whenever the loop goes round.
func (p *problem) backedgeTests() []guards.Guard {
	l := p.loop
	return comparisons(append(p.guardsBelow(l.Header, l.Latch()), guards.OnEdge(l.Latch(), l.Header)))
}

func comparisons(list []guards.Guard) (parts []guards.Guard) {
	for _, g := range list {
		for part := range g.Parts() {
			if part.IsComparison() {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// admit returns the checks that have a chance, and works out what is related to them.
func (p *problem) admit(checks []check) []check {
	checks = slices.DeleteFunc(checks, func(c check) bool {
		cond := c.branch.Arg(0)
		return p.isOpaque(cond, maxDepth) || !p.loop.Defines(c.branch) && !slices.ContainsFunc(p.appendSlice(nil, cond), p.isVariable)
	})
	if len(checks) == 0 {
		return nil
	}
	// What the loop starts from and goes round by, and then what is known of those, and of what they are compared with.
	var known []*ir.Value
	for _, g := range p.backedgeTests() {
		if !slices.ContainsFunc(checks, func(c check) bool { return c.isMidway(p.loop, g) }) {
			known = p.appendSlice(known, g.Cond)
		}
	}
	for _, c := range checks {
		for _, v := range p.appendSlice(nil, c.branch.Arg(0)) {
			if p.isVariable(v) || v.Op == ir.OpLoad && p.loop.Defines(v) {
				known = p.appendSlice(known, v)
			}
		}
	}
	const rounds = 2
	before := comparisons(p.guardsAt(p.loop.Preheader()))
	for range rounds {
		for _, g := range slices.Backward(before) {
			if slice := p.appendSlice(nil, g.Cond); len(slice) < maxDepth && slices.ContainsFunc(slice, isIn(known)) {
				known = p.appendSlice(known, g.Cond)
			}
		}
	}
	// A bound about which nothing is known may be anything.
	isFree := func(v *ir.Value) bool { return len(p.inputs(v)) == 0 && !slices.Contains(known, v) }
	checks = slices.DeleteFunc(checks, func(c check) bool { return slices.ContainsFunc(p.appendSlice(nil, c.branch.Arg(0)), isFree) })
	p.related = known
	for _, c := range checks {
		p.related = p.appendSlice(p.related, c.branch.Arg(0))
	}
	for _, v := range p.related {
		if p.isVariable(v) && !v.Type.IsBool() {
			p.variables = append(p.variables, p.newVariable(v))
		}
	}
	if len(p.variables) > maxVariables || len(p.related) >= maxRelated {
		return nil
	}
	return checks
}

func isIn(list []*ir.Value) func(*ir.Value) bool {
	return func(v *ir.Value) bool { return slices.Contains(list, v) }
}

// bears reports whether a comparison is about nothing but related values.
func (p *problem) bears(cmp *ir.Value) bool {
	isForeign := func(v *ir.Value) bool { return len(p.inputs(v)) == 0 && !slices.Contains(p.related, v) }
	bears, known := p.bearing[cmp]
	if !known {
		bears = slices.Contains(p.related, cmp) || !p.isOpaque(cmp, maxDepth) && !slices.ContainsFunc(p.appendSlice(nil, cmp), isForeign)
		p.bearing[cmp] = bears
	}
	return bears
}
