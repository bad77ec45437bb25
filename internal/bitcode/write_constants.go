package bitcode

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// A constant is an entry of the value table. Inline assembly has one for each type that it is called by.
type constant struct {
	*ir.Value
	signature *ir.Type
}

// siteCodes are the numbers for what a call has besides its operands.
type siteCodes struct{ attrs, convention uint64 }

// enumerate numbers the globals, and then all else that a function block may refer to: every constant and metadata node belongs to the module.
func (e *encoder) enumerate() {
	for g := range e.m.Globals() {
		e.typ(g.ValueType)
		e.typ(g.Value.Type)
		e.numValues++
		e.setNumber(g.Value.ID(), e.numValues)
	}
	for g := range e.m.Globals() {
		e.optionalValue(g.Init)
		e.visitAll(g.Meta)
	}
	for _, named := range e.m.NamedMeta {
		e.visit(named.Ops...)
	}
	for _, f := range e.m.Funcs {
		for _, data := range [...]*ir.Value{f.Prologue, f.Prefix, f.Personality} {
			e.optionalValue(data)
		}
		for v := range f.Instrs() {
			e.enumerateInstr(v)
		}
	}
	e.numberNodes()
}

func (e *encoder) enumerateInstr(v *ir.Value) {
	for _, arg := range v.Args() {
		switch {
		case arg.IsConst():
			e.constant(arg)
		case arg.Op == ir.OpMetadata:
			e.visit(arg.Node())
		case arg.Op == ir.OpAsm:
			e.asm(v)
		}
	}
	if e.typ(v.Type); v.ElemType() != nil {
		e.typ(v.ElemType())
	}
	if v.Op.IsCall() {
		e.enumerateSite(v.Site())
	} else if scope := v.SyncScope(); scope != "" {
		e.syncScopes.of(scope)
	}
	if e.visitAll(v.Attachments()); v.Loc != nil {
		e.visit(v.Loc.Ops()...)
	}
	for _, r := range v.Records() {
		e.visit(r.Variable, r.Expr, r.Loc, r.AssignID(), r.AddressExpr())
		for _, value := range r.Values() {
			e.enumerateDescribed(value)
		}
		if len(r.Values()) == 0 && r.Kind != ir.DbgLabel {
			e.enumerateDescribed(nil)
		}
		if r.Kind == ir.DbgAssign {
			e.enumerateDescribed(r.Address())
		}
	}
}

func (e *encoder) enumerateDescribed(v *ir.Value) {
	if !isLive(v) && e.fixed[v] == nil {
		e.fixed[v] = e.fixedOperand(v)
		e.visit(e.fixed[v])
	}
}

func (e *encoder) enumerateSite(site *ir.CallSite) {
	if _, known := e.sites[site]; !known {
		e.sites[site] = siteCodes{e.attrList(site.Attrs), conventionCode(site.CC)}
		for _, bundle := range site.Bundles {
			e.bundleTags.of(bundle.Tag)
		}
	}
}

func (e *encoder) asm(call *ir.Value) uint64 {
	key := constant{call.Called(), call.ElemType()}
	if _, ok := e.asms[key]; !ok {
		e.asms[key], e.constants = e.numValues, append(e.constants, key)
		e.numValues++
	}
	return e.asms[key]
}

// spelledOut returns a constant's operation and operands, in the longer form that bitcode has for some.
func spelledOut(c *ir.Value) (op ir.Op, args []*ir.Value) {
	t, m := c.Type, c.Module()
	switch {
	case c.Op == ir.OpPtrAuth && c.NumArgs() < 4:
		return c.Op, append(c.AppendArgs(nil), []*ir.Value{m.Int(64).Zero(), m.Ptr(0).Zero()}[c.NumArgs()-2:]...)
	case c.Op == ir.OpTable:
		args = make([]*ir.Value, t.Len)
		for i := range args {
			args[i] = c.Member(i)
		}
		return ir.OpAggregate, args
	case c.Op != ir.OpSplat:
		return c.Opcode(), c.AppendArgs(nil)
	case t.Scalable:
		first := t.Expr(ir.OpInsertElement, 0, nil, t.Poison(), c.Arg(0), m.Int(64).Zero())
		return ir.OpShuffleVector, []*ir.Value{first, t.Poison(), t.WithBits(32).Zero()}
	}
	return ir.OpAggregate, slices.Repeat([]*ir.Value{c.Arg(0)}, t.Len)
}

// isData reports whether the members of an array or vector are plain numbers, which its record can hold in place.
func isData(t *ir.Type, members []*ir.Value) bool {
	isOther := func(c *ir.Value) bool { return c.Op != ir.OpInt && c.Op != ir.OpFloat }
	return t.Elem != nil && slices.Contains([]int{8, 16, 32, 64}, t.Elem.Bits) && !slices.ContainsFunc(members, isOther)
}

// constant numbers a constant after its operands.
func (e *encoder) constant(c *ir.Value) uint64 {
	if e.numberOf(c.ID()) == 0 {
		if c.IsGlobal() {
			fail("%v is used, but is not in the module", c)
		}
		if op, args := spelledOut(c); op != ir.OpAggregate || !isData(c.Type, args) {
			for _, arg := range args {
				e.constant(arg)
			}
		}
		e.numValues++
		e.constants = append(e.constants, constant{Value: c})
		e.setNumber(c.ID(), e.numValues)
	}
	return e.numberOf(c.ID()) - 1
}

func (e *encoder) writeConstants() {
	var current *ir.Type
	for _, c := range e.constants {
		if c.Type != current {
			current = c.Type
			e.record(constSetType, e.typ(current))
		}
		e.writeConstant(c)
	}
}

func (e *encoder) writeConstant(c constant) {
	switch c.Op {
	case ir.OpInt:
		if c.Type.Bits <= 64 {
			e.record(constInt, withSign(c.Int().Int64()))
		} else {
			e.record(constWideInt, appendWide(nil, c.Int())...)
		}
	case ir.OpFloat:
		e.record(constFloat, floatWords(c.Int())...)
	case ir.OpNull, ir.OpZero, ir.OpNone:
		e.record(constNull)
	case ir.OpUndef:
		e.record(constUndef)
	case ir.OpPoison:
		e.record(constPoison)
	case ir.OpBytes:
		e.text(constString, c.Bytes())
	case ir.OpBlockAddress:
		position := uint64(0)
		for b := c.AddressedBlock().Prev(); b != nil; b = b.Prev() {
			position++
		}
		e.record(constBlockAddress, append(e.typedConstants(nil, c.Arg(0)), position)...)
	case ir.OpAsm:
		a := c.Asm()
		ops := []uint64{e.typ(c.signature), bit(a.SideEffect) | bit(a.AlignStack)<<1 | bit(a.Intel)<<2 | bit(a.Unwind)<<3, uint64(len(a.Text))}
		e.text(constAsm, a.Constraints, append(appendChars(ops, a.Text), uint64(len(a.Constraints)))...)
	default:
		e.writeCompound(c.Value)
	}
}

func floatWords(x apint.Int) []uint64 {
	switch x.Width() {
	case 80:
		return []uint64{x.LShr(16).Uint64(), x.Uint64() & 0xffff}
	case 128:
		return []uint64{x.Uint64(), x.LShr(64).Uint64()}
	}
	return []uint64{x.Uint64()}
}

func (e *encoder) plainConstants(ops []uint64, constants ...*ir.Value) []uint64 {
	for _, c := range constants {
		ops = append(ops, e.constant(c))
	}
	return ops
}

func (e *encoder) typedConstants(ops []uint64, constants ...*ir.Value) []uint64 {
	for _, c := range constants {
		ops = append(ops, e.typ(c.Type), e.constant(c))
	}
	return ops
}

func flagsCode(v *ir.Value) (bits uint64) {
	for i, flag := range flagBitsOf(v.Opcode()) {
		bits |= bit(v.Has(flag)) << i
	}
	return bits
}

func binaryCode(op ir.Op) uint64 {
	if op.IsIntBinary() {
		return code(intOps[:], op)
	}
	return code(floatOps[:], op)
}

func (e *encoder) writeCompound(c *ir.Value) {
	switch op, args := spelledOut(c); {
	case op == ir.OpAggregate && isData(c.Type, args):
		ops := make([]uint64, len(args))
		for i, member := range args {
			ops[i] = member.Int().Uint64()
		}
		e.record(constData, ops...)
	case op == ir.OpAggregate:
		e.record(constAggregate, e.plainConstants(nil, args...)...)
	case op == ir.OpDSOLocalEquivalent:
		e.record(constDSOLocal, e.typedConstants(nil, args...)...)
	case op == ir.OpNoCFI:
		e.record(constNoCFI, e.typedConstants(nil, args...)...)
	case op == ir.OpPtrAuth:
		e.record(constPtrAuth+bit(len(args) > 4), e.plainConstants(nil, args...)...)
	case op.IsBinary():
		e.record(constBinary, append(e.plainConstants([]uint64{binaryCode(op)}, args...), flagsCode(c))...)
	case op.IsCast():
		e.record(constCast, e.typedConstants([]uint64{code(castOps[:], op)}, args...)...)
	case op == ir.OpGEP && c.InRange() == "":
		e.record(constGEP, e.typedConstants([]uint64{e.typ(c.ElemType()), flagsCode(c)}, args...)...)
	case op == ir.OpGEP:
		limits, width := numbersIn(c.InRange()), c.Type.IndexBits()
		ops := appendBounds([]uint64{e.typ(c.ElemType()), flagsCode(c), uint64(width)}, apint.Signed(width, int64(limits[0])), apint.Signed(width, int64(limits[1])))
		e.record(constInRangeGEP, e.typedConstants(ops, args...)...)
	case op == ir.OpExtractElement:
		e.record(constExtractElement, e.typedConstants(nil, args...)...)
	case op == ir.OpInsertElement:
		e.record(constInsertElement, e.typedConstants(e.plainConstants(nil, args[:2]...), args[2])...)
	case op == ir.OpShuffleVector:
		e.record(constShuffleTyped, e.plainConstants([]uint64{e.typ(args[0].Type)}, args...)...)
	default:
		fail("bitcode has no constant %v", op)
	}
}
