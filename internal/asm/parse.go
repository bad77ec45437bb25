// Package asm reads and writes LLVM IR as text.
//
// Reading starts with an outline: one quick pass that declares every type, global and metadata
// node and skips their content. Then nothing is a forward reference any more, and initialisers,
// metadata and function bodies are read side by side. Older forms of the text are upgraded on the way.
package asm

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"unsafe"

	"github.com/gyre/gyre/internal/abort"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
	"github.com/gyre/gyre/internal/verify"
)

// Options adjust [Parse].
type Options struct {
	Workers    int                        // 0 means one for each core
	Triple     string                     // overrides the module's
	LayoutFor  func(triple string) string // supplies the data layout of a module that has none
	SkipVerify bool

	overloaded []string // see maxOverloaded
}

// SetTarget settles the triple and the layout of a module, given the layout that its file states.
func (opts Options) SetTarget(m *ir.Module, layout string) (err error) {
	m.Triple = cmp.Or(opts.Triple, m.Triple)
	if layout == "" && opts.LayoutFor != nil {
		layout = opts.LayoutFor(m.Triple)
	}
	m.Layout, err = ir.ParseLayout(layout)
	return err
}

// Parse reads and verifies a module. Its error is an [*Error]. The module's names
// are slices of src, which must not change afterwards.
func Parse(name string, src []byte, opts Options) (*ir.Module, error) {
	text := strings.TrimPrefix(unsafe.String(unsafe.SliceData(src), len(src)), "\xef\xbb\xbf")
	problem := foreignFormat(text)
	if len(src) > MaxInput {
		problem = "the input is larger than the limit of 2 GiB"
	}
	if problem != "" {
		return nil, &Error{File: name, Line: 1, Column: 1, Message: problem}
	}
	m, bad := read(text, opts, true)
	for bad != nil && bad.overloaded != "" && len(opts.overloaded) < maxOverloaded && !slices.Contains(opts.overloaded, bad.overloaded) {
		opts.overloaded = append(opts.overloaded, bad.overloaded)
		m, bad = read(text, opts, true)
	}
	if bad != nil && !bad.invalid {
		m, bad = read(text, opts, false)
	}
	if bad != nil {
		return nil, bad.locate(name, text)
	}
	m.ID = name
	return m, nil
}

// maxOverloaded bounds the intrinsics that gyre does not know, and that are called with several types under one name.
// Each costs another reading: workers meet the calls in any order, so all must have their names changed, and not all but the first.
const maxOverloaded = 8

// A reader holds what the outline found. After that, workers only read it.
type reader struct {
	m     *ir.Module
	input string
	opts  Options
	// trustLines lets the outline find the end of an entity by the line breaks that LLVM would have printed.
	// If they mislead it, reading that entity fails, and [Parse] starts again without.
	trustLines             bool
	outlined, nodesSettled bool

	types               symbols[*namedType]
	typeList, typesUsed []*namedType // the structs, by definition and by first mention
	globals             symbols[*ir.Global]
	comdats             map[string]*ir.Comdat
	groups              symbols[*ir.AttrSet]
	nodeAt              symbols[int32] // 1 + the index in nodes
	nodes               []*ir.Node
	pinned              map[*ir.Func]*pinnedBlocks

	nodeSpans, namedSpans []span
	entities              []entity
	parsers               []*parser
}

// A span is the part of an entity that the outline skipped. The next entity starts at end.
type span struct{ start, end int32 }

// A parser is one worker's scanner and scratch space.
type parser struct {
	scanner
	*reader
	depth   int
	fault   *fault // the first in the text that this worker has met
	inPlace []placedNode

	body
	caches
	typeStack  []*ir.Type
	valueStack []*ir.Value
	nodeStack  []*ir.Node
	fieldStack []ir.Field
	words      []string
	attrStack  []ir.Attr
	paramAttrs []*ir.AttrSet
	paramNames []token
}

func read(src string, opts Options, trustLines bool) (*ir.Module, *fault) {
	r := &reader{m: ir.NewModule(), input: src, opts: opts, trustLines: trustLines, comdats: map[string]*ir.Comdat{}}
	r.pinned = map[*ir.Func]*pinnedBlocks{}
	r.parsers = make([]*parser, parallel.Workers(opts.Workers))
	for _, stage := range []func(){r.readOutline, r.readMetadata, r.readGlobals, r.readBodies, r.finish} {
		if r.parser(0).try(stage); r.firstFault() != nil {
			return nil, r.firstFault()
		}
	}
	return r.m, nil
}

func (r *reader) parser(worker int) *parser {
	if r.parsers[worker] == nil {
		empty := caches{attrSets: map[string]*ir.AttrSet{}, expressions: map[string]*ir.Node{}, shared: new(ir.Cache)}
		r.parsers[worker] = &parser{scanner: scanner{src: r.input}, reader: r, caches: empty}
	}
	return r.parsers[worker]
}

func (r *reader) firstFault() (first *fault) {
	for _, p := range r.parsers {
		if p != nil && p.fault != nil && (first == nil || p.fault.pos < first.pos) {
			first = p.fault
		}
	}
	return first
}

// try runs work, and keeps its fault.
func (p *parser) try(work func()) {
	defer abort.Catch(func(f *fault) { p.fault = f })
	work()
}

// each reads n things side by side, in batches. A worker stops at its first fault; since
// batches start in order, the first fault in the text is always among those that are found.
func (r *reader) each(n, batch int, read func(p *parser, i int)) {
	parallel.For((n+batch-1)/batch, r.opts.Workers, func(worker, job int) {
		if p := r.parser(worker); p.fault == nil {
			p.try(func() {
				for i := job * batch; i < min(n, (job+1)*batch); i++ {
					read(p, i)
				}
			})
		}
	})
}

// endOf checks that reading an entity has stopped where the outline did.
func (p *parser) endOf(s span) {
	if p.pos != int(s.end) {
		p.expected("a declaration or definition")
	}
}

func (p *parser) descend() {
	if p.depth++; p.depth > MaxDepth {
		failAt(p.pos, "this is nested more than %d deep", MaxDepth)
	}
}

func (r *reader) finish() {
	r.m.Commit()
	if r.opts.SkipVerify {
		return
	}
	var inPlace []placedNode
	for _, p := range r.parsers {
		if p != nil {
			inPlace = append(inPlace, p.inPlace...)
		}
	}
	slices.SortFunc(inPlace, func(a, b placedNode) int { return a.pos - b.pos })
	nodes := slices.Clip(r.nodes)
	for _, n := range inPlace {
		nodes = append(nodes, n.Node)
	}
	problem, ok := errors.AsType[*verify.Error](cmp.Or(verify.Globals(r.m, r.opts.Workers), verify.Nodes(r.m, nodes, r.opts.Workers)))
	if !ok {
		return
	}
	bad := &fault{message: problem.Message, invalid: true}
	for _, e := range r.entities {
		if e.global == problem.Global {
			bad.pos = e.pos
		}
	}
	if at := slices.IndexFunc(inPlace, func(n placedNode) bool { return n.Node == problem.Node }); at >= 0 {
		bad.pos = inPlace[at].pos
	}
	for i, n := range r.nodes {
		if n == problem.Node {
			bad.pos = int(r.nodeSpans[i].start)
		}
	}
	panic(bad)
}

// symbols map names and numbers to T.
type symbols[T any] struct {
	named  map[string]T
	dense  ir.Table[T]
	sparse map[int]T
	count  int
	// expected is about how many entries there will be, if that is known.
	expected int
}

func (s *symbols[T]) get(name token) T {
	if name.num < 0 {
		return s.named[name.text]
	}
	if s.sparse != nil {
		if entry, ok := s.sparse[name.num]; ok {
			return entry
		}
	}
	return s.dense.Get(name.num)
}

func (s *symbols[T]) set(name token, entry T) {
	// A number far beyond the count of entries must not cost its size in memory.
	const slack = 1 << 12
	s.count++
	switch {
	case name.num < 0:
		s.named = withRoom(s.named, s.expected)
		s.named[name.text] = entry
	case name.num < len(s.dense) && s.sparse == nil:
		s.dense[name.num] = entry
	case name.num <= 8*s.count+slack:
		s.dense.Set(name.num, entry)
		if s.sparse != nil {
			delete(s.sparse, name.num)
		}
	default:
		if s.sparse == nil {
			s.sparse = map[int]T{}
		}
		s.sparse[name.num] = entry
	}
}

func (s *symbols[T]) reset() {
	s.dense, s.sparse, s.count = s.dense[:0], nil, 0
	s.named = emptied(s.named)
}

// worthKeeping is the size of a map that is quick to clear, and to grow.
const worthKeeping = 512

// withRoom returns a map like m to add to. One that proves large gets all the room that it is expected to need at once.
func withRoom[K comparable, V any](m map[K]V, expected int) map[K]V {
	switch {
	case m == nil:
		return map[K]V{}
	case len(m) != worthKeeping || expected < 4*worthKeeping:
		return m
	}
	larger := make(map[K]V, expected)
	maps.Copy(larger, m)
	return larger
}

// emptied clears a map, or drops one so large that clearing it again and again would cost more than it saves.
func emptied[K comparable, V any](m map[K]V) map[K]V {
	if len(m) >= worthKeeping {
		return map[K]V{}
	}
	clear(m)
	return m
}

// spelling returns a name as it is written.
func (t token) spelling(sigil byte) string {
	if t.num >= 0 {
		return string(sigil) + t.text
	}
	return string(ir.AppendName([]byte{sigil}, t.text))
}

// name returns the text of a name, or "" for a number.
func (t token) name() string {
	if t.num >= 0 {
		return ""
	}
	return t.text
}
