package bitcode

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// A value is the text of an operand. A constant has its record until that text is needed, since it may refer forwards.
type value struct {
	typ     *ir.Type
	text    string
	pending *record
}

func (v *value) typed() string { return v.typ.String() + " " + v.text }

// A scope has the values and metadata of the module, or those that a function adds to them.
type scope struct {
	*decoder
	outer  *scope
	values []*value
	nodes  []*node
	depth  int

	definitions []byte // top-level lines, which follow the functions
	listName    string
	deferred    []record // that need all the nodes
}

func (s *scope) firstValue() uint64 {
	if s.outer == nil {
		return 0
	}
	return uint64(len(s.outer.values))
}

func (s *scope) readConstants(c *cursor) {
	t := s.scratch.Int(32)
	c.each(func(r *record) {
		if r.code == constSetType {
			t = s.typ(r)
		} else {
			s.values = append(s.values, &value{typ: t, pending: &record{code: r.code, ops: slices.Clone(r.ops)}})
		}
	}, nil)
}

// constant returns a value that is already in the table, with its text.
func (s *scope) constant(id uint64) *value {
	if id < s.firstValue() {
		return s.outer.values[id]
	}
	v := at(s.values, id-s.firstValue(), "value")
	if r := v.pending; r != nil {
		if s.depth++; s.depth > asm.MaxDepth {
			fail("a constant holds itself, or is nested more than %d deep", asm.MaxDepth)
		}
		operands := *r
		v.text, v.pending = s.constantText(&operands, v.typ), nil
		s.depth--
		s.spend(len(v.text))
	}
	return v
}

// operand takes a constant's id, and returns its type and text.
func (s *scope) operand(r *record) string {
	text := s.constant(r.next()).typed()
	s.spend(len(text))
	return text
}

// typedOperand is operand where the record also has the type.
func (s *scope) typedOperand(r *record) string {
	r.next()
	return s.operand(r)
}

func (s *scope) constantText(r *record, t *ir.Type) string {
	switch r.code {
	case constNull:
		return "zeroinitializer"
	case constUndef:
		return "undef"
	case constPoison:
		return "poison"
	case constInt, constWideInt, constFloat:
		if t.IsVector() {
			return "splat (" + t.Elem.String() + " " + numberText(r, t.Elem) + ")"
		}
		return numberText(r, t)
	case constString:
		return "c" + quote(r.rest())
	case constCString:
		return "c" + quote(r.rest()+"\x00")
	case constAggregate, constData:
		return s.aggregateText(r, t)
	case constBlockAddress:
		r.next()
		return "blockaddress(" + s.constant(r.next()).text + ", " + blockName(r.next()) + ")"
	case constDSOLocal, constNoCFI:
		r.next()
		return wordIf(bit(r.code == constNoCFI), "no_cfi ") + wordIf(bit(r.code == constDSOLocal), "dso_local_equivalent ") + s.constant(r.next()).text
	case constAsm:
		r.next()
		keywords := words(setBits(r.next(), []string{"sideeffect", "alignstack", "inteldialect", "unwind"})...)
		return words("asm", keywords, quote(characters(r.take(r.next())))+", "+quote(characters(r.take(r.next()))))
	case constOldGEP, constOldInBoundsGEP, constOldInRangeGEP, constInRangeGEP, constGEP:
		return s.gepText(r)
	}
	return s.expressionText(r, t)
}

func numberText(r *record, t *ir.Type) string {
	switch {
	case t.IsInt() && t.Bits > 0 && r.code == constWideInt:
		return wideInt(r.ops, t.Bits).SignedBig().String()
	case t.IsInt():
		return strconv.FormatInt(signedOf(r.next()), 10)
	}
	x := r.next()
	switch t.Kind {
	case ir.HalfKind:
		return fmt.Sprintf("0xH%04X", x)
	case ir.BFloatKind:
		return fmt.Sprintf("0xR%04X", x)
	case ir.FloatKind:
		x = asm.WidenFloat(uint32(x))
	case ir.X86FP80Kind:
		return fmt.Sprintf("0xK%016X%04X", x, r.next())
	case ir.FP128Kind:
		return fmt.Sprintf("0xL%016X%016X", x, r.next())
	case ir.PPCFP128Kind:
		return fmt.Sprintf("0xM%016X%016X", x, r.next())
	}
	return fmt.Sprintf("0x%016X", x)
}

func (s *scope) aggregateText(r *record, t *ir.Type) string {
	members := make([]string, 0, len(r.ops))
	for r.more() {
		switch {
		case r.code == constAggregate:
			members = append(members, s.operand(r))
		case t.Elem == nil || t.Elem.Bits == 0:
			damaged("a constant does not suit its type")
		case t.Elem.IsInt():
			members = append(members, t.Elem.String()+" "+number(r.next()))
		default:
			members = append(members, t.Elem.String()+" "+numberText(r, t.Elem))
		}
	}
	opening, closing := asm.Brackets(t)
	return opening + strings.Join(members, ", ") + closing
}

func flagsText(op ir.Op, bits uint64) (text string) {
	for i, flag := range flagBitsOf(op) {
		text += wordIf(bits>>i&1, " "+flag.word)
	}
	return text
}

func binaryOp(code uint64, t *ir.Type) ir.Op {
	if t.Scalar().IsFloat() {
		return at(floatOps[:], code, "operation")
	}
	return at(intOps[:], code, "operation")
}

func predicate(code uint64) (ir.Op, ir.Pred) {
	if code < firstIntPred {
		return ir.OpFCmp, ir.Pred(bounded(code, uint64(ir.FTrue)))
	}
	return ir.OpICmp, at(ir.IntPreds[:], code-firstIntPred, "predicate")
}

func (s *scope) expressionText(r *record, t *ir.Type) string {
	form := func(head string, operands ...string) string { return head + " (" + strings.Join(operands, ", ") + ")" }
	switch r.code {
	case constBinary:
		op, x, y := binaryOp(r.next(), t), s.operand(r), s.operand(r)
		return form(op.String()+flagsText(op, r.optional()), x, y)
	case constUnary:
		return form("fneg", s.typedOperand(r))
	case constCast:
		return form(at(castOps[:], r.next(), "cast").String(), s.typedOperand(r)+" to "+t.String())
	case constSelect:
		return form("select", s.operand(r), s.operand(r), s.operand(r))
	case constExtractElement:
		return form("extractelement", s.typedOperand(r), s.typedOperand(r))
	case constInsertElement:
		return form("insertelement", s.operand(r), s.operand(r), s.typedOperand(r))
	case constShuffle:
		return form("shufflevector", s.operand(r), s.operand(r), s.operand(r))
	case constShuffleTyped:
		return form("shufflevector", s.typedOperand(r), s.operand(r), s.operand(r))
	case constCompare:
		x, y := s.typedOperand(r), s.operand(r)
		op, pred := predicate(r.next())
		return form(op.String()+" "+pred.String(), x, y)
	case constPtrAuth, constPtrAuthLonger:
		var operands []string
		for r.more() {
			operands = append(operands, s.operand(r))
		}
		return form("ptrauth", operands...)
	}
	fail("the bitcode has a constant that gyre does not know (record %d)", r.code)
	return ""
}

func (s *scope) gepText(r *record) string {
	operands, flags, marked, inRange := []string{s.typ(r).String()}, bit(r.code == constOldInBoundsGEP), uint64(0), ""
	switch r.code {
	case constOldInRangeGEP:
		both := r.next()
		flags, marked = both&1, both>>1+2
	case constInRangeGEP:
		flags, inRange = r.next(), " inrange("+bounds(r, r.next())+")"
	case constGEP:
		flags = r.next()
	}
	for r.more() {
		operands = append(operands, wordIf(bit(marked == uint64(len(operands))), "inrange ")+s.typedOperand(r))
	}
	return "getelementptr" + flagsText(ir.OpGEP, flags) + inRange + " (" + strings.Join(operands, ", ") + ")"
}
