package gyre

import (
	"strconv"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// An Attr is an attribute as it is written in IR text. Any that has no constant here is made by
// conversion, as in gyre.Attr("range(i8 0, 2)"); one that LLVM does not have is a mistake.
type Attr string

// Attributes of functions and calls.
const (
	AlwaysInline     Attr = "alwaysinline"
	ArgMemOnly       Attr = "memory(argmem: readwrite)"
	Cold             Attr = "cold"
	Convergent       Attr = "convergent"
	Hot              Attr = "hot"
	InlineHint       Attr = "inlinehint"
	MinSize          Attr = "minsize"
	MustProgress     Attr = "mustprogress"
	Naked            Attr = "naked"
	NoBuiltin        Attr = "nobuiltin"
	NoFree           Attr = "nofree"
	NoInline         Attr = "noinline"
	NoMemory         Attr = "memory(none)"
	NoRecurse        Attr = "norecurse"
	NoReturn         Attr = "noreturn"
	NoSync           Attr = "nosync"
	NoUnwind         Attr = "nounwind"
	OnlyReadsMemory  Attr = "memory(read)"
	OnlyWritesMemory Attr = "memory(write)"
	OptNone          Attr = "optnone"
	OptSize          Attr = "optsize"
	ReturnsTwice     Attr = "returns_twice"
	Speculatable     Attr = "speculatable"
	StrictFP         Attr = "strictfp"
	UWTable          Attr = "uwtable"
	WillReturn       Attr = "willreturn"
)

// Attributes of parameters, arguments and results.
const (
	InReg     Attr = "inreg"
	Nest      Attr = "nest"
	NoAlias   Attr = "noalias"
	NoCapture Attr = "captures(none)"
	NoUndef   Attr = "noundef"
	NonNull   Attr = "nonnull"
	ReadNone  Attr = "readnone"
	ReadOnly  Attr = "readonly"
	Returned  Attr = "returned"
	SignExt   Attr = "signext"
	WriteOnly Attr = "writeonly"
	ZeroExt   Attr = "zeroext"
)

// Dereferenceable returns the attribute of a pointer from which so many bytes may be read.
func Dereferenceable(bytes int64) Attr {
	return Attr("dereferenceable(" + strconv.FormatInt(bytes, 10) + ")")
}

// A StringAttr is an attribute that a target or a front end gives its meaning, such as "frame-pointer"="all".
type StringAttr struct{ Key, Value string }

// A TypeAttr is an attribute that says what a pointer points at.
type TypeAttr struct {
	Kind TypeAttrKind
	Type Type
}

// A TypeAttrKind names a [TypeAttr].
type TypeAttrKind uint8

// The attributes that take a type.
const (
	ByVal     TypeAttrKind = iota + 1 // the callee gets a copy
	StructRet                         // the callee stores its result there
	ByRef
	ElementType // of an operand of an intrinsic or of inline assembly
	InAllocaArg
	Preallocated
)

var typeAttrs = enum[TypeAttrKind, ir.AttrKind]{
	ByVal: ir.ByVal, StructRet: ir.StructRet, ByRef: ir.ByRef, ElementType: ir.ElementType, InAllocaArg: ir.InAllocaAttr, Preallocated: ir.Preallocated,
}

// String returns the attribute's keyword in IR text, such as "sret".
func (k TypeAttrKind) String() string { return typeAttrs.text(k, ir.AttrKind.String) }

// Of returns the attribute for a type: gyre.ByVal.Of(point).
func (k TypeAttrKind) Of(t Type) TypeAttr { return TypeAttr{k, t} }

// OnArg is an attribute or [Align] of one of a call's arguments, or of a function's parameter.
type OnArg struct {
	Index int
	Attr  Property
}

// OnResult is an attribute or [Align] of what a function or a call returns.
type OnResult struct{ Attr Property }

// An attribute is a property that the IR keeps in a set of attributes.
type attribute interface{ attr(*Module) ir.Attr }

func (a Attr) attr(m *Module) ir.Attr {
	own, err := asm.ParseAttr(m.ir, string(a))
	require(err == nil, "%q is no attribute: %v", a, err)
	return own
}

func (a StringAttr) attr(*Module) ir.Attr {
	require(a.Key != "", "a string attribute needs a key")
	return ir.Attr{Kind: ir.StringAttr, Name: checkedName(a.Key), Text: checkedName(a.Value)}
}

func (a TypeAttr) attr(m *Module) ir.Attr {
	return ir.Attr{Kind: typeAttrs.own(a.Kind), Type: m.unwrapType(a.Type)}
}

func (a Attr) set(m *Module, x *ir.Value, on bool)       { m.setAttr(x, a, on) }
func (a StringAttr) set(m *Module, x *ir.Value, on bool) { m.setAttr(x, a, on) }
func (a TypeAttr) set(m *Module, x *ir.Value, on bool)   { m.setAttr(x, a, on) }
func (a OnArg) set(m *Module, x *ir.Value, on bool)      { m.setAttr(x, a, on) }
func (a OnResult) set(m *Module, x *ir.Value, on bool)   { m.setAttr(x, a, on) }

// An attrPlace is the position of an argument, or one of the constants.
type attrPlace int

const (
	onValue  attrPlace = -1 // the function, call, parameter or variable itself
	onResult attrPlace = -2
)

func (m *Module) placedAttr(p Property) (attrPlace, ir.Attr) {
	place := onValue
	switch placed := p.(type) {
	case OnArg:
		require(placed.Index >= 0, "there is no argument %d", placed.Index)
		place, p = attrPlace(placed.Index), placed.Attr
	case OnResult:
		place, p = onResult, placed.Attr
	}
	a, ok := p.(attribute)
	require(ok, "the %T %v is no attribute", p, p)
	return place, a.attr(m)
}

func (place attrPlace) in(attrs ir.Attrs) *ir.AttrSet {
	switch place {
	case onValue:
		return attrs.Fn
	case onResult:
		return attrs.Ret
	}
	return attrs.Param(int(place))
}

// edited returns attributes with or without one more.
func (m *Module) edited(attrs ir.Attrs, place attrPlace, a ir.Attr, on bool) ir.Attrs {
	set := place.in(attrs).Filter(func(other ir.Attr) bool { return other != a })
	if on {
		set = m.ir.WithAttrs(set, a)
	}
	switch place {
	case onValue:
		attrs.Fn = set
	case onResult:
		attrs.Ret = set
	default:
		attrs = attrs.WithParam(int(place), set)
	}
	return attrs
}

func (m *Module) attrsOf(properties []Property) (attrs ir.Attrs) {
	for _, p := range properties {
		place, a := m.placedAttr(p)
		attrs = m.edited(attrs, place, a, true)
	}
	return attrs
}

// allAttrs returns what a value has. That of a parameter or a variable stands where a function has its own.
func (m *Module) allAttrs(x *ir.Value) ir.Attrs {
	switch {
	case x.Op.IsCall():
		return x.Site().Attrs
	case x.Op == ir.OpParam:
		return ir.Attrs{Fn: m.allAttrs(x.Func().Value).Param(x.ID())}
	case x.Op == ir.OpGlobalVar:
		return ir.Attrs{Fn: x.Global().VarAttrs}
	case x.Op != ir.OpFunc:
		return ir.Attrs{}
	case m.inFuncPass(): // another worker may be inferring them
		return *x.AsFunc().AttrsSeenBy(nil)
	}
	return x.AsFunc().Attrs()
}

func (m *Module) attrsAt(x *ir.Value, place attrPlace) *ir.AttrSet { return place.in(m.allAttrs(x)) }

func (m *Module) setAttr(x *ir.Value, p Property, on bool) {
	place, a := m.placedAttr(p)
	switch {
	case x.Op.IsCall():
		require(int(place) < x.NumCallArgs(), "%v has no argument %d", x, place)
		x.SetSiteAttrs(m.edited(x.Site().Attrs, place, a, on))
	case x.Op == ir.OpFunc:
		require(int(place) < len(x.AsFunc().Params), "%v has no parameter %d", x, place)
		wasByVal := m.attrsAt(x, place).Has(ir.ByVal)
		x.AsFunc().SetAttrs(m.edited(x.AsFunc().Attrs(), place, a, on))
		if (wasByVal || a.Kind == ir.ByVal) && place >= 0 && (a.Kind == ir.ByVal || a.Kind == ir.Align) {
			for _, call := range m.directCalls(x) {
				if call.Callee() != nil {
					m.setAttr(call, p, on)
					m.followByVal(call)
				}
			}
		}
	case x.Op == ir.OpParam && place == onValue:
		m.setAttr(x.Func().Value, OnArg{x.ID(), p}, on)
		m.record(x.Func().Value)
	default:
		requireSuits(x.Op == ir.OpGlobalVar && place == onValue && a.Kind == ir.StringAttr, p, x)
		x.Global().VarAttrs = m.edited(m.allAttrs(x), place, a, on).Fn
	}
}

func (m *Module) attributes(all []Property, x *ir.Value) []Property {
	attrs := m.allAttrs(x)
	all = append(all, mapped(attrs.Fn.List(), m.attribute)...)
	for _, a := range attrs.Ret.List() {
		all = append(all, OnResult{m.attribute(a)})
	}
	if x.Op == ir.OpFunc {
		return append(all, conventionOf(x.AsFunc().CC))
	} else if !x.Op.IsCall() {
		return all
	}
	for i, set := range attrs.Params {
		for _, a := range set.List() {
			all = append(all, OnArg{i, m.attribute(a)})
		}
	}
	return append(all, conventionOf(x.Site().CC))
}

func (m *Module) attribute(a ir.Attr) Property {
	switch {
	case a.Kind == ir.StringAttr:
		return StringAttr{a.Name, a.Text}
	case a.Kind == ir.Align:
		return Align(a.Int)
	case a.Type != nil:
		return TypeAttr{typeAttrs.public(a.Kind), m.typ(a.Type)}
	}
	return Attr(asm.AttrText(a))
}
