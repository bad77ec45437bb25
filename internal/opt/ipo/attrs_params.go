package ipo

import (
	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
)

// A usage is what a function does with a pointer parameter.
type usage struct {
	access          ir.Access
	other, returned ir.Captures
}

// inferParams finds the least usage of each pointer parameter that is consistent with the others'.
// Each starts as none and only grows, so this ends.
func (c scc) inferParams() {
	usages := map[*ir.Value]usage{}
	for again := true; again; {
		grew, assumed := false, false
		for _, f := range c {
			for _, param := range f.Params {
				if !param.Type.IsPtr() {
					continue
				}
				old := usages[param]
				now, assumes := c.usageOf(param, usages)
				now = usage{now.access | old.access, now.other | old.other, now.returned | old.returned}
				usages[param], grew, assumed = now, grew || now != old, assumed || assumes
			}
		}
		again = grew && assumed
	}
	for _, f := range c {
		attrs := f.Attrs()
		for i, param := range f.Params {
			if param.Type.IsPtr() {
				attrs = attrs.WithParam(i, withInitializes(usages[param].addTo(attrs.Param(i), f.Module()), param))
			}
		}
		f.SetAttrs(attrs)
	}
}

// usageOf returns a parameter's usage, and whether that rests on what is assumed of the component's parameters.
func (c scc) usageOf(param *ir.Value, assumed map[*ir.Value]usage) (u usage, assumes bool) {
	for use, captured := range pointers.DerivedUses(param) {
		if use == nil {
			u.other = captured
			break
		}
		switch user, i := use.User(), use.Index(); {
		case user.Op == ir.OpRet:
			u.returned |= captured
			continue
		case c.isCalledBy(user) && i < len(user.Callee().Params) && user.ArgAttr(i, ir.ByVal) == nil:
			inner := assumed[user.Callee().Params[i]]
			if !user.Type.IsPtr() {
				inner.other |= inner.returned // it comes back in a form that is not followed
			}
			u.access, captured, assumes = u.access|inner.access, captured&inner.other, true
		case user.Op.IsCall() && i < user.NumCallArgs():
			u.access |= user.ArgAccess(i)
		case user.Intrinsic() != ir.Assume:
			u.access |= user.Access()
		}
		u.other |= captured
	}
	// A copy of the pointer may be used in any way that it and the function allow.
	anywhere := param.Func().Attrs().Fn.Effects().Anywhere()
	switch u.other & ir.CapturesProvenance {
	case ir.CapturesProvenance:
		u.access |= anywhere
	case ir.CapturesReadProvenance:
		u.access |= anywhere & ir.Read
	}
	return u, assumes
}

func (u usage) addTo(s *ir.AttrSet, m *ir.Module) *ir.AttrSet {
	if captures := ir.MakeCaptures(u.other, u.returned) & s.Captures(); captures != s.Captures() {
		s = m.WithAttrs(s, captures.Attr())
	}
	access := u.access & s.Access()
	if access == s.Access() || isCallersStack(s) {
		return s
	}
	s = s.Without(ir.ReadOnly, ir.WriteOnly)
	if access&ir.Write == 0 {
		s = s.Without(ir.Writable, ir.Initializes)
	}
	return m.WithKinds(s, [...]ir.AttrKind{ir.NoAccess: ir.ReadNone, ir.Read: ir.ReadOnly, ir.Write: ir.WriteOnly}[access])
}

const (
	// maxInitializing bounds the instructions at the start of a function that are searched for stores through a parameter.
	maxInitializing = 64
	// maxInitializedOffset keeps the end of a span from overflowing.
	maxInitializedOffset = 1 << 32
)

// withInitializes adds the bytes whose first access through a parameter is a plain write, which is guaranteed to execute.
// The attribute says nothing of accesses through other pointers, so a caller must rule those out for itself.
func withInitializes(s *ir.AttrSet, param *ir.Value) *ir.AttrSet {
	if s.Access()&ir.Write == 0 || s.HasAny(ir.Initializes, ir.ByVal) || isCallersStack(s) {
		return s
	}
	var spans []pointers.Span
	for v, budget := param.Func().Entry().First(), maxInitializing; v != nil && budget > 0 && v.FallsThrough(); v, budget = v.Next(), budget-1 {
		if v.MayRead() && !readsElsewhere(v, param) || v.Op == ir.OpStore && !v.IsSimple() {
			break
		}
		var written *ir.Value
		var size int64
		if v.Op == ir.OpStore && v.AccessType().HasFixedSize() {
			written, size = v.Address(), v.AccessType().StoreSize()
		} else if v.Intrinsic().IsMemOp() {
			written, size = v.Arg(0), alias.Length(v)
		}
		if size > 0 {
			if base, offset := written.StripOffsets(); base == param && offset >= 0 && offset < maxInitializedOffset {
				spans = append(spans, pointers.Span{Begin: offset, End: offset + size})
			}
		}
	}
	if spans == nil {
		return s
	}
	return param.Module().WithAttrs(s, pointers.InitializesAttr(spans))
}

// readsElsewhere reports whether an instruction plainly reads through something other than a parameter.
func readsElsewhere(v, param *ir.Value) bool {
	var object *ir.Value
	switch {
	case v.Op == ir.OpLoad && v.IsSimple():
		object = pointers.Object(v.Address())
	case v.Intrinsic().IsMemTransfer():
		object = pointers.Object(v.Arg(1))
	default:
		return v.Intrinsic().IsMarker()
	}
	return object != param && (object.Op == ir.OpParam || pointers.IsIdentified(object))
}
