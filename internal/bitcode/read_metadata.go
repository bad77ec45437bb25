package bitcode

import (
	"slices"
	"strings"
	"sync/atomic"

	"github.com/gyre/gyre/internal/ir"
)

// An entry is one item of the metadata table.
type entry struct {
	code uint64
	ops  []uint64
	// node is made at its first use for a constant. A list of values has none. A string's is not interned, so it is only for fields.
	node atomic.Pointer[ir.Node]
}

func (e *entry) isNode() bool {
	return e.code != metaString && e.code != metaValue && e.code != metaArgList
}

func (s *scope) entry(id uint64) *entry {
	if id < s.firstNode {
		return &s.outer.nodes[id]
	}
	if id-s.firstNode >= uint64(len(s.nodes)) {
		damaged("there is no such metadata")
	}
	return &s.nodes[id-s.firstNode]
}

// readMetadata adds a block's entries to the table, and returns the records that need them all.
func (b *body) readMetadata(s *scope, c *cursor) (later []record) {
	for r := range c.records(&s.current, &s.pool) {
		if len(s.nodes) == cap(s.nodes) {
			s.makeRoom(c, len(s.nodes)/2+1)
		}
		switch r.code {
		case metaIndexOffset, metaIndex:
		case metaKind:
			if id := r.next(); s.outer == nil {
				s.metaKinds[id] = ir.MetaKind(r.rest())
			}
		case metaName, metaNamed, metaGlobalAttachment:
			later = append(later, *r)
		case metaString:
			s.addString(s.m.NewNode(), r.rest())
		case metaStrings:
			s.readStrings(r, c)
		case metaExpression:
			s.addMade(metaExpression, b.diExpression(r))
		default:
			s.nodes = append(s.nodes, entry{code: r.code, ops: r.ops})
		}
	}
	return later
}

// makeRoom lets the table take n more entries, and as many as the rest of a block usually has.
func (s *scope) makeRoom(c *cursor, n int) {
	const usualBits = 100
	if wanted := len(s.nodes) + n + (c.end-c.pos)/usualBits; wanted > cap(s.nodes) {
		s.nodes = append(make([]entry, 0, max(wanted, cap(s.nodes)*3/2)), s.nodes...)
	}
}

func (s *scope) addMade(code uint64, n *ir.Node) {
	s.nodes = append(s.nodes, entry{code: code})
	s.nodes[len(s.nodes)-1].node.Store(n)
}

func (s *scope) addString(n *ir.Node, text string) {
	n.SetString(text)
	s.addMade(metaString, n)
}

func (s *scope) readStrings(r *record, c *cursor) {
	count, offset := r.next(), bounded(r.next(), uint64(len(r.blob)))
	lengths, chars := cursor{data: r.blob, end: 8 * offset}, textOf(r.blob)[offset:]
	nodes := s.m.NewNodes(bounded(count, uint64(lengths.end/6)))
	s.makeRoom(c, len(nodes))
	for i := range nodes {
		n := bounded(lengths.vbr(6), uint64(len(chars)))
		s.addString(&nodes[i], chars[:n])
		chars = chars[n:]
	}
}

// newNodes gives an empty node to each entry from a place onwards that needs one, and returns those entries.
func (s *scope) newNodes(from int, list []*entry) []*entry {
	for i := from; i < len(s.nodes); i++ {
		if e := &s.nodes[i]; e.isNode() && e.code != metaExpression {
			list = append(list, e)
		}
	}
	slab := s.m.NewNodes(len(list))
	for i, e := range list {
		e.node.Store(&slab[i])
	}
	return list
}

// uniqueTuples settles entries whose nodes are filled in, and reports whether any tuple gave way to an equal one.
func (s *scope) uniqueTuples(list []*entry) (replaced bool) {
	start := len(s.made)
	s.made = slices.Grow(s.made, len(list))
	for _, e := range list {
		s.made = append(s.made, e.node.Load())
	}
	s.m.UniqueTuples(s.made[start:])
	for i, e := range list {
		if n := s.made[start+i]; n != e.node.Load() {
			e.node.Store(n)
			replaced = true
		}
	}
	return replaced
}

func (d *decoder) readModuleMetadata() {
	const batch = 1024
	s, first := &d.top, &body{scope: scope{decoder: d, outer: &d.top}}
	var later []record
	for _, c := range d.metadataBlocks {
		later = append(later, first.readMetadata(s, c)...)
	}
	d.workers[0] = first
	list := s.newNodes(0, make([]*entry, 0, len(s.nodes)))
	d.sideBySide((len(list)+batch-1)/batch, func(b *body, job int) error {
		return try(nil, func() {
			b.enter()
			for _, e := range list[job*batch : min(len(list), (job+1)*batch)] {
				b.fill(e)
			}
			b.account()
		})
	})
	s.uniqueTuples(list)
	d.attachToModule(later)
}

// attachToModule reads the named lists, and the attachments of all globals but the functions that have bodies.
func (d *decoder) attachToModule(records []record) {
	var name string
	var lists index[string]
	for _, r := range records {
		switch r.code {
		case metaName:
			name = r.rest()
		case metaNamed:
			if name == "" {
				damaged("a list of metadata has no name")
			}
			at := int(lists.of(name))
			if at == len(d.m.NamedMeta) {
				d.m.NamedMeta = append(d.m.NamedMeta, ir.NamedMeta{Name: name})
			}
			for _, id := range r.ops {
				d.m.NamedMeta[at].Ops = append(d.m.NamedMeta[at].Ops, d.top.node(id))
			}
		default:
			if g := at(d.globals, r.next(), "global"); g.Global != nil && g.definition == nil {
				d.top.attachToGlobal(g.Global, &r)
			}
		}
	}
}

// attachToGlobal adds to a global's metadata. Unlike an instruction, it may have several of one kind.
func (s *scope) attachToGlobal(g *ir.Global, r *record) {
	for r.more() {
		g.Meta = new(ir.Attachments(append(g.Meta.List(), ir.Attachment{Kind: s.metaKind(r), Node: s.node(r.next())})))
	}
}

func (s *scope) metaKind(r *record) ir.MetaKind {
	kind := s.metaKinds[r.next()]
	if kind == "" {
		damaged("there is no such kind of metadata")
	}
	return kind
}

// readLocalMetadata reads the metadata that only one function uses.
func (b *body) readLocalMetadata(c *cursor) {
	from := len(b.nodes)
	b.readMetadata(&b.scope, c)
	b.entries = b.newNodes(from, b.entries[:0])
	for _, e := range b.entries {
		b.fill(e)
	}
	if !b.uniqueTuples(b.entries) {
		return
	}
	// Which of two functions' equal tuples stays depends on timing, so no field may keep the other.
	for _, e := range b.entries {
		if e.node.Load().Kind == ir.SpecialNode {
			b.fill(e)
		}
	}
}

// node returns metadata where no string or value will do.
func (s *scope) node(id uint64) *ir.Node {
	e := s.entry(id)
	if !e.isNode() {
		invalid("a string or a value stands where a node of metadata belongs")
	}
	return s.metadata(id)
}

// metadata returns a node, a string or a constant.
func (s *scope) metadata(id uint64) *ir.Node {
	e := s.entry(id)
	switch {
	case e.code == metaExpression:
		s.spend(len(e.node.Load().AllWords()))
		fallthrough
	case e.isNode():
		return e.node.Load()
	case e.code == metaArgList:
		invalid("only a debug record can have a DIArgList")
	case e.code == metaString:
		return s.m.MetaString(s.text(id + 1).Text())
	}
	wrapped := s.wrapped(e)
	if wrapped.made != nil && wrapped.made.IsLocal() {
		invalid("only a debug record can have a local value as metadata")
	}
	v, n := wrapped.constant(), e.node.Load()
	if n == nil {
		n = v.AsMeta()
		e.node.Store(n)
	}
	return n
}

// wrapped returns the value that an entry holds.
func (s *scope) wrapped(e *entry) value {
	r := record{ops: e.ops}
	t, v := s.typ(&r), s.use(r.next())
	if v.typ() != t {
		invalid("a value has type %v, but %v is expected", v.typ(), t)
	}
	return v
}

// optionalMetadata is metadata for 1 + an id, or 0 for null.
func (s *scope) optionalMetadata(id uint64) *ir.Node {
	if id == 0 {
		return nil
	}
	return s.metadata(id - 1)
}

// A textSlab makes many short strings with few allocations.
type textSlab struct {
	chunk   strings.Builder
	scratch []byte
}

// keep returns a string of the bytes, which become the scratch space.
func (t *textSlab) keep(text []byte) string {
	const smallest, largest = 1 << 8, 1 << 14
	if t.scratch = text[:0]; t.chunk.Cap()-t.chunk.Len() < len(text) {
		room := max(min(2*t.chunk.Cap(), largest), smallest, len(text))
		t.chunk.Reset()
		t.chunk.Grow(room)
	}
	t.chunk.Write(text)
	return t.chunk.String()[t.chunk.Len()-len(text):]
}
