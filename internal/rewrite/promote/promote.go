// Package promote turns stack variables into SSA values.
//
// A variable may need a phi at the iterated dominance frontier of its stores (Cytron, Ferrante,
// Rosen, Wegman and Zadeck). There is no liveness analysis and no renaming walk, which would each
// cost the whole function for every variable. Instead each load looks up the nearest definition
// that dominates it, and a phi is only made when such a lookup reaches it.
package promote

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// Type returns the one type in which an alloca is loaded and stored, if that and marking its
// lifetime is all that is done with it; or nil. With no accesses, it is the allocated type.
func Type(alloca *ir.Value) *ir.Type {
	var t *ir.Type
	for use := range alloca.Uses() {
		switch user := use.User(); {
		case user.Op == ir.OpLoad || user.Op == ir.OpStore && use.Index() == 1:
			if user.Has(ir.Volatile) || t != nil && t != user.AccessType() {
				return nil
			}
			t = user.AccessType()
		case !user.Intrinsic().IsLifetime():
			return nil
		}
	}
	if t == nil {
		return alloca.ElemType()
	}
	size, fixed := alloca.AllocaSize()
	if t == alloca.ElemType() && alloca.Arg(0).IsOne() || fixed && t.HasFixedSize() && t.StoreSize() <= size {
		return t
	}
	return nil
}

// Allocas replaces allocas of the entry block, each of which has a [Type], by SSA values.
func Allocas(dom *flow.DomTree, allocas []*ir.Value) {
	if len(allocas) == 0 {
		return
	}
	f := allocas[0].Func()
	p := promoter{defs: newDefinitions(f, dom)}
	firstPhi := f.NumValues()
	for _, alloca := range allocas {
		p.promote(alloca)
	}
	ir.EraseRecords(p.obsolete)
	for _, alloca := range allocas {
		alloca.Erase()
	}
	p.prune(firstPhi)
}

type promoter struct {
	defs     *definitions
	phis     []*ir.Value  // all that were made
	obsolete []*ir.Record // the declarations of all the variables so far

	// The variable in hand.
	alloca   *ir.Value
	declares []*ir.Record
	accesses []*ir.Value
	exposed  []*ir.Value // loads that no store of their block precedes
	unfilled []*ir.Value // phis without operands
}

func (p *promoter) promote(alloca *ir.Value) {
	described, rest := Declares(alloca)
	p.alloca, p.declares = alloca, described
	p.obsolete = append(append(p.obsolete, described...), rest...)
	p.accesses = p.accesses[:0]
	p.accesses = slices.AppendSeq(p.accesses, alloca.Users())
	if !p.forwardOnlyStore() {
		p.forwardWithinBlocks()
		p.forwardAcrossBlocks()
	}
	for _, v := range p.accesses {
		if v.Op == ir.OpStore {
			p.describe(v.Arg(0), v)
		}
		if !v.IsErased() {
			v.Erase()
		}
	}
}

// forwardOnlyStore handles the commonest variable: one that is written once, before every read.
func (p *promoter) forwardOnlyStore() bool {
	var store *ir.Value
	for _, v := range p.accesses {
		if v.Op == ir.OpStore {
			if store != nil {
				return false
			}
			store = v
		}
	}
	if store == nil {
		return false
	}
	if slices.ContainsFunc(p.accesses, func(v *ir.Value) bool { return v.Op == ir.OpLoad && !p.defs.dominates(store, v) }) {
		return false
	}
	for _, v := range p.accesses {
		if v.Op == ir.OpLoad {
			v.ReplaceUses(store.Arg(0))
		}
	}
	return true
}

func (p *promoter) forwardWithinBlocks() {
	slices.SortFunc(p.accesses, func(a, b *ir.Value) int {
		switch {
		case a.Block() != b.Block():
			return cmp.Compare(a.Block().ID(), b.Block().ID())
		case a.Precedes(b):
			return -1
		}
		return 1
	})
	p.defs.reset()
	p.exposed = p.exposed[:0]
	var last *ir.Value
	for _, v := range p.accesses {
		switch {
		case !p.defs.reachable(v.Block()):
			if v.Op == ir.OpLoad {
				v.ReplaceUses(v.Type.Poison())
			}
		case v.Op != ir.OpLoad:
			if v.Intrinsic() != ir.LifetimeEnd {
				last = v
				p.defs.at(v.Block()).last = v
			}
		case last != nil && last.Block() == v.Block():
			v.ReplaceUses(written(last, v.Type))
		default:
			p.exposed = append(p.exposed, v)
		}
	}
}

// written returns what a store, or the start of a lifetime, leaves in the variable.
func written(by *ir.Value, t *ir.Type) *ir.Value {
	if by.Op == ir.OpStore {
		return by.Arg(0)
	}
	return t.Undef()
}

func (p *promoter) forwardAcrossBlocks() {
	if len(p.exposed) == 0 {
		return
	}
	p.defs.placeJoins()
	for _, load := range p.exposed {
		d := p.defs.nearest(load.Block())
		if d != nil && d.block == load.Block() {
			if d.joins {
				load.ReplaceUses(p.phi(d, load.Type))
				continue
			}
			d = p.defs.above(d)
		}
		load.ReplaceUses(p.valueAfter(d, load.Type))
	}
	for len(p.unfilled) > 0 {
		phi := p.unfilled[len(p.unfilled)-1]
		p.unfilled = p.unfilled[:len(p.unfilled)-1]
		for _, pred := range phi.Block().Preds() {
			if p.defs.reachable(pred) {
				phi.AddIncoming(p.valueAfter(p.defs.nearest(pred), phi.Type), pred)
			} else {
				phi.AddIncoming(phi.Type.Poison(), pred)
			}
		}
	}
}

func (p *promoter) valueAfter(d *definition, t *ir.Type) *ir.Value {
	switch {
	case d == nil:
		return t.Undef()
	case d.last != nil:
		return written(d.last, t)
	}
	return p.phi(d, t)
}

func (p *promoter) phi(d *definition, t *ir.Type) *ir.Value {
	if d.phi == nil {
		d.phi = d.block.NewPhi(t).NameAfter(p.alloca, "")
		p.phis, p.unfilled = append(p.phis, d.phi), append(p.unfilled, d.phi)
		p.describe(d.phi, d.block.InsertionPoint())
	}
	return d.phi
}

// prune removes the new phis that merge one value with themselves, or that nothing uses.
func (p *promoter) prune(firstPhi int) {
	work := p.phis
	revisit := func(v *ir.Value) {
		if v.Op == ir.OpPhi && v.ID() >= firstPhi {
			work = append(work, v)
		}
	}
	for len(work) > 0 {
		phi := work[len(work)-1]
		work = work[:len(work)-1]
		if phi.IsErased() {
			continue
		}
		if only, _ := phi.SoleValue(nil); only != nil {
			for user := range phi.Users() {
				revisit(user)
			}
			phi.ReplaceUses(only)
		}
		if !phi.IsUsed() {
			for _, arg := range phi.Args() {
				revisit(arg)
			}
			phi.Erase()
		}
	}
}

// maxDescribed bounds the source variables in one stack object that get a record at each write.
const maxDescribed = 128

// Declares returns the declarations of the variables that live in an alloca: those to keep readable, and the rest.
func Declares(alloca *ir.Value) (described, rest []*ir.Record) {
	all := slices.DeleteFunc(alloca.Watchers(), func(r *ir.Record) bool { return r.Kind != ir.DbgDeclare })
	n := min(len(all), maxDescribed)
	return all[:n], all[n:]
}

// describe tells the debugger that the variable in hand has a value from an instruction on.
func (p *promoter) describe(value, from *ir.Value) {
	if from == nil {
		return
	}
	for _, r := range p.declares {
		// An expression that does more than follow the pointer in the variable is about its address.
		if computation, _ := r.Expr.Words(); len(computation) == 0 || len(computation) == 1 && computation[0] == "DW_OP_deref" {
			from.AddRecord(ir.Record{Kind: ir.DbgValue, Variable: r.Variable, Expr: r.Expr, Loc: r.Loc}.With(value))
		}
	}
}
