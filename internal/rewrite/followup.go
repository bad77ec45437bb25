package rewrite

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// A loop that is to be transformed several times carries the pragmas of the later steps inside a follow-up of the first:
//
//	!{!"llvm.loop.distribute.enable"}, !{!"llvm.loop.distribute.followup_all", !{!"llvm.loop.vectorize.width", i32 4}}
//
// Each loop that comes of the step has a role, and gets the pragmas of followup_all and of followup_<role>.

// Pragmas are the prefixes of the hints that ask for one transformation. Its follow-ups have the first.
type Pragmas []string

// The transformations that have follow-ups.
var (
	UnrollPragmas     = Pragmas{"llvm.loop.unroll."}
	VectorizePragmas  = Pragmas{"llvm.loop.vectorize.", "llvm.loop.interleave."}
	DistributePragmas = Pragmas{"llvm.loop.distribute."}
	JamPragmas        = Pragmas{"llvm.loop.unroll_and_jam."}
)

// PieceHint marks a loop that is a piece of another's range, with the number of splits that led to it.
const PieceHint = "llvm.loop.split.piece"

// SplitDoneHint marks the other loops that splitting has made or left.
const SplitDoneHint = "llvm.loop.split.done"

// NestDoneHint marks the loops that rearranging a nest has left for the rare cases.
const NestDoneHint = "llvm.loop.nest.done"

// IsSpare reports whether a loop is one of those two kinds.
func IsSpare(l *flow.Loop) bool { return l.HasHint(SplitDoneHint) || l.HasHint(NestDoneHint) }

// Asks reports whether a hint asks for the transformation, and does not merely forbid it or say what is to follow.
func (p Pragmas) Asks(hint *ir.Node) bool {
	number, hasNumber := hint.Op(1).AsUint()
	forbids := strings.HasSuffix(hintName(hint), ".disable") || hasNumber && (number == 0 || number == 1 && !strings.HasSuffix(hintName(hint), ".enable"))
	return p.has(hint) && !p.isFollowUp(hint) && !forbids
}

// MustStayAsWritten reports whether a loop's pragmas forbid all that they do not ask for, or ask for something to be done to it alone.
func MustStayAsWritten(l *flow.Loop) bool {
	return l.HasHint("llvm.loop.disable_nonforced") || slices.ContainsFunc(l.Hints(), func(hint *ir.Node) bool {
		return UnrollPragmas.Asks(hint) || VectorizePragmas.Asks(hint) || DistributePragmas.Asks(hint)
	})
}

// AsksForTransformation reports whether a hint is a pragma for unrolling, vectorising or distributing.
func AsksForTransformation(hint *ir.Node) bool {
	return UnrollPragmas.has(hint) || VectorizePragmas.has(hint) || DistributePragmas.has(hint)
}

func hintName(hint *ir.Node) string { return hint.Op(0).AsString() }

func (p Pragmas) has(hint *ir.Node) bool {
	return slices.ContainsFunc(p, func(prefix string) bool { return strings.HasPrefix(hintName(hint), prefix) })
}

func (p Pragmas) isFollowUp(hint *ir.Node) bool {
	return strings.HasPrefix(hintName(hint), p[0]+"followup_")
}

// given returns the pragmas that the follow-ups among some hints hold for a role.
func (p Pragmas) given(hints []*ir.Node, role string) (given []*ir.Node) {
	for _, hint := range hints {
		if name := hintName(hint); name == p[0]+"followup_all" || name == p[0]+"followup_"+role {
			given = withHints(given, hint.Ops()[1:])
		}
	}
	return given
}

// withHints adds to some hints, in place of those that have the same names.
func withHints(hints, more []*ir.Node) []*ir.Node {
	isReplaced := func(hint *ir.Node) bool {
		return slices.ContainsFunc(more, func(other *ir.Node) bool {
			return other == hint || hintName(hint) != "" && hintName(other) == hintName(hint)
		})
	}
	return append(slices.DeleteFunc(slices.Clone(hints), isReplaced), more...)
}

// FollowUp returns the node for a loop that the transformation has made from one with the given hints. The pragmas that were met
// go, and those that follow come. The marks are the pass's own wishes, such as that the loop be unrolled no further;
// one gives way to a follow-up that speaks of the same transformation.
func (p Pragmas) FollowUp(m *ir.Module, hints []*ir.Node, role string, marks ...*ir.Node) *ir.Node {
	given := p.given(hints, role)
	marks = slices.DeleteFunc(slices.Clone(marks), func(mark *ir.Node) bool {
		isOverruled := func(family Pragmas) bool { return family.has(mark) && slices.ContainsFunc(given, family.has) }
		return slices.ContainsFunc([]Pragmas{UnrollPragmas, VectorizePragmas, DistributePragmas}, isOverruled)
	})
	kept := slices.DeleteFunc(slices.Clone(hints), p.has)
	return m.SelfTuple(withHints(withHints(kept, given), marks)...)
}

// PassOn gives a loop that could not be transformed the pragmas that were to follow, as for the role that is most like the
// original. The unmet pragma stays, to be warned of; so a follow-up's claim that the loop has been vectorised is left out.
func (p Pragmas) PassOn(l *flow.Loop, role string) {
	hints := l.Hints()
	given := slices.DeleteFunc(p.given(hints, role), func(hint *ir.Node) bool { return hintName(hint) == "llvm.loop.isvectorized" })
	if len(given) > 0 {
		l.SetMeta(l.Header.Func.Module().SelfTuple(withHints(slices.DeleteFunc(slices.Clone(hints), p.isFollowUp), given)...))
	}
}
