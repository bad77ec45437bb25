package explain

import (
	"cmp"
	"slices"
	"sync"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// A loopID names a loop of the report, in every copy of the module.
type loopID struct {
	function, header string // where it was written
	call             libraryCall
}

// A libraryCall is where the user's code calls a library whose loop has been inlined there. It is zero for the user's own loops.
type libraryCall struct {
	caller       string // a symbol
	file         string
	line, column uint32
}

// written returns the identity that a library's loop has where it has not been inlined into the user's code.
func (id loopID) written() loopID { return loopID{function: id.function, header: id.header} }

// home returns the function under which the report lists the loop.
func (id loopID) home() string { return cmp.Or(id.call.caller, id.function) }

// A catalogue decides which loops the report lists, and where.
type catalogue struct {
	system    bool // loops in system headers are listed like any others
	functions []*Function
	bySymbol  map[string]*Function // nil for one that is filtered out
	leftOut   int

	lock  sync.Mutex // for loops from libraries, which are added as they are found
	loops map[loopID]*Loop
}

// newCatalogue lists the loops that the user has written.
func (j *Job) newCatalogue(m *ir.Module) *catalogue {
	c := &catalogue{system: j.System, bySymbol: map[string]*Function{}, loops: map[loopID]*Loop{}}
	var wanted []*ir.Func
	for _, f := range m.Definitions() {
		if name := demangled(f.Name()); j.Funcs == nil || slices.Contains(j.Funcs, f.Name()) || slices.Contains(j.Funcs, name) {
			c.bySymbol[f.Name()] = &Function{Name: name, Symbol: f.Name()}
			c.functions, wanted = append(c.functions, c.bySymbol[f.Name()]), append(wanted, f)
			// To name a library's function is to ask for its loops.
			c.system = c.system || j.Funcs != nil && isSystemFile(f.Subprogram().Field("file").Ref())
		}
	}
	for _, f := range wanted {
		pass.MarkOrigins(f)
		c.bySymbol[f.Name()].Loops = c.outline(flow.FindLoops(flow.Dominators(f)).Top())
	}
	return c
}

func (c *catalogue) outline(loops []*flow.Loop) (listed []*Loop) {
	for _, l := range loops {
		origin := l.Header.Origin
		id, at, callee := c.locate(origin)
		if isLibrarys := at == nil && origin.Loc != nil; isLibrarys || isImplicit(l) {
			if isLibrarys {
				c.leftOut++
			}
			listed = append(listed, c.outline(l.Children())...)
			continue
		}
		c.loops[id] = newLoop(origin, at, callee)
		c.loops[id].Loops = c.outline(l.Children())
		listed = append(listed, c.loops[id])
	}
	return listed
}

// isImplicit reports whether clang has made a loop, to construct or destroy an array. It keeps the user's own counters in memory.
func isImplicit(l *flow.Loop) bool {
	first := l.Header.First()
	return first.Op == ir.OpPhi && first.Type.IsPtr() && first.Next().Op != ir.OpPhi && l.Meta() == nil && len(first.Watchers()) == 0 &&
		languageOf(l.Header.Func) == languageCPP
}

func newLoop(origin *ir.Origin, at, callee *ir.Node) *Loop {
	l := &Loop{Position: positionOf(at), Header: origin.Header}
	if callee != nil {
		l.Library = calledAs(subprogramOf(callee))
	}
	return l
}

// idOf returns the loop that a copy stands for. It need not be listed.
func (c *catalogue) idOf(origin *ir.Origin) loopID {
	id, _, _ := c.locate(origin)
	return id
}

// locate finds where the user's source has a loop: its own place, or else the call that has led into a library, with the place
// just inside that call. at is nil if there is no debug info, or if the loop has yet to leave the library.
func (c *catalogue) locate(origin *ir.Origin) (id loopID, at, callee *ir.Node) {
	if origin.From == nil {
		id = loopID{function: origin.Func, header: origin.Header}
		if c.system || origin.Loc == nil {
			return id, origin.Loc, nil
		}
		at, callee = userFrame(origin.Loc)
		return id, at, callee
	}
	id, at, callee = c.locate(origin.From)
	if at != nil || origin.Loc == nil || origin.Call == nil {
		return id, at, callee
	}
	at, inside := userFrame(origin.Call)
	if at != nil {
		_, file := at.File()
		id.call = libraryCall{origin.Into, file, at.Line, at.Column}
	}
	return id, at, cmp.Or(inside, callee)
}

func (c *catalogue) has(id loopID) bool {
	c.lock.Lock()
	defer c.lock.Unlock()
	return c.loops[id] != nil
}

// add lists a loop that has been inlined from a library, within a loop of the report or else at the top of its caller.
func (c *catalogue) add(origin *ir.Origin, parent *Loop) *Loop {
	id, at, callee := c.locate(origin)
	c.lock.Lock()
	defer c.lock.Unlock()
	if caller := c.bySymbol[id.call.caller]; c.loops[id] == nil && id.call != (libraryCall{}) && caller != nil {
		c.loops[id] = newLoop(origin, at, callee)
		if parent != nil {
			parent.Loops = append(parent.Loops, c.loops[id])
		} else {
			caller.Loops = append(caller.Loops, c.loops[id])
		}
	}
	return c.loops[id]
}

// listed returns the functions that have loops, each with those in the order of the source.
func (c *catalogue) listed() []*Function {
	functions := slices.DeleteFunc(append([]*Function{}, c.functions...), func(f *Function) bool { return len(f.Loops) == 0 })
	byLine := func(a, b *Loop) int {
		return cmp.Or(a.Position, &Position{}).Line - cmp.Or(b.Position, &Position{}).Line
	}
	for _, f := range functions {
		slices.SortStableFunc(f.Loops, byLine)
		walk(f.Loops, 0, func(l *Loop, _ int) { slices.SortStableFunc(l.Loops, byLine) })
	}
	return functions
}
