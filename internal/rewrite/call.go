package rewrite

import "github.com/gyre/gyre/internal/ir"

// CallLike returns a new call or invoke for f, in no block yet, that is like a model in all but its result and its operands.
// It has the model's flags and successors if it has its opcode.
func CallLike(f *ir.Func, model *ir.Value, op ir.Op, result *ir.Type, operands []*ir.Value) *ir.Value {
	v := f.NewInstr(op, result, operands...).NameAfter(model, "")
	v.Loc = model.Loc
	v.SetElemType(model.ElemType())
	v.SetSite(model.Site())
	v.SetAttachments(model.Attachments())
	if op == model.Op {
		v.SetFlags(model.Flags())
		for _, succ := range model.Blocks() {
			v.AddSucc(succ)
		}
	}
	return v
}

// AddFnAttrs gives a function some attributes that take no argument.
func AddFnAttrs(f *ir.Func, kinds ...ir.AttrKind) {
	attrs := f.Attrs()
	attrs.Fn = f.Module().WithKinds(attrs.Fn, kinds...)
	f.SetAttrs(attrs)
}

// AddCallAttrs is [AddFnAttrs] for one call.
func AddCallAttrs(call *ir.Value, kinds ...ir.AttrKind) {
	attrs := call.Site().Attrs
	attrs.Fn = call.Module().WithKinds(attrs.Fn, kinds...)
	call.SetSiteAttrs(attrs)
}

// WidenEffects returns attributes that allow in one region of memory whatever they allow in another.
// It is for a function that comes to reach the same memory in a new way, as through an argument instead of by name.
func WidenEffects(m *ir.Module, attrs ir.Attrs, to ir.Region, from ...ir.Region) ir.Attrs {
	effects := attrs.Fn.Effects()
	for _, region := range from {
		effects |= to.Only(effects.On(region))
	}
	if effects != attrs.Fn.Effects() {
		attrs.Fn = m.WithAttrs(attrs.Fn, effects.Attr())
	}
	return attrs
}
