package ir

import "slices"

// A NodeKind says what sort of metadata a [Node] is.
type NodeKind uint8

// The kinds of metadata.
const (
	TupleNode    NodeKind = iota // !{…}: Ops
	StringNode                   // !"…": Text
	ConstNode                    // a constant: Value
	LocationNode                 // !DILocation: Line, Column, Ops (the scope, then where it was inlined or nil), further Fields
	SpecialNode                  // any other !DI…: Text is its name, and Fields its content
)

// A Node is a piece of metadata; nil is null. Once others can see a node, it is read-only, but for a distinct one while no function pass runs.
type Node struct {
	Kind         NodeKind
	Distinct     bool
	id           int32
	Line, Column uint32
	Text         string
	Value        *Value
	Ops          []*Node
	Fields       []Field
}

// A Field is one argument of a specialised node. Those of a DIExpression have no names.
type Field struct {
	Name string
	Text string // a number, flag, enumerator or quoted string, as it is written; or "" if the field is Ref
	Ref  *Node
}

// NamedMeta is a module-level list of nodes, such as llvm.module.flags.
type NamedMeta struct {
	Name string
	Ops  []*Node
}

// ID returns a number below [Module.NumIDs], good only for lookup.
func (n *Node) ID() int { return int(n.id) }

// NewNode returns an empty node that equals no other, for the caller to fill in. That is how distinct nodes and cycles are made.
func (m *Module) NewNode() *Node { return &Node{id: m.serial.Add(1)} }

// NewNodes is [Module.NewNode] n times, in one allocation.
func (m *Module) NewNodes(n int) []Node {
	nodes := make([]Node, n)
	first := m.serial.Add(int32(n)) - int32(n) + 1
	for i := range nodes {
		nodes[i].id = first + int32(i)
	}
	return nodes
}

// CopyNode returns a node like n that equals no other, for the caller to adjust.
func (m *Module) CopyNode(n *Node) *Node {
	c := new(*n)
	c.id, c.Ops, c.Fields = m.serial.Add(1), slices.Clone(n.Ops), slices.Clone(n.Fields)
	return c
}

func (h hash) node(n *Node) hash {
	if n == nil {
		return h.int(0)
	}
	return h.int(uint64(n.id))
}

func (n *Node) hash() hash {
	h := hash(n.Kind).int(uint64(n.Line)<<32 | uint64(n.Column)).string(n.Text)
	if n.Value != nil {
		h = h.int(uint64(n.Value.id))
	}
	for _, op := range n.Ops {
		h = h.node(op)
	}
	for _, field := range n.Fields {
		h = h.string(field.Text).node(field.Ref)
	}
	return h
}

func (n *Node) sameContent(o *Node) bool {
	return n.Kind == o.Kind && n.Line == o.Line && n.Column == o.Column && n.Text == o.Text && n.Value == o.Value &&
		slices.Equal(n.Ops, o.Ops) && slices.Equal(n.Fields, o.Fields)
}

// Unique returns the module's one node with key's content. key is not retained.
func (m *Module) Unique(key *Node) *Node {
	return m.nodes.get(key.hash(), key.sameContent, func() *Node {
		c := m.CopyNode(key)
		c.Distinct = false
		return c
	})
}

// Adopt is [Module.Unique] for a node from [Module.NewNode], which itself becomes the one if it is the first.
func (m *Module) Adopt(n *Node) *Node {
	return m.nodes.get(n.hash(), n.sameContent, func() *Node { return n })
}

// UniqueTuples makes equal tuples the same node, operands first, in a list of nodes from [Module.NewNodes] that are now filled in.
// Older nodes are left alone. A tuple that is met again while its operands are being settled is on a cycle, and stands for itself.
func (m *Module) UniqueTuples(nodes []*Node) {
	if len(nodes) == 0 {
		return
	}
	type frame struct {
		node *Node
		next int
	}
	var stack []frame
	first, settled := nodes[0].ID(), make(Table[*Node], len(nodes))
	isOurs := func(n *Node) bool { return n != nil && n.Kind == TupleNode && n.ID() >= first }
	visit := func(n *Node) bool {
		fresh := isOurs(n) && settled.Get(n.ID()-first) == nil
		if fresh {
			*settled.At(n.ID() - first), stack = n, append(stack, frame{node: n})
		}
		return fresh
	}
	for i, root := range nodes {
		for visit(root); len(stack) > 0; {
			top := &stack[len(stack)-1]
			if n := top.node; top.next == len(n.Ops) {
				if stack = stack[:len(stack)-1]; !n.Distinct {
					settled[n.ID()-first] = m.Adopt(n)
				}
			} else if op := n.Ops[top.next]; !visit(op) {
				if isOurs(op) {
					n.Ops[top.next] = settled[op.ID()-first]
				}
				top.next++
			}
		}
		if root.Kind == TupleNode {
			nodes[i] = settled[root.ID()-first]
		}
	}
}

// Tuple returns !{ops…}.
func (m *Module) Tuple(ops ...*Node) *Node { return m.Unique(&Node{Kind: TupleNode, Ops: ops}) }

// SelfTuple returns a new distinct tuple whose first operand is itself, as loops and alias scopes have.
func (m *Module) SelfTuple(rest ...*Node) *Node {
	n := m.NewNode()
	n.Distinct, n.Ops = true, append([]*Node{n}, rest...)
	return n
}

// MetaString returns !"text".
func (m *Module) MetaString(text string) *Node { return m.Unique(&Node{Kind: StringNode, Text: text}) }

// AsMeta returns a constant as metadata.
func (v *Value) AsMeta() *Node { return v.Module().Unique(&Node{Kind: ConstNode, Value: v}) }

// MetaArg returns metadata as a call's argument.
func (m *Module) MetaArg(n *Node) *Value {
	return m.consts.get(hash(OpMetadata).node(n),
		func(v *Value) bool { return v.Op == OpMetadata && v.aux == n },
		func() *Value {
			return &Value{Op: OpMetadata, Type: m.primitives[MetadataKind], id: m.serial.Add(1), aux: n}
		})
}

// Node returns the content of an [OpMetadata].
func (v *Value) Node() *Node { return v.aux.(*Node) }

// Op returns operand i, or nil if there is none. Like the accessors below, it accepts null and any malformed node.
func (n *Node) Op(i int) *Node {
	if n == nil || i >= len(n.Ops) {
		return nil
	}
	return n.Ops[i]
}

// AsString returns a string's text, or "".
func (n *Node) AsString() string {
	if n == nil || n.Kind != StringNode {
		return ""
	}
	return n.Text
}

// AsUint returns the value of an integer constant that fits 64 bits.
func (n *Node) AsUint() (uint64, bool) {
	if n == nil || n.Kind != ConstNode || n.Value.Op != OpInt {
		return 0, false
	}
	return n.Value.bits, n.Value.text == ""
}

// Field returns a specialised node's field, or the zero Field.
func (n *Node) Field(name string) Field {
	if n != nil {
		for _, field := range n.Fields {
			if field.Name == name {
				return field
			}
		}
	}
	return Field{}
}

// SetField replaces a field, or adds it, in a node that is distinct or that nothing else sees yet.
func (n *Node) SetField(field Field) {
	if at := slices.IndexFunc(n.Fields, func(old Field) bool { return old.Name == field.Name }); at >= 0 {
		n.Fields[at] = field
	} else {
		n.Fields = append(n.Fields, field)
	}
}

// AppendNamed adds to a module-level list, which it makes if there is none.
func (m *Module) AppendNamed(name string, n *Node) {
	at := slices.IndexFunc(m.NamedMeta, func(named NamedMeta) bool { return named.Name == name })
	if at < 0 {
		at, m.NamedMeta = len(m.NamedMeta), append(m.NamedMeta, NamedMeta{Name: name})
	}
	m.NamedMeta[at].Ops = append(m.NamedMeta[at].Ops, n)
}

// Named returns the operands of a module-level list.
func (m *Module) Named(name string) []*Node {
	for _, named := range m.NamedMeta {
		if named.Name == name {
			return named.Ops
		}
	}
	return nil
}

// Flag returns the value of a module flag, or nil.
func (m *Module) Flag(name string) *Node {
	for _, flag := range m.Named("llvm.module.flags") {
		if flag.Op(1).AsString() == name {
			return flag.Op(2)
		}
	}
	return nil
}

func (m *Module) flagIsSet(name string) bool {
	n, _ := m.Flag(name).AsUint()
	return n != 0
}
