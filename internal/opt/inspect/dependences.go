package inspect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/depend"
	"github.com/gyre/gyre/internal/nest/poly"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

// Dependences prints the dependences of each largest nest that has a model. It puts the loops into simplified and LCSSA form.
var Dependences = inspector("print<da>", "print each nest's subscripts, its dependences with their distances, and what those assume", func(f *pass.Func) {
	f.Printf("Printing analysis 'Dependence Analysis' for function '%s':\n", f.Name())
	rewrite.SimplifyLoops(f.Flow, f.Loops().Top()...)
	for _, l := range f.Loops().Top() {
		rewrite.FormLCSSA(f.Flow, l)
	}
	printNests(f, f.Loops().Top())
})

func printNests(f *pass.Func, loops []*flow.Loop) {
	for _, l := range slices.SortedFunc(slices.Values(loops), func(a, b *flow.Loop) int { return a.Header.ID() - b.Header.ID() }) {
		f.Printf("  %s:\n", f.Namer().Label(l.Header)[1:])
		if reason := printNest(f, l); reason != nil {
			f.Printf("    Report: %s\n", f.Describe(reason))
			printNests(f, l.Children())
		}
	}
}

func printNest(f *pass.Func, l *flow.Loop) *why.Reason {
	n, reason := nest.Lift(f.SCEV(), f.Alias(), l)
	if reason != nil {
		return reason
	}
	g, reason := depend.Analyse(n, n.Body)
	if reason != nil {
		return reason
	}
	names, format := f.Namer(), symbolNamer(f, n)
	f.Printf("    Accesses of written arrays:\n")
	for i, r := range g.Refs {
		subscripts := ""
		for _, p := range r.Subscripts {
			subscripts += "[" + format(p) + "]"
		}
		f.Printf("      %d: %s  ; %s%s\n", i, strings.TrimSpace(names.Instr(r.Access.Instr)), names.Operand(r.Access.Array.Base), subscripts)
	}
	f.Printf("    Dependences:\n")
	for _, d := range g.Dependences {
		var vector []string
		for level, loop := range d.Loops() {
			if distance, isConst := g.Distance(&d, level); isConst && !loop.IsGuard {
				vector = append(vector, fmt.Sprint(distance))
			} else if !loop.IsGuard {
				vector = append(vector, d.Directions[level].String())
			}
		}
		f.Printf("      %d -> %d: %s %v\n", slices.Index(g.Refs, d.Source), slices.Index(g.Refs, d.Sink), d.Kind(), vector)
	}
	f.Printf("    Assumptions:\n")
	for _, c := range n.Conditions {
		f.Printf("      %s == %s\n", names.Operand(c.X), names.Operand(c.Y))
	}
	for _, fact := range n.Facts {
		f.Printf("      %s >= 0\n", format(fact))
	}
	for _, o := range n.Overlaps {
		span := func(s nest.Span) string {
			return fmt.Sprintf("%s[%s, %s)", names.Operand(s.Base), format(s.Low), format(s.High))
		}
		f.Printf("      %s is apart from %s\n", span(o[0]), span(o[1]))
	}
	return nil
}

// symbolNamer returns a function that writes a polynomial. The number of a loop's trip has the name of its header.
func symbolNamer(f *pass.Func, n *nest.Nest) func(poly.Poly) string {
	names, loops := f.Namer(), nest.All[*nest.Loop](n.Body...)
	format := scev.Format{Value: names.Operand, Block: names.Label}
	return func(p poly.Poly) string {
		return p.Format(func(s poly.Symbol) string {
			if !n.IsCounter(s) {
				return format.Text(n.Symbol(s).Param)
			} else if l := loops[slices.IndexFunc(loops, func(l *nest.Loop) bool { return l.Counter == s })]; l.Source != nil {
				return names.Label(l.Source.Header)
			}
			return "byte"
		})
	}
}
