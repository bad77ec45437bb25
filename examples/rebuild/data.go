package main

import (
	"slices"

	"github.com/gyre/gyre"
)

func (r *rebuilder) namedStructs(old *gyre.Module) {
	for t := range old.NamedStructs() {
		r.types[t] = r.m.NamedStruct(t.Name())
	}
	for t := range old.NamedStructs() {
		if !t.IsOpaque() {
			r.types[t].SetBody(r.structLike(t))
		}
	}
}

func (r *rebuilder) structLike(t gyre.Type) gyre.Type {
	if t.IsPacked() {
		return r.m.PackedStruct(each(t.Fields(), r.typ)...)
	}
	return r.m.Struct(each(t.Fields(), r.typ)...)
}

func (r *rebuilder) typ(t gyre.Type) gyre.Type {
	switch kind := t.Kind(); {
	case t.IsNamed():
		return r.types[t]
	case kind == gyre.IntKind:
		return r.m.Int(t.Bits())
	case kind == gyre.PtrKind:
		return r.m.PtrIn(t.AddrSpace())
	case kind == gyre.ArrayKind:
		return r.typ(t.Elem()).Array(t.Len())
	case t.IsScalable():
		return r.typ(t.Elem()).ScalableVector(t.Len())
	case kind == gyre.VectorKind:
		return r.typ(t.Elem()).Vector(t.Len())
	case kind == gyre.StructKind:
		return r.structLike(t)
	case t.IsVariadic():
		return r.m.VariadicFuncType(r.typ(t.Result()), each(t.Params(), r.typ)...)
	case kind == gyre.FuncKind:
		return r.m.FuncType(r.typ(t.Result()), each(t.Params(), r.typ)...)
	case kind == gyre.TargetKind:
		return r.m.TargetType(t.Name(), each(t.Params(), r.typ), t.IntParams()...)
	}
	return r.m.Primitive(t.Kind())
}

// value returns the counterpart of an operand. For an instruction that comes later in the text, that is poison for now.
func (r *rebuilder) value(v gyre.Value) gyre.Value {
	if _, known := r.values[v]; !known && v.IsInstr() {
		return r.typ(v.Type()).Poison()
	} else if !known {
		r.values[v] = r.constant(v)
	}
	return r.values[v]
}

func (r *rebuilder) constant(c gyre.Value) gyre.Value {
	t := r.typ(c.Type())
	switch c.Op() {
	case gyre.OpInt:
		return t.BigInt(c.Int())
	case gyre.OpFloat:
		return t.FloatBits(c.Bits())
	case gyre.OpNull, gyre.OpZero, gyre.OpNone:
		return t.Zero()
	case gyre.OpUndef:
		return t.Undef()
	case gyre.OpPoison:
		return t.Poison()
	case gyre.OpSplat:
		return t.Splat(r.value(c.Operand(0)))
	case gyre.OpAggregate:
		if text, ok := c.Bytes(); ok {
			return r.m.Bytes(text)
		}
		return t.Aggregate(each(c.Operands(), r.value)...)
	case gyre.OpBlockAddress:
		return r.blocks[c.Block()].Address()
	case gyre.OpDSOLocalEquivalent, gyre.OpNoCFI, gyre.OpPtrAuth:
		return r.m.Reference(c.Op(), each(c.Operands(), r.value)...)
	case gyre.OpAsm:
		return r.m.InlineAsm(c.InlineAsm())
	case gyre.OpMetadata:
		return r.metadata(c.AsMetadata()).AsArg()
	}
	return r.like(c, r.compute(r.m.Const(), c))
}

// like gives a new value just the properties of an old one, in place of those that the builder has chosen.
func (r *rebuilder) like(old, v gyre.Value) gyre.Value {
	wanted := each(slices.DeleteFunc(old.Properties(), isDebugInfo), r.property)
	unwanted := slices.DeleteFunc(v.Properties(), func(p gyre.Property) bool { return slices.Contains(wanted, p) })
	return v.Without(unwanted...).With(wanted...)
}

func isDebugInfo(p gyre.Property) bool {
	attachment, ok := p.(gyre.Attachment)
	return ok && attachment.Node.IsDebugInfo()
}

// property translates the properties that hold a handle. The others suit any module.
func (r *rebuilder) property(p gyre.Property) gyre.Property {
	switch p := p.(type) {
	case gyre.TypeAttr:
		return p.Kind.Of(r.typ(p.Type))
	case gyre.OnArg:
		return gyre.OnArg{Index: p.Index, Attr: r.property(p.Attr)}
	case gyre.Attachment:
		return gyre.Attachment{Kind: p.Kind, Node: r.metadata(p.Node)}
	case gyre.Personality:
		return gyre.Personality(r.value(gyre.Value(p)))
	case gyre.Prefix:
		return gyre.Prefix(r.value(gyre.Value(p)))
	case gyre.Prologue:
		return gyre.Prologue(r.value(gyre.Value(p)))
	}
	return p
}

func (r *rebuilder) metadata(md gyre.Metadata) gyre.Metadata {
	if made, known := r.nodes[md]; known {
		return made
	}
	operands := slices.DeleteFunc(md.Operands(), gyre.Metadata.IsDebugInfo)
	switch text, isText := md.Text(); {
	case isText:
		r.nodes[md] = r.m.MetadataString(text)
	case md.Constant().IsConstant():
		r.nodes[md] = r.value(md.Constant()).AsMetadata()
	case md.IsTuple() && (md.IsDistinct() || r.entered[md] > 1): // only a distinct tuple can close a cycle
		r.nodes[md] = r.m.DistinctTuple(make([]gyre.Metadata, len(operands))...)
		for i, operand := range operands {
			r.nodes[md].SetOperand(i, r.metadata(operand))
		}
	case md.IsTuple():
		r.entered[md]++
		r.nodes[md] = r.m.Tuple(each(operands, r.metadata)...)
	}
	return r.nodes[md]
}
