package asm

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/verify"
)

// upgradeEffects replaces the function attributes that came before memory(…).
func upgradeEffects(attrs []ir.Attr) []ir.Attr {
	effects, arg, hidden := ir.AnyEffects, ir.ArgMem.Only(ir.ReadWrite), ir.InaccessibleMem.Only(ir.ReadWrite)
	attrs = slices.DeleteFunc(attrs, func(a ir.Attr) bool {
		word := a.Kind.String()
		if a.Kind == ir.OtherAttr {
			word = a.Name
		}
		switch word {
		case "readnone":
			effects = ir.NoEffects
		case "readonly":
			effects &= ir.ReadsAll
		case "writeonly":
			effects &= ir.WritesAll
		case "argmemonly":
			effects &= arg
		case "inaccessiblememonly":
			effects &= hidden
		case "inaccessiblemem_or_argmemonly":
			effects &= arg | hidden
		default:
			return false
		}
		return true
	})
	if effects != ir.AnyEffects {
		attrs = append(attrs, effects.Attr())
	}
	return attrs
}

// upgradeTBAA turns a scalar type, as the oldest access tags were, into an access to it at offset 0.
func upgradeTBAA(m *ir.Module, tag *ir.Node) *ir.Node {
	if tag.Kind != ir.TupleNode || tag.Op(0) == nil || tag.Op(0).Kind != ir.StringNode && len(tag.Ops) >= 3 {
		return tag
	}
	zero := m.Int(64).Zero().AsMeta()
	if len(tag.Ops) == 3 {
		scalar := m.Tuple(tag.Ops[:2]...)
		return m.Tuple(scalar, scalar, zero, tag.Ops[2])
	}
	return m.Tuple(tag, tag, zero)
}

// debugIntrinsic returns the record that has replaced an llvm.dbg.* function.
func debugIntrinsic(name string) (ir.RecordKind, bool) {
	if rest, ok := strings.CutPrefix(name, "llvm.dbg."); ok {
		return recordKind("dbg_" + rest)
	}
	return 0, false
}

// isOutdated reports whether a declaration is of an intrinsic under an older name or type.
func isOutdated(name string, signature *ir.Type) bool {
	id := ir.IntrinsicNamed(name)
	if !id.IsKnown() {
		_, isDebug := debugIntrinsic(name)
		return isDebug
	}
	if current := id.Name(signature); current != "" {
		return current != name
	}
	_, _, ok := oldArguments(id, len(signature.Fields))
	return ok
}

// oldArguments says how an older form of an intrinsic differs, given its number of arguments:
// which one it has since lost (or -1), and how many flags it has gained.
func oldArguments(id ir.Intrinsic, count int) (lost, gained int, ok bool) {
	switch {
	case id.IsLifetime() && count == 2:
		return 0, 0, true
	case (id == ir.MaskedLoad || id == ir.MaskedGather) && count == 4:
		return 1, 0, true
	case (id == ir.MaskedStore || id == ir.MaskedScatter) && count == 4:
		return 2, 0, true
	case id.IsMemOp() && count == 5:
		return 3, 0, true
	case (id == ir.Ctlz || id == ir.Cttz) && count == 1:
		return -1, 1, true
	case id == ir.ObjectSize && (count == 2 || count == 3):
		return -1, 4 - count, true
	}
	return 0, 0, false
}

// upgradeCall gives a call the arguments that its intrinsic has now.
func (p *parser) upgradeCall(id ir.Intrinsic, c *call) {
	lost, gained, ok := oldArguments(id, len(c.args))
	if !ok {
		return
	}
	if !id.IsMemOp() { // what was said of the old call need not hold of the new
		clear(c.Attrs.Params)
	}
	if c.sizedLifetime = id.IsLifetime(); lost > 0 {
		p.keepAlignment(id, c, lost)
	}
	if lost >= 0 {
		c.args, c.Attrs.Params = slices.Delete(c.args, lost, lost+1), slices.Delete(c.Attrs.Params, lost, lost+1)
	}
	for range gained {
		c.args, c.flags = append(c.args, p.m.Bool().Zero()), 0
	}
	if id.IsLifetime() || id.IsMemOp() {
		c.Attrs.Fn = nil
	}
	c.signature = c.signature.Elem
	p.settleSignature(c)
}

// keepAlignment turns an alignment argument into attributes of the pointers before it.
func (p *parser) keepAlignment(id ir.Intrinsic, c *call, at int) {
	arg := c.args[at]
	if arg.Op != ir.OpInt || !arg.IsZero() && (!arg.Int().IsPowerOfTwo() || arg.Int().BitLen() > 32) {
		failAt(c.pos, "the alignment of %v must be a constant power of two", id)
	}
	align := arg.Int().Uint64()
	if align == 0 && (id == ir.MaskedGather || id == ir.MaskedScatter) {
		data := c.signature.Elem
		if id == ir.MaskedScatter {
			data = c.args[0].Type
		}
		align = uint64(data.Scalar().Align())
	}
	for i := range at {
		isData := i == 0 && (id == ir.MaskedStore || id == ir.MaskedScatter)
		if align != 0 && !isData && c.args[i].Type.Scalar().IsPtr() {
			c.Attrs.Params[i] = p.m.WithAttrs(c.Attrs.Params[i], ir.Attr{Kind: ir.Align, Int: align})
		}
	}
}

// upgradeElementType states what an argument of an intrinsic points to, where the pointer's own type once did.
// If that cannot be told, the verifier refuses the call.
func (p *parser) upgradeElementType(c *call) {
	if c.callee.Op != ir.OpFunc || c.callee.AsFunc().Intrinsic != ir.OtherIntrinsic {
		return
	}
	name := c.intrinsic.text
	i, typed := verify.TypedArgument(name)
	if !typed || i >= len(c.args) || c.Attrs.Params[i].Has(ir.ElementType) {
		return
	}
	// The name spells out the pointer's type, as in llvm.arm.ldrex.p0i16.
	_, width, _ := strings.Cut(name, ".p0i")
	bits, err := strconv.ParseUint(width, 10, 8)
	var pointee *ir.Type
	switch target := c.args[i].AsFunc(); {
	case err == nil && bits > 0:
		pointee = p.m.Int(int(bits))
	case target != nil && strings.Contains(name, ".p0f_"):
		pointee = target.ValueType // what a statepoint calls
	default:
		return
	}
	c.Attrs.Params[i] = p.m.WithAttrs(c.Attrs.Params[i], ir.Attr{Kind: ir.ElementType, Type: pointee})
}

// upgradeCallBr replaces a callbr that, as in LLVM 14, passes the addresses of its indirect targets as its last arguments.
func (p *parser) upgradeCallBr(old *ir.Value) *ir.Value {
	targets, site := old.Blocks()[1:], *old.Site()
	kept := old.NumCallArgs() - len(targets)
	if len(targets) == 0 || kept < 0 || site.Bundles != nil || old.ElemType().Variadic || old.Called().Op != ir.OpAsm {
		return old
	}
	code, args := *old.Called().Asm(), old.AppendArgs(nil)
	constraints := strings.Split(code.Constraints, ",")
	firstLabel := len(constraints) - strings.Count(code.Constraints, "~") - len(targets)
	isAddressOf := func(arg *ir.Value, b *ir.Block) bool { return arg.Op == ir.OpBlockAddress && arg.AddressedBlock() == b }
	if firstLabel < 0 || strings.Contains(code.Constraints, "!") || !slices.EqualFunc(args[kept:len(args)-1], targets, isAddressOf) {
		return old
	}
	for i := range targets {
		constraints[firstLabel+i] = "!" + constraints[firstLabel+i]
	}
	code.Constraints = strings.Join(constraints, ",")
	site.Attrs.Params = trimAttrs(site.Attrs.Params[:min(kept, len(site.Attrs.Params))])

	v := p.fn.NewInstr(ir.OpCallBr, old.Type, append(args[:kept], p.m.InlineAsm(code))...)
	v.SetElemType(p.m.FuncType(old.Type, old.ElemType().Fields[:kept], false))
	v.SetSite(p.cachedSite(site))
	for _, b := range old.Blocks() {
		v.AddSucc(b)
	}
	old.Erase()
	return v
}

// settleLifetime moves an upgraded lifetime marker to the alloca behind its pointer. Without one, it means nothing now.
func settleLifetime(marker *ir.Value) {
	const maxCasts = 32 // also ends the cycles of unreachable code
	object := marker.Arg(0)
	for range maxCasts {
		isCast := object.Op == ir.OpBitCast || object.Op == ir.OpAddrSpaceCast || object.Op == ir.OpGEP
		for i := 1; isCast && i < object.NumArgs(); i++ {
			isCast = object.Arg(i).IsZero()
		}
		if isCast {
			object = object.Arg(0)
		}
	}
	switch {
	case object.Op == ir.OpAlloca && object.Type == marker.Arg(0).Type:
		marker.SetArg(0, object)
		marker.SetSite(new(ir.CallSite))
		marker.SetAttachments(nil)
	case object.Op == ir.OpAlloca && marker.Op == ir.OpCall:
		ir.Before(marker).Intrinsic(marker.Intrinsic(), object)
		fallthrough
	case marker.Op == ir.OpCall:
		marker.Erase()
	}
}

// placeExpanded puts the instructions that stand for old constant expressions before their user.
func (p *parser) placeExpanded(user *ir.Value) {
	for _, v := range p.expanded {
		v.Loc = user.Loc
		p.block.Append(v)
	}
	p.expanded = p.expanded[:0]
}

// expandOnEdge is placeExpanded for a phi's last entry: they go at the end of the block that it comes from.
func (p *parser) expandOnEdge(phi *ir.Value, from *ir.Block) {
	instrs, last := slices.Clone(p.expanded), phi.Arg(phi.NumArgs()-1)
	p.expanded = p.expanded[:0]
	p.fixups = append(p.fixups, func() {
		for _, v := range instrs {
			v.MoveBefore(from.Term())
		}
		phi.SetArgFrom(from, last)
	})
}
