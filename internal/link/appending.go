package link

import "github.com/gyre/gyre/internal/ir"

func checkAppendable(a, b claim) {
	for _, property := range [...]struct {
		name    string
		differs bool
	}{
		{"element type", a.unit.Type(a.ValueType.Elem) != b.unit.Type(b.ValueType.Elem)},
		{"address space", a.Value.Type.AddrSpace != b.Value.Type.AddrSpace},
		{"constness", a.Constant != b.Constant},
		{"alignment", a.Align != b.Align},
		{"visibility", a.Visibility != b.Visibility},
		{"unnamed_addr", a.UnnamedAddr != b.UnnamedAddr},
		{"section", a.Section != b.Section},
	} {
		if property.differs {
			fail("the appending variable %v differs in its %s between %s and %s", a.Value, property.name, a.unit.source.ID, b.unit.source.ID)
		}
	}
}

// elements returns those of an appending variable that go into the result.
func (c claim) elements() (kept []*ir.Value) {
	if c.Linkage != ir.Appending {
		return nil
	}
	for i := range c.ValueType.Len {
		element := c.Init.Member(i)
		switch c.Name() {
		case "llvm.global_ctors", "llvm.global_dtors":
			// An entry with a key sets up that global, which must happen once: for the definition that prevails.
			if key := baseGlobal(element.Member(2)); key != nil && !c.unit.prevails(key) {
				continue
			}
		case "llvm.used", "llvm.compiler.used":
			if g := baseGlobal(element); g != nil && g.Linkage.IsLocal() && c.unit.isDiscarded(g) {
				continue
			}
		}
		kept = append(kept, element)
	}
	return kept
}

// prevails reports whether the result has this input's version of a global.
func (u *unit) prevails(g *ir.Global) bool {
	s := u.symbolOf(g)
	return !u.isDiscarded(g) && (s == nil || s.winner.Global == g)
}

func (s *symbol) declareAppending() {
	length, w := 0, s.winner
	for _, c := range s.claims {
		length += len(c.elements())
	}
	s.result = w.unit.m.NewVar(w.Name(), w.unit.Type(w.ValueType.Elem).Array(length), w.Value.Type.AddrSpace)
	s.result.CopyProperties(w.Global)
	w.unit.appending = append(w.unit.appending, s)
}

// joinAppending gives each appending variable the elements of all inputs, in their order.
func (l *linker) joinAppending() {
	for _, s := range l.appending {
		var elements []*ir.Value
		for _, c := range s.claims {
			for _, element := range c.elements() {
				elements = append(elements, c.unit.Value(element))
			}
		}
		s.result.Init = s.result.ValueType.Aggregate(elements...)
	}
}
