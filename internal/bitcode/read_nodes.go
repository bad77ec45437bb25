package bitcode

import (
	"math"
	"slices"
	"strconv"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// A nodeMaker is what one worker keeps in order to fill in nodes with no allocation for each.
type nodeMaker struct {
	textSlab
	entries   []*entry
	fields    []ir.Field // scratch space
	fieldSlab ir.Arena[ir.Field]
	opSlab    ir.Arena[*ir.Node]
	flagTexts map[flagSet]string
	spare     []ir.Node // for locations; the first may have its Ops
	places    int       // how many spare nodes have been made
}

type flagSet struct {
	words *names
	bits  uint64
}

func (k *nodeMaker) digits(n uint64) string {
	if n < 100 { // for which strconv has the text ready
		return number(n)
	}
	return k.keep(strconv.AppendUint(k.scratch, n, 10))
}

func (k *nodeMaker) addField(name, text string) {
	k.fields = append(k.fields, ir.Field{Name: name, Text: text})
}

// takeFields moves the fields that have been added into a slab.
func (k *nodeMaker) takeFields() []ir.Field {
	if len(k.fields) == 0 {
		return nil
	}
	kept := k.fieldSlab.Take(len(k.fields))
	copy(kept, k.fields)
	k.fields = k.fields[:0]
	return kept
}

func (b *body) diExpression(r *record) *ir.Node {
	for r.next(); r.more(); {
		word := vocabularies()["operator"].text(r.next())
		b.addField("", word)
		for i := 0; i < ir.OperatorArity(word) && r.more(); i++ {
			if word == "DW_OP_LLVM_convert" && i == 1 {
				b.addField("", vocabularies()["encoding"].text(r.next()))
			} else {
				b.addField("", b.digits(r.next()))
			}
		}
	}
	n := b.m.Unique(&ir.Node{Kind: ir.SpecialNode, Text: "DIExpression", Fields: b.fields})
	b.fields = b.fields[:0]
	return n
}

// fill gives an entry's node its content.
func (b *body) fill(e *entry) {
	n, r := e.node.Load(), &record{code: e.code, ops: e.ops}
	if r.code == metaTuple || r.code == metaDistinctTuple {
		n.Distinct, n.Ops = r.code == metaDistinctTuple, b.tupleOperands(r.ops)
		return
	}
	header := r.next()
	switch n.Kind, n.Distinct = ir.SpecialNode, header&1 != 0; r.code {
	case metaLocation:
		b.fillLocation(n, r, 1)
		return
	case metaEnumerator:
		width, unsigned := max(bounded(r.next(), apint.MaxWidth), 1), header&2 != 0
		b.addField("name", b.quoted(r.next()))
		if b.addField("value", b.wideText(r.ops, width, !unsigned)); unsigned {
			b.addField("isUnsigned", "true")
		}
		n.Text = "DIEnumerator"
	case metaGeneric:
		b.addField("tag", vocabularies()["tag"].text(uint64(bounded(r.next(), math.MaxUint16))))
		r.next()
		b.addField("header", b.quoted(r.optional()))
		operands := b.m.NewNode()
		operands.Ops = b.tupleOperands(r.ops)
		n.Text, b.fields = "GenericDINode", append(b.fields, ir.Field{Name: "operands", Ref: operands})
	default:
		b.fillByLayout(n, e)
	}
	n.Fields = b.takeFields()
}

func (b *body) tupleOperands(ids []uint64) []*ir.Node {
	if len(ids) == 0 {
		return nil
	}
	ops := b.opSlab.Take(len(ids))
	for i, id := range ids {
		ops[i] = b.optionalMetadata(id)
	}
	return ops
}

func (b *body) wideText(ops []uint64, width int, signed bool) string {
	b.spend(width / 8)
	return b.integerText(wideInt(ops, width), signed)
}

func (b *body) integerText(x apint.Int, signed bool) string {
	switch {
	case x.Width() > 64 && signed:
		return x.SignedBig().String()
	case x.Width() > 64:
		return x.Big().String()
	case signed && x.Int64() < 0:
		return strconv.FormatInt(x.Int64(), 10)
	}
	return b.digits(x.Uint64())
}

func (b *body) fillByLayout(n *ir.Node, e *entry) {
	l := layouts().byCode[e.code]
	switch {
	case l == nil:
		fail("the bitcode has metadata that gyre does not know (record %d)", e.code)
	case l.distinct && !n.Distinct:
		invalid("a %s must be distinct", l.name)
	}
	n.Text = l.name
	sizesAreRefs := e.ops[0]&l.sizesAreRefs() != 0
	for i := range l.fields {
		if f := &l.fields[i]; f.operand < len(e.ops) {
			if x := e.ops[f.operand] >> f.shift & (math.MaxUint64 >> (64 - f.width)); x != f.fallback || f.required {
				b.field(f, x, sizesAreRefs)
			}
		} else if f.required {
			invalid("a %s needs the field '%s'", l.name, f.name)
		}
	}
	r := record{ops: e.ops[min(l.operands, len(e.ops)):]}
	for _, name := range l.wideFields() {
		shape, signed := r.next(), slices.Contains(b.fields, ir.Field{Name: "encoding", Text: "DW_ATE_signed_fixed"})
		if text := b.wideText(r.take(shape>>32), max(bounded(shape&math.MaxUint32, apint.MaxWidth), 1), signed); text != "0" {
			b.addField(name, text)
		}
	}
}

// field adds a field, unless it says nothing.
func (b *body) field(f *fieldLayout, x uint64, sizesAreRefs bool) {
	field := ir.Field{Name: f.name}
	switch {
	case f.kind == refField:
		if field.Ref = b.optionalMetadata(x); x == 0 && !f.nullable {
			invalid("the field '%s' holds metadata", f.name)
		}
	case f.kind == stringField:
		field.Text = b.quoted(x)
	case f.kind == boundField || f.kind == exprField || f.kind == sizeField && sizesAreRefs:
		if field.Text, field.Ref = b.numberOrRef(x-1, f.kind); field.Text == "0" && f.kind == sizeField {
			return
		}
	case f.kind == signedField:
		field.Text = strconv.Itoa(int(int32(x)))
	case f.kind == languageField && x&versionedLanguage != 0:
		field.Name, field.Text = "sourceLanguageName", vocabularies()["languageName"].text(f.fitting(x&^versionedLanguage))
	case f.kind == flagsField:
		field.Text = b.flagsText(flagSet{f.words, f.fitting(x)})
	case f.words != nil:
		field.Text = f.words.text(f.fitting(x))
	default:
		field.Text = b.digits(f.fitting(x - bit(f.kind == optionalField)))
	}
	b.fields = append(b.fields, field)
}

func (f *fieldLayout) fitting(x uint64) uint64 {
	if x>>f.bits != 0 {
		invalid("the field '%s' holds a number of at most %d bits", f.name, f.bits)
	}
	return x
}

func (k *nodeMaker) flagsText(set flagSet) string {
	text, known := k.flagTexts[set]
	if !known {
		if k.flagTexts == nil {
			k.flagTexts = map[flagSet]string{}
		}
		text = set.words.flagsText(set.bits)
		k.flagTexts[set] = text
	}
	return text
}

func (b *body) numberOrRef(id uint64, kind fieldKind) (string, *ir.Node) {
	n := b.metadata(id)
	if n.Kind == ir.ConstNode && n.Value.Op == ir.OpInt {
		if x := n.Value.Int(); kind == sizeField && x.IsInt64() {
			return b.digits(uint64(x.Int64())), nil
		}
		return b.integerText(n.Value.Int(), true), nil
	}
	return "", n
}

// quoted returns the string that 1 + an id names, or the empty one for 0.
func (s *scope) quoted(id uint64) string {
	if id == 0 {
		return `""`
	}
	e := s.entry(id - 1)
	if e.code != metaString {
		damaged("a debug node has something else where a string belongs")
	}
	s.spend(len(e.quoted))
	return e.quoted
}

// fillLocation reads a location, whose scope is written as its id, less a bias, plus one.
func (b *body) fillLocation(n *ir.Node, r *record, bias uint64) {
	if n.Ops == nil {
		n.Ops = b.opSlab.Take(2)
	}
	n.Kind, n.Line, n.Column = ir.LocationNode, uint32(bounded(r.next(), math.MaxUint32)), uint32(bounded(r.next(), math.MaxUint16))
	if n.Ops[0], n.Ops[1] = b.optionalMetadata(r.next()+bias), b.optionalMetadata(r.next()); n.Ops[0] == nil {
		invalid("a location needs a scope")
	}
	if r.optional() != 0 {
		b.addField("isImplicitCode", "true")
	}
	if group := r.optional(); group != 0 {
		b.addField("atomGroup", b.digits(group))
	}
	if rank := r.optional(); rank != 0 {
		b.addField("atomRank", strconv.Itoa(bounded(rank, math.MaxUint8)))
	}
	n.Fields = b.takeFields()
}

// location returns the place that a record gives to an instruction.
func (b *body) location(r *record) *ir.Node {
	const fewest, most = 16, 256
	if len(b.spare) == 0 {
		b.spare = b.m.NewNodes(min(fewest+b.places, most))
		b.places += len(b.spare)
	}
	b.fillLocation(&b.spare[0], r, 0)
	n := b.m.Adopt(&b.spare[0])
	if n == &b.spare[0] {
		b.spare = b.spare[1:]
	}
	if b.place == nil || !slices.Equal(n.Ops, b.place.Ops) { // its numbers cannot be wrong
		b.made = append(b.made, n)
	}
	return n
}
