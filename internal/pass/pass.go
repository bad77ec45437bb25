// Package pass runs passes: it reads the -passes grammar, schedules functions
// over workers, caches analyses, and collects remarks and statistics.
//
// A pass is a plain function with a name. It edits the IR and asks for
// analyses. It never reports what it changed or preserved, because the
// function's journal knows.
package pass

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

// A Pass describes a transformation or a printer. Exactly one of its four functions is set.
type Pass struct {
	Name    string
	Summary string // one line, for -print-passes
	// Params lists what may stand in name<…>, separated by spaces.
	// "partial" also allows "no-partial", "count=" takes a number, and "keep=name" any word.
	Params string
	// Lacks lists parameters that ask LLVM's pass for something that this one does not do. So that
	// a pipeline written for opt still runs, they are accepted, with a warning unless switched off.
	Lacks string
	// LackShows, if set, confines that warning to modules with a function to which the parameters would make a difference.
	LackShows func(*ir.Func) bool
	Flags     []*Flag // the command-line options that the pass reads

	// Idempotent says that running the pass twice in a row is no better than once.
	Idempotent bool
	// Required passes run on optnone functions too, and are never skipped. Printers are.
	Required bool
	// SuitsCoroutines says that the pass may run on a coroutine that is yet to be split. It must not move or merge code across
	// a suspension, after which the thread may be another; nor add an access after one, when the frame may be gone.
	SuitsCoroutines bool
	// KnowsRuntime says that the pass adds, drops or replaces calls of a runtime library that the
	// interpreter does not model, so that -check cannot judge the functions which it changes.
	KnowsRuntime bool
	// EditsCallers marks a module pass that LLVM runs bottom-up. It may be written in cgscc(…), which it splits in two.
	EditsCallers bool
	// FitsToUsers marks a module pass that changes globals to suit the uses that it sees. The manager then sets [ir.Global.Fitted].
	FitsToUsers bool
	// ByFunction marks a module pass that LLVM runs on each function. It may be written in function(…) too, which it splits likewise.
	ByFunction bool

	// Module runs alone, and may change anything.
	Module func(*Module)
	// CGSCC runs bottom-up over the call graph. It may change the unit's functions and their attributes.
	CGSCC func(*Unit)
	// Func may change one function's body, and read no other.
	Func func(*Func)
	// Loop is as Func, and runs on inner loops first. It finds the loop's nest in LCSSA form and, where the
	// control flow allows, simplified: check [flow.Loop.IsSimplified]. It must keep values' uses valid, and
	// need not keep those forms. If it declines to do its job, it returns why.
	Loop func(*Func, *flow.Loop) *why.Reason
}

// Params are the words between the angle brackets after a pass's name.
type Params []string

// Has reports whether a word was given.
func (p Params) Has(word string) bool { return p.Bool(word, false) }

// Bool returns true for "name", false for "no-name", and otherwise the fallback. The last one given wins.
func (p Params) Bool(name string, fallback bool) bool {
	for _, word := range slices.Backward(p) {
		if word == name {
			return true
		} else if len(word) == len("no-")+len(name) && word == "no-"+name {
			return false
		}
	}
	return fallback
}

// Int returns the N of "name=N", or the fallback.
func (p Params) Int(name string, fallback int) int {
	for _, word := range slices.Backward(p) {
		if key, value, _ := strings.Cut(word, "="); key == name {
			if n, err := strconv.Atoi(value); err == nil {
				return n
			}
		}
	}
	return fallback
}

// OptLevel returns the N of "ON", or the fallback.
func (p Params) OptLevel(fallback int) int {
	for level, word := range [...]string{"O0", "O1", "O2", "O3"} {
		if p.Has(word) {
			return level
		}
	}
	return fallback
}

// repeats returns the N of devirt<N>, or 0.
func (p Params) repeats() int {
	if len(p) == 0 {
		return 0
	}
	n, _ := strconv.Atoi(p[0]) // checked by the grammar
	return n
}
