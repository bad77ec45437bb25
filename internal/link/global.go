package link

import "github.com/gyre/gyre/internal/ir"

// declareGlobals adds to the result, in the input's order, the input's locals and the symbols that it has won.
func (u *unit) declareGlobals() {
	for g := range u.source.Globals() {
		switch s := u.symbolOf(g); {
		case s == nil && u.isDiscarded(g):
		case s == nil:
			u.adopt(g, unusedName(u.taken, g.Name()))
		case s.winner.Global != g:
			// Such a comdat is a way to fill a section, so the content stays though the name has gone to another.
			if g.Comdat != nil && g.Comdat.Selection == noDeduplicate && g.Value.Op == ir.OpGlobalVar {
				u.ownDefinition(g)
			}
		case g.Linkage == ir.Appending:
			s.declareAppending()
		case s.winner.strength == declared && !g.IsDeclaration():
			s.result = u.declarationOf(g)
			s.reconcile()
		default:
			s.result = u.adopt(g, g.Name())
			s.reconcile()
		}
	}
}

// newLike adds a global of some kind to the result, with the type and properties of one of the input's.
func (u *unit) newLike(g *ir.Global, op ir.Op, name string) (result *ir.Global) {
	switch t, space := u.Type(g.ValueType), g.Value.Type.AddrSpace; op {
	case ir.OpFunc:
		result = &u.m.NewFunc(name, t, space).Global
	case ir.OpGlobalVar:
		result = u.m.NewVar(name, t, space)
	default:
		result = u.m.NewAlias(op, name, t, space)
	}
	result.CopyProperties(g)
	result.VarAttrs = u.attrSet(g.VarAttrs)
	if g.Func != nil {
		attrs := u.attrs(g.Func.Attrs())
		if g.Func.Intrinsic == ir.NoIntrinsic {
			// That it does not call back into this input says nothing of the other inputs.
			attrs.Fn = attrs.Fn.Without(ir.NoCallback)
		}
		result.Func.SetAttrs(attrs)
	}
	return result
}

// adopt moves one of the input's globals into the result. What it refers to is translated by [unit.finish].
func (u *unit) adopt(g *ir.Global, name string) *ir.Global {
	result := u.newLike(g, g.Value.Op, name)
	if g.Comdat != nil && !u.isDiscarded(g) {
		result.Comdat = u.groups[g.Comdat.Name].comdat
	}
	if g.Func != nil && !g.IsDeclaration() {
		result.Func.SwapBodies(g.Func)
	}
	u.adopted[g], u.unfinished = result, append(u.unfinished, g)
	return result
}

// declarationOf declares a symbol whose only definitions have been discarded. An object outside this link may have one.
func (u *unit) declarationOf(g *ir.Global) *ir.Global {
	op := ir.OpGlobalVar
	if g.ValueType.Kind == ir.FuncKind {
		op = ir.OpFunc
	}
	result := u.newLike(g, op, g.Name())
	result.Linkage, result.DSOLocal, result.DLLStorage = ir.External, false, ""
	return result
}

// ownDefinition returns the input's own definition of a global. If that has lost its name or its comdat, it comes along as a local.
func (u *unit) ownDefinition(g *ir.Global) *ir.Global {
	if result := u.adopted[g]; result != nil {
		return result
	}
	result := u.adopt(g, unusedName(u.taken, g.Name()))
	if !result.Linkage.IsLocal() {
		result.Linkage, result.DSOLocal, result.Visibility, result.DLLStorage = ir.Internal, true, "", ""
	}
	return result
}

// address returns what the input's references to a global come to mean.
func (u *unit) address(g *ir.Global) *ir.Value {
	s := u.symbolOf(g)
	if s == nil {
		return u.ownDefinition(g).Value
	}
	if t := u.Type(g.Value.Type); t != s.result.Value.Type {
		return t.Expr(ir.OpAddrSpaceCast, 0, nil, s.result.Value)
	}
	return s.result.Value
}

// aliasee translates what an alias stands for. An alias names a place in its own object, whoever has won the name of that place.
func (u *unit) aliasee(c *ir.Value) *ir.Value {
	switch {
	case c.IsGlobal() && (u.adopted[c.Global()] != nil || !c.Global().IsDeclaration()):
		return u.ownDefinition(c.Global()).Value
	case c.Op == ir.OpExpr:
		return u.rebuild(c, u.aliasee)
	}
	return u.Value(c)
}

// finish translates what the adopted globals refer to, which may adopt more.
func (u *unit) finish() {
	for i := 0; i < len(u.unfinished); i++ {
		g := u.unfinished[i]
		result := u.adopted[g]
		result.Meta = u.Attachments(g.Meta)
		switch f := result.Func; {
		case f != nil:
			f.Personality, f.Prefix, f.Prologue = u.Value(g.Func.Personality), u.Value(g.Func.Prefix), u.Value(g.Func.Prologue)
			if !f.IsDeclaration() {
				f.Translate(u)
			}
		case g.Value.Op == ir.OpGlobalVar:
			result.Init = u.Value(g.Init)
		default:
			result.Init = u.aliasee(g.Init)
		}
	}
	u.unfinished = nil
	if u.fillNodes(); len(u.unfinished) > 0 {
		u.finish()
	}
}
