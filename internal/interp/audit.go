package interp

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// An audit remembers how a byte was last written and read, as far as metadata speaks of that.
type audit struct{ write, read *ir.Attachments }

// audit stops the run if an access meets an earlier one that its metadata says it cannot.
// Scopes are taken to last for the whole run, so it may stop a run that is defined.
func (m *Machine) audit(o *Object, offset, size int64, writes bool) {
	if m.at == nil {
		return
	}
	if o.audits == nil {
		o.audits = make([]audit, o.Size)
	}
	tags := m.at.Attachments()
	for i := offset; i < offset+size; i++ {
		a := &o.audits[i]
		if disjoint(tags, a.write) || writes && disjoint(tags, a.read) {
			m.stop(Unclear, "the run may break a promise about aliasing")
		}
		if writes {
			*a = audit{write: tags}
		} else if tags != nil {
			a.read = tags
		}
	}
}

// auditNoAlias stops the run if a noalias argument leads into the same object as another.
func (m *Machine) auditNoAlias(frame *Frame, i int) {
	params := frame.fn.params
	o := m.ObjectOf(frame.cells[params[i].at])
	for k, param := range frame.fn.Params {
		if k != i && o != nil && param.Type.IsPtr() && m.ObjectOf(frame.cells[params[k].at]) == o {
			m.stop(Unclear, "the run may break a promise about aliasing")
		}
	}
}

func disjoint(a, b *ir.Attachments) bool {
	if a == nil || b == nil {
		return false
	}
	excludes := func(a, b *ir.Attachments) bool {
		excluded, scopes := a.Get(ir.MetaNoAlias), b.Get(ir.MetaAliasScope)
		return excluded != nil && scopes != nil && slices.ContainsFunc(scopes.Ops, func(s *ir.Node) bool { return slices.Contains(excluded.Ops, s) })
	}
	x, y := a.Get(ir.MetaTBAA), b.Get(ir.MetaTBAA)
	return excludes(a, b) || excludes(b, a) || x != nil && y != nil && x != y && !mayHold(x, y) && !mayHold(y, x)
}

// mayHold reports whether one tag's access may be to a part of what the other's base type describes:
// whether the path down from outer's base, by its offset, comes to inner's base at inner's offset.
func mayHold(outer, inner *ir.Node) bool {
	const maxPath = 64
	t := outer.Op(0)
	offset, _ := outer.Op(2).AsUint()
	wanted, _ := inner.Op(2).AsUint()
	for range maxPath {
		if t == nil || t == inner.Op(0) {
			return t != nil && offset == wanted
		}
		member, start := t.Op(1), uint64(0)
		for i := 1; i+1 < len(t.Ops); i += 2 {
			if at, _ := t.Ops[i+1].AsUint(); at <= offset {
				member, start = t.Ops[i], at
			}
		}
		t, offset = member, offset-start
	}
	return false
}
