// Package link makes one module of several, as a linker makes one program of their objects.
//
// It first decides, from the inputs' symbol tables alone, which copy of each comdat and which definition of each name
// prevails (comdat.go, symbol.go). It then declares the globals of the result, and moves each prevailing body into it
// (global.go). A body is not copied: its types, constants and metadata are replaced in place (translate.go, metadata.go).
package link

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gyre/gyre/internal/abort"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/triple"
)

// A Clash says that two inputs cannot be in one program.
type Clash struct{ message string }

func (c *Clash) Error() string { return c.message }

// fail ends the link, by a panic that [Modules] stops.
func fail(format string, args ...any) { panic(&Clash{fmt.Sprintf(format, args...)}) }

// A linker holds the result, and what all inputs share.
type linker struct {
	m        *ir.Module
	units    []*unit
	warnings []string

	groups    map[string]*group
	symbols   map[symbolKey]*symbol
	taken     map[string]int // for each name in use, the last suffix that was tried
	appending []*symbol
	structs   structs
	shared    map[sourceEntity]*sharedNode
}

// Modules links valid modules, and uses them up. Messages name each by its ID. The error is a [*Clash].
func Modules(inputs []*ir.Module) (_ *ir.Module, warnings []string, err error) {
	l := &linker{
		m: ir.NewModule(), groups: map[string]*group{}, symbols: map[symbolKey]*symbol{}, taken: map[string]int{},
		structs: structs{map[*ir.Type]*ir.Type{}, map[string]*ir.Type{}, map[string]int{}}, shared: map[sourceEntity]*sharedNode{},
	}
	defer abort.Catch(func(clash *Clash) { warnings, err = l.warnings, clash })
	for _, input := range inputs {
		l.units = append(l.units, newUnit(l, input))
	}
	l.joinHeaders()
	l.stripIgnoredDebugInfo()
	for _, step := range [...]func(*unit){(*unit).offerComdats, (*unit).offerSymbols, (*unit).declareGlobals, (*unit).finish} {
		for _, u := range l.units {
			step(u)
		}
	}
	l.joinAppending()
	l.checkExactMatches()
	l.joinNamedMetadata()
	for _, u := range l.units {
		u.finish() // what only those last steps refer to
	}
	l.adjustCalls()
	return l.m, l.warnings, nil
}

func (l *linker) warn(format string, args ...any) {
	l.warnings = append(l.warnings, fmt.Sprintf(format, args...))
}

// joinHeaders takes the first triple and the first data layout that are stated, and all the assembly.
// A summary index describes one input only, and is dropped.
func (l *linker) joinHeaders() {
	first := l.units[0].source
	l.m.ID, l.m.SourceName = first.ID, first.SourceName
	var tripleFrom, layoutFrom *ir.Module
	for _, u := range l.units {
		input := u.source
		if input.Triple != "" {
			tripleFrom = cmp.Or(tripleFrom, input)
			if l.m.Triple = tripleFrom.Triple; triple.Normalize(input.Triple) != triple.Normalize(l.m.Triple) {
				l.warn("linking modules of different target triples: %s has %q, and %s has %q", tripleFrom.ID, l.m.Triple, input.ID, input.Triple)
			}
		}
		if input.Layout.Text != "" {
			layoutFrom = cmp.Or(layoutFrom, input)
			if l.m.Layout = layoutFrom.Layout; input.Layout.Text != l.m.Layout.Text {
				l.warn("linking modules of different data layouts: %s has %q, and %s has %q", layoutFrom.ID, l.m.Layout.Text, input.ID, input.Layout.Text)
			}
		}
		l.m.InlineAsmLines = append(l.m.InlineAsmLines, input.InlineAsmLines...)
	}
}

// stripIgnoredDebugInfo removes the debug info of inputs that state no version for it. Every consumer
// ignores that, and nobody has verified it; under another input's version it would come to life.
func (l *linker) stripIgnoredDebugInfo() {
	hasVersion := func(u *unit) bool { return u.source.Flag("Debug Info Version") != nil }
	if !slices.ContainsFunc(l.units, hasVersion) {
		return
	}
	for _, u := range l.units {
		if !hasVersion(u) {
			rewrite.StripDebugInfo(u.source)
		}
	}
}
