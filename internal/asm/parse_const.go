package asm

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// operand reads a type and a value.
func (p *parser) operand() *ir.Value { return p.value(p.typ()) }

// value reads a value of a known type.
func (p *parser) value(t *ir.Type) (v *ir.Value) {
	pos := p.pos
	switch p.kind {
	case tLocal:
		v = p.local(p.token, t)
		p.next()
	case tInt:
		v = t.Const(p.integerBits(t))
	case tGlobal:
		v = p.global(p.token).Value
		p.next()
	case tFloat:
		v = t.Const(p.floatBits(t))
	default:
		p.descend()
		v = p.compound(t)
		p.depth--
	}
	if v.Type != t {
		failAt(pos, "this value has type %v, but %v is expected", v.Type, t)
	}
	return v
}

// constant is value where nothing else will do.
func (p *parser) constant(t *ir.Type) *ir.Value {
	pos := p.pos
	v := p.value(t)
	if !v.IsConst() {
		failAt(pos, "expected a constant")
	}
	return v
}

func (p *parser) typedConstant() *ir.Value { return p.constant(p.typ()) }

func (p *parser) global(name token) *ir.Global {
	g := p.globals.get(name)
	if g == nil {
		failAt(name.pos, "%s is not defined", name.spelling('@'))
	}
	return g
}

func (p *parser) integerBits(t *ir.Type) apint.Int {
	if !t.IsInt() {
		failAt(p.pos, "an integer cannot have type %v", t)
	}
	text, small := p.text, p.num
	p.next()
	if small >= 0 {
		return apint.New(t.Bits, uint64(small))
	}
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return apint.Signed(t.Bits, n)
	}
	return apint.FromBig(t.Bits, parseDecimal(text))
}

// parseDecimal reads long numbers by halves, since big.Int's own way is quadratic.
func parseDecimal(text string) *big.Int {
	const short = 2000
	if text[0] == '-' {
		x := parseDecimal(text[1:])
		return x.Neg(x)
	}
	if len(text) <= short {
		x, _ := new(big.Int).SetString(text, 10) // the scanner saw only digits
		return x
	}
	half := len(text) / 2
	x := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(len(text)-half)), nil)
	return x.Add(x.Mul(x, parseDecimal(text[:half])), parseDecimal(text[half:]))
}

// hexInteger reads u0x… or s0x…. The signed form takes its highest set bit as the sign.
func (p *parser) hexInteger(t *ir.Type) *ir.Value {
	x, ok := new(big.Int).SetString(p.text[3:], 16)
	if !ok || x.Sign() < 0 || !t.IsInt() {
		p.expected("a value of type " + t.String())
	}
	if p.text[0] == 's' && x.Sign() > 0 {
		x.Sub(x, new(big.Int).Lsh(big.NewInt(1), uint(x.BitLen())))
	}
	p.next()
	return t.Const(apint.FromBig(t.Bits, x))
}

func (p *parser) floatBits(t *ir.Type) apint.Int {
	if !t.IsFloat() {
		failAt(p.pos, "a floating-point number cannot have type %v", t)
	}
	x, exact := parseFloat(p.text, t)
	if !exact {
		failAt(p.pos, "%v cannot hold this number exactly", t)
	}
	p.next()
	return x
}

// compound reads a constant that starts with a bracket or a word.
func (p *parser) compound(t *ir.Type) *ir.Value {
	pos := p.pos
	switch {
	case p.kind == tWord:
		return p.wordConstant(t)
	case p.accept('['):
		return p.aggregate(t, pos, t.Kind == ir.ArrayKind, ']')
	case p.accept('{'):
		return p.aggregate(t, pos, t.Kind == ir.StructKind && !t.Packed, '}')
	case !p.accept('<'):
		p.expected("a value")
	case p.accept('{'):
		v := p.aggregate(t, pos, t.Kind == ir.StructKind && t.Packed, '}')
		p.expect('>')
		return v
	}
	return p.aggregate(t, pos, t.IsFixedVector(), '>')
}

func (p *parser) aggregate(t *ir.Type, pos int, suits bool, closing kind) *ir.Value {
	if !suits {
		failAt(pos, "this constant cannot have type %v", t)
	}
	if table := p.table(t); table != nil {
		return table
	}
	base := len(p.valueStack)
	for n := 0; p.more(n, closing); n++ {
		memberPos, member := p.pos, p.typedConstant()
		if n < t.NumMembers() && member.Type != t.Member(n) {
			failAt(memberPos, "this member has type %v, but %v is expected", member.Type, t.Member(n))
		}
		p.valueStack = append(p.valueStack, member)
	}
	members := pop(&p.valueStack, base)
	switch {
	case len(members) != t.NumMembers():
		failAt(pos, "this constant has %d members, but %v has %d", len(members), t, t.NumMembers())
	case len(members) == 0 && t.Kind == ir.ArrayKind:
		return t.Poison()
	}
	return t.Aggregate(members...)
}

func (p *parser) wordConstant(t *ir.Type) *ir.Value {
	word, pos := p.text, p.pos
	only := func(suits bool) {
		if !suits || t.Kind == ir.FuncKind || t.Kind == ir.LabelKind || t.Kind == ir.MetadataKind {
			failAt(pos, "%s cannot have type %v", word, t)
		}
		p.next()
	}
	switch word {
	case "true", "false":
		p.next()
		return p.m.Bool().Bool(word == "true")
	case "null":
		only(t.IsPtr())
		return t.Zero()
	case "none":
		only(t.IsToken())
		return t.Zero()
	case "zeroinitializer":
		only(t.Kind != ir.X86AMXKind)
		return t.Zero()
	case "undef":
		only(true)
		return t.Undef()
	case "poison":
		only(true)
		return t.Poison()
	case "c":
		p.next()
		return p.m.Bytes(p.string())
	case "splat":
		only(t.IsVector())
		p.expect('(')
		lanePos, lane := p.pos, p.typedConstant()
		if p.expect(')'); lane.Type != t.Elem {
			failAt(lanePos, "this lane has type %v, but %v is expected", lane.Type, t.Elem)
		}
		return t.Splat(lane)
	case "blockaddress", "dso_local_equivalent", "no_cfi", "ptrauth":
		p.next()
		return p.addressConstant(word, pos)
	}
	if strings.HasPrefix(word, "u0x") || strings.HasPrefix(word, "s0x") {
		return p.hexInteger(t)
	}
	return p.expression()
}

func (p *parser) addressConstant(word string, pos int) *ir.Value {
	switch word {
	case "blockaddress":
		f, label := p.blockAddressOperands()
		if pins := p.pinned[f]; pins != nil && pins.byName.get(label) != nil {
			return pins.byName.get(label).Address()
		}
		failAt(pos, "%s is no block of this function", label.spelling('%'))
	case "no_cfi":
		return ir.Wrapper(ir.OpNoCFI, p.global(p.take(tGlobal, "a function")).Value)
	case "dso_local_equivalent":
		g := p.global(p.take(tGlobal, "a function"))
		if g.ValueType.Kind != ir.FuncKind {
			failAt(pos, "dso_local_equivalent needs a function")
		}
		return ir.Wrapper(ir.OpDSOLocalEquivalent, g.Value)
	}
	var args []*ir.Value
	for p.expect('('); p.more(len(args), ')'); {
		args = append(args, p.typedConstant())
	}
	signed := ir.PtrAuth(args)
	if signed == nil {
		failAt(pos, "ptrauth takes a pointer, an i32 key, and optionally an i64 discriminator and an address")
	}
	return signed
}
