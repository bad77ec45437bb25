package link

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A unit is one input, and the [ir.Translation] from it to the result.
type unit struct {
	*linker
	source *ir.Module

	adopted    map[*ir.Global]*ir.Global
	unfinished []*ir.Global // adopted, but not yet translated

	types       ir.Table[*ir.Type]
	values      ir.Table[*ir.Value]
	attrSets    ir.Table[*ir.AttrSet]
	sites       map[*ir.CallSite]*ir.CallSite
	attachments map[*ir.Attachments]*ir.Attachments
	nodeTables
}

func newUnit(l *linker, source *ir.Module) *unit {
	return &unit{
		linker: l, source: source, adopted: map[*ir.Global]*ir.Global{},
		sites: map[*ir.CallSite]*ir.CallSite{}, attachments: map[*ir.Attachments]*ir.Attachments{},
	}
}

// Type implements [ir.Translation].
func (u *unit) Type(t *ir.Type) *ir.Type {
	if t == nil {
		return nil
	}
	result := u.types.Get(t.ID())
	if result == nil {
		result = u.newType(t)
		u.types.Set(t.ID(), result)
	}
	return result
}

func (u *unit) newType(t *ir.Type) *ir.Type {
	elem, fields := u.Type(t.Elem), mapped(t.Fields, u.Type)
	switch t.Kind {
	case ir.IntKind:
		return u.m.Int(t.Bits)
	case ir.PtrKind:
		return u.m.Ptr(t.AddrSpace)
	case ir.VectorKind:
		return vectorLike(t, elem)
	case ir.ArrayKind:
		return elem.Array(t.Len)
	case ir.FuncKind:
		return u.m.FuncType(elem, fields, t.Variadic)
	case ir.TargetKind:
		return u.m.TargetType(t.Name, fields, t.Ints)
	case ir.StructKind:
		body := u.m.Struct(t.Packed, fields...)
		if !t.Identified {
			return body
		}
		return u.structs.like(t, body)
	}
	return u.m.Primitive(t.Kind)
}

func vectorLike(t, elem *ir.Type) *ir.Type {
	if t.Scalable {
		return elem.ScalableVector(t.Len)
	}
	return elem.Vector(t.Len)
}

// structs are the result's identified struct types.
//
// A name means nothing: two inputs may use one for different types, or, with suffixes, several for one. So types are
// matched by their bodies, which keeps a call direct that passes a struct by value. An opaque type stays opaque, since
// a body of the same name in another input may be that of another type, and would give a declared variable a wrong size.
type structs struct {
	byBody map[*ir.Type]*ir.Type
	opaque map[string]*ir.Type
	taken  map[string]int
}

func (s *structs) like(t, body *ir.Type) *ir.Type {
	known := s.byBody[body]
	if t.Opaque {
		known = s.opaque[t.Name]
	}
	if known != nil {
		return known
	}
	result := body.Module.NewStruct(unusedName(s.taken, t.Name))
	if t.Opaque {
		s.opaque[t.Name] = result
	} else {
		result.SetBody(t.Packed, body.Fields)
		s.byBody[body] = result
	}
	return result
}

// Value implements [ir.Translation].
func (u *unit) Value(v *ir.Value) *ir.Value {
	if v == nil {
		return nil
	}
	result := u.values.Get(v.ID())
	if result == nil {
		result = u.newValue(v)
		u.values.Set(v.ID(), result)
	}
	return result
}

func (u *unit) newValue(v *ir.Value) *ir.Value {
	switch {
	case v.IsGlobal():
		return u.address(v.Global())
	case v.Op == ir.OpBlockAddress:
		u.ownDefinition(v.Arg(0).Global()) // which takes the block along
		return v.AddressedBlock().Address()
	case v.Op == ir.OpAsm:
		return u.m.InlineAsm(*v.Asm())
	case v.Op == ir.OpMetadata:
		return u.m.MetaArg(u.Node(v.Node()))
	}
	return u.rebuild(v, u.Value)
}

func (u *unit) rebuild(c *ir.Value, operand func(*ir.Value) *ir.Value) *ir.Value {
	return c.WithTypes(u.Type(c.Type), u.Type(c.ElemType()), mapped(c.AppendArgs(nil), operand))
}

func (u *unit) attrSet(s *ir.AttrSet) *ir.AttrSet {
	if s == nil {
		return nil
	}
	if u.attrSets.Get(s.ID()) == nil {
		list := slices.Clone(s.List())
		for i := range list {
			list[i].Type = u.Type(list[i].Type)
		}
		u.attrSets.Set(s.ID(), u.m.AttrSet(list...))
	}
	return u.attrSets[s.ID()]
}

func (u *unit) attrs(a ir.Attrs) ir.Attrs {
	return ir.Attrs{Fn: u.attrSet(a.Fn), Ret: u.attrSet(a.Ret), Params: mapped(a.Params, u.attrSet)}
}

// Site implements [ir.Translation].
func (u *unit) Site(site *ir.CallSite) *ir.CallSite {
	result := u.sites[site]
	if result == nil {
		result = new(*site)
		result.Attrs, u.sites[site] = u.attrs(site.Attrs), result
	}
	return result
}

// Attachments implements [ir.Translation].
func (u *unit) Attachments(list *ir.Attachments) *ir.Attachments {
	if list == nil {
		return nil
	}
	result := u.attachments[list]
	if result == nil {
		translate := func(a ir.Attachment) ir.Attachment { return ir.Attachment{Kind: a.Kind, Node: u.Node(a.Node)} }
		result = new(ir.Attachments(mapped(*list, translate)))
		u.attachments[list] = result
	}
	return result
}

func mapped[T any](items []T, change func(T) T) []T {
	items = slices.Clone(items)
	for i, item := range items {
		items[i] = change(item)
	}
	return items
}
