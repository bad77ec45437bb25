package inspect

import (
	"strings"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/scev"
)

// Accesses prints what is known of each innermost loop's loads and stores.
var Accesses = inspector("print<access-info>", "print each innermost loop's strides, dependences and run-time checks", func(f *pass.Func) {
	f.Printf("Printing analysis 'Loop Access Analysis' for function '%s':\n", f.Name())
	for _, l := range f.Loops().InnerFirst() {
		f.Printf("  %s:\n", f.Namer().Label(l.Header)[1:])
		if info, reason := access.Analyse(l, f.SCEV(), f.Alias()); l.IsInnermost() && !l.IsSimplified() {
			f.Printf("    Report: it is not in simplified form; run loop-simplify first\n")
		} else if reason != nil {
			f.Printf("    Report: %s\n", f.Describe(reason))
		} else {
			printAccesses(f, info)
		}
	}
})

func printAccesses(f *pass.Func, info *access.Loop) {
	names := f.Namer()
	format := scev.Format{Value: names.Operand, Block: names.Label}
	switch width, limit := info.MaxWidth(); {
	case width < 2:
		f.Printf("    Report: unsafe dependent memory operations in loop: %s\n", f.Describe(limit.Reason()))
	case limit != nil:
		f.Printf("    Memory dependences are safe with a maximum safe vector width of %d trips\n", width)
	case len(info.Overlaps) > 0:
		f.Printf("    Memory dependences are safe with run-time checks\n")
	default:
		f.Printf("    Memory dependences are safe\n")
	}
	f.Printf("    Accesses:\n")
	for _, a := range info.Accesses {
		stride := "irregular"
		if a.Step != nil {
			stride = "from " + format.Text(a.Start) + " by " + format.Text(a.Step)
		}
		f.Printf("      %d: %s  ; %s\n", a.Index, strings.TrimSpace(names.Instr(a.Instr)), stride)
	}
	f.Printf("    Dependences:\n")
	for _, d := range info.Dependences {
		f.Printf("      %d -> %d: ", d.Earlier.Index, d.Later.Index)
		switch {
		case d.Backward == 0:
			f.Printf("forward\n")
		case d.Known:
			f.Printf("backward, distance %d\n", d.Backward)
		default:
			f.Printf("unknown\n")
		}
	}
	f.Printf("    Run-time memory checks:\n")
	for _, o := range info.Overlaps {
		f.Printf("      %v against %v\n", indices(o.A), indices(o.B))
	}
	f.Printf("    SCEV assumptions:\n")
	for _, p := range info.SCEV.Predicates() {
		f.Printf("      %v\n", p)
	}
}

func indices(g *access.Group) (list []int) {
	for _, a := range g.Members {
		list = append(list, a.Index)
	}
	return list
}
