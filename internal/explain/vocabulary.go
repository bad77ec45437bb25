package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// A word is a variable, with what it holds.
type word struct {
	term
	expr    *scev.Expr
	changes bool // in the loop
	isOwn   bool // and it is declared on the loop's line, as a for loop's counter is
}

// A vocabulary is all that the source can name as a loop is entered.
type vocabulary struct {
	loop    *flow.Loop
	words   []word // those that are to be preferred first
	objects map[*ir.Value]term
	taken   map[string]bool // the names of the visible variables, which hide globals
	call    *ir.Node        // if the loop is a library's, the user's call, at whose start the words must hold
	anyTrip bool            // the words are for the start of any trip, and not just the first
	entry   *ir.Value       // an access at the end of the preheader

	signs     map[string]bool      // how the names that have no type are read
	bracketed map[string]*ir.Value // what each description of a value with no name stands for
}

// vocabulary returns the words for a loop.
func (s *subject) vocabulary() *vocabulary {
	l, at := s.l, s.at
	voc := &vocabulary{
		loop: l, objects: map[*ir.Value]term{}, taken: map[string]bool{}, entry: s.entries[l],
		bracketed: map[string]*ir.Value{}, signs: map[string]bool{},
	}
	if at == nil || l.Preheader() == nil {
		return voc
	} else if s.out.Library != "" {
		voc.call = at
	}
	for _, source := range s.bindings.visible(at) {
		voc.taken[nameOf(source.Variable)] = true
		isOwn := source.Variable.Field("arg").Text() == "" && numberIn(source.Variable, "line") == int64(at.Line)
		if isOwn && voc.call != nil {
			continue // it may be what the call is making
		}
		records := s.bindings.records[source]
		if address := addressIn(records[0]); address != nil && !slices.ContainsFunc(records, func(r *ir.Record) bool { return addressIn(r) != address }) {
			voc.objects[address] = slot{Source: source}.whole()
			continue
		}
		changes := slices.ContainsFunc(records, func(r *ir.Record) bool { return l.Defines(r.Before()) })
		for _, part := range s.bindings.slots(source) {
			e := evolutionOf(s.s, s.bindings.after(part, l.Preheader()))
			if e == nil || e.IsConst() {
				continue
			}
			if t, ok := part.term(e.Type.StoreSize()); ok && isPointer(t.typ) == e.Type.IsPtr() {
				voc.add(s.s, word{t, e, changes, isOwn && changes})
			}
		}
	}
	slices.SortStableFunc(voc.words, func(a, b word) int { return a.rank() - b.rank() })
	return voc
}

func (w word) rank() int {
	if w.changes {
		return 1
	}
	return 0
}

// mayUse keeps a loop's own counter out of its count, and a variable out of its own start, as long as something else will serve.
func (w *writer) mayUse(word word) bool { return w.useAny || !word.isOwn && word.text != w.avoid }

// add also gives an integer's name to its extension, which scalar evolution may have moved into a sum or a recurrence.
func (voc *vocabulary) add(s *scev.Analysis, w word) {
	voc.words = append(voc.words, w)
	m := w.expr.Type.Module
	if signed, known := signOf(w.typ); known && w.expr.Kind != scev.Unknown && w.expr.Width() < m.Ptr(0).IndexBits() {
		w.expr = s.Resize(w.expr, m.Ptr(0).IndexType(), signed)
		voc.words = append(voc.words, w)
	}
}

// named returns the variable that holds e.
func (w *writer) named(e *scev.Expr) (term, bool) {
	if w.voc == nil {
		if e.Kind == scev.Unknown {
			return w.termOf(e.Value, maxNameDepth)
		}
		return term{}, false
	}
	for _, word := range w.voc.words {
		if word.expr == e && w.mayUse(word) {
			return word.term, true
		}
	}
	if e.Kind != scev.Unknown {
		return term{}, false
	} else if w.f.Subprogram() == nil {
		label := w.label(e.Value)
		return term{text: label}, label != "" && w.voc.claim(label, e.Value)
	}
	return w.loaded(e.Value, maxNameDepth)
}

// loaded names a load by its place, if that still holds the same as the loop is entered.
func (w *writer) loaded(v *ir.Value, depth int) (term, bool) {
	if v.Op != ir.OpLoad || depth == 0 || !v.IsSimple() || w.voc.entry == nil || w.voc.loop.Defines(v) {
		return term{}, false
	}
	memory := w.f.MemorySSA()
	since, until := memory.Of(v), memory.Of(w.voc.entry)
	if v.Meta(ir.MetaInvariantLoad) == nil && (since == nil || until == nil || !memory.Unchanged(new(alias.Of(v)), since, until)) {
		return term{}, false
	}
	if w.voc.call != nil && until != nil {
		if last := memory.Clobber(until, new(alias.Of(v))).Instr; last != nil && isWithin(last.Loc, w.voc.call) {
			return term{}, false
		}
	}
	inner := &writer{namer: w.namer, voc: w.voc, scope: w.scope, useAny: w.useAny, avoid: w.avoid, depth: w.depth + 1}
	t, ok := descent{size: v.Type.StoreSize()}.place(inner, v.Address(), depth-1)
	return t, ok && !inner.failed && !inner.vague && isPointer(t.typ) == v.Type.IsPtr()
}

// isWithin reports whether a location has been inlined at a call.
func isWithin(loc, call *ir.Node) bool {
	user, callee := userFrame(loc)
	return callee != nil && user != nil && user.Line == call.Line && user.Column == call.Column
}

func (w *writer) pointer(v *ir.Value, depth int) (term, bool) {
	if depth == 0 && v.Op == ir.OpLoad || w.depth > maxNameDepth {
		return term{}, false
	}
	return w.named(w.s.Of(v))
}

func (w *writer) object(address *ir.Value) (term, bool) {
	if t, ok := globalTerm(address); ok {
		return t, !w.voc.taken[t.text] || subprogramOf(debugVariable(address)) != nil
	}
	t, ok := w.voc.objects[address]
	return t, ok
}

func (w *writer) index(v *ir.Value) sum {
	// The source's own subscript wraps as an address does. A narrower one that is not negative reads the same in both ways.
	index := w.congruent(v, true).paired()
	if v.Type.Bits == v.Module().Ptr(0).IndexBits() || valuesOf(v.Type.Bits, false).holds(index.bounds) {
		return index
	}
	return w.fit(index, w.s.Of(v), true)
}

// claim reports whether a text stands for no other value than v, and sees that it will not.
func (voc *vocabulary) claim(text string, v *ir.Value) bool {
	if voc.bracketed[text] == nil {
		voc.bracketed[text] = v
	}
	return voc.bracketed[text] == v
}

// bracket describes a value that the source cannot name here, by what it was and where.
func (w *writer) bracket(v *ir.Value) string {
	text := w.describe(v)
	if t, ok := w.termOf(v, maxNameDepth); ok && w.f.Subprogram() != nil && !v.IsGlobal() {
		if text = t.text; t.beyond != "" {
			text += " + " + t.beyond
		}
		if at := w.lineOf(v.Loc); at != "" {
			text += " at " + at
		} else if v.Op == ir.OpParam {
			text += " on entry"
		} else {
			text = "an earlier " + text
		}
	}
	text = strings.NewReplacer("[", "(", "]", ")").Replace(text)
	unique := text
	for n := 2; w.voc != nil && !w.voc.claim(unique, v); n++ {
		unique = fmt.Sprintf("%s, no. %d", text, n)
	}
	return "[" + unique + "]"
}
