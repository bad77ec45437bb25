package bitcode

import (
	"cmp"
	"math"
	"math/big"
	"strings"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// A metaTable lists the module's metadata: strings first, as a reader needs them, and then each node after its operands.
type metaTable struct {
	texts   []*ir.Node
	nodes   []plan
	visited ir.Set
}

// A plan is a node's record, with holes for the ids of other nodes.
type plan struct {
	node *ir.Node
	code uint64
	ops  []uint64
	refs []hole
}

// A hole is an operand that holds 1 + a node's id, added to what is there.
type hole struct {
	operand int
	node    *ir.Node
}

func (p *plan) ref(operand int, n *ir.Node) {
	if n != nil && (n.Kind != ir.ConstNode || !asm.IsGone(n.Value)) {
		p.refs = append(p.refs, hole{operand, n})
	}
}

func (p *plan) appendRefs(nodes ...*ir.Node) {
	for _, n := range nodes {
		p.ref(len(p.ops), n)
		p.ops = append(p.ops, 0)
	}
}

func (e *encoder) visitAll(attached *ir.Attachments) {
	for _, a := range attached.List() {
		e.visit(a.Node)
	}
}

// visit plans nodes and all that they lead to. Chains may be long, so it does not recurse.
func (e *encoder) visit(roots ...*ir.Node) {
	type frame struct {
		plan
		next int
	}
	var stack []frame
	push := func(n *ir.Node) {
		switch {
		case n == nil || !e.visited.Add(n.ID()):
		case n.Kind == ir.StringNode:
			e.texts = append(e.texts, n)
		default:
			stack = append(stack, frame{plan: e.plan(n)})
		}
	}
	for _, root := range roots {
		for push(root); len(stack) > 0; {
			if top := &stack[len(stack)-1]; top.next < len(top.refs) {
				top.next++
				push(top.refs[top.next-1].node)
			} else {
				e.nodes, stack = append(e.nodes, top.plan), stack[:len(stack)-1]
			}
		}
	}
}

func (e *encoder) numberNodes() {
	for i, n := range e.texts {
		e.ids.Set(n.ID(), uint64(i+1))
	}
	for i, p := range e.nodes {
		e.ids.Set(p.node.ID(), uint64(len(e.texts)+i+1))
	}
}

// nodeID returns a node's id, which for null is one less than 0.
func (e *encoder) nodeID(n *ir.Node) uint64 {
	if n == nil {
		return math.MaxUint64
	}
	return e.ids[n.ID()] - 1
}

func (e *encoder) plan(n *ir.Node) plan {
	p := plan{node: n, ops: []uint64{bit(n.Distinct)}}
	switch {
	case n.Kind == ir.ConstNode:
		p.code, p.ops = metaValue, e.typedConstants(nil, n.Value)
	case n.Kind == ir.TupleNode:
		p.code, p.ops = metaTuple+2*bit(n.Distinct), nil
		p.appendRefs(n.Ops...)
	case n.Kind == ir.LocationNode:
		const scopeAt = 3 // which holds a bare id
		p.code, p.ops = metaLocation, append(p.ops, uint64(n.Line), uint64(n.Column))
		p.appendRefs(n.Ops...)
		p.ops = appendLocationExtras(p.ops, n)
		p.ops[scopeAt] = math.MaxUint64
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
		e.planEnumerator(&p)
	case n.Text == "GenericDINode":
		p.code, p.ops = metaGeneric, append(p.ops, valueOf(vocabularies()["tag"], n.Field("tag").Text), 0)
		if p.appendRefs(e.stringOf(n.Field("header"))); n.Field("operands").Ref != nil {
			p.appendRefs(n.Field("operands").Ref.Ops...)
		}
	default:
		e.planByLayout(&p)
	}
	return p
}

func appendLocationExtras(ops []uint64, n *ir.Node) []uint64 {
	ops = append(ops, bit(n.Field("isImplicitCode").Text == "true"))
	for _, name := range [...]string{"atomGroup", "atomRank"} {
		ops = append(ops, valueOf(nil, "0"+n.Field(name).Text))
	}
	return ops
}

// stringOf returns the metadata for a field's quoted text, or nil if that is empty.
func (e *encoder) stringOf(field ir.Field) *ir.Node {
	if text := field.Unquoted(); text != "" {
		return e.m.MetaString(text)
	}
	return nil
}

func (e *encoder) planEnumerator(p *plan) {
	const isWide = 4
	unsigned := bit(p.node.Field("isUnsigned").Text == "true")
	value := wideNumber(p.node.Field("value").Text, unsigned)
	p.code, p.ops = metaEnumerator, []uint64{p.ops[0] | unsigned<<1 | isWide, uint64(value.Width())}
	p.appendRefs(e.stringOf(p.node.Field("name")))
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

func (e *encoder) planByLayout(p *plan) {
	n := p.node
	l := layouts().byName[n.Text]
	if l == nil {
		fail("gyre cannot write a %s as bitcode; write text, with -S", n.Text)
	}
	p.code, p.ops = l.code, append([]uint64{p.ops[0] | l.version}, make([]uint64, l.operands-1)...)
	for i := range l.fields {
		f := &l.fields[i]
		switch given := n.Field(f.name); {
		case f.name == "source" && given.Text != "": // an empty file is not the same as none
			p.ref(f.operand, e.m.MetaString(given.Unquoted()))
		case f.kind == stringField:
			p.ref(f.operand, e.stringOf(given))
		case f.name == "spFlags" && given.Text == "":
			p.ops[f.operand] = olderSubprogramFlags(n)
		case f.name == "language" && given.Text == "":
			p.ops[f.operand] = versionedLanguage | valueOf(vocabularies()["languageName"], n.Field("sourceLanguageName").Text)
		case f.kind == refField || given.Ref != nil:
			p.ref(f.operand, given.Ref)
		case given.Text == "":
			p.ops[f.operand] |= f.fallback
		case f.kind == sizeField || f.kind == boundField:
			p.ref(f.operand, e.m.Int(64).Int(int64(valueOf(nil, given.Text))).AsMeta())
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

func (e *encoder) writeMetadata() {
	if len(e.texts) > 0 {
		var table stream
		for _, n := range e.texts {
			table.vbr(uint64(len(n.Text)), 6)
		}
		table.align()
		offset := len(table.out)
		for _, n := range e.texts {
			table.out = append(table.out, n.Text...)
		}
		e.blob(metaStrings, table.out, uint64(len(e.texts)), uint64(offset))
	}
	for _, p := range e.nodes {
		for _, ref := range p.refs {
			p.ops[ref.operand] += e.nodeID(ref.node) + 1
		}
		e.record(p.code, p.ops...)
	}
	for _, named := range e.m.NamedMeta {
		ops := make([]uint64, len(named.Ops))
		for i, op := range named.Ops {
			ops[i] = e.nodeID(op)
		}
		e.text(metaName, named.Name)
		e.record(metaNamed, ops...)
	}
	for g := range e.m.Globals() {
		if g.Meta != nil && (g.Func == nil || g.IsDeclaration()) {
			e.record(metaGlobalAttachment, e.appendAttachments([]uint64{e.constant(g.Value)}, g.Meta)...)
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
