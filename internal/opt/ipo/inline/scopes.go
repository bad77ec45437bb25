package inline

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
)

// maxScopes bounds the scopes in an access's noalias list, which grows with each level of inlining.
const maxScopes = 24

// A scopedParam is a noalias parameter. Once inlined it is no parameter, so an alias scope says what the attribute did.
type scopedParam struct {
	param   *ir.Value
	scope   *ir.Node
	escapes bool
}

func (md *metadata) declareScopes() {
	c, m := md.c, md.c.caller.Module()
	var domain *ir.Node
	for i, param := range c.callee.Params {
		if !param.IsUsed() || c.call.ArgAttr(i, ir.NoAlias) == nil || c.call.ArgAttr(i, ir.ByVal) != nil {
			continue
		}
		if domain == nil {
			if !couldConflict(c.callee) {
				return
			}
			domain = m.SelfTuple()
		}
		scope := m.SelfTuple(domain)
		md.params = append(md.params, scopedParam{param, scope, pointers.Escapes(param)})
		ir.Before(c.call).Intrinsic(ir.NoAliasScopeDecl, m.MetaArg(m.Tuple(scope)))
	}
}

// couldConflict reports whether a function has a write and another access. If not, scopes would have nothing to tell apart.
func couldConflict(f *ir.Func) bool {
	var accesses int
	var all ir.Access
	for v := range f.Instrs() {
		if access := v.Access(); access != ir.NoAccess && !v.Intrinsic().IsMarker() {
			accesses, all = accesses+1, all|access
		}
		if accesses > 1 && all&ir.Write != 0 {
			return true
		}
	}
	return false
}

// adaptScopes gives an instruction this copy's versions of the callee's scopes, those of the call, and those of the parameters.
func (md *metadata) adaptScopes(original, copied *ir.Value) {
	m, call := md.c.caller.Module(), md.c.call
	if original.Intrinsic() == ir.NoAliasScopeDecl && original.Arg(0).Op == ir.OpMetadata {
		copied.SetArg(0, m.MetaArg(md.renewList(original.Arg(0).Node())))
		return
	}
	if len(md.params) == 0 && original.Attachments() == nil && call.Attachments() == nil {
		return
	}
	scopes, noalias := md.renewList(original.Meta(ir.MetaAliasScope)), md.renewList(original.Meta(ir.MetaNoAlias))
	if original.Access() != ir.NoAccess && !original.Intrinsic().IsMarker() {
		based, apart := md.classify(original)
		scopes = extend(m, scopes, call.Meta(ir.MetaAliasScope), based)
		noalias = extend(m, noalias, call.Meta(ir.MetaNoAlias), apart)
		if noalias.Op(maxScopes) != nil {
			noalias = m.Tuple(noalias.Ops()[len(noalias.Ops())-maxScopes:]...)
		}
		if original.Meta(ir.MetaAccessGroup) == nil {
			copied.CopyMeta(call, ir.MetaAccessGroup)
		}
	}
	copied.SetMeta(ir.MetaAliasScope, scopes)
	copied.SetMeta(ir.MetaNoAlias, noalias)
}

func extend(m *ir.Module, list, inherited *ir.Node, more []*ir.Node) *ir.Node {
	if inherited != nil {
		more = slices.Concat(inherited.Ops(), more)
	}
	switch {
	case len(more) == 0:
		return list
	case list != nil:
		more = slices.Concat(list.Ops(), more)
	}
	return m.Tuple(more...)
}

// renewList returns a list of this copy's own scopes: two copies of a callee say nothing about each other.
func (md *metadata) renewList(list *ir.Node) *ir.Node {
	if list == nil || md.renewed.Get(list) != nil {
		return md.renewed.Get(list)
	}
	m, scopes := md.c.caller.Module(), slices.Clone(list.Ops())
	for i, scope := range scopes {
		if scope.Op(1) == nil {
			continue
		}
		if md.renewed.Get(scope) == nil {
			md.renewed.Set(scope, m.SelfTuple(scope.Op(1)))
		}
		scopes[i] = md.renewed.Get(scope)
	}
	md.renewed.Set(list, m.Tuple(scopes...))
	return md.renewed.Get(list)
}

// classify returns the scopes of the parameters that an access is known to stay within, and of those that it cannot touch.
func (md *metadata) classify(v *ir.Value) (based, apart []*ir.Node) {
	if len(md.params) == 0 {
		return nil, nil
	}
	objects, reachesOthers, ok := objectsOf(v)
	if !ok {
		return nil, nil
	}
	confined := !reachesOthers
	for _, object := range objects {
		isScoped := slices.ContainsFunc(md.params, func(p scopedParam) bool { return p.param == object })
		confined = confined && isScoped
		switch {
		case object.Op == ir.OpParam || object.IsConst() || pointers.IsIdentified(object):
		case pointers.ComesFromOutside(object):
			reachesOthers = true
		default:
			return nil, nil
		}
	}
	for _, p := range md.params {
		switch {
		case !slices.Contains(objects, p.param):
			// A pointer of unknown origin can be based on the parameter only if that has been put somewhere.
			if !reachesOthers || !p.escapes {
				apart = append(apart, p.scope)
			}
		case confined:
			based = append(based, p.scope)
		}
	}
	return based, apart
}

// objectsOf returns the objects that an instruction has pointers to, and whether it may access others.
func objectsOf(v *ir.Value) (objects []*ir.Value, reachesOthers, ok bool) {
	if address := v.Address(); address != nil {
		objects, ok = pointers.Objects(nil, address)
		return objects, false, ok && v.Ordering() <= ir.Monotonic
	}
	if !v.Op.IsCall() || len(v.Site().Bundles) > 0 {
		return nil, false, false
	}
	for i := range v.NumCallArgs() {
		if arg := v.Arg(i); arg.Type.Scalar().IsPtr() {
			objects, ok = pointers.Objects(objects, arg)
			if !ok {
				return nil, false, false
			}
		}
	}
	return objects, v.CallEffects().With(ir.ArgMem, ir.NoAccess) != ir.NoEffects, true
}
