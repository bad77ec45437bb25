package bitcode

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// A nodeEncoder writes the records of nodes, once they all have their numbers.
type nodeEncoder struct {
	*encoder
	ops   []uint64
	flags map[flagWords]uint64
}

type flagWords struct {
	words *names
	text  string
}

// nodesInBatch is how many nodes a worker encodes at a time.
const nodesInBatch = 2048

func (b *bodyEncoder) encodeNodes(e *encoder, batch int) stream {
	nodes := nodeEncoder{encoder: e, flags: map[flagWords]uint64{}}
	s := stream{out: b.out[:0], width: idWidth}
	for _, n := range e.nodes[batch*nodesInBatch : min(len(e.nodes), (batch+1)*nodesInBatch)] {
		code := nodes.encode(n)
		s.record(code, nodes.ops...)
	}
	b.out, s.out = s.out, slices.Clone(s.out)
	return s
}

// encode leaves a node's operands in ops, and returns its code.
func (e *nodeEncoder) encode(n *ir.Node) uint64 {
	switch e.ops = append(e.ops[:0], bit(n.Distinct)); {
	case n.Kind == ir.ConstNode:
		e.ops = e.typedConstants(e.ops[:0], n.Value())
		return metaValue
	case n.Kind == ir.TupleNode:
		e.ops = e.appendRefs(e.ops[:0], n.Ops())
		return metaTuple + 2*bit(n.Distinct)
	case n.Kind == ir.LocationNode:
		e.ops = e.appendLocation(e.ops, n, 1)
		return metaLocation
	case n.Kind == ir.ExprNode:
		e.expression(n)
		return metaExpression
	case n.Text() == "DIEnumerator":
		e.enumerator(n)
		return metaEnumerator
	case n.Text() == "GenericDINode":
		e.ops = append(e.ops, valueOf(vocabularies()["tag"], n.Field("tag").Text()), 0, e.optionalText(n.Field("header")))
		e.ops = e.appendRefs(e.ops, bareOperands(n))
		return metaGeneric
	}
	return e.byLayout(n)
}

// bareOperands returns those of a GenericDINode, whose list is no node of the file.
func bareOperands(n *ir.Node) []*ir.Node {
	if list := n.Field("operands").Ref(); list != nil {
		return list.Ops()
	}
	return nil
}

func (e *encoder) appendRefs(ops []uint64, nodes []*ir.Node) []uint64 {
	for _, n := range nodes {
		ops = append(ops, e.nodeID(n)+1)
	}
	return ops
}

// appendLocation writes the scope as its id, less a bias, plus one.
func (e *encoder) appendLocation(ops []uint64, n *ir.Node, bias uint64) []uint64 {
	step := n.Step()
	return append(ops, uint64(n.Line), uint64(n.Column), e.nodeID(n.Scope())+1-bias, e.nodeID(n.InlinedAt())+1,
		bit(step.IsImplicitCode), step.AtomGroup, uint64(step.AtomRank))
}

// optionalText returns 1 + the id of a field's string, or 0 if that is empty.
func (e *encoder) optionalText(field ir.Field) uint64 {
	if field.Unquoted() == "" {
		return 0
	}
	return e.nodeID(field.Node()) + 1
}

func (e *nodeEncoder) expression(n *ir.Node) {
	const version = 3 << 1
	operators, encodings := vocabularies()["operator"], vocabularies()["encoding"]
	e.ops[0] = version
	for _, word := range n.AllWords() {
		table := operators
		if strings.HasPrefix(word, "DW_ATE_") {
			table = encodings
		}
		e.ops = append(e.ops, valueOf(table, word))
	}
}

func (e *nodeEncoder) enumerator(n *ir.Node) {
	const isWide = 4
	unsigned := bit(n.Field("isUnsigned").Text() == "true")
	value := wideNumber(n.Field("value").Text(), unsigned)
	e.ops[0] |= unsigned<<1 | isWide
	e.ops = appendWide(append(e.ops, uint64(value.Width()), e.optionalText(n.Field("name"))), value)
}

// wideNumber reads an integer into as many whole words as it needs. unsigned is 1 if it needs no bit for its sign.
func wideNumber(text string, unsigned uint64) apint.Int {
	value, ok := new(big.Int).SetString(text, 10)
	if !ok {
		fail("a debug node has %q where a number belongs", text)
	}
	return apint.FromBig(64*max((value.BitLen()+64-int(unsigned))/64, 1), value)
}

func (e *nodeEncoder) byLayout(n *ir.Node) (code uint64) {
	l := layouts().byName[n.Text()]
	if l == nil {
		fail("gyre cannot write a %s as bitcode; write text, with -S", n.Text())
	}
	e.ops = append(e.ops[:0], l.defaults...)
	e.ops[0] |= bit(n.Distinct)
	for _, field := range n.Fields() {
		switch f := l.placeOf(field); {
		case f == nil || field.IsRef() && field.Ref() == nil:
		case f.width < 64:
			e.ops[f.operand] |= e.field(f, field) << f.shift
		default:
			e.ops[f.operand] = e.field(f, field)
		}
	}
	switch {
	case l.name == "DISubprogram" && n.Field("spFlags").Name() == "":
		e.ops[l.operandOf("spFlags")] = olderSubprogramFlags(n)
	case l.name == "DICompileUnit" && n.Field("language").Name() == "":
		e.ops[l.operandOf("language")] = versionedLanguage | valueOf(vocabularies()["languageName"], n.Field("sourceLanguageName").Text())
	}
	for _, name := range l.wideFields() {
		value := wideNumber(cmp.Or(n.Field(name).Text(), "0"), 0)
		words := appendWide(nil, value)
		e.ops = append(append(e.ops, uint64(len(words))<<32|uint64(value.Width())), words...)
	}
	return l.code
}

func (e *nodeEncoder) field(f *fieldLayout, field ir.Field) uint64 {
	switch {
	case f.kind == stringField && f.name == "source": // an empty file is not the same as none
		return e.nodeID(field.Node()) + 1
	case f.kind == stringField:
		return e.optionalText(field)
	case f.kind == refField || field.IsRef():
		return e.nodeID(field.Ref()) + 1
	case f.kind.isComputed():
		return e.nodeID(e.numberNode(f, field)) + 1
	case f.kind == flagsField:
		return e.flagsOf(flagWords{f.words, field.Text()})
	}
	return numberIn(f.words, field) + bit(f.kind == optionalField)
}

func numberIn(table *names, field ir.Field) uint64 {
	if n, isNumber := field.Uint32(); isNumber {
		return uint64(n)
	}
	return valueOf(table, field.Text())
}

func (e *nodeEncoder) flagsOf(set flagWords) uint64 {
	flags, known := e.flags[set]
	if !known {
		flags = valueOf(set.words, set.text)
		e.flags[set] = flags
	}
	return flags
}

// olderSubprogramFlags gathers the fields that spFlags has replaced.
func olderSubprogramFlags(n *ir.Node) (flags uint64) {
	if text := n.Field("virtuality").Text(); text != "" {
		flags = valueOf(vocabularies()["virtuality"], text)
	}
	return flags | bit(n.Field("isLocal").Text() == "true")<<2 | bit(n.Field("isDefinition").Text() != "false")<<3 | bit(n.Field("isOptimized").Text() == "true")<<4
}
