package ipo

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

const (
	// maxStartUpWork bounds the instructions that are run, and the members that are copied, for one start-up function.
	maxStartUpWork = 1 << 16
	// maxStartUpDepth bounds its nested calls.
	maxStartUpDepth = 32
)

// runConstructors runs start-up functions, up to the first that cannot be run now, and makes their effects initial values.
func runConstructors(m *pass.Module) {
	filterConstructors(m.Module, func(f *ir.Func) (drop, stop bool) {
		r := startUp{memory: map[*ir.Global]*ir.Value{}, budget: maxStartUpWork}
		if f == nil || len(f.Params) > 0 {
			return false, true
		}
		if _, ok := r.call(f, nil, maxStartUpDepth); !ok {
			return false, true
		}
		for g, value := range r.memory {
			g.Init = value
		}
		m.Count("start-up functions run", 1)
		return true, false
	})
}

// A startUp runs code whose every value is a constant, and whose only memory is the module's variables.
type startUp struct {
	memory map[*ir.Global]*ir.Value
	budget int
}

type frame map[*ir.Value]*ir.Value

func (fr frame) get(v *ir.Value) *ir.Value {
	if v.IsLocal() {
		return fr[v]
	}
	return v
}

func (r *startUp) call(f *ir.Func, args []*ir.Value, depth int) (result *ir.Value, ok bool) {
	if depth == 0 || f.IsDeclaration() || f.IsInterposable() || f.Has(ir.OptNone) || f.ValueType.Variadic {
		return nil, false
	}
	fr := frame{}
	for i, param := range f.Params {
		if fr[param] = args[i]; param.ValueAttr(ir.ByVal) != nil {
			return nil, false
		}
	}
	for b := f.Entry(); b != nil; b = fr.leave(b) {
		for v := b.FirstNonPhi(); v != nil; v = v.Next() {
			if r.budget--; r.budget < 0 || (!v.Op.IsTerminator() || v.Op == ir.OpInvoke) && !r.execute(v, fr, depth) {
				return nil, false
			}
		}
		if term := b.Term(); term.Op == ir.OpRet {
			if term.NumArgs() > 0 {
				result = fr.get(term.Arg(0))
			}
			return result, true
		}
	}
	return nil, false
}

// leave returns the block that runs next, with its phis set, or nil if that is unknown.
func (fr frame) leave(b *ir.Block) (next *ir.Block) {
	switch term := b.Term(); term.Op {
	case ir.OpBr, ir.OpInvoke:
		next = term.Succ(0)
	case ir.OpCondBr, ir.OpSwitch:
		next = rewrite.KnownTarget(term, fr.get(term.Arg(0)))
	}
	if next == nil {
		return nil
	}
	var values []*ir.Value
	for phi := range next.Phis() {
		values = append(values, fr.get(phi.ArgFrom(b)))
	}
	for phi := range next.Phis() {
		fr[phi], values = values[0], values[1:]
	}
	return next
}

func (r *startUp) execute(v *ir.Value, fr frame, depth int) (ok bool) {
	args := v.AppendArgs(nil)
	for i := range args {
		args[i] = fr.get(args[i])
	}
	switch {
	case v.Op == ir.OpLoad || v.Op == ir.OpStore:
		return v.IsSimple() && r.access(v, args, fr)
	case v.Intrinsic().IsMarker():
		return true
	case v.Op.IsCall() && v.Intrinsic() == ir.NoIntrinsic:
		if callee := args[len(args)-1].AsFunc(); callee != nil && callee.ValueType == v.ElemType() {
			fr[v], ok = r.call(callee, args, depth-1)
		}
		return ok
	case v.Op.IsPure() || v.Op.IsDivision() || v.Intrinsic().IsPure():
		fr[v] = fold.Constant(v, args)
		return fr[v] != nil
	}
	return false
}

func (r *startUp) access(v *ir.Value, args []*ir.Value, fr frame) bool {
	base, offset := args[len(args)-1].StripOffsets()
	g := base.Global()
	if g == nil || !g.HasDefinitiveInit() || g.ThreadLocal != "" || !g.ValueType.HasFixedSize() {
		return false
	}
	content := r.memory[g]
	if content == nil {
		content = g.Init
	}
	if v.Op == ir.OpLoad {
		fr[v] = fold.Read(v.Type, content, offset)
		return fr[v] != nil && (g.Constant || g.IsExact())
	}
	if !g.IsExact() || g.Constant || !target.CanInitialise(g) || !target.IsLinkTimeConstant(args[0]) {
		return false
	}
	r.memory[g] = r.written(content, offset, args[0])
	return r.memory[g] != nil
}

// written returns a constant with the member at an offset replaced, or nil if it has no member of that type there.
func (r *startUp) written(c *ir.Value, offset int64, value *ir.Value) *ir.Value {
	t := c.Type
	if t == value.Type && offset == 0 {
		return value
	}
	if r.budget -= t.NumMembers(); !t.IsAggregate() || offset < 0 || offset >= t.Size() || r.budget < 0 || c.Member(0) == nil {
		return nil
	}
	at := int(offset / max(t.Member(0).Size(), 1))
	if t.Kind == ir.StructKind {
		at = t.FieldAt(offset)
	}
	members := make([]*ir.Value, t.NumMembers())
	for i := range members {
		members[i] = c.Member(i)
	}
	if members[at] = r.written(members[at], offset-t.Offset(at), value); members[at] == nil {
		return nil
	}
	return t.Aggregate(members...)
}
