package bitcode

import (
	"math"
	"slices"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// A metaTable lists the module's metadata: strings first, as a reader needs them, and then each node after its operands.
type metaTable struct {
	texts   ir.Table[string]
	nodes   ir.Table[*ir.Node]
	visited ir.Set
	numbers map[uint64]*ir.Node    // the constants that stand for sizes and bounds
	fixed   map[*ir.Value]*ir.Node // see [encoder.fixedOperand]

	open []*ir.Node // whose operands are being visited
	work []*ir.Node // still to be visited; nil closes the last open node
}

func (e *encoder) visitAll(attached *ir.Attachments) {
	for _, a := range attached.List() {
		e.metaKinds.of(string(a.Kind))
		e.visit(a.Node)
	}
}

// visit lists nodes and all that they lead to.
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
			e.nodes.Set(len(e.nodes), e.open[len(e.open)-1])
			e.open = e.open[:len(e.open)-1]
		case !e.visited.Add(n.ID()):
		case n.Kind == ir.StringNode:
			e.texts.Set(len(e.texts), n.Text())
			e.setNumber(n.ID(), uint64(len(e.texts)))
		default:
			e.open, e.work = append(e.open, n), append(e.work, nil)
			first := len(e.work)
			e.awaitOperands(n)
			slices.Reverse(e.work[first:])
		}
	}
}

func (e *encoder) awaitOperands(n *ir.Node) {
	switch {
	case n.Kind == ir.ConstNode:
		e.typ(n.Value().Type)
		e.constant(n.Value())
	case n.Kind != ir.SpecialNode:
		e.await(n.Ops()...)
	case n.Text() == "GenericDINode":
		e.await(n.Field("header").Node())
		e.await(bareOperands(n)...)
	default:
		l := layouts().byName[n.Text()]
		for _, field := range n.Fields() {
			if field.IsRef() || field.IsString() {
				e.await(field.Node())
			} else if f := l.placeOf(field); f != nil && f.kind.isComputed() {
				e.await(e.numberNode(f, field))
			}
		}
	}
}

// await puts operands on the stack. A constant that is gone gets no number, and so is written as null.
func (e *encoder) await(operands ...*ir.Node) {
	for _, n := range operands {
		if n != nil && !e.visited.Has(n.ID()) && (n.Kind != ir.ConstNode || !asm.IsGone(n.Value())) {
			e.work = append(e.work, n)
		}
	}
}

// numberNode returns the metadata that stands for the number in a computed field.
func (e *encoder) numberNode(f *fieldLayout, field ir.Field) *ir.Node {
	x := numberIn(nil, field)
	if f.kind == exprField {
		return e.m.Expression("DW_OP_consts", number(x))
	}
	n := e.numbers[x]
	if n == nil {
		n = e.m.Int(64).Int(int64(x)).AsMeta()
		e.numbers[x] = n
	}
	return n
}

func (e *encoder) numberNodes() {
	for i, n := range e.nodes {
		e.setNumber(n.ID(), uint64(len(e.texts)+i+1))
	}
}

// nodeID returns a node's id, which for null is one less than 0.
func (e *encoder) nodeID(n *ir.Node) uint64 {
	if n == nil {
		return math.MaxUint64
	}
	return e.numberOf(n.ID()) - 1
}

func (e *encoder) appendAttachments(ops []uint64, attached *ir.Attachments) []uint64 {
	for _, a := range attached.List() {
		ops = append(ops, e.metaKinds.of(string(a.Kind)), e.nodeID(a.Node))
	}
	return ops
}

// metadataBlock returns the block in pieces. The strings, which may be most of a file, are not copied.
func (e *encoder) metadataBlock(batches []stream) []string {
	const usualRest = 1 << 12
	var lengths stream
	for _, text := range e.texts {
		lengths.vbr(uint64(len(text)), 6)
	}
	lengths.align()
	size, gap := usualRest+len(lengths.out), 0
	for i := range batches {
		size += len(batches[i].out) + 4
	}
	s := &stream{out: make([]byte, 0, size), width: idWidth}
	s.block(blockMetadata, func() {
		if len(e.texts) > 0 {
			s.omitted = sizeOf(e.texts)
			s.startBlob(metaStrings, len(lengths.out)+s.omitted, uint64(len(e.texts)), uint64(len(lengths.out)))
			s.out = append(s.out, lengths.out...)
			gap = len(s.out)
			s.endBlob(s.omitted)
		}
		e.writeNodes(s, batches)
	})
	return slices.Concat([]string{textOf(s.out[:gap])}, e.texts, []string{textOf(s.out[gap:])})
}

func (e *encoder) writeNodes(s *stream, batches []stream) {
	for i := range batches {
		s.splice(&batches[i])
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
