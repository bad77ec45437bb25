package link

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// hidesMemory reports whether attributes say that a function does more to memory that its module cannot reach than to the rest.
func hidesMemory(s *ir.AttrSet) bool {
	effects := s.Effects()
	return effects.On(ir.InaccessibleMem)&^effects.On(ir.OtherMem) != 0
}

// revealsMemory reports whether one input defines a function whose memory another takes to be out of reach, as with malloc.
func (s *symbol) revealsMemory() bool {
	return s.winner.strength > available && slices.ContainsFunc(s.claims, func(c claim) bool {
		return c.Func != nil && c.strength <= available && hidesMemory(c.Func.Attrs().Fn)
	})
}

// adjustCalls takes back what was true of a call only while its callee was in another module.
func (l *linker) adjustCalls() {
	// What an input has inferred from such a declaration may have spread to any of its functions. function-attrs will infer it anew.
	isRevealed := false
	for _, s := range l.symbols {
		isRevealed = isRevealed || s.revealsMemory()
	}
	for _, f := range l.m.Definitions() {
		if attrs := f.Attrs(); isRevealed && hidesMemory(attrs.Fn) {
			attrs.Fn = attrs.Fn.Without(ir.Memory)
			f.SetAttrs(attrs)
		}
		for v := range f.Instrs() {
			if v.Op.IsCall() && v.Intrinsic() == ir.NoIntrinsic {
				adjustCall(v)
			}
		}
	}
}

func adjustCall(call *ir.Value) {
	attrs := call.Site().Attrs
	attrs.Fn = attrs.Fn.Without(ir.NoCallback)
	if callee := call.Called().AsFunc(); callee != nil && !callee.IsDeclaration() {
		if hidesMemory(attrs.Fn) {
			attrs.Fn = attrs.Fn.Without(ir.Memory)
		}
		// A call that can be inlined needs a location.
		if call.Loc == nil && callee.Subprogram() != nil {
			call.Loc = call.Func().UnknownLocation()
		}
	}
	call.SetSiteAttrs(attrs)
}
