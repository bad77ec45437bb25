package ipo

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

const (
	// maxParts bounds the variables that one is split into.
	maxParts = 16
	// maxLocalPairs bounds the pairs of a load and a store that are compared to make a variable local.
	maxLocalPairs = 4096
)

// variables simplifies a module's variables. Its edits never change the control flow, so the trees
// stay right; and it adds to the index each new reference to a variable whose address has not been taken.
type variables struct {
	m     *pass.Module
	index globals.Index
	trees map[*ir.Func]*flow.DomTree
}

// optimise simplifies a variable, and reports whether that may allow more.
func (vs *variables) optimise(g *ir.Global) bool {
	if g.Init == nil || strings.HasPrefix(g.Name(), "llvm.") {
		return false
	}
	r := vs.index.Of(g)
	r.Uses = slices.DeleteFunc(r.Uses, func(use *ir.Use) bool { return use.User().IsErased() })
	s := statusOf(r)
	if s.taken || vs.index[g] == nil && g.Linkage.IsLocal() {
		return false
	}
	if !s.compared {
		markUnnamed(g)
	}
	// A section's bounds let a program reach its variables without naming them.
	seesAllAccesses := g.Linkage.IsLocal() && !g.ExternallyInitialized && g.Section == ""
	if !seesAllAccesses || s.optNone || g.Constant {
		return false
	}
	mayChange := slices.ContainsFunc(s.writes, func(v *ir.Value) bool { return !storesInitialValue(v, g) })
	switch {
	case !mayChange && !s.ordered:
		vs.makeConstant(g, s)
		return true
	case len(s.reads) == 0 && !s.merged: // a write through a phi may be to another object
		return vs.deleteWrites(s)
	case s.merged || s.ordered || s.compared:
		return false
	}
	return vs.simplifyScalar(g, s) || vs.split(g, s)
}

func storesInitialValue(v *ir.Value, g *ir.Global) bool {
	if v.Op != ir.OpStore || !v.Arg(0).IsConst() {
		return false
	}
	base, offset := v.Address().StripOffsets()
	return base == g.Value && fold.Holds(g.Init, offset, v.Arg(0))
}

func (vs *variables) makeConstant(g *ir.Global, s *status) {
	g.Constant = true
	vs.m.Count("variables made constant", 1)
	for _, store := range s.writes {
		store.Erase()
	}
	for _, load := range s.reads {
		if load.Op == ir.OpLoad {
			if c := fold.Load(load.Type, load.Address()); c != nil {
				load.Replace(c)
			}
		}
	}
}

// deleteWrites deletes the stores to a variable that is never read. A pointer to the heap stays, or leak checkers would miss it.
func (vs *variables) deleteWrites(s *status) (deleted bool) {
	for _, v := range s.writes {
		isStore := v.Op == ir.OpStore && !v.Has(ir.Volatile) && (v.Arg(0).IsConst() || !v.Arg(0).Type.IsPtr())
		if isStore || v.Intrinsic().IsMemOp() && !v.IsVolatileIntrinsic() {
			rewrite.Delete(v)
			deleted = true
		}
	}
	if deleted {
		vs.m.Count("variables never read", 1)
	}
	return deleted
}

func (vs *variables) dom(f *ir.Func) *flow.DomTree {
	if vs.trees[f] == nil {
		vs.trees[f] = flow.Dominators(f)
	}
	return vs.trees[f]
}

// precedes reports whether a store has always run by the time that a load does.
func (vs *variables) precedes(store, load *ir.Value) bool {
	if store.Block() == load.Block() {
		return store.Precedes(load)
	}
	return store.Func() == load.Func() && vs.dom(store.Func()).Dominates(store.Block(), load.Block())
}

// simplifyScalar handles a variable that is only loaded and stored whole.
func (vs *variables) simplifyScalar(g *ir.Global, s *status) bool {
	accesses := slices.Concat(s.reads, s.writes)
	isWhole := func(v *ir.Value) bool { return v.Address() == g.Value && v.AccessType() == g.ValueType }
	if g.ValueType.IsAggregate() || len(accesses) != len(vs.index.Of(g).Uses) || slices.ContainsFunc(accesses, func(v *ir.Value) bool { return !isWhole(v) }) {
		return false
	}
	if vs.makeLocal(g, s, accesses) {
		return true
	}
	other := secondValue(g, s.writes)
	if other == nil || !target.CanInitialise(g) {
		return false
	}
	if g.Init.IsUndefOrPoison() {
		// It may as well start with the one value that it is ever given.
		if !target.IsLinkTimeConstant(other) {
			return false
		}
		g.Init = other
		return true
	}
	if len(s.writes) == 1 {
		// Once it has its second value, it keeps it.
		forwarded := slices.DeleteFunc(slices.Clone(s.reads), func(load *ir.Value) bool { return !vs.precedes(s.writes[0], load) })
		for _, load := range forwarded {
			load.Replace(other)
		}
		if len(forwarded) > 0 {
			return true
		}
	}
	return vs.shrink(g, other, accesses)
}

// secondValue returns the one constant, besides its initial value, that some stores give a variable; or nil.
func secondValue(g *ir.Global, stores []*ir.Value) (other *ir.Value) {
	for _, store := range stores {
		value := store.Arg(0)
		if value == g.Init || value == other {
			continue
		}
		if isPlain := value.Op == ir.OpInt || value.Op == ir.OpFloat || value.Op == ir.OpFunc; other != nil || !isPlain {
			return nil
		}
		other = value
	}
	return other
}

// makeLocal moves to the stack a variable of one function, which is never re-entered, waits for no other thread,
// and always writes it before reading it. Each load then sees a store of the same call, so no value need outlive one.
func (vs *variables) makeLocal(g *ir.Global, s *status, accesses []*ir.Value) bool {
	f := accesses[0].Func()
	isAlone := f.Has(ir.NoRecurse) && !f.HasHiddenEdges() && (f.Has(ir.NoSync) || f.Name() == "main")
	isShared := slices.ContainsFunc(accesses, func(v *ir.Value) bool { return v.Func() != f })
	sameSpace := g.Value.Type.AddrSpace == 0 && vs.m.Layout.AllocaSpace == 0
	if !isAlone || isShared || !sameSpace || len(s.reads)*len(s.writes) > maxLocalPairs {
		return false
	}
	mayComeFirst := func(load *ir.Value) bool {
		return !slices.ContainsFunc(s.writes, func(store *ir.Value) bool { return vs.precedes(store, load) })
	}
	if slices.ContainsFunc(s.reads, mayComeFirst) || pointers.CanBeJumpedInto(f) {
		return false // a longjmp leaves the stack indeterminate
	}
	local := ir.Builder{Block: f.Entry(), Next: f.Entry().First()}.Alloca(g.ValueType, max(g.Align, g.ValueType.PreferredAlign()))
	for _, v := range accesses {
		v.SetArg(v.NumArgs()-1, local.SetName(g.Name()))
	}
	delete(vs.index, g)
	vs.m.Count("variables made local", 1)
	return true
}

// shrink makes a flag of an integer variable that only ever has two values, so that its readers can see them.
func (vs *variables) shrink(g *ir.Global, other *ir.Value, accesses []*ir.Value) bool {
	if g.Init.Op != ir.OpInt || g.ValueType.IsBool() {
		return false
	}
	first, flag := g.Init, vs.m.Bool()
	g.ValueType, g.Init, g.Meta = flag, flag.Zero(), g.Meta.With(ir.MetaDbg, nil)
	for _, v := range accesses {
		switch b := ir.Before(v); {
		case v.Op == ir.OpStore:
			b.Store(flag.Bool(v.Arg(0) == other), g.Value, 1)
			v.Erase()
		case first.IsZero() && other.IsOne():
			v.Replace(b.Cast(ir.OpZExt, b.Load(flag, g.Value, 1), v.Type))
		default:
			v.Replace(b.Select(b.Load(flag, g.Value, 1), other, first))
		}
	}
	vs.index[g] = &globals.References{Buried: true} // there is no more to be done with it
	vs.m.Count("variables shrunk to a flag", 1)
	return true
}

// split makes a variable of each member of an aggregate whose members are only accessed by themselves.
func (vs *variables) split(g *ir.Global, s *status) bool {
	accesses := slices.Concat(s.reads, s.writes)
	parts := partsOf(g.Value, accesses, maxParts)
	if parts == nil || !g.ValueType.HasFixedSize() || len(parts) == 1 && parts[0].t == g.ValueType || g.Comdat != nil {
		return false
	}
	inits := make([]*ir.Value, len(parts))
	for i, p := range parts {
		inits[i] = fold.Read(p.t, g.Init, p.offset)
		if inits[i] == nil || p.offset+p.t.StoreSize() > g.ValueType.Size() {
			return false
		}
	}
	pieces := make([]*ir.Global, len(parts))
	for i, p := range parts {
		piece := vs.m.NewVar(g.Name()+"."+strconv.Itoa(i), p.t, g.Value.Type.AddrSpace)
		piece.Init, piece.Linkage, piece.UnnamedAddr, piece.DSOLocal = inits[i], g.Linkage, g.UnnamedAddr, g.DSOLocal
		piece.ThreadLocal, piece.Sanitizers, piece.VarAttrs, piece.Align = g.ThreadLocal, g.Sanitizers, g.VarAttrs, p.t.Align()
		piece.Meta, pieces[i] = piece.Meta.With(ir.MetaDbg, describePart(g, p)), piece
	}
	for _, v := range accesses {
		piece, old := pieces[partOf(parts, v)], v.Address()
		v.SetAlign(piece.Align).SetArg(v.NumArgs()-1, piece.Value)
		rewrite.DeleteIfDead(old)
		r := vs.index.At(piece)
		r.Uses = append(r.Uses, v.Use(v.NumArgs()-1))
	}
	delete(vs.index, g)
	vs.m.Count("variables split", 1)
	return true
}

// describePart returns the debug info for a piece of a variable, or nil.
func describePart(g *ir.Global, p part) *ir.Node {
	whole := g.Meta.Get(ir.MetaDbg)
	if expr := whole.Field("expr").Ref(); expr == nil || len(expr.AllWords()) > 0 {
		return nil
	}
	if p.t.Size() == g.ValueType.Size() {
		return whole
	}
	m := g.Module()
	fragment := m.Expression("DW_OP_LLVM_fragment", strconv.FormatInt(8*p.offset, 10), strconv.FormatInt(8*p.t.StoreSize(), 10))
	return m.Special(whole.Text(), whole.Field("var"), ir.RefField("expr", fragment))
}
