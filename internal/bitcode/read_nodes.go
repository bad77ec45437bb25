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
	words     []string // scratch space
	places    ir.NodeSlab
}

type flagSet struct {
	words *names
	bits  uint64
}

func (k *nodeMaker) addField(field ir.Field) { k.fields = append(k.fields, field) }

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
	b.words = b.words[:0]
	for r.next(); r.more(); {
		word := vocabularies()["operator"].text(r.next())
		b.words = append(b.words, word)
		for i := 0; i < ir.OperatorArity(word) && r.more(); i++ {
			if word == "DW_OP_LLVM_convert" && i == 1 {
				b.words = append(b.words, vocabularies()["encoding"].text(r.next()))
			} else {
				b.words = append(b.words, number(r.next()))
			}
		}
	}
	return b.m.Expression(b.words...)
}

// fill gives an entry's node its content.
func (b *body) fill(e *entry) {
	n, r := e.node.Load(), &record{code: e.code, ops: e.ops}
	if r.code == metaTuple || r.code == metaDistinctTuple {
		n.Distinct = r.code == metaDistinctTuple
		n.SetTuple(b.tupleOperands(r.ops))
		return
	}
	header := r.next()
	switch n.Distinct = header&1 != 0; r.code {
	case metaLocation:
		b.fillLocation(n, r, 1)
	case metaEnumerator:
		width, unsigned := max(bounded(r.next(), apint.MaxWidth), 1), header&2 != 0
		b.addField(ir.LabelOf("name").Quoted(b.text(r.next())))
		if b.addField(b.wideField("value", r.ops, width, !unsigned)); unsigned {
			b.addField(ir.WordField("isUnsigned", "true"))
		}
		n.SetSpecial("DIEnumerator", b.takeFields())
	case metaGeneric:
		b.addField(ir.WordField("tag", vocabularies()["tag"].text(uint64(bounded(r.next(), math.MaxUint16)))))
		r.next()
		b.addField(ir.LabelOf("header").Quoted(b.text(r.optional())))
		operands := b.m.NewNode()
		operands.SetTuple(b.tupleOperands(r.ops))
		b.addField(ir.RefField("operands", operands))
		n.SetSpecial("GenericDINode", b.takeFields())
	default:
		b.fillByLayout(n, e)
	}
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

func (b *body) wideField(name string, ops []uint64, width int, signed bool) ir.Field {
	b.spend(width / 8)
	return integerField(ir.LabelOf(name), wideInt(ops, width), signed)
}

func integerField(label ir.Label, x apint.Int, signed bool) ir.Field {
	switch {
	case x.Width() > 64 && signed:
		return label.Words(x.SignedBig().String())
	case x.Width() > 64:
		return label.Words(x.Big().String())
	case signed && x.Int64() < 0:
		return label.Words(strconv.FormatInt(x.Int64(), 10))
	}
	return label.Number(x.Uint64())
}

func isZero(field ir.Field) bool {
	n, isNumber := field.Uint32()
	return isNumber && n == 0
}

func (b *body) fillByLayout(n *ir.Node, e *entry) {
	l := layouts().byCode.Get(int(min(e.code, math.MaxInt32)))
	switch {
	case l == nil:
		fail("the bitcode has metadata that gyre does not know (record %d)", e.code)
	case l.distinct && !n.Distinct:
		invalid("a %s must be distinct", l.name)
	}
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
	r := record{ops: e.ops[min(len(l.defaults), len(e.ops)):]}
	for _, name := range l.wideFields() {
		shape, signed := r.next(), slices.ContainsFunc(b.fields, ir.WordField("encoding", "DW_ATE_signed_fixed").Equal)
		if field := b.wideField(name, r.take(shape>>32), max(bounded(shape&math.MaxUint32, apint.MaxWidth), 1), signed); !isZero(field) {
			b.addField(field)
		}
	}
	n.SetSpecial(l.name, b.takeFields())
}

// field adds a field, unless it says nothing.
func (b *body) field(f *fieldLayout, x uint64, sizesAreRefs bool) {
	var field ir.Field
	switch {
	case f.kind == refField:
		if field = f.label.Ref(b.optionalMetadata(x)); x == 0 && !f.nullable {
			invalid("the field '%s' holds metadata", f.name)
		}
	case f.kind == stringField:
		field = f.label.Quoted(b.text(x))
	case f.kind == boundField || f.kind == exprField || f.kind == sizeField && sizesAreRefs:
		if field = b.numberOrRef(f, x-1); isZero(field) && f.kind == sizeField {
			return
		}
	case f.kind == signedField:
		field = ir.NumberField(f.name, int(int32(x)))
	case f.kind == languageField && x&versionedLanguage != 0:
		field = ir.WordField("sourceLanguageName", vocabularies()["languageName"].text(f.fitting(x&^versionedLanguage)))
	case f.kind == flagsField:
		field = f.label.Words(b.flagsText(flagSet{f.words, f.fitting(x)}))
	case f.words != nil:
		field = f.label.Words(f.words.text(f.fitting(x)))
	default:
		field = f.label.Number(f.fitting(x - bit(f.kind == optionalField)))
	}
	b.addField(field)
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

// numberOrRef goes by the entry, since another worker may be filling in a node.
func (b *body) numberOrRef(f *fieldLayout, id uint64) ir.Field {
	n := b.metadata(id)
	if b.entry(id).code != metaValue || n.Value().Op != ir.OpInt {
		return f.label.Ref(n)
	}
	x := n.Value().Int()
	if f.kind == sizeField && x.IsInt64() {
		return f.label.Number(uint64(x.Int64()))
	}
	return integerField(f.label, x, true)
}

// text returns the string that 1 + an id names, or the empty one for 0.
func (s *scope) text(id uint64) *ir.Node {
	if id == 0 {
		return s.m.MetaString("")
	}
	e := s.entry(id - 1)
	if e.code != metaString {
		damaged("a debug node has something else where a string belongs")
	}
	s.spend(len(e.node.Load().Text()))
	return e.node.Load()
}

// fillLocation reads a location, whose scope is written as its id, less a bias, plus one.
func (b *body) fillLocation(n *ir.Node, r *record, bias uint64) {
	line, column := uint32(bounded(r.next(), math.MaxUint32)), uint32(bounded(r.next(), math.MaxUint16))
	scope, inlinedAt := b.optionalMetadata(r.next()+bias), b.optionalMetadata(r.next())
	if scope == nil {
		invalid("a location needs a scope")
	}
	step := ir.Step{IsImplicitCode: r.optional() != 0, AtomGroup: r.optional(), AtomRank: uint8(bounded(r.optional(), math.MaxUint8))}
	n.SetLocation(line, column, scope, inlinedAt, step)
}

// location returns the place that a record gives to an instruction.
func (b *body) location(r *record) *ir.Node {
	n := b.places.New(b.m)
	b.fillLocation(n, r, 0)
	if b.place == nil || !slices.Equal(n.Ops(), b.place.Ops()) { // its numbers cannot be wrong
		b.made = append(b.made, n)
	}
	return n
}
