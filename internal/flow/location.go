package flow

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// Loc returns where l starts in the source, or nil.
//
// Clang says so in the loop's metadata. Otherwise the loop was written in the innermost function that all of its code has been
// inlined into, and starts at the earliest line that its header or a latch has there: rustc puts the back edge at the keyword.
func (l *Loop) Loc() *ir.Node {
	for _, hint := range l.Hints() {
		if hint != nil && hint.Kind == ir.LocationNode {
			return hint
		}
	}
	var first *ir.Node
	var calls []*ir.Node // that all code so far was inlined at, the outermost first
	for v := range l.Instrs() {
		switch {
		case v.Loc == nil || v.Loc.Line == 0:
		case first == nil:
			first, calls = v.Loc, inlinedCalls(v.Loc)
		case len(calls) > 0:
			theirs, shared := inlinedCalls(v.Loc), 0
			for shared < min(len(calls), len(theirs)) && calls[shared] == theirs[shared] {
				shared++
			}
			calls = calls[:shared]
		}
	}
	if first == nil {
		return nil
	}
	start := atDepth(first, len(calls))
	for _, latch := range l.Latches() {
		if loc := latch.Term().Loc; loc != nil && loc.Line != 0 {
			if loc = atDepth(loc, len(calls)); loc.Line != 0 && (loc.Line < start.Line || loc.Line == start.Line && loc.Column < start.Column) {
				start = loc
			}
		}
	}
	return start
}

// inlinedCalls returns the calls that a location was inlined at, the outermost first.
func inlinedCalls(loc *ir.Node) (calls []*ir.Node) {
	for call := loc.InlinedAt(); call != nil; call = call.InlinedAt() {
		calls = append(calls, call)
	}
	slices.Reverse(calls)
	return calls
}

// atDepth returns the place that a location has in the function that is so many inlined calls deep.
func atDepth(loc *ir.Node, depth int) *ir.Node { return append(inlinedCalls(loc), loc)[depth] }
