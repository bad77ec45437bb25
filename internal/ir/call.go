package ir

import "slices"

// A CallSite is what a call, invoke or callbr has besides its operands. It is immutable, and may be shared.
type CallSite struct {
	Attrs   Attrs
	CC      string // the calling convention's keyword; "" is C's
	Bundles []Bundle
}

// A Bundle is an operand bundle. Its operands follow the arguments and those of earlier bundles.
type Bundle struct {
	Tag     string
	NumArgs int
}

// An Asm is a piece of inline assembly.
type Asm struct {
	Text, Constraints                     string
	SideEffect, AlignStack, Intel, Unwind bool
}

var plainSite CallSite

// Equal reports whether two call sites say the same.
func (s *CallSite) Equal(t *CallSite) bool {
	return s == t || s.CC == t.CC && s.Attrs.Equal(t.Attrs) && slices.Equal(s.Bundles, t.Bundles)
}

// Site returns a call's attributes, convention and bundles.
func (v *Value) Site() *CallSite {
	site, _ := v.aux.(*CallSite)
	if e, ok := v.aux.(*edges); ok {
		site = e.site
	}
	if site == nil {
		return &plainSite
	}
	return site
}

// SetSite replaces a call's attributes, convention and bundles.
func (v *Value) SetSite(site *CallSite) {
	if e, ok := v.aux.(*edges); ok {
		e.site = site
	} else {
		v.aux = site
	}
	v.changed()
	v.weakened()
}

// SetSiteAttrs replaces a call's own attributes.
func (v *Value) SetSiteAttrs(attrs Attrs) {
	if site := *v.Site(); !site.Attrs.Equal(attrs) {
		site.Attrs = attrs
		v.SetSite(&site)
	}
}

// AddBundle gives a call one more operand bundle.
func (v *Value) AddBundle(tag string, args ...*Value) {
	site, callee := *v.Site(), v.Called()
	v.removeArg(len(v.args) - 1)
	for _, arg := range args {
		v.addArg(arg)
	}
	v.addArg(callee)
	site.Bundles = append(slices.Clip(site.Bundles), Bundle{tag, len(args)})
	v.SetSite(&site)
}

// NumCallArgs returns the number of a call's arguments, which are its first operands.
func (v *Value) NumCallArgs() int {
	n := len(v.args) - 1
	for _, bundle := range v.Site().Bundles {
		n -= bundle.NumArgs
	}
	return n
}

// Called returns a call's last operand: what it calls.
func (v *Value) Called() *Value { return v.args[len(v.args)-1].value }

// Callee returns the function that v calls directly and by its own type, or nil. v may be any value.
func (v *Value) Callee() *Func {
	if !v.Op.IsCall() {
		return nil
	}
	if f := v.Called().AsFunc(); f != nil && f.ValueType == v.elem {
		return f
	}
	return nil
}

// Intrinsic returns the intrinsic that v calls, or [NoIntrinsic]. v may be any value.
func (v *Value) Intrinsic() Intrinsic {
	if v.Op != OpCall {
		return NoIntrinsic
	}
	if called := v.Called(); called.Op == OpFunc && called.elem == v.elem {
		return Intrinsic(called.sub)
	}
	return NoIntrinsic
}

// InlineAsm returns a value to call in order to run assembly.
func (m *Module) InlineAsm(asm Asm) *Value {
	return m.consts.get(hash(OpAsm).string(asm.Text).string(asm.Constraints),
		func(v *Value) bool { return v.Op == OpAsm && *v.Asm() == asm },
		func() *Value { return &Value{Op: OpAsm, Type: m.ptr, id: m.serial.Add(1), aux: &asm} })
}

// Asm returns the content of an [OpAsm].
func (v *Value) Asm() *Asm { return v.aux.(*Asm) }

// CalleeAttrs returns the attributes of a call's callee, as far as the caller may rely on them.
func (v *Value) CalleeAttrs() *Attrs {
	callee := v.Callee()
	if callee == nil {
		return &plainSite.Attrs
	}
	return callee.AttrsSeenBy(v.Func())
}

// HasFnAttr reports whether a call or its callee has a function attribute.
func (v *Value) HasFnAttr(kind AttrKind) bool {
	return v.Site().Attrs.Fn.Has(kind) || v.CalleeAttrs().Fn.Has(kind)
}

// FnAttr returns a function attribute of a call or else its callee, or nil.
func (v *Value) FnAttr(kind AttrKind) *Attr {
	return either(kind, v.Site().Attrs.Fn, v.CalleeAttrs().Fn)
}

// ArgAttr returns an attribute of a call's argument or else its callee's parameter, or nil.
func (v *Value) ArgAttr(i int, kind AttrKind) *Attr {
	return either(kind, v.Site().Attrs.Param(i), v.CalleeAttrs().Param(i))
}

// ValueAttr returns an attribute of a parameter or of a call's result, or nil. v may be any value.
func (v *Value) ValueAttr(kind AttrKind) *Attr {
	switch {
	case v.Op == OpParam:
		return v.Func().Attrs().Param(v.ID()).Get(kind)
	case v.Op.IsCall():
		return either(kind, v.Site().Attrs.Ret, v.CalleeAttrs().Ret)
	}
	return nil
}

func either(kind AttrKind, first, second *AttrSet) *Attr {
	if a := first.Get(kind); a != nil {
		return a
	}
	return second.Get(kind)
}

// CallEffects returns the memory that a call may read and write.
func (v *Value) CallEffects() Effects {
	site, callee := v.Site(), v.CalleeAttrs().Fn.Effects()
	if v.Intrinsic() != Assume {
		for _, bundle := range site.Bundles {
			callee |= bundle.effects()
		}
	}
	return site.Attrs.Fn.Effects() & callee
}

func (b Bundle) effects() Effects {
	switch b.Tag {
	case "ptrauth", "kcfi", "convergencectrl":
		return NoEffects
	case "deopt", "funclet":
		return ReadsAll
	}
	return AnyEffects
}

// ArgCaptures returns what a call may retain of its pointer argument i.
func (v *Value) ArgCaptures(i int) Captures {
	switch {
	case i >= v.NumCallArgs():
		return CapturesAll
	case v.ArgAttr(i, ByVal) != nil:
		return CapturesNone
	}
	return v.Site().Attrs.Param(i).Captures() & v.CalleeAttrs().Param(i).Captures()
}

// ArgAccess returns what a call may do to memory through its pointer argument i.
func (v *Value) ArgAccess(i int) Access {
	if v.ArgAttr(i, ByVal) != nil {
		return Read
	}
	return v.Site().Attrs.Param(i).Access() & v.CalleeAttrs().Param(i).Access() & v.CallEffects().On(ArgMem)
}

// ArgAlign returns the alignment that is stated for a call's pointer argument, or 1.
func (v *Value) ArgAlign(i int) int64 {
	if attr := v.ArgAttr(i, Align); attr != nil {
		return int64(attr.Int)
	}
	return 1
}

// SetArgAlign states the alignment of an intrinsic's argument, forgets what else was said of it, and returns the call.
func (v *Value) SetArgAlign(i int, align int64) *Value {
	v.SetSiteAttrs(v.Site().Attrs.WithParam(i, v.Module().AttrSet(Attr{Kind: Align, Int: uint64(align)})))
	return v
}
