package vector

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/access"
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

const (
	// maxChoices bounds the selects and phis between a chosen index and its next value.
	maxChoices = 8
	// maxChosen bounds the indices of one loop that are tried, each of which reads the whole loop.
	maxChosen = 32
)

// A chosen is a header phi that each trip either keeps or replaces by one value.
type chosen struct {
	f          *pass.Func
	body       recur.Body
	phi, value *ir.Value
	choices    []*ir.Value             // each after its arms, so the last is the phi's next value
	elements   map[*ir.Value]*ir.Value // what each new phi takes when the value is chosen
}

func carryChosen(f *pass.Func, l *flow.Loop) *why.Reason {
	if !l.IsInnermost() || !l.IsSimplified() {
		return nil
	}
	var all []*chosen
	for phi := range l.Header.Phis() {
		c := &chosen{f: f, body: recur.Body{Loop: l}, phi: phi}
		next := phi.ArgFrom(l.Latch())
		isChosen := scev.Describes(phi.Type) && c.body.Arms(next) != nil && c.collect(next, maxChoices)
		if isChosen && c.value != nil && len(all) < maxChosen {
			all = append(all, c)
		}
	}
	// A load that the first trip may skip can start from what another index has had loaded, so those that are refused get a second try.
	var reason *why.Reason
	var refused []*chosen
	for _, c := range all {
		if reason := c.carryAll(); reason != nil {
			refused = append(refused, c)
		}
	}
	for _, c := range refused {
		reason = cmp.Or(c.carryAll(), reason)
	}
	return reason
}

// carryAll replaces the loads at the index, and then what is computed from them.
func (c *chosen) carryAll() (reason *why.Reason) {
	if c.phi.IsErased() {
		return nil
	}
	c.elements = map[*ir.Value]*ir.Value{}
	for _, v := range slices.Collect(c.body.Instrs()) {
		switch {
		case v.IsErased():
		case v.Op == ir.OpLoad && v.IsSimple():
			reason = cmp.Or(c.carryLoad(v), reason)
		default:
			c.carryKey(v)
		}
	}
	for _, phi := range slices.Collect(c.body.Header.Phis()) {
		if c.elements[phi] != nil && !phi.IsErased() {
			rewrite.DeleteDeadCycle(phi)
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

// carryLoad replaces a load, if it is of the element at the chosen index.
func (c *chosen) carryLoad(load *ir.Value) *why.Reason {
	f, s, l := c.f, c.f.SCEV(), c.body.Loop
	index, address := s.Of(c.phi), s.Of(load.Address())
	if index.Kind != scev.Unknown || !address.Contains(index) || !c.movesOnlyWithIndex(address) {
		return nil
	}
	at := l.Preheader().Term()
	x, first, chosen := expand.New(s, f.Target), c.addressFor(address, c.phi.ArgFrom(at.Block())), c.addressFor(address, c.value)
	isLoadOf := func(address *scev.Expr, v *ir.Value) bool {
		return v.Op == ir.OpLoad && v.IsSimple() && v.Type == load.Type && s.Of(v.Address()) == address
	}
	element := c.find(func(v *ir.Value) bool { return v != load && isLoadOf(chosen, v) })
	if element == nil || !x.CanExpand(first, at) {
		return nil
	}
	// A least and a greatest often start from one element.
	var start *ir.Value
	for v := at.Prev(); v != nil && start == nil && !v.MayWrite() && !v.MaySynchronise(); v = v.Prev() {
		if isLoadOf(first, v) && !annotation.MayPoison(v) {
			start = v
		}
	}
	if firstTrip := legal.FirstTripOf(l, f.Loops(), f.Dom()); start == nil && !firstTrip.Executes(load) {
		return why.Because("NotOnFirstTrip", load, "the first trip may not make %v, so it cannot be made before the loop", load)
	} else if write := c.writeOver(load, element); write != nil {
		return why.Because("MayAlias", write, "%v may change what %v reads", write, load).Try(access.HintToSeparate(write, load))
	}
	f.Applied(l, "ChosenCarried", "kept the element that %v reads in a register", load)
	if start == nil {
		start = ir.Before(at).Load(load.Type, x.Expand(first, at), load.Align())
		x.Keep()
	}
	c.carry(load, start, element)
	return nil
}

func (c *chosen) movesOnlyWithIndex(e *scev.Expr) bool {
	s := c.f.SCEV()
	if index := s.Of(c.phi); e == index || !e.Contains(index) {
		return e == index || s.Invariant(e, c.body.Loop)
	}
	return e.Loop != c.body.Loop && ir.All(slices.Values(e.Ops), c.movesOnlyWithIndex)
}

// addressFor puts a value in the index's place. Where that is extended its flags count, since a poison index is never loaded from.
func (c *chosen) addressFor(address *scev.Expr, v *ir.Value) *scev.Expr {
	s := c.f.SCEV()
	return s.Rewrite(address, func(r *scev.Rewriter, e *scev.Expr) *scev.Expr {
		switch index := s.Of(c.phi); {
		case e == index:
			return s.Of(v)
		case e.Kind.IsExtension() && e.Ops[0] == index:
			return s.Extended(v, e.Type, e.Kind == scev.SExt)
		}
		return r.Operands(e)
	})
}

// carryKey replaces an instruction on carried values, as in fabs(a[at]), if the loop computes the same of the elements.
func (c *chosen) carryKey(v *ir.Value) {
	isCarried := func(arg *ir.Value) bool { return c.elements[arg] != nil }
	isKey := v.AnyArg(isCarried) && v.AllArgs(func(arg *ir.Value) bool { return isCarried(arg) || !c.body.Defines(arg) })
	if !isKey || !legal.CanSpeculate(v) || !legal.CanRecompute(v) {
		return
	}
	twin := c.find(func(twin *ir.Value) bool {
		same := twin.SameOperation(v) && twin.NumArgs() == v.NumArgs()
		for i, arg := range v.Args() {
			same = same && twin.Arg(i) == cmp.Or(c.elements[arg], arg)
		}
		return same
	})
	if twin == nil {
		return
	}
	preheader := c.body.Preheader()
	start := c.f.Clone(v, func(arg *ir.Value) *ir.Value {
		if isCarried(arg) {
			return arg.ArgFrom(preheader)
		}
		return arg
	}, nil)
	annotation.DropUndefined(start)
	c.carry(v, ir.Before(preheader.Term()).Insert(start), twin)
}

// carry replaces a value by a phi that takes an element wherever the index is chosen.
func (c *chosen) carry(v, start, element *ir.Value) {
	annotation.IntersectResult(element, v)
	carried := c.body.Header.NewPhi(v.Type).NameAfter(v, ".chosen")
	carried.AddIncoming(start, c.body.Preheader())
	twins := map[*ir.Value]*ir.Value{c.phi: carried, c.value: element}
	for _, choice := range c.choices {
		if choice.Op == ir.OpSelect {
			twins[choice] = ir.Before(choice).Select(choice.Arg(0), twins[choice.Arg(1)], twins[choice.Arg(2)])
			continue
		}
		twins[choice] = choice.Block().NewPhi(v.Type)
		for i, arm := range choice.Args() {
			twins[choice].AddIncoming(twins[arm], choice.Incoming(i))
		}
	}
	carried.AddIncoming(twins[c.phi.ArgFrom(c.body.Latch())], c.body.Latch())
	c.elements[carried] = element
	rewrite.Replace(v, carried)
}

// find returns an instruction that passes a test, and has been done wherever the new value is chosen; or nil.
func (c *chosen) find(test func(*ir.Value) bool) *ir.Value {
	for v := range c.body.Instrs() {
		if test(v) && ir.All(slices.Values(c.places()), func(at *ir.Value) bool { return c.f.Dom().Available(v, at) }) {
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
		if v.Intrinsic().IsMarker() && !v.Intrinsic().IsLifetime() {
			continue
		}
		isPlainStore := v.Op == ir.OpStore && v.IsSimple()
		if isPlainStore && slices.ContainsFunc(loads, overlaps) || !isPlainStore && (v.MayWrite() || v.MaySynchronise()) {
			return v
		}
	}
	return nil
}

// places returns the instructions before which the new value is chosen.
func (c *chosen) places() (places []*ir.Value) {
	for _, choice := range c.choices {
		for i, arm := range choice.Args() {
			switch {
			case arm != c.value:
			case choice.Op == ir.OpPhi:
				places = append(places, choice.Incoming(i).Term())
			default:
				places = append(places, choice)
			}
		}
	}
	return places
}
