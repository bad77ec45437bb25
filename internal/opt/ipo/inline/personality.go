package inline

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// handling sums up how a function deals with exceptions.
type handling struct {
	exception *ir.Type // of its landing pads and resumes, or nil
	funclets  bool
	catches   bool // it does more than clean up
}

func handlingOf(f *ir.Func) (h handling) {
	for b := f.Entry(); b != nil && f.Personality != nil; b = b.Next() {
		h.include(b)
	}
	return h
}

// include adds what a block shows.
func (h *handling) include(b *ir.Block) {
	switch {
	case b.FirstNonPhi().Op == ir.OpLandingPad:
		h.exception, h.catches = b.FirstNonPhi().Type, h.catches || b.FirstNonPhi().NumArgs() > 0
	case b.IsPad():
		h.funclets, h.catches = true, h.catches || b.Term().Op == ir.OpCatchSwitch
	case b.Term().Op == ir.OpResume:
		h.exception = b.Term().Arg(0).Type
	}
}

func (h handling) isEmpty() bool { return h.exception == nil && !h.funclets }

// commonPersonality returns a personality that serves the code of both functions, if there is one. It may be nil.
func commonPersonality(caller, callee *ir.Func) (personality *ir.Value, found bool) {
	if caller.Personality == nil {
		return callee.Personality, true
	}
	if callee.Personality == nil || callee.Personality == caller.Personality {
		return caller.Personality, true
	}
	switch {
	case handlingOf(callee).worksUnder(callee.Personality, caller.Personality):
		return caller.Personality, true
	case handlingOf(caller).worksUnder(caller.Personality, callee.Personality):
		return callee.Personality, true
	}
	return nil, false
}

// worksUnder reports whether code that was written for one personality does the same under another.
// C's personality only runs clean-ups, as that of C++ does from the same tables.
func (h handling) worksUnder(own, other *ir.Value) bool {
	scheme, isC := strings.CutPrefix(own.Name(), "__gcc_personality_")
	return h.isEmpty() || isC && !h.catches && other.Name() == "__gxx_personality_"+scheme
}

// exceptionObstacle says why a callee's pads cannot join the caller's, if they cannot.
func exceptionObstacle(call *ir.Value) string {
	caller, callee := call.Func(), call.Callee()
	personality, found := commonPersonality(caller, callee)
	if !found {
		return "handles exceptions with another personality"
	}
	inner := handlingOf(callee)
	if inner.isEmpty() || caller.Personality == nil {
		return ""
	}
	outer, funclet := nearestHandling(call), enclosingPad(call)
	switch {
	case !outer.isEmpty() && (outer.exception != inner.exception || outer.funclets != inner.funclets):
		return "has another kind of exception pad"
	case funclet == nil:
	case slices.Contains([]string{"__C_specific_handler", "_except_handler3", "_except_handler4"}, personality.Name()):
		return "has exception pads, which structured exception handling cannot nest in a handler"
	case personality.Name() == "__CxxFrameHandler3" && funclet.Op == ir.OpCleanupPad && inner.catches:
		return "catches exceptions, which the Microsoft C++ runtime does not allow in a clean-up"
	}
	return ""
}

// nearestHandling returns the kind of the caller's pads, which are all alike. It searches outwards from the call.
func nearestHandling(call *ir.Value) (h handling) {
	start := call.Block()
	if call.Op == ir.OpInvoke {
		start = call.Succ(1)
	}
	for before, after := start, start.Next(); h.isEmpty() && (before != nil || after != nil); {
		if before != nil {
			h.include(before)
			before = before.Prev()
		}
		if after != nil {
			h.include(after)
			after = after.Next()
		}
	}
	return h
}
