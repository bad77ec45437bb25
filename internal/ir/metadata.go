package ir

import "slices"

// NamedMeta is a module-level list of nodes, such as llvm.module.flags.
type NamedMeta struct {
	Name string
	Ops  []*Node
}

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

// A NodeSlab is [Module.NewNode] for one goroutine that makes many. The zero NodeSlab is ready.
type NodeSlab struct {
	m    *Module
	free []Node
}

// New returns an empty node of a module.
func (s *NodeSlab) New(m *Module) *Node {
	const chunk = 48 // any one of them keeps the rest alive
	if len(s.free) == 0 || s.m != m {
		s.m, s.free = m, m.NewNodes(chunk)
	}
	n := &s.free[0]
	s.free = s.free[1:]
	return n
}

// CopyNode returns a node like n that equals no other, for the caller to adjust.
func (m *Module) CopyNode(n *Node) *Node {
	c := m.NewNode()
	c.SetCopy(n)
	return c
}

// Unique returns the module's one node with key's content. key is not retained.
func (m *Module) Unique(key *Node) *Node {
	return m.nodes.get(key.hash(), key.SameContent, func() *Node {
		c := m.CopyNode(key)
		c.Distinct = false
		return c
	})
}

// Adopt is [Module.Unique] for a node from [Module.NewNode], which itself becomes the one if it is the first.
func (m *Module) Adopt(n *Node) *Node {
	return m.nodes.get(n.hash(), n.SameContent, func() *Node { return n })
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
			if n := top.node; top.next == len(n.Ops()) {
				if stack = stack[:len(stack)-1]; !n.Distinct {
					settled[n.ID()-first] = m.Adopt(n)
				}
			} else if op := n.Ops()[top.next]; !visit(op) {
				if isOurs(op) {
					n.Ops()[top.next] = settled[op.ID()-first]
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
func (m *Module) Tuple(ops ...*Node) *Node {
	var key Node
	key.SetTuple(ops)
	return m.Unique(&key)
}

// Special returns the one specialised node with some content.
func (m *Module) Special(name string, fields ...Field) *Node {
	var key Node
	key.SetSpecial(name, fields)
	return m.Unique(&key)
}

// DistinctSpecial returns a new distinct specialised node.
func (m *Module) DistinctSpecial(name string, fields ...Field) *Node {
	n := m.NewNode()
	n.Distinct = true
	n.SetSpecial(name, fields)
	return n
}

// DistinctTuple returns a new distinct tuple.
func (m *Module) DistinctTuple(ops ...*Node) *Node {
	n := m.NewNode()
	n.Distinct = true
	n.SetTuple(ops)
	return n
}

// SelfTuple returns a new distinct tuple whose first operand is itself, as loops and alias scopes have.
func (m *Module) SelfTuple(rest ...*Node) *Node {
	n := m.DistinctTuple(append([]*Node{nil}, rest...)...)
	n.Ops()[0] = n
	return n
}

// MetaString returns !"text".
func (m *Module) MetaString(text string) *Node {
	var key Node
	key.SetString(text)
	return m.Unique(&key)
}

// AsMeta returns a constant as metadata.
func (v *Value) AsMeta() *Node {
	var key Node
	key.setConst(v)
	return v.Module().Unique(&key)
}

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
	if n == nil || i >= len(n.Ops()) {
		return nil
	}
	return n.Ops()[i]
}

// AsString returns a string's text, or "".
func (n *Node) AsString() string {
	if n == nil || n.Kind != StringNode {
		return ""
	}
	return n.Text()
}

// AsUint returns the value of an integer constant that fits 64 bits.
func (n *Node) AsUint() (uint64, bool) {
	if n == nil || n.Kind != ConstNode || n.Value().Op != OpInt {
		return 0, false
	}
	return n.Value().bits, n.Value().text == ""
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
