package asm

import (
	"strconv"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

func (p *printer) typ(t *ir.Type) {
	cached := &p.typeTexts[uint(t.ID())%cacheSize]
	if cached.id != t.ID() {
		*cached = cachedText{t.ID(), t.String()}
	}
	p.str(cached.text)
}

// operand writes a value after its type.
func (p *printer) operand(v *ir.Value) {
	if v != nil {
		p.typ(v.Type)
		p.char(' ')
	}
	p.value(v)
}

// operands writes those of v from first on, each with its type.
func (p *printer) operands(v *ir.Value, first, end int) {
	for i := first; i < end; i++ {
		p.strIf(i > first, ", ")
		p.operand(v.Arg(i))
	}
}

func (p *printer) block(b *ir.Block) { p.out = p.names.appendBlock(append(p.out, '%'), b) }

func (p *printer) label(b *ir.Block) {
	p.str("label ")
	p.block(b)
}

func (p *printer) value(v *ir.Value) {
	switch {
	case v == nil:
		p.str("<null operand>")
	case v.IsLocal():
		p.out = p.names.appendValue(append(p.out, '%'), v)
	case v.Op == ir.OpInt || v.Op == ir.OpFloat:
		p.number(v.Type, v.Int())
	case v.IsGlobal():
		if p.char('@'); v.Name() == "" {
			p.int(p.global(v.Global()))
		} else {
			p.out = appendName(p.out, v.Name())
		}
	default:
		p.otherValue(v)
	}
}

func (p *printer) number(t *ir.Type, x apint.Int) {
	switch {
	case !t.IsInt():
		p.out = appendFloat(p.out, t, x)
	case x.Width() == 1:
		p.out = strconv.AppendBool(p.out, !x.IsZero())
	case !x.IsInt64():
		p.out = x.SignedBig().Append(p.out, 10)
	case x.IsNegative():
		p.out = strconv.AppendInt(p.out, x.Int64(), 10)
	default:
		p.int(int(x.Int64()))
	}
}

func (p *printer) otherValue(v *ir.Value) {
	switch v.Op {
	case ir.OpTable:
		p.table(v)
	case ir.OpBytes:
		p.char('c')
		p.quoted(v.Bytes())
	case ir.OpAggregate:
		p.aggregate(v)
	case ir.OpExpr:
		p.expression(v)
	case ir.OpSplat, ir.OpPtrAuth:
		p.str(v.Op.String())
		p.str(" (")
		p.operands(v, 0, v.NumArgs())
		p.char(')')
	case ir.OpDSOLocalEquivalent, ir.OpNoCFI:
		p.word(v.Op.String())
		p.value(v.Arg(0))
	case ir.OpBlockAddress:
		p.blockAddress(v.AddressedBlock())
	case ir.OpMetadata:
		p.metadata(v.Node())
	case ir.OpAsm:
		a := v.Asm()
		p.str("asm ")
		p.strIf(a.SideEffect, "sideeffect ")
		p.strIf(a.AlignStack, "alignstack ")
		p.strIf(a.Intel, "inteldialect ")
		p.strIf(a.Unwind, "unwind ")
		p.quoted(a.Text)
		p.str(", ")
		p.quoted(a.Constraints)
	default:
		p.str(v.Op.String())
	}
}

// brackets returns what stands around the members of an aggregate or vector.
func brackets(t *ir.Type) (opening, closing string) {
	switch {
	case t.Kind == ir.ArrayKind:
		return "[", "]"
	case t.IsVector():
		return "<", ">"
	case t.Packed:
		return "<{ ", " }>"
	}
	return "{ ", " }"
}

func (p *printer) aggregate(v *ir.Value) {
	opening, closing := brackets(v.Type)
	p.str(opening)
	p.operands(v, 0, v.NumArgs())
	p.str(closing)
}

func (p *printer) expression(v *ir.Value) {
	p.word(v.Opcode().String())
	if p.flags(v.Flags()); v.InRange() != "" {
		p.str("inrange(" + v.InRange() + ") ")
	}
	if p.char('('); v.Opcode() == ir.OpGEP {
		p.typ(v.ElemType())
		p.str(", ")
	}
	if p.operands(v, 0, v.NumArgs()); v.Opcode().IsCast() {
		p.str(" to ")
		p.typ(v.Type)
	}
	p.char(')')
}

func (p *printer) flags(flags ir.Flags) {
	for i := 0; flags != 0 && i < len(flagWords); i++ {
		if f := &flagWords[i]; flags.Has(f.flag) {
			p.word(f.word)
			flags &^= f.flag
		}
	}
}

func (p *printer) blockAddress(b *ir.Block) {
	p.str("blockaddress(")
	p.value(b.Func.Value)
	p.str(", %")
	switch {
	case b.Func == p.names.fn:
		p.out = p.names.appendBlock(p.out, b)
	case p.local != nil: // another worker may be editing that function
		p.str("<block " + strconv.Itoa(b.ID()) + ">")
	default:
		if p.foreign[b.Func] == nil {
			if p.foreign == nil {
				p.foreign = map[*ir.Func]*localNames{}
			}
			p.foreign[b.Func] = new(localNames)
			p.foreign[b.Func].assign(b.Func)
		}
		p.out = p.foreign[b.Func].appendBlock(p.out, b)
	}
	p.char(')')
}
