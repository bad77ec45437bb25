package gyre

import (
	"slices"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// Metadata is a string, a constant, a tuple of metadata, or a node of debug info. The zero Metadata is LLVM's null.
// Equal metadata is ==, unless it is distinct.
type Metadata struct {
	m  *Module
	ir *ir.Node
}

func (m *Module) metadata(n *ir.Node) Metadata {
	if n == nil {
		return Metadata{}
	}
	return Metadata{m, n}
}

func (m *Module) newMetadata(make func() *ir.Node) Metadata {
	return attempt(m, func() Metadata { return m.metadata(make()) })
}

func (m *Module) unwrapMetadata(md Metadata) *ir.Node {
	require(md.m == m || md.m == nil, "metadata belongs to another module")
	return md.ir
}

func (m *Module) unwrapNode(md Metadata) *ir.Node {
	n := m.unwrapMetadata(md)
	require(n != nil && n.Kind != ir.StringNode && n.Kind != ir.ConstNode, "a tuple is needed, and not %q", md)
	return n
}

// MetadataString returns !"text".
func (m *Module) MetadataString(text string) Metadata {
	return m.newMetadata(func() *ir.Node { return m.ir.MetaString(text) })
}

// Tuple returns !{operands…}.
func (m *Module) Tuple(operands ...Metadata) Metadata {
	return m.newMetadata(func() *ir.Node { return m.ir.Tuple(mapped(operands, m.unwrapMetadata)...) })
}

// DistinctTuple returns a tuple that equals no other. Its operands can be set later, which is how a cycle is made.
func (m *Module) DistinctTuple(operands ...Metadata) Metadata {
	return m.newMetadata(func() *ir.Node {
		n := m.ir.NewNode()
		n.Distinct = true
		n.SetTuple(mapped(operands, m.unwrapMetadata))
		return n
	})
}

// SetOperand replaces operand i of a distinct tuple. A function or loop pass may do so only for one that it has made.
func (md Metadata) SetOperand(i int, to Metadata) {
	m := moduleOf(md, to)
	m.do(func() {
		require(md.IsDistinct() && 0 <= i && i < len(md.Operands()), "%v is no distinct tuple, or has no operand %d", md, i)
		md.ir.Ops()[i] = m.unwrapMetadata(to)
	})
}

// AsMetadata returns a constant as metadata, or the content of an [OpMetadata].
func (v Value) AsMetadata() Metadata {
	return v.m.newMetadata(func() *ir.Node {
		if v.ir.Op == ir.OpMetadata {
			return v.ir.Node()
		}
		return v.m.Const().use(v).AsMeta()
	})
}

// AsArg returns md as the argument of an intrinsic.
func (md Metadata) AsArg() Value {
	return md.m.newValue(func() *ir.Value { return md.m.ir.MetaArg(md.ir) })
}

// IsTuple reports whether md is a tuple.
func (md Metadata) IsTuple() bool { return md.ir != nil && md.ir.Kind == ir.TupleNode }

// IsDebugInfo reports whether md is a node of debug info, which is read through [Location].
func (md Metadata) IsDebugInfo() bool {
	return md.ir != nil && (md.ir.Kind == ir.SpecialNode || md.ir.Kind == ir.ExprNode || md.ir.Kind == ir.LocationNode)
}

// IsDistinct reports whether md equals no other metadata, whatever its content. A tuple that holds itself does.
func (md Metadata) IsDistinct() bool {
	return md.ir != nil && (md.ir.Distinct || slices.Contains(md.ir.Ops(), md.ir))
}

// Operands returns the operands of a tuple.
func (md Metadata) Operands() []Metadata {
	if !md.IsTuple() {
		return nil
	}
	return mapped(md.ir.Ops(), md.m.metadata)
}

// Text returns the text of a string.
func (md Metadata) Text() (text string, ok bool) {
	return md.ir.AsString(), md.ir != nil && md.ir.Kind == ir.StringNode
}

// Constant returns the constant that md is, or the zero Value.
func (md Metadata) Constant() Value { return md.m.newValue(func() *ir.Value { return md.ir.Value() }) }

// String returns md as IR text. A tuple comes with the definitions of those in it.
func (md Metadata) String() string {
	return attempt(md.m, func() string { return asm.NodeText(md.m.ir, md.ir) })
}

// An Attachment is metadata on an instruction or a global, under a name such as "range" or "nonnull".
// A global may have several of the kind "type". See [Module.TypeTag], [Module.BranchWeights] and [Module.LoopHints].
type Attachment struct {
	Kind string
	Node Metadata
}

func (a Attachment) set(m *Module, x *ir.Value, on bool) {
	kind, n := ir.MetaKind(checkedName(a.Kind)), m.unwrapNode(a.Node)
	require(kind != "" && kind != ir.MetaDbg && kind != ir.MetaAssignID, "an attachment needs a kind other than dbg and DIAssignID; debug info comes from Describe and Builder.At")
	if x.IsInstr() {
		x.SetMeta(kind, when(on, n))
		return
	}
	g := globalFor(a, x, ir.OpGlobalVar, ir.OpFunc, ir.OpIFunc)
	list := slices.DeleteFunc(slices.Clone(g.Meta.List()), func(old ir.Attachment) bool {
		return old.Kind == kind && (old.Node == n || kind != "type")
	})
	if on {
		list = append(list, ir.Attachment{Kind: kind, Node: n})
	}
	g.Meta = when(len(list) > 0, new(ir.Attachments(list)))
}

func (m *Module) attachments(all []Property, attached *ir.Attachments) []Property {
	for _, a := range attached.List() {
		if a.Kind != ir.MetaDbg && a.Kind != ir.MetaAssignID {
			all = append(all, Attachment{string(a.Kind), m.metadata(a.Node)})
		}
	}
	return all
}

// AddNamedMetadata appends a tuple to a module-level list, such as "llvm.ident".
func (m *Module) AddNamedMetadata(name string, node Metadata) {
	m.do(func() {
		m.requireIdle()
		require(checkedName(name) != "", "a list of metadata needs a name")
		m.ir.AppendNamed(name, m.unwrapNode(node))
	})
}

// MetadataNames returns the names of the module-level lists.
func (m *Module) MetadataNames() []string {
	return attempt(m, func() []string { return mapped(m.ir.NamedMeta, func(list ir.NamedMeta) string { return list.Name }) })
}

// NamedMetadata returns a module-level list.
func (m *Module) NamedMetadata(name string) []Metadata {
	return attempt(m, func() []Metadata { return mapped(m.ir.Named(name), m.metadata) })
}

// A Merge says what linking does with two values of a module flag.
type Merge uint8

// The ways of merging, with LLVM's numbers.
const (
	MergeError Merge = iota + 1
	MergeWarning
	MergeRequire
	MergeOverride
	MergeAppend
	MergeAppendUnique
	MergeMax
	MergeMin
)

// String returns a word for the way of merging, such as "append unique".
func (m Merge) String() string {
	return enum[Merge, string]{"", "error", "warning", "require", "override", "append", "append unique", "max", "min"}.text(m, itself)
}

// AddModuleFlag states something of the whole module, such as "PIC Level".
func (m *Module) AddModuleFlag(name string, value Metadata, merge Merge) {
	m.do(func() {
		require(MergeError <= merge && merge <= MergeMin, "%d is no way of merging", merge)
		require(value.ir != nil && (merge == MergeRequire || m.ir.Flag(name) == nil), "the module flag %q lacks a value, or has one already", name)
		m.AddNamedMetadata("llvm.module.flags", m.Tuple(m.Int(32).Int(int64(merge)).AsMetadata(), m.MetadataString(name), value))
	})
}
