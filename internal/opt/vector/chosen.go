package vector

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

// CarryChosen keeps the element at a chosen index, or pointer, in a register beside it.
//
//	for (…) if (a[i] > a[at]) at = i   =>   best = a[at]; for (…) if (a[i] > best) best = a[i], at = i
//
// No trip then waits for a load that the one before has only just found the address of, and the vectoriser sees a maximum.
// It is legal when the first trip is sure to load a[at], each trip that chooses i has loaded a[i], and the loop writes neither.
var CarryChosen = &pass.Pass{
	Name:    "loop-carry-chosen",
	Summary: "keep the element at a chosen index in a register",
	Loop:    carryChosen,
}

// maxChoices bounds the selects and phis between a chosen index and its next value.
const maxChoices = 8

// A chosen is a header phi that each trip either keeps or replaces by one value.
type chosen struct {
	f          *pass.Func
	body       recur.Body
	phi, value *ir.Value
	choices    []*ir.Value // each after its arms, so the last is the phi's next value
}

func carryChosen(f *pass.Func, l *flow.Loop) *why.Reason {
	if !l.IsInnermost() || !l.IsSimplified() {
		return nil
	}
	var reason *why.Reason
	for _, phi := range slices.Collect(l.Header.Phis()) {
		c := &chosen{f: f, body: recur.Body{Loop: l}, phi: phi}
		next := phi.ArgFrom(l.Latch())
		if !scev.Describes(phi.Type) || c.body.Arms(next) == nil || !c.collect(next, maxChoices) || c.value == nil {
			continue
		}
		for _, load := range slices.Collect(l.Instrs()) {
			if load.Op == ir.OpLoad && load.IsSimple() {
				reason = cmp.Or(c.carry(load), reason)
			}
		}
	}
	return reason
}

// collect reports whether v chooses between the phi and one other value.
func (c *chosen) collect(v *ir.Value, depth int) bool {
	arms := c.body.Arms(v)
	switch {
	case v == c.phi || slices.Contains(c.choices, v):
		return true
	case arms == nil:
		c.value = cmp.Or(c.value, v)
		return c.value == v
	case depth == 0 || !ir.All(slices.Values(arms), func(arm *ir.Value) bool { return c.collect(arm, depth-1) }):
		return false
	}
	c.choices = append(c.choices, v)
	return len(c.choices) <= maxChoices
}

// carry replaces a load, if it is of the element at the chosen index.
func (c *chosen) carry(load *ir.Value) *why.Reason {
	f, s, l := c.f, c.f.SCEV(), c.body.Loop
	index, address := s.Of(c.phi), s.Of(load.Address())
	if index.Kind != scev.Unknown || !address.Contains(index) {
		return nil
	}
	preheader := l.Preheader()
	x, first := expand.New(s, f.Target), s.Substitute(address, index, s.Of(c.phi.ArgFrom(preheader)))
	element := c.loadOf(s.Substitute(address, index, s.Of(c.value)), load)
	if element == nil || !s.Invariant(first, l) || !x.CanExpand(first, preheader.Term()) {
		return nil
	}
	if firstTrip := legal.FirstTripOf(l, f.Loops(), f.Dom()); !firstTrip.Executes(load) {
		return why.Because("NotOnFirstTrip", load, "the first trip may not make %v, so it cannot be made before the loop", load)
	} else if write := c.writeOver(load, element); write != nil {
		return why.Because("MayAlias", write, "%v may change what %v reads", write, load).Try("if it never does, declare the pointers restrict")
	}
	f.Applied(l, "ChosenCarried", "kept the element that %v reads in a register", load)
	annotation.DropPoison(element)
	carried := l.Header.NewPhi(load.Type).NameAfter(load, ".chosen")
	b := ir.Before(preheader.Term())
	carried.AddIncoming(b.Load(load.Type, x.Expand(first, preheader.Term()), load.Align()), preheader)
	x.Keep()
	twins := map[*ir.Value]*ir.Value{c.phi: carried, c.value: element}
	for _, choice := range c.choices {
		if choice.Op == ir.OpSelect {
			twins[choice] = ir.Before(choice).Select(choice.Arg(0), twins[choice.Arg(1)], twins[choice.Arg(2)])
			continue
		}
		twins[choice] = choice.Block().NewPhi(load.Type)
		for i, arm := range choice.Args() {
			twins[choice].AddIncoming(twins[arm], choice.Incoming(i))
		}
	}
	carried.AddIncoming(twins[c.phi.ArgFrom(l.Latch())], l.Latch())
	rewrite.Replace(load, carried)
	return nil
}

// loadOf returns a load like another, from an address, that has been made wherever the new value is chosen; or nil.
func (c *chosen) loadOf(address *scev.Expr, like *ir.Value) *ir.Value {
	precedesChoices := func(load *ir.Value) bool {
		for _, choice := range c.choices {
			for i, arm := range choice.Args() {
				at := choice
				if choice.Op == ir.OpPhi {
					at = choice.Incoming(i).Term()
				}
				if arm == c.value && !c.f.Dom().Available(load, at) {
					return false
				}
			}
		}
		return true
	}
	for v := range c.body.Instrs() {
		isAlike := v.Op == ir.OpLoad && v != like && v.IsSimple() && v.Type == like.Type
		if isAlike && c.f.SCEV().Of(v.Address()) == address && precedesChoices(v) {
			return v
		}
	}
	return nil
}

// writeOver returns an instruction of the loop that may change what some loads read, on any trip; or nil.
func (c *chosen) writeOver(loads ...*ir.Value) *ir.Value {
	aa := c.f.Alias()
	anyTrip := func(v *ir.Value) *alias.Location { return new(aa.InAnyIteration(new(alias.Of(v)), c.body.Loop)) }
	for v := range c.body.Instrs() {
		overlaps := func(load *ir.Value) bool { return aa.MayAlias(new(anyTrip(load).Untyped()), anyTrip(v)) }
		isPlainStore := v.Op == ir.OpStore && v.IsSimple()
		if isPlainStore && slices.ContainsFunc(loads, overlaps) || !isPlainStore && (v.MayWrite() || v.MaySynchronise()) {
			return v
		}
	}
	return nil
}
