package check

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
)

// A world is what lies outside the module during one run. For the original it answers from
// the seed and records events. In a replay it holds each event against the record, and answers as before.
type world struct {
	*bench
	m     *interp.Machine
	in    *input
	entry *ir.Func

	events    []*event
	replaying bool
	script    []*event
	next      int // the event of the script that is due
	printed   int // how much of its text has come
	// escaped has the pointers that calls were free to keep.
	escaped    []interp.Cell
	releasedAt uint32 // the machine's time at the last release
	linked     bool   // the run has added a link to the input
	difference *Difference
}

// An event is something that the outside can see happen.
type event struct {
	what   string // such as "calls @f"; "" for printing
	text   []byte
	args   []expectation
	memory []objectImage // that a call could read
	answer answer
	// optional says that the event is a call that only writes through its arguments. A pass may find it dead; if it is not, memory will differ.
	optional bool
	mayHalt  bool // it is a call that need not return
}

// is reports whether something that a replay does will pass for the event.
func (e *event) is(what string, args []interp.Value) bool {
	return e.what == what && slices.EqualFunc(e.args, args, expectation.isMetBy)
}

func (e *event) describe() string {
	if e.what == "" {
		return "prints " + quoteShort(e.text)
	}
	var args []string
	for _, arg := range e.args {
		args = append(args, arg.format())
	}
	return e.what + "(" + strings.Join(args, ", ") + ")"
}

func quoteShort(text []byte) string {
	const longest = 80
	if len(text) > longest {
		return strconv.Quote(string(text[:longest])) + "..."
	}
	return strconv.Quote(string(text))
}

// differ notes the first difference.
func (w *world) differ(before, after string) {
	if w.difference == nil {
		w.difference = &Difference{Before: before, After: after}
	}
}

// diverge ends a replay that has strayed from its script.
func (w *world) diverge(after string) {
	before := "does nothing more that can be seen"
	if w.next < len(w.script) {
		before = w.script[w.next].describe()
	}
	place := fmt.Sprintf(", as event %d", w.next+1)
	w.differ(before+place, after+place)
	w.stopIfDifferent()
}

func (w *world) stopIfDifferent() {
	if w.difference != nil {
		w.m.Halt(interp.Exited, "the runs differ")
	}
}

// Write records text, or holds it against the record. How text is cut into pieces does not matter.
func (w *world) Write(_ *interp.Machine, text []byte, _ bool) {
	if !w.replaying {
		if n := len(w.events); n == 0 || w.events[n-1].what != "" {
			w.events = append(w.events, new(event))
		}
		last := w.events[len(w.events)-1]
		last.text = append(last.text, text...)
		return
	}
	if w.skipOptional(nil); w.next == len(w.script) || w.script[w.next].what != "" {
		w.diverge("prints " + quoteShort(text))
	}
	due := w.script[w.next].text[w.printed:]
	if !bytes.HasPrefix(due, text) {
		w.differ("prints "+quoteShort(due), "prints "+quoteShort(text))
		w.stopIfDifferent()
	}
	if w.printed += len(text); len(text) == len(due) {
		w.next, w.printed = w.next+1, 0
	}
}

// Volatile records an access, or holds it against the record.
func (w *world) Volatile(m *interp.Machine, access *ir.Value, address interp.Cell, value interp.Value) {
	args, types := []interp.Value{{address}}, []*ir.Type{m.Module().Ptr(0)}
	what := "makes a volatile " + access.Op.String()
	if value != nil {
		what += " of " + formatInt(access.AccessType().BitSize()) + " bits"
	}
	if access.Op == ir.OpStore {
		args, types = append(args, value), append(types, access.AccessType())
	}
	w.happen(what, args, types)
}

// happen records an event with its values, or holds them against the record. Either way it returns the recorded event.
func (w *world) happen(what string, args []interp.Value, types []*ir.Type) *event {
	seen := func() *event {
		e := &event{what: what}
		for i, arg := range args {
			e.args = append(e.args, w.expect(arg, types[i], 0))
		}
		return e
	}
	if !w.replaying {
		w.events = append(w.events, seen())
		return w.events[len(w.events)-1]
	}
	matches := func(e *event) bool { return e.is(what, args) }
	if w.skipOptional(matches); w.next == len(w.script) || !matches(w.script[w.next]) {
		w.diverge(seen().describe())
	}
	w.next++
	return w.script[w.next-1]
}

// skipOptional moves past the optional events that are due, up to one that is wanted. wanted may be nil.
func (w *world) skipOptional(wanted func(*event) bool) {
	for w.next < len(w.script) && w.script[w.next].optional && (wanted == nil || !wanted(w.script[w.next])) {
		w.next++
	}
}

// otherVersion returns the global of the same name in the other module, or nil.
func (c *comparison) otherVersion(g *ir.Global) *ir.Global {
	if g.Module() == c.before.Module {
		return c.after.Lookup(g.Name())
	}
	return c.before.Lookup(g.Name())
}

// isVisible reports whether both versions must leave the same content in an object.
func (w *world) isVisible(o *interp.Object) bool {
	if o.Kind != interp.Static {
		return o.Kind == interp.Buffer && !w.in.buffers[o.Index].fresh
	}
	other := w.otherVersion(o.Global)
	return o.Global.Func == nil && other != nil && other.Value.Op == ir.OpGlobalVar &&
		(!w.whole || !o.Global.Linkage.IsLocal() && !other.Linkage.IsLocal())
}

// isPrivate reports whether an object may rightly have another address in the other version.
func isPrivate(o *interp.Object) bool {
	if o == nil || o.Kind == interp.Buffer {
		return false
	}
	g := o.Global
	return g == nil || g.Name() == "" || g.Constant && (g.Linkage.IsLocal() || g.UnnamedAddr != ir.NamedAddr)
}
