package interp

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// promises are what attributes or metadata say of a value.
type promises struct {
	nonNull, noUndef bool
	align            uint64
	bytes            uint64 // that can be dereferenced
	orNull           bool
	allows           func(x scalar, t *ir.Type) bool
}

// keep makes poison of the scalars that break a promise, or stops the run where that is undefined.
func (m *Machine) keep(p *promises, v Value, s *shape) {
	for _, leaf := range s.leaves {
		cells := v.Cells(leaf)
		c := cells[0]
		broken := leaf.Type.IsPtr() && (p.nonNull && c.Bits&^c.Undef == 0 || p.align != 0 && (c.Bits|c.Undef)&(p.align-1) != 0)
		if p.allows != nil {
			x := read(cells, leaf.Bits)
			broken = broken || x.isVague() || !p.allows(x, leaf.Type)
		}
		if broken {
			cells.Poison()
		}
		for i := 0; p.noUndef && i < len(cells); i++ {
			if cells[i].Poison || m.mode == Strict || !leaf.Type.IsFloat() { // an open run's floats are only uncertain
				m.defined(cells[i], "a value that is marked noundef")
			}
		}
		if p.bytes > 0 && (!p.orNull || cells[0] != Cell{}) {
			m.locate(cells[0], int64(p.bytes))
		}
	}
}

func (m *Machine) keepAttrs(set *ir.AttrSet, v Value, s *shape) {
	if set == nil || len(v) == 1 && v[0].IsDefined() && !set.HasAny(ir.NonNull, ir.Align, ir.Dereferenceable, ir.DereferenceableOrNull, ir.RangeAttr, ir.NoFPClass) {
		return
	}
	p := promises{nonNull: set.Has(ir.NonNull), noUndef: set.Has(ir.NoUndef)}
	if a := set.Get(ir.Align); a != nil && !set.Has(ir.ByVal) {
		p.align = a.Int
	}
	if a := set.Get(ir.Dereferenceable); a != nil {
		p.bytes = a.Int
	} else if a := set.Get(ir.DereferenceableOrNull); a != nil {
		p.bytes, p.orNull = a.Int, true
	}
	if bounds, ok := set.Range(); ok {
		p.allows = func(x scalar, _ *ir.Type) bool { return bounds.Contains(x.bits) }
	} else if a := set.Get(ir.NoFPClass); a != nil {
		p.allows = func(x scalar, t *ir.Type) bool { return m.floatClass(x, t)&m.classMask(a.Text) == 0 }
	}
	m.keep(&p, v, s)
}

func (m *Machine) classMask(text string) (mask uint64) {
	single := []string{"snan", "qnan", "ninf", "nnorm", "nsub", "nzero", "pzero", "psub", "pnorm", "pinf"}
	for word := range strings.FieldsSeq(text) {
		before := mask
		for bit, name := range single {
			if word == name || word == name[1:] || word == "all" {
				mask |= 1 << bit
			}
		}
		if mask == before {
			m.stop(Unsupported, "nofpclass(%s) is not supported", text)
		}
	}
	return mask
}

func hasValuePromises(load *ir.Value) bool {
	return slices.ContainsFunc(load.Attachments().List(), func(a ir.Attachment) bool { return a.Kind != ir.MetaTBAA })
}

func (m *Machine) keepLoadPromises(instr *ir.Value, v Value, s *shape) {
	var p promises
	for _, a := range instr.Attachments().List() {
		switch number, _ := a.Node.Op(0).AsUint(); a.Kind {
		case ir.MetaNonNull:
			p.nonNull = true
		case ir.MetaNoUndef:
			p.noUndef = true
		case ir.MetaAlign:
			p.align = number
		case ir.MetaDereferenceable, ir.MetaDereferenceableOrNull:
			p.bytes, p.orNull = number, a.Kind == ir.MetaDereferenceableOrNull
		case ir.MetaRange:
			p.allows = func(x scalar, _ *ir.Type) bool { return inRanges(a.Node, x.bits) }
		}
	}
	m.keep(&p, v, s)
}

func inRanges(pairs *ir.Node, x apint.Int) bool {
	for i := 0; i < len(pairs.Ops()); i += 2 {
		first, end := pairs.Ops()[i].Value().Int(), pairs.Ops()[i+1].Value().Int()
		if x.Sub(first).ULT(end.Sub(first)) {
			return true
		}
	}
	return false
}

// enterPromises counts the calls and functions on the stack that have promised to return, or not to throw.
func (m *Machine) enterPromises(set *ir.AttrSet, change int) {
	if set.Has(ir.WillReturn) {
		m.mustReturn += change
	}
	if set.Has(ir.NoUnwind) {
		m.mustNotThrow += change
	}
}

// checkOutcome holds the end of a call to the attributes of its site or its callee.
func (m *Machine) checkOutcome(attrs ir.Attrs, result Value, t *ir.Type) {
	switch {
	case m.throwing && attrs.Fn.Has(ir.NoUnwind):
		m.undefined("an exception leaves a nounwind function")
	case m.throwing:
	case attrs.Fn.Has(ir.NoReturn):
		m.undefined("a noreturn function returns")
	case attrs.Ret != nil:
		m.keepAttrs(attrs.Ret, result, m.shape(t))
	}
}
