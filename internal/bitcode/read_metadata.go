package bitcode

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// A node is one entry of the metadata table.
type node struct {
	record
	text string // by which it is referred to; "" for a value or a list of them, whose text is made at each use
}

func (s *scope) firstNode() uint64 {
	if s.outer == nil {
		return 0
	}
	return uint64(len(s.outer.nodes))
}

func (s *scope) node(id uint64) *node {
	if id < s.firstNode() {
		return s.outer.nodes[id]
	}
	return at(s.nodes, id-s.firstNode(), "metadata")
}

func metaNameText(name string) string { return string(asm.AppendMetaName(nil, name)) }

func (s *scope) metadataRecord(r *record) {
	own := record{code: r.code, ops: slices.Clone(r.ops)}
	switch r.code {
	case metaIndexOffset, metaIndex:
	case metaKind:
		if id := r.next(); s.outer == nil {
			s.metaKinds[id] = metaNameText(r.rest())
		}
	case metaName, metaNamed, metaGlobalAttachment:
		s.deferred = append(s.deferred, own)
	case metaString:
		s.nodes = append(s.nodes, &node{record{code: metaString}, "!" + quote(r.rest())})
	case metaStrings:
		s.readStrings(r)
	case metaValue, metaArgList:
		s.nodes = append(s.nodes, &node{record: own})
	case metaExpression:
		s.nodes = append(s.nodes, &node{own, expressionText(r)})
	default:
		s.nodes = append(s.nodes, &node{own, "!" + strconv.FormatInt(s.nodeNumbers.Add(1), 10)})
	}
}

func (s *scope) readStrings(r *record) {
	count, offset := r.next(), bounded(r.next(), uint64(len(r.blob)))
	lengths, chars := cursor{data: r.blob, end: 8 * offset}, r.blob[offset:]
	for range count {
		n := bounded(lengths.vbr(6), uint64(len(chars)))
		s.nodes, chars = append(s.nodes, &node{record{code: metaString}, "!" + quote(string(chars[:n]))}), chars[n:]
	}
}

func expressionText(r *record) string {
	var parts []string
	for r.next(); r.more(); {
		word := vocabularies()["operator"].text(r.next())
		parts = append(parts, word)
		for i := 0; i < ir.OperatorArity(word) && r.more(); i++ {
			if word == "DW_OP_LLVM_convert" && i == 1 {
				parts = append(parts, vocabularies()["encoding"].text(r.next()))
			} else {
				parts = append(parts, number(r.next()))
			}
		}
	}
	return "!DIExpression(" + strings.Join(parts, ", ") + ")"
}

// ref returns the text of a use of metadata.
func (s *scope) ref(id uint64) (text string) {
	switch n := s.node(id); n.code {
	case metaValue:
		r := n.record
		text = s.typ(&r).String() + " " + s.valueText(r.next())
	case metaArgList:
		if slices.ContainsFunc(n.ops, func(arg uint64) bool { return s.node(arg).code != metaValue }) {
			damaged("a DIArgList holds something other than values")
		}
		text = "!DIArgList(" + joined(n.ops, s.ref) + ")"
	default:
		if text = n.text; n.code != metaString && n.code != metaExpression {
			return text
		}
	}
	s.spend(len(text))
	return text
}

// optionalRef is ref for 1 + an id, or 0 for null.
func (s *scope) optionalRef(id uint64) string {
	if id == 0 {
		return "null"
	}
	return s.ref(id - 1)
}

func (s *scope) attachments(r *record) (list []string) {
	for r.more() {
		kind, known := s.metaKinds[r.next()]
		if !known {
			damaged("there is no such kind of metadata")
		}
		list = append(list, kind+" "+s.ref(r.next()))
	}
	return list
}

// settle gives every constant its text, and writes the definitions of the nodes.
func (s *scope) settle() {
	for i := range s.values {
		s.constant(s.firstValue() + uint64(i))
	}
	for _, n := range s.nodes {
		if n.code != metaString && n.code != metaExpression && n.text != "" {
			r := n.record
			s.definitions = append(append(append(append(s.definitions, n.text...), " = "...), s.nodeText(&r)...), '\n')
		}
	}
	for _, r := range s.deferred {
		switch {
		case r.code == metaName:
			s.listName = metaNameText(r.rest())
		case r.code == metaNamed:
			s.definitions = append(s.definitions, s.listName+" = !{"+joined(r.ops, s.ref)+"}\n"...)
		case s.outer == nil:
			g := at(s.globals, r.next(), "global")
			g.attachments = append(g.attachments, s.attachments(&r)...)
		}
	}
}

func (s *scope) nodeText(r *record) string {
	switch r.code {
	case metaTuple:
		return "!{" + joined(r.ops, s.optionalRef) + "}"
	case metaDistinctTuple:
		return "distinct !{" + joined(r.ops, s.optionalRef) + "}"
	}
	operands := r.ops
	header := r.next()
	distinct := wordIf(header&1, "distinct ")
	switch r.code {
	case metaLocation:
		return distinct + s.locationText(r, 1)
	case metaEnumerator:
		width, name := max(bounded(r.next(), apint.MaxWidth), 1), s.stringText(r.next())
		value := wideInt(r.ops, width).SignedBig()
		if header&2 != 0 {
			value = wideInt(r.ops, width).Big()
		}
		return distinct + "!DIEnumerator(name: " + name + ", value: " + value.String() + wordIf(header&2, ", isUnsigned: true") + ")"
	case metaGeneric:
		tag := vocabularies()["tag"].text(r.next())
		r.next()
		return distinct + "!GenericDINode(tag: " + tag + ", header: " + s.stringText(r.optional()) + ", operands: {" + joined(r.ops, s.optionalRef) + "})"
	}
	l := layouts().byCode[r.code]
	if l == nil {
		fail("the bitcode has metadata that gyre does not know (record %d)", r.code)
	}
	fields := make([]string, 0, len(l.fields))
	for i := range l.fields {
		if f := &l.fields[i]; f.operand < len(operands) {
			fields = append(fields, s.fieldText(f, operands[f.operand]>>f.shift&(math.MaxUint64>>(64-f.width)), header&l.sizesAreRefs() != 0))
		}
	}
	r.ops = operands[min(l.operands, len(operands)):]
	for _, name := range l.wideFields() {
		fields = append(fields, wideFieldText(r, name, slices.Contains(fields, "encoding: DW_ATE_signed_fixed")))
	}
	return distinct + "!" + l.name + "(" + commas(fields...) + ")"
}

func wideFieldText(r *record, name string, signed bool) string {
	shape := r.next()
	words, width := bounded(shape>>32, uint64(len(r.ops))), max(bounded(shape&math.MaxUint32, apint.MaxWidth), 1)
	value := wideInt(r.ops[:words], width)
	r.ops = r.ops[words:]
	switch {
	case value.IsZero():
		return ""
	case signed:
		return name + ": " + value.SignedBig().String()
	}
	return name + ": " + value.Big().String()
}

// locationText reads a location, whose scope is written as its id, less a bias, plus one.
func (s *scope) locationText(r *record, bias uint64) string {
	text := "!DILocation(line: " + number(r.next()) + ", column: " + number(r.next()) + ", scope: " + s.optionalRef(r.next()+bias)
	if inlinedAt := r.next(); inlinedAt != 0 {
		text += ", inlinedAt: " + s.optionalRef(inlinedAt)
	}
	text += wordIf(r.optional(), ", isImplicitCode: true")
	for _, name := range [...]string{", atomGroup: ", ", atomRank: "} {
		if n := r.optional(); n != 0 {
			text += name + number(n)
		}
	}
	return text + ")"
}

func (s *scope) stringText(id uint64) string {
	if id == 0 {
		return `""`
	}
	if s.node(id-1).code != metaString {
		damaged("a debug node has something else where a string belongs")
	}
	return s.ref(id - 1)[1:]
}

// fieldText returns "name: value", or "" for a field that the text can leave out.
func (s *scope) fieldText(f *fieldLayout, x uint64, sizesAreRefs bool) string {
	if x == f.fallback && !f.required {
		return ""
	}
	var text string
	switch {
	case f.kind == "language" && x&versionedLanguage != 0:
		return "sourceLanguageName: " + vocabularies()["languageName"].text(x&^versionedLanguage)
	case f.kind == "flags" || f.kind == "spFlags":
		text = f.words.flagsText(x)
	case f.words != nil:
		text = f.words.text(x)
	case f.kind == "ref":
		text = s.optionalRef(x)
	case f.kind == "string":
		text = s.stringText(x)
	case f.kind == "bound" || f.kind == "expr" || f.kind == "size" && sizesAreRefs:
		if text = s.numberOrRef(x, f.kind); text == "0" && f.kind == "size" {
			return ""
		}
	case f.kind == "optional":
		text = number(x - 1)
	case f.kind == "signed":
		text = strconv.Itoa(int(int32(x)))
	default:
		text = number(x)
	}
	return f.name + ": " + text
}

func (s *scope) numberOrRef(id uint64, kind string) string {
	n := s.node(id - 1)
	if n.code != metaValue || len(n.ops) != 2 {
		return s.ref(id - 1)
	}
	text := s.valueText(n.ops[1])
	if x, err := strconv.ParseInt(text, 10, 64); err == nil && kind == "size" {
		return number(uint64(x))
	} else if text == "zeroinitializer" {
		return "0"
	}
	return text
}
