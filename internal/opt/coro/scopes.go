package coro

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// A scopeMap gives a copy of a function its own debug description, since a description belongs to one
// function; and so its own lexical blocks, variables, labels and locations.
type scopeMap struct {
	m      *ir.Module
	copies map[*ir.Node]*ir.Node
}

func newScopeMap(from, to *ir.Func) *scopeMap {
	s := &scopeMap{m: from.Module(), copies: map[*ir.Node]*ir.Node{}}
	old := from.Subprogram()
	if old == nil {
		return s
	}
	name := s.m.StringField("linkageName", to.Name())
	sub := s.m.CopyNode(old)
	s.copies[old] = sub
	sub.SetField(name)
	if declaration := old.Field("declaration").Ref(); declaration != nil {
		renamed := s.m.CopyNode(declaration)
		renamed.SetField(name)
		sub.SetField(ir.RefField("declaration", s.m.Unique(renamed)))
	}
	if retained := old.Field("retainedNodes").Ref(); retained != nil {
		var locals []*ir.Node
		for _, n := range retained.Ops() {
			if copied := s.node(n); copied != n {
				locals = append(locals, copied)
			}
		}
		sub.SetField(ir.RefField("retainedNodes", s.m.Tuple(locals...)))
	}
	to.Meta = to.Meta.With(ir.MetaDbg, sub)
	to.ForbidDebuggerCalls()
	return s
}

// node returns what stands for a node in the copy. That is the node itself unless it lies within the function.
func (s *scopeMap) node(n *ir.Node) *ir.Node {
	if copied := s.copies[n]; copied != nil || n == nil {
		return copied
	}
	copied := s.m.CopyNode(n)
	switch {
	case n.Kind == ir.LocationNode:
		for i, op := range n.Ops() {
			copied.Ops()[i] = s.node(op)
		}
	case n.Kind == ir.SpecialNode && slices.Contains([]string{"DILexicalBlock", "DILexicalBlockFile", "DILocalVariable", "DILabel"}, n.Text()):
		copied.SetField(ir.RefField("scope", s.node(n.Scope())))
	}
	switch {
	case n.Kind == ir.SpecialNode && n.Text() == "DIAssignID":
	case copied.SameContent(n):
		copied = n
	case !n.Distinct:
		copied = s.m.Unique(copied)
	}
	s.copies[n] = copied
	return copied
}

// loop returns the copy's version of an llvm.loop node, which holds the loop's locations.
func (s *scopeMap) loop(n *ir.Node) *ir.Node {
	if s.copies[n] == nil && len(n.Ops()) > 0 {
		s.copies[n] = rewrite.RelocateLoop(s.m, n, s.node)
	}
	return s.copies[n]
}

// adapt moves a copied instruction into the copy's scopes, and returns it.
func (s *scopeMap) adapt(v *ir.Value) *ir.Value {
	v.Loc = s.node(v.Loc)
	for _, a := range v.Attachments().List() {
		switch a.Kind {
		case ir.MetaLoop:
			v.SetMeta(a.Kind, s.loop(a.Node))
		case ir.MetaAssignID:
			v.SetMeta(a.Kind, s.node(a.Node))
		}
	}
	return v
}

func (s *scopeMap) record(r ir.Record) ir.Record {
	r.Variable, r.Loc = s.node(r.Variable), s.node(r.Loc)
	r.SetAssignment(s.node(r.AssignID()), r.Address(), r.AddressExpr())
	return r
}
