package ir

// A NodeMap maps nodes to T. It is quicker than a map, and clearing it costs nothing for having once been large. The zero NodeMap is empty.
type NodeMap[T any] struct {
	slots []nodeSlot[T]   // open addressing; the length is a power of two
	sizes [][]nodeSlot[T] // each table that has been needed, twice as long as the one before
	next  int             // the first of those that is still to be used
	count int
}

type nodeSlot[T any] struct {
	node  *Node
	entry T
}

func (t *NodeMap[T]) slot(n *Node) *nodeSlot[T] {
	for i := int(uint64(n.id) * 0x9e3779b97f4a7c15 >> 32); ; i++ {
		if slot := &t.slots[i&(len(t.slots)-1)]; slot.node == n || slot.node == nil {
			return slot
		}
	}
}

// Get returns the entry for a node, which may be null, or the zero T.
func (t *NodeMap[T]) Get(n *Node) (entry T) {
	if n != nil && t.count > 0 {
		entry = t.slot(n).entry
	}
	return entry
}

// Set replaces the entry for a node.
func (t *NodeMap[T]) Set(n *Node, entry T) {
	if 2*t.count >= len(t.slots) {
		t.grow()
	}
	slot := t.slot(n)
	if slot.node == nil {
		t.count++
	}
	*slot = nodeSlot[T]{n, entry}
}

func (t *NodeMap[T]) grow() {
	const fewest = 32
	if t.next == len(t.sizes) {
		t.sizes = append(t.sizes, make([]nodeSlot[T], fewest<<t.next))
	}
	old := t.slots
	t.slots = t.sizes[t.next]
	t.next++
	for _, slot := range old {
		if slot.node != nil {
			*t.slot(slot.node) = slot
		}
	}
	clear(old)
}

// Clear removes all entries.
func (t *NodeMap[T]) Clear() {
	clear(t.slots)
	t.slots, t.next, t.count = nil, 0, 0
}

// A NodeSet holds one node of each content, for a single goroutine. The zero NodeSet is empty.
type NodeSet struct{ table internShard[Node] }

// First returns the first node with n's content that the set has been given.
func (s *NodeSet) First(n *Node) *Node {
	return s.table.get(n.hash(), n.SameContent, func() *Node { return n })
}
