package ipo

import (
	"encoding/binary"
	"iter"

	"github.com/gyre/gyre/internal/ir"
)

// A shaper writes out functions so that two have the same text only if they differ at most in what [ir.Value.SameOperation]
// compares. Locals and blocks go by their position, and all else by its id. Names and debug info are left out.
type shaper struct {
	*merger
	f              *ir.Func
	text           []byte
	values, blocks ir.Table[int]
	owned          map[*ir.Node]int // the position of each node that means something only within f
}

// What an operand, or a node, is written as.
const (
	asLocal = iota
	asItself
	asClass
	asOwnFunction
)

func (s *shaper) write(numbers ...int) {
	for _, n := range numbers {
		s.text = binary.AppendUvarint(s.text, uint64(n))
	}
}

func (s *shaper) writeStrings(texts ...string) {
	for _, text := range texts {
		s.write(len(text))
		s.text = append(s.text, text...)
	}
}

// idOf returns the id of something that may be nil, which has none.
func idOf[T any, P interface {
	*T
	ID() int
}](p P) int {
	if p == nil {
		return 0
	}
	return p.ID()
}

// of returns a function's shape, which lasts until the next is asked for.
func (s *shaper) of(f *ir.Func) []byte {
	s.f, s.text, s.owned = f, s.text[:0], map[*ir.Node]int{}
	attrs := f.Attrs()
	s.write(f.ValueType.ID(), f.Value.Type.ID(), idOf(f.Personality), idOf(attrs.Fn), idOf(attrs.Ret))
	s.writeStrings(f.CC, f.Section, f.Partition)
	for i := range f.Params {
		s.write(idOf(attrs.Param(i)))
	}
	s.writeAttachments(f.Meta)
	s.number()
	for v := range f.Instrs() {
		s.write(int(v.Op), v.Type.ID(), idOf(v.ElemType()), int(v.Flags()), int(v.Pred()), int(v.StatedAlign()), v.NumArgs(), len(v.Blocks()))
		for i := range v.NumArgs() {
			s.writeOperand(v.Use(i))
		}
		for _, b := range v.Blocks() {
			s.write(s.blocks[b.ID()])
		}
		s.writeAttachments(v.Attachments())
	}
	return s.text
}

func (s *shaper) number() {
	values, blocks := 0, 0
	for _, param := range s.f.Params {
		s.values.Set(param.ID(), values)
		values++
	}
	for b := range s.f.Blocks() {
		s.blocks.Set(b.ID(), blocks)
		blocks++
		for v := range b.Instrs() {
			s.values.Set(v.ID(), values)
			values++
		}
	}
}

func (s *shaper) writeOperand(use *ir.Use) {
	v := use.Value()
	f := v.AsFunc()
	// Such an operand will become the holder of its function's class.
	willBeRedirected := f != nil && (isCalleeUse(use) && !f.IsInterposable() || s.isReplaceable(f))
	switch {
	case v.IsLocal():
		s.write(asLocal, s.values[v.ID()])
	case willBeRedirected && f == s.f:
		s.write(asOwnFunction)
	case willBeRedirected && s.classOf[f] != nil:
		s.write(asClass, s.classOf[f].members[0].Value.ID())
	case v.Op == ir.OpMetadata && use.User().Intrinsic() == ir.NoAliasScopeDecl:
		s.write(asLocal)
		s.writeScopes(v.Node())
	default:
		s.write(asItself, v.ID())
	}
}

func (s *shaper) writeAttachments(list *ir.Attachments) {
	for _, a := range list.List() {
		isDebugInfo := a.Kind == ir.MetaDbg || a.Kind == ir.MetaAssignID || a.Kind == "heapallocsite"
		if isDebugInfo || a.Kind == ir.MetaLoop && !ir.Any(hintsOf(a.Node), func(*ir.Node) bool { return true }) {
			continue
		}
		s.write(1)
		s.writeStrings(string(a.Kind))
		switch a.Kind {
		case ir.MetaAliasScope, ir.MetaNoAlias:
			s.writeScopes(a.Node)
		case ir.MetaLoop:
			for hint := range hintsOf(a.Node) {
				s.write(1 + idOf(hint))
			}
			s.write(0)
		default:
			s.write(a.Node.ID())
		}
	}
	s.write(0)
}

// hintsOf yields what a loop's metadata says besides where the loop is.
func hintsOf(loop *ir.Node) iter.Seq[*ir.Node] {
	return func(yield func(*ir.Node) bool) {
		for _, op := range loop.Ops() {
			if op != loop && (op == nil || op.Kind != ir.LocationNode) && !yield(op) {
				return
			}
		}
	}
}

// writeScopes writes a list of alias scopes. Inlining makes new ones each time, so they and their domains go by position too.
func (s *shaper) writeScopes(list *ir.Node) {
	s.write(len(list.Ops()))
	for _, scope := range list.Ops() {
		for _, n := range [...]*ir.Node{scope, scope.Op(1)} {
			if s.owned[n] == 0 {
				s.owned[n] = len(s.owned) + 1
			}
			s.write(s.owned[n])
		}
	}
}

// haveSameOperations reports whether two functions of one shape do the same.
func haveSameOperations(f, g *ir.Func) bool {
	for b, c := f.Entry(), g.Entry(); b != nil; b, c = b.Next(), c.Next() {
		for v, w := b.First(), c.First(); v != nil; v, w = v.Next(), w.Next() {
			if !v.SameOperation(w) {
				return false
			}
		}
	}
	return true
}
