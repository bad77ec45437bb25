package ir

import (
	"slices"
	"unsafe"
)

// A NodeKind says what sort of metadata a [Node] is.
type NodeKind uint8

// The kinds of metadata, and what each holds.
const (
	TupleNode    NodeKind = iota // !{…}: Ops
	StringNode                   // !"…": Text
	ConstNode                    // a constant: Value
	LocationNode                 // !DILocation: Line, Column, Step, and Ops: the scope, then where it was inlined or nil
	ExprNode                     // !DIExpression: Text is that name, and Words its content
	SpecialNode                  // any other !DI…: Text is its name, and Fields its content
)

// A Node is a piece of metadata; nil is null. Once others can see a node, it is read-only, but for a distinct one while no function pass runs.
//
// With debug info there are more nodes than instructions, so all kinds share 40 bytes. Only this file knows how.
type Node struct {
	Kind         NodeKind
	Distinct     bool
	implicit     bool
	rank         uint8
	id           int32
	Line, Column uint32

	// A location has its operands in these pointers, and its atom group in these numbers. Otherwise the first of each
	// are a list or a constant, and the second a text; a tuple has no text, and keeps its capacity there.
	pointers [2]unsafe.Pointer
	lengths  [2]uint32
}

// ID returns a number below [Module.NumIDs], good only for lookup.
func (n *Node) ID() int { return int(n.id) }

func listOf[T any](n *Node, kind NodeKind) []T {
	if n.Kind != kind {
		return nil
	}
	return unsafe.Slice((*T)(n.pointers[0]), n.lengths[0])
}

func setList[T any](n *Node, kind NodeKind, text string, list []T) {
	n.Kind = kind
	n.pointers = [2]unsafe.Pointer{unsafe.Pointer(unsafe.SliceData(list)), unsafe.Pointer(unsafe.StringData(text))}
	n.lengths = [2]uint32{uint32(len(list)), uint32(len(text))}
}

// Ops returns the operands of a tuple or a location.
func (n *Node) Ops() []*Node {
	if n.Kind == LocationNode {
		return n.locationOps()[:]
	}
	return listOf[*Node](n, TupleNode)
}

func (n *Node) locationOps() *[2]*Node { return (*[2]*Node)(unsafe.Pointer(&n.pointers)) }

// Fields returns the fields of a specialised node.
func (n *Node) Fields() []Field { return listOf[Field](n, SpecialNode) }

// AllWords returns the operators and numbers of an expression.
func (n *Node) AllWords() []string { return listOf[string](n, ExprNode) }

// Text returns the content of a string, the name of a specialised node or an expression, or "".
func (n *Node) Text() string {
	if n.Kind == TupleNode || n.Kind == LocationNode {
		return ""
	}
	return unsafe.String((*byte)(n.pointers[1]), n.lengths[1])
}

// Value returns the constant that a node holds, or nil.
func (n *Node) Value() *Value {
	if n.Kind != ConstNode {
		return nil
	}
	return (*Value)(n.pointers[0])
}

// A Step is what a location tells a debugger about where to stop.
type Step struct {
	AtomGroup      uint64
	AtomRank       uint8
	IsImplicitCode bool
}

// Step returns those fields of a location.
func (n *Node) Step() Step {
	return Step{uint64(n.lengths[0]) | uint64(n.lengths[1])<<32, n.rank, n.implicit}
}

// SetTuple makes n a tuple. Like the other setters, it is for a node that is distinct or that nothing else sees yet, and it keeps the list.
func (n *Node) SetTuple(ops []*Node) {
	setList(n, TupleNode, "", ops)
	n.lengths[1] = uint32(len(ops))
}

// AppendOp adds to a tuple.
func (n *Node) AppendOp(op *Node) {
	ops := append(unsafe.Slice((**Node)(n.pointers[0]), n.lengths[1])[:n.lengths[0]], op)
	n.SetTuple(ops)
	n.lengths[1] = uint32(cap(ops))
}

// SetString makes n a string.
func (n *Node) SetString(text string) { setList[byte](n, StringNode, text, nil) }

func (n *Node) setConst(v *Value) {
	n.Kind, n.pointers, n.lengths = ConstNode, [2]unsafe.Pointer{unsafe.Pointer(v)}, [2]uint32{}
}

// SetSpecial makes n a specialised node.
func (n *Node) SetSpecial(name string, fields []Field) { setList(n, SpecialNode, name, fields) }

// SetExpression makes n an expression.
func (n *Node) SetExpression(words []string) { setList(n, ExprNode, "DIExpression", words) }

// SetLocation makes n a location.
func (n *Node) SetLocation(line, column uint32, scope, inlinedAt *Node, step Step) {
	n.Kind, n.Line, n.Column, *n.locationOps() = LocationNode, line, column, [2]*Node{scope, inlinedAt}
	n.lengths, n.rank, n.implicit = [2]uint32{uint32(step.AtomGroup), uint32(step.AtomGroup >> 32)}, step.AtomRank, step.IsImplicitCode
}

// SetCopy makes n like another node, with lists of its own.
func (n *Node) SetCopy(from *Node) {
	id := n.id
	*n = *from
	switch n.id = id; n.Kind {
	case TupleNode:
		n.SetTuple(slices.Clone(from.Ops()))
	case SpecialNode:
		n.SetSpecial(from.Text(), slices.Clone(from.Fields()))
	case ExprNode:
		n.SetExpression(slices.Clone(from.AllWords()))
	}
}

// SetTranslated makes n like a node of another module, given the counterparts of what that refers to.
func (n *Node) SetTranslated(from *Node, node func(*Node) *Node, value func(*Value) *Value) {
	if n.SetCopy(from); n.Kind == ConstNode {
		n.setConst(value(from.Value()))
	}
	for i, op := range n.Ops() {
		n.Ops()[i] = node(op)
	}
	for i, field := range n.Fields() {
		if field.Node() != nil {
			n.Fields()[i] = field.withNode(node(field.Node()))
		}
	}
}

func (h hash) node(n *Node) hash {
	if n == nil {
		return h.int(0)
	}
	return h.int(uint64(n.id))
}

func (n *Node) hash() hash {
	h := hash(n.Kind).int(uint64(n.Line)<<32 | uint64(n.Column)).string(n.Text())
	switch n.Kind {
	case ConstNode:
		h = h.int(uint64(n.Value().id))
	case LocationNode:
		h = h.int(n.Step().AtomGroup)
	}
	for _, op := range n.Ops() {
		h = h.node(op)
	}
	for _, field := range n.Fields() {
		h = h.field(field)
	}
	for _, word := range n.AllWords() {
		h = h.string(word)
	}
	return h
}

// SameContent reports whether two nodes would be one if neither were distinct.
func (n *Node) SameContent(o *Node) bool {
	if n.Kind == LocationNode && o.Kind == LocationNode {
		return n.Line == o.Line && n.Column == o.Column && n.pointers == o.pointers && n.Step() == o.Step()
	}
	return n.Kind == o.Kind && n.Text() == o.Text() && n.Value() == o.Value() && slices.Equal(n.Ops(), o.Ops()) &&
		slices.EqualFunc(n.Fields(), o.Fields(), Field.Equal) && slices.Equal(n.AllWords(), o.AllWords())
}
