package bitcode

import (
	"math"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

func (b *body) nextID() uint64 { return b.firstValue() + uint64(len(b.values)) }

// relative takes an id that is written as its distance back from the instruction.
func (b *body) relative(r *record) uint64 { return (b.nextID() - r.next()) & math.MaxUint32 }

// pair takes an operand, which has its type after it if it is still to come.
func (b *body) pair(r *record) *value {
	id := b.relative(r)
	if id >= b.nextID() {
		return &value{typ: b.typ(r), text: b.valueText(id)}
	}
	return b.constant(id)
}

// plain takes an operand whose type is known.
func (b *body) plain(r *record) string { return b.valueText(b.relative(r)) }

func (b *body) pairs(r *record, n uint64) string {
	var list []string
	for ; n > 0 && r.more(); n-- {
		list = append(list, b.pair(r).typed())
	}
	return strings.Join(list, ", ")
}

func label(r *record) string { return "label " + blockName(r.next()) }

func labels(r *record, n uint64) string {
	return "[" + joined(r.take(n), func(block uint64) string { return "label " + blockName(block) }) + "]"
}

// instruction returns an instruction's text, and its type if it has one.
func (b *body) instruction(r *record) (string, *ir.Type) {
	switch r.code {
	case instrBinary:
		x, y := b.pair(r), b.plain(r)
		op := binaryOp(r.next(), x.typ)
		return op.String() + flagsText(op, r.optional()) + " " + x.typed() + ", " + y, x.typ
	case instrUnary:
		x := b.pair(r)
		r.next()
		return "fneg" + flagsText(ir.OpFNeg, r.optional()) + " " + x.typed(), x.typ
	case instrFreeze:
		x := b.pair(r)
		return "freeze " + x.typed(), x.typ
	case instrCast:
		x, t, op := b.pair(r), b.typ(r), at(castOps[:], r.next(), "cast")
		return op.String() + flagsText(op, r.optional()) + " " + x.typed() + " to " + t.String(), t
	case instrCompare:
		x, y := b.pair(r), b.plain(r)
		op, pred := predicate(r.next())
		return op.String() + flagsText(op, r.optional()) + " " + pred.String() + " " + x.typed() + ", " + y, x.typ.WithBits(1)
	case instrSelect:
		x, y, condition := b.pair(r), b.plain(r), b.pair(r)
		return "select" + flagsText(ir.OpSelect, r.optional()) + " " + condition.typed() + ", " + x.typed() + ", " + x.typ.String() + " " + y, x.typ
	case instrGEP:
		return b.gep(r)
	case instrPhi:
		return b.phi(r)
	case instrVAArg:
		list, t := b.typ(r).String()+" "+b.plain(r), b.typ(r)
		return "va_arg " + list + ", " + t.String(), t
	case instrExtractElement, instrInsertElement, instrShuffle, instrExtractValue, instrInsertValue:
		return b.memberInstr(r)
	case instrAlloca:
		return b.alloca(r)
	case instrLoad, instrAtomicLoad, instrStore, instrAtomicStore, instrFence, instrCmpXchg, instrAtomicRMW:
		return b.memoryInstr(r)
	case instrCall, instrInvoke, instrCallBr:
		return b.call(r)
	case instrLandingPad, instrCatchPad, instrCleanupPad, instrCatchSwitch, instrCatchRet, instrCleanupRet:
		return b.exceptionInstr(r)
	}
	return b.terminator(r), nil
}

func (b *body) gep(r *record) (string, *ir.Type) {
	text := "getelementptr" + flagsText(ir.OpGEP, r.next()) + " " + b.typ(r).String()
	var t *ir.Type
	for r.more() {
		operand := b.pair(r)
		if text += ", " + operand.typed(); t == nil {
			t = operand.typ
		} else if operand.typ.IsVector() {
			t = operand.typ.WithScalar(t.Scalar())
		}
	}
	return text, t
}

func (b *body) phi(r *record) (string, *ir.Type) {
	t := b.typ(r)
	var entries []string
	for len(r.ops) > 1 {
		entries = append(entries, "["+b.valueText(b.nextID()-uint64(signedOf(r.next())))+", "+blockName(r.next())+"]")
	}
	return "phi" + flagsText(ir.OpPhi, r.optional()) + " " + t.String() + " " + strings.Join(entries, ", "), t
}

func (b *body) memberInstr(r *record) (string, *ir.Type) {
	x := b.pair(r)
	if r.code < instrExtractValue && !x.typ.IsVector() {
		damaged("an operand is no vector")
	}
	switch r.code {
	case instrExtractElement:
		return "extractelement " + x.typed() + ", " + b.pair(r).typed(), x.typ.Elem
	case instrInsertElement:
		return "insertelement " + x.typed() + ", " + x.typ.Elem.String() + " " + b.plain(r) + ", " + b.pair(r).typed(), x.typ
	case instrShuffle:
		y, mask := b.plain(r), b.pair(r)
		return "shufflevector " + x.typed() + ", " + x.typ.String() + " " + y + ", " + mask.typed(), mask.typ.WithScalar(x.typ.Elem)
	}
	text, member := "extractvalue "+x.typed(), x.typ
	if r.code == instrInsertValue {
		text = "insertvalue " + x.typed() + ", " + b.pair(r).typed()
	}
	for _, index := range r.ops {
		if !member.IsAggregate() || index >= uint64(member.NumMembers()) {
			damaged("there is no such member")
		}
		text, member = text+", "+number(index), member.Member(int(index))
	}
	if r.code == instrInsertValue {
		return text, x.typ
	}
	return text, member
}

func (b *body) alloca(r *record) (string, *ir.Type) {
	t, count, bits, space := b.typ(r), b.typ(r).String()+" "+b.valueText(r.next()), r.next(), uint64(b.scratch.Layout.AllocaSpace)
	if r.more() {
		space = r.next()
	}
	head := words("alloca", wordIf(bits&allocaInAlloca, "inalloca"), wordIf(bits&allocaSwiftError, "swifterror"), t.String())
	return commas(head, count, alignment(bits&31|bits>>8&7<<5), wordIf(space, "addrspace("+number(space)+")")), b.scratch.Ptr(bounded(space, math.MaxInt32))
}

func ordering(r *record) string { return ir.Ordering(bounded(r.next(), uint64(ir.SeqCst))).String() }

// atomically takes an ordering and a scope.
func (b *body) atomically(r *record) string {
	order, scope := ordering(r), at(b.syncScopes, r.next(), "synchronisation scope")
	return wordIf(uint64(len(scope)), "syncscope("+quote(scope)+") ") + order
}

func (b *body) memoryInstr(r *record) (string, *ir.Type) {
	if r.code == instrFence {
		return "fence " + b.atomically(r), nil
	}
	address := b.pair(r).typed()
	switch r.code {
	case instrCmpXchg:
		expected, replacement, volatile := b.pair(r), b.plain(r), wordIf(r.next(), "volatile")
		orders := b.atomically(r) + " " + ordering(r)
		text := words("cmpxchg", wordIf(r.optional(), "weak"), volatile, address+",", expected.typed()+",", expected.typ.String(), replacement, orders)
		return commas(text, alignment(r.optional())), b.scratch.Struct(false, expected.typ, b.scratch.Bool())
	case instrAtomicRMW:
		x, op := b.pair(r), ir.RMW(bounded(r.next(), uint64(ir.NumRMWs-1)))
		return commas(words("atomicrmw", wordIf(r.next(), "volatile"), op.String(), address+",", x.typed(), b.atomically(r)), alignment(r.optional())), x.typ
	}
	var t *ir.Type
	var text, operands string
	if r.code == instrLoad || r.code == instrAtomicLoad {
		t = b.typ(r)
		text, operands = "load ", t.String()+", "+address
	} else {
		text, operands = "store ", b.pair(r).typed()+", "+address
	}
	align, volatile := alignment(r.next()), wordIf(r.next(), "volatile ")
	if r.code == instrAtomicLoad || r.code == instrAtomicStore {
		text, operands = text+"atomic ", operands+" "+b.atomically(r)
	}
	return commas(text+volatile+operands, align), t
}

func (b *body) terminator(r *record) string {
	switch r.code {
	case instrRet:
		if !r.more() {
			return "ret void"
		}
		return "ret " + b.pair(r).typed()
	case instrBr:
		target := label(r)
		if !r.more() {
			return "br " + target
		}
		other := label(r)
		return "br i1 " + b.plain(r) + ", " + target + ", " + other
	case instrSwitch:
		t := b.typ(r).String() + " "
		parts := []string{"switch " + t + b.plain(r) + ", " + label(r) + " ["}
		for r.more() {
			parts = append(parts, t+b.valueText(r.next())+", "+label(r))
		}
		return strings.Join(parts, " ") + " ]"
	case instrIndirectBr:
		address := b.typ(r).String() + " " + b.plain(r)
		return "indirectbr " + address + ", " + labels(r, uint64(len(r.ops)))
	case instrResume:
		return "resume " + b.pair(r).typed()
	case instrUnreachable:
		return "unreachable"
	}
	fail("the bitcode has an instruction that gyre does not know (record %d)", r.code)
	return ""
}

func (b *body) exceptionInstr(r *record) (string, *ir.Type) {
	if r.code == instrLandingPad {
		t := b.typ(r)
		text := "landingpad " + t.String() + wordIf(r.next(), " cleanup")
		for n := r.next(); n > 0; n-- {
			text += at([]string{" catch ", " filter "}, r.next(), "kind of clause") + b.pair(r).typed()
		}
		return text, t
	}
	token, pad := b.scratch.Primitive(ir.TokenKind), b.plain(r)
	unwind := func() string {
		if r.more() {
			return " unwind " + label(r)
		}
		return " unwind to caller"
	}
	switch r.code {
	case instrCatchRet:
		return "catchret from " + pad + " to " + label(r), nil
	case instrCleanupRet:
		return "cleanupret from " + pad + unwind(), nil
	case instrCatchSwitch:
		return "catchswitch within " + pad + " " + labels(r, r.next()) + unwind(), token
	case instrCatchPad:
		return "catchpad within " + pad + " [" + b.pairs(r, r.next()) + "]", token
	}
	return "cleanuppad within " + pad + " [" + b.pairs(r, r.next()) + "]", token
}

func (b *body) bundle(r *record) string {
	tag := quote(at(b.bundleTags, r.next(), "bundle tag"))
	var operands []string
	for r.more() {
		if r.ops[0] == bundleMetadata {
			r.next()
			operands = append(operands, "metadata "+b.ref(b.relative(r)))
		} else {
			operands = append(operands, b.pair(r).typed())
		}
	}
	return tag + "(" + strings.Join(operands, ", ") + ")"
}

func (b *body) call(r *record) (string, *ir.Type) {
	const conventionMask = 1<<10 - 1
	attrs, bits := b.attrs(r), r.next()
	var head, targets string
	switch r.code {
	case instrInvoke:
		head, targets, bits = "invoke", "to "+label(r)+" unwind "+label(r), bits<<1
	case instrCallBr:
		head, targets = "callbr", "to "+label(r)+" "+labels(r, r.next())
	default:
		head = wordIf(bits&callTail&^(bits/callMustTail), "tail ") + wordIf(bits&callMustTail, "musttail ") + wordIf(bits&callNoTail, "notail ") + "call"
		if bits&callFastMath != 0 {
			head += flagsText(ir.OpCall, r.next())
		}
	}
	signature, callee := b.typ(r), b.pair(r)
	if signature.Kind != ir.FuncKind {
		damaged("a call has no function type")
	}
	written, space, bundles := signature.Elem, callee.typ.AddrSpace, ""
	if signature.Variadic {
		written = signature
	}
	if len(b.bundles) > 0 {
		bundles, b.bundles = "["+strings.Join(b.bundles, ", ")+"]", nil
	}
	return words(head, convention(bits>>1&conventionMask), attrs[0], wordIf(uint64(space|b.scratch.Layout.CodeSpace), "addrspace("+number(uint64(space))+")"),
		written.String(), callee.text+"("+b.arguments(r, signature, attrs)+")", attrs[functionSlot], bundles, targets), signature.Elem
}

func (b *body) arguments(r *record, signature *ir.Type, attrs attrList) string {
	var args []string
	for i := 0; i < len(signature.Fields) || r.more(); i++ {
		var arg value
		switch {
		case i >= len(signature.Fields):
			arg = *b.pair(r)
		case signature.Fields[i].Kind == ir.MetadataKind:
			arg = value{typ: signature.Fields[i], text: b.ref(b.relative(r))}
		default:
			arg = value{typ: signature.Fields[i], text: b.plain(r)}
		}
		args = append(args, words(arg.typ.String(), attrs[uint64(i+1)], arg.text))
	}
	return strings.Join(args, ", ")
}
