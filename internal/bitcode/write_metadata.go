package bitcode

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// A metaTable lists the module's metadata: strings first, as a reader needs them, and then each node after its operands.
type metaTable struct {
	texts   index[string]
	nodes   []plan
	visited ir.Set
	numbers map[string]*ir.Node // the constants that stand for sizes and bounds, by their text

	operands ir.Arena[uint64]
	draft    draft
	open     []plan     // whose operands are being visited
	work     []*ir.Node // still to be visited; nil closes the last open plan
}

// A plan is a node's record, with holes for the numbers of other nodes.
type plan struct {
	id, code int32
	ops      []uint64
	holes    uint64 // a bit for each operand that holds a node's [ir.Node.ID] for now, or 0; the last stands for all later ones too
}

func holeBit(operand int) uint64 { return 1 << min(operand, 63) }

// A draft is a plan that is being made, in scratch space.
type draft struct {
	node        *ir.Node
	code, holes uint64
	ops         []uint64
	refs        []*ir.Node
	given       []ir.Field // by their places in the layout
}

func (p *draft) ref(operand int, n *ir.Node) {
	if n != nil && (n.Kind != ir.ConstNode || !asm.IsGone(n.Value)) {
		p.ops[operand], p.holes, p.refs = uint64(n.ID()), p.holes|holeBit(operand), append(p.refs, n)
	}
}

func (p *draft) appendRefs(nodes ...*ir.Node) {
	for _, n := range nodes {
		p.ops = append(p.ops, 0)
		p.ref(len(p.ops)-1, n)
	}
}

func (e *encoder) visitAll(attached *ir.Attachments) {
	for _, a := range attached.List() {
		e.metaKinds.of(string(a.Kind))
		e.visit(a.Node)
	}
}

// visit plans nodes and all that they lead to.
func (e *encoder) visit(roots ...*ir.Node) {
	for _, root := range roots {
		if root != nil && !e.visited.Has(root.ID()) {
			e.visitNew(root)
		}
	}
}

// visitNew does not recurse, since chains may be long.
func (e *encoder) visitNew(root *ir.Node) {
	for e.work = append(e.work, root); len(e.work) > 0; {
		n := e.work[len(e.work)-1]
		switch e.work = e.work[:len(e.work)-1]; {
		case n == nil:
			e.nodes, e.open = append(e.nodes, e.open[len(e.open)-1]), e.open[:len(e.open)-1]
		case !e.visited.Add(n.ID()):
		case n.Kind == ir.StringNode:
			e.ids.Set(n.ID(), e.texts.of(n.Text)+1)
		default:
			p := e.plan(n)
			ops := e.operands.Take(len(p.ops))
			copy(ops, p.ops)
			e.open, e.work = append(e.open, plan{int32(n.ID()), int32(p.code), ops, p.holes}), append(e.work, nil)
			for _, ref := range slices.Backward(p.refs) {
				if !e.visited.Has(ref.ID()) {
					e.work = append(e.work, ref)
				}
			}
		}
	}
}

func (e *encoder) numberNodes() {
	for i, p := range e.nodes {
		e.ids.Set(int(p.id), uint64(len(e.texts.list)+i+1))
	}
}

// nodeID returns a node's id, which for null is one less than 0.
func (e *encoder) nodeID(n *ir.Node) uint64 {
	if n == nil {
		return math.MaxUint64
	}
	return e.ids[n.ID()] - 1
}

func (e *encoder) plan(n *ir.Node) *draft {
	p := &e.draft
	p.node, p.holes, p.ops, p.refs = n, 0, append(p.ops[:0], bit(n.Distinct)), p.refs[:0]
	switch {
	case n.Kind == ir.ConstNode:
		p.code, p.ops = metaValue, e.typedConstants(p.ops[:0], n.Value)
	case n.Kind == ir.TupleNode:
		p.code, p.ops = metaTuple+2*bit(n.Distinct), p.ops[:0]
		p.appendRefs(n.Ops...)
	case n.Kind == ir.LocationNode:
		p.code, p.ops = metaLocation, append(p.ops, uint64(n.Line), uint64(n.Column))
		p.appendRefs(n.Ops...)
		p.ops = appendLocationExtras(p.ops, n)
	case n.Text == "DIExpression":
		const version = 3 << 1
		p.code, p.ops[0] = metaExpression, version
		for _, field := range n.Fields {
			table := "operator"
			if strings.HasPrefix(field.Text, "DW_ATE_") {
				table = "encoding"
			}
			p.ops = append(p.ops, valueOf(vocabularies()[table], field.Text))
		}
	case n.Text == "DIEnumerator":
		e.planEnumerator(p)
	case n.Text == "GenericDINode":
		p.code, p.ops = metaGeneric, append(p.ops, valueOf(vocabularies()["tag"], n.Field("tag").Text), 0, e.texts.optional(n.Field("header").Unquoted()))
		if n.Field("operands").Ref != nil {
			p.appendRefs(n.Field("operands").Ref.Ops...)
		}
	default:
		e.planByLayout(p)
	}
	return p
}

func appendLocationExtras(ops []uint64, n *ir.Node) []uint64 {
	if len(n.Fields) == 0 {
		return append(ops, 0, 0, 0)
	}
	ops = append(ops, bit(n.Field("isImplicitCode").Text == "true"))
	for _, name := range [...]string{"atomGroup", "atomRank"} {
		ops = append(ops, valueOf(nil, "0"+n.Field(name).Text))
	}
	return ops
}

func (e *encoder) planEnumerator(p *draft) {
	const isWide = 4
	unsigned := bit(p.node.Field("isUnsigned").Text == "true")
	value := wideNumber(p.node.Field("value").Text, unsigned)
	p.code, p.ops = metaEnumerator, append(p.ops[:0], p.ops[0]|unsigned<<1|isWide, uint64(value.Width()), e.texts.optional(p.node.Field("name").Unquoted()))
	p.ops = appendWide(p.ops, value)
}

// wideNumber reads an integer into as many whole words as it needs. unsigned is 1 if it needs no bit for its sign.
func wideNumber(text string, unsigned uint64) apint.Int {
	value, ok := new(big.Int).SetString(text, 10)
	if !ok {
		fail("a debug node has %q where a number belongs", text)
	}
	return apint.FromBig(64*max((value.BitLen()+64-int(unsigned))/64, 1), value)
}

func (e *encoder) planByLayout(p *draft) {
	n := p.node
	l := layouts().byName[n.Text]
	if l == nil {
		fail("gyre cannot write a %s as bitcode; write text, with -S", n.Text)
	}
	p.code, p.ops = l.code, ir.Zeroed(p.ops, l.operands)
	p.ops[0] = bit(n.Distinct) | l.version
	p.arrange(l)
	for i := range l.fields {
		f := &l.fields[i]
		switch given := &p.given[i]; {
		case f.name == "source" && given.Text != "": // an empty file is not the same as none
			p.ops[f.operand] = e.texts.of(given.Unquoted()) + 1
		case f.kind == stringField:
			p.ops[f.operand] = e.texts.optional(given.Unquoted())
		case f.name == "spFlags" && given.Text == "":
			p.ops[f.operand] = olderSubprogramFlags(n)
		case f.name == "language" && given.Text == "":
			p.ops[f.operand] = versionedLanguage | valueOf(vocabularies()["languageName"], n.Field("sourceLanguageName").Text)
		case f.kind == refField || given.Ref != nil:
			p.ref(f.operand, given.Ref)
		case given.Text == "":
			p.ops[f.operand] |= f.fallback
		case f.kind == sizeField || f.kind == boundField:
			p.ref(f.operand, e.numberNode(given.Text))
		case f.kind == exprField:
			p.ref(f.operand, e.m.Expression("DW_OP_consts", number(valueOf(nil, given.Text))))
		default:
			p.ops[f.operand] |= (valueOf(f.words, given.Text) + bit(f.kind == optionalField)) << f.shift
		}
	}
	for _, name := range l.wideFields() {
		value := wideNumber(cmp.Or(n.Field(name).Text, "0"), 0)
		words := appendWide(nil, value)
		p.ops = append(append(p.ops, uint64(len(words))<<32|uint64(value.Width())), words...)
	}
}

// arrange puts the node's fields in the order of its layout.
func (p *draft) arrange(l *layout) {
	p.given = ir.Zeroed(p.given, len(l.fields))
	at := 0 // fields usually come in order, or nearly
	for _, field := range p.node.Fields {
		for range l.fields {
			found := l.fields[at].name == field.Name
			if found {
				p.given[at] = field
			}
			if at++; at == len(l.fields) {
				at = 0
			}
			if found {
				break
			}
		}
	}
}

func (e *encoder) numberNode(text string) *ir.Node {
	n := e.numbers[text]
	if n == nil {
		n = e.m.Int(64).Int(int64(valueOf(nil, text))).AsMeta()
		e.numbers[text] = n
	}
	return n
}

// olderSubprogramFlags gathers the fields that spFlags has replaced.
func olderSubprogramFlags(n *ir.Node) (flags uint64) {
	if text := n.Field("virtuality").Text; text != "" {
		flags = valueOf(vocabularies()["virtuality"], text)
	}
	return flags | bit(n.Field("isLocal").Text == "true")<<2 | bit(n.Field("isDefinition").Text != "false")<<3 | bit(n.Field("isOptimized").Text == "true")<<4
}

func (e *encoder) appendAttachments(ops []uint64, attached *ir.Attachments) []uint64 {
	for _, a := range attached.List() {
		ops = append(ops, e.metaKinds.of(string(a.Kind)), e.nodeID(a.Node))
	}
	return ops
}

func (e *encoder) writeMetadata(s *stream) {
	const usualBytes = 16 // of a node
	var lengths stream
	size := usualBytes * len(e.nodes)
	for _, text := range e.texts.list {
		lengths.vbr(uint64(len(text)), 6)
		size += len(text) + 2
	}
	lengths.align()
	if s.out = append(make([]byte, 0, len(s.out)+size), s.out...); len(e.texts.list) > 0 {
		s.blob(metaStrings, append([]string{string(lengths.out)}, e.texts.list...), uint64(len(e.texts.list)), uint64(len(lengths.out)))
	}
	for _, p := range e.nodes {
		for i, op := range p.ops {
			if p.holes&holeBit(i) != 0 {
				p.ops[i] = e.ids[op]
			}
		}
		if p.code == metaLocation {
			const scopeAt = 3 // which holds a bare id
			p.ops[scopeAt]--
		}
		s.record(uint64(p.code), p.ops...)
	}
	for _, named := range e.m.NamedMeta {
		ops := make([]uint64, len(named.Ops))
		for i, op := range named.Ops {
			ops[i] = e.nodeID(op)
		}
		s.text(metaName, named.Name)
		s.record(metaNamed, ops...)
	}
	for g := range e.m.Globals() {
		if g.Meta != nil && (g.Func == nil || g.IsDeclaration()) {
			s.record(metaGlobalAttachment, e.appendAttachments([]uint64{e.constant(g.Value)}, g.Meta)...)
		}
	}
}

// isLive reports whether a debug record's value is a local that is still there.
func isLive(v *ir.Value) bool { return v != nil && v.Func() != nil }

// fixedOperand returns the metadata for any other value of a debug record.
func (e *encoder) fixedOperand(v *ir.Value) *ir.Node {
	switch {
	case v == nil:
		return e.m.Tuple()
	case !v.IsConst() || asm.IsGone(v):
		v = v.Type.Poison()
	}
	return v.AsMeta()
}
