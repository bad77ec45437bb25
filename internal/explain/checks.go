package explain

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// This file finds the tests by which a loop ends the program or throws: of an index, of overflow, and the like.

// A checkKind is what such a test is called.
type checkKind string

const (
	boundsCheck   checkKind = "bounds check"
	atCheck       checkKind = "range check of at()"
	overflowCheck checkKind = "overflow check"
	trapCheck     checkKind = "check that traps"
)

// failures are parts of the names of the routines that a failed check calls.
var failures = []struct {
	name string
	kind checkKind
}{
	{"panic_bounds_check", boundsCheck}, {"slice_index_fail", boundsCheck}, {"index_len_fail", boundsCheck}, {"slice_index_order_fail", boundsCheck},
	{"__throw_out_of_range", atCheck},
	{"panic_const_add_overflow", overflowCheck}, {"panic_const_sub_overflow", overflowCheck}, {"panic_const_mul_overflow", overflowCheck},
	{"panic_const_neg_overflow", overflowCheck}, {"panic_const_shl_overflow", overflowCheck}, {"panic_const_shr_overflow", overflowCheck},
	{"panic_const_div_by_zero", "check for division by zero"}, {"panic_const_rem_by_zero", "check for division by zero"},
	{"__glibcxx_assert_fail", "library assertion"}, {"__libcpp_verbose_abort", "library assertion"},
	{"llvm.trap", trapCheck}, {"llvm.ubsantrap", trapCheck},
}

// maxFailurePath bounds the jumps from a failed check to its call.
const maxFailurePath = 4

// failureIn returns the kind of check that fails by going to a block, or "".
func failureIn(b *ir.Block) checkKind {
	for range maxFailurePath {
		for v := range b.Instrs() {
			if v.Callee() == nil || !v.HasFnAttr(ir.NoReturn) {
				continue
			}
			for _, failure := range failures {
				if strings.Contains(v.Callee().Name(), failure.name) {
					return failure.kind
				}
			}
		}
		if b = b.SingleSucc(); b == nil {
			break
		}
	}
	return ""
}

// checkAt returns the kind of check that ends a block, or "", and where control goes on when it passes.
func checkAt(b *ir.Block) (kind checkKind, passed *ir.Block) {
	if term := b.Term(); term.Op == ir.OpCondBr {
		for i := range 2 {
			if kind := failureIn(term.Succ(i)); kind != "" {
				return kind, term.Succ(1 - i)
			}
		}
	}
	return "", nil
}

// checksIn returns the branches of the checks that an optimised loop makes itself.
// The loops that only take what a vector loop or a faster form has left are not counted.
func checksIn(l *flow.Loop) (branches []*ir.Value) {
	if rewrite.IsSpare(l) || l.HasHint("llvm.loop.isvectorized") {
		return nil
	}
	for _, b := range l.Exiting() {
		if kind, passed := checkAt(b); kind != "" && l.Owns(b) && l.Contains(passed) {
			branches = append(branches, b.Term())
		}
	}
	return branches
}

// maxPlaces is the most places of checks that an outcome names.
const maxPlaces = 4

// checksThatStay tells of the checks that some copies of a loop still make, by kind.
func checksThatStay(copies []*flow.Loop, home string) (outcomes []Outcome) {
	type staying struct {
		cause         *ir.Node
		places, hosts []string
		isAtHome      bool
	}
	var kinds []checkKind
	found := map[checkKind]*staying{}
	for _, l := range copies {
		for _, branch := range checksIn(l) {
			kind, _ := checkAt(branch.Block())
			at, _ := userFrame(branch.Loc)
			if found[kind] == nil {
				kinds, found[kind] = append(kinds, kind), &staying{cause: at}
			}
			s, host := found[kind], l.Header.Func.Name()
			s.places, s.hosts = appendNew(s.places, shortPosition(at)), appendNew(s.hosts, demangled(host))
			s.isAtHome = s.isAtHome || host == home
		}
	}
	for _, kind := range kinds {
		s := found[kind]
		o := Outcome{Code: "CheckStays", Text: "the " + string(kind) + " stays in the loop", Cause: positionOf(s.cause)}
		if len(s.places) > maxPlaces {
			s.places = append(s.places[:maxPlaces], "…")
		}
		if s.places != nil {
			o.Text += " (" + strings.Join(s.places, ", ") + ")"
		}
		if !s.isAtHome {
			o.InlinedInto = s.hosts
		}
		outcomes = append(outcomes, o)
	}
	return outcomes
}

// appendNew adds an item to a list, unless it is zero or there already.
func appendNew[T comparable](list []T, item T) []T {
	if item == *new(T) || slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
