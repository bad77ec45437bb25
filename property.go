package gyre

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A Property is something that an instruction, a parameter or a global has besides its operands. Equal properties are ==.
//
//	instructions   [Flags], [Align], [Ordering], [OnFailure], [SyncScope], [Attachment]; of an alloca, [AddrSpace]
//	calls          also [CallConv], attributes, [OnArg], [OnResult]
//	parameters     attributes, [Align]
//	globals        [Flags], [Linkage], [Visibility], [ThreadLocal], [Section], [Partition], [CodeModel], [Comdat],
//	               [Align], [AddrSpace], attributes, [Attachment]
//	functions      also [CallConv], [OnResult], [GC], [Personality], [Prefix], [Prologue]
//	constant GEPs  [Flags], [InRange]
//
// The attributes are [Attr], [StringAttr] and [TypeAttr]. A property that does not suit its value is a mistake.
type Property interface {
	// set gives the property to an instruction, parameter or global, or takes it from one that has it.
	set(m *Module, x *ir.Value, on bool)
}

// With gives v properties, each in place of any other of its sort, and returns v. For a constant expression it returns another constant.
//
//	b.Load(i32, p).With(gyre.Volatile, gyre.Align(1))
//	m.Global("limit", i32.Int(9)).With(gyre.Internal, gyre.Constant)
func (v Value) With(properties ...Property) Value { return v.change(properties, true) }

// Without takes away those of the properties that v has, on the terms of [Value.With].
func (v Value) Without(properties ...Property) Value { return v.change(properties, false) }

func (v Value) change(properties []Property, on bool) (changed Value) {
	if len(properties) == 0 {
		return v
	}
	v.edit(func(x *ir.Value) {
		for _, p := range properties {
			require(p != nil, "a property is nil")
			_, isFlags := p.(Flags)
			switch {
			case !on && !isFlags && !v.m.value(x).Has(p):
			case x.Op == ir.OpExpr:
				x = expressionWith(x, p, on)
			default:
				require(x.IsLocal() || x.IsGlobal(), "the constant %v has no properties", x)
				p.set(v.m, x, on)
			}
		}
		if x.IsInstr() || x.IsGlobal() {
			v.m.record(x)
		}
		changed = Value{v.m, x}
	}, propertyList(properties))
	return changed
}

// Has reports whether v has a property; of [Flags], all of them. A call does not have its callee's attributes.
func (v Value) Has(p Property) bool {
	return read(v, func(x *ir.Value) bool {
		switch p := p.(type) {
		case Flags:
			return v.Flags()&p == p
		case OnArg, OnResult, Attr, StringAttr, TypeAttr:
			place, a := v.m.placedAttr(p)
			return slices.Contains(v.m.attrsAt(x, place).List(), a)
		case Comdat:
			return x.IsGlobal() && slices.Contains(v.Properties(), Property(p.of(v.m, x.Global())))
		case CallConv:
			return slices.Contains(v.Properties(), Property(conventionOf(p.keyword())))
		}
		return slices.Contains(v.Properties(), p)
	})
}

// Properties returns all that v has. Given to a value like v, they make it the same, debug info aside.
// A function's do not include those of its parameters.
func (v Value) Properties() []Property {
	return read(v, func(x *ir.Value) (all []Property) {
		all = stated(all, v.Flags())
		switch {
		case x.IsGlobal():
			all = v.m.globalProperties(all, x.Global())
		case x.IsInstr():
			all = v.m.attachments(accessProperties(all, x), x.Attachments())
		case x.Op == ir.OpExpr:
			all = stated(all, inRangeOf(x))
		}
		return v.m.attributes(all, x)
	})
}

// stated appends a property unless it is zero.
func stated[P interface {
	Property
	comparable
}](list []Property, p P) []Property {
	var zero P
	if p == zero {
		return list
	}
	return append(list, p)
}

// when returns a property's value, or zero if it is being taken away.
func when[T any](on bool, value T) (zero T) {
	if on {
		return value
	}
	return zero
}

func requireSuits(suits bool, p Property, x *ir.Value) {
	require(suits, "the %T %v does not suit %v", p, p, x)
}

// Find returns the first property of a type.
//
//	linkage, _ := gyre.Find[gyre.Linkage](f.Properties())
func Find[P Property](properties []Property) (found P, ok bool) {
	for _, p := range properties {
		if found, ok = p.(P); ok {
			break
		}
	}
	return found, ok
}
