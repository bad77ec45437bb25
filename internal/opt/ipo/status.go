package ipo

import (
	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/callgraph"
	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// A status is all that a module does with the address of a variable.
type status struct {
	taken    bool // it goes where it cannot be followed; nothing below is then complete
	compared bool
	merged   bool // a phi, a select or a call's result may be it
	passed   bool // code of the module may get it as a parameter
	ordered  bool // there is a volatile or atomic access
	optNone  bool // a function that must not change uses it

	reads, writes []*ir.Value
}

func statusOf(r *globals.References) *status {
	s := &status{taken: r.Buried}
	for _, use := range r.Uses {
		user := use.User()
		s.optNone = s.optNone || user.Func().Has(ir.OptNone)
		captured, derives := pointers.UseCaptures(use)
		if user.Intrinsic() == ir.ThreadLocalAddress {
			derives = true
		} else {
			s.note(use, captured)
		}
		if derives && !s.taken {
			for use, captured := range pointers.DerivedUses(user) {
				s.note(use, captured)
			}
		}
		if s.taken {
			break
		}
	}
	return s
}

func (s *status) note(use *ir.Use, captured ir.Captures) {
	s.taken = s.taken || captured&ir.CapturesProvenance != 0
	if s.taken {
		return
	}
	user := use.User()
	s.compared = s.compared || captured&ir.CapturesAddress == ir.CapturesAddress
	access := user.Access()
	switch {
	case user.Op == ir.OpPhi || user.Op == ir.OpSelect:
		s.merged = true
	case user.Intrinsic() == ir.ObjectSize: // the variable must keep its size
		s.taken = true
	case user.Op.IsCall() && use.Index() >= user.NumCallArgs():
		s.taken = true
	case user.Op.IsCall():
		_, derives := pointers.UseCaptures(use)
		access, s.merged = user.ArgAccess(use.Index()), s.merged || derives
		s.passed = s.passed || user.Callee() == nil || !user.Callee().IsDeclaration() || !user.HasFnAttr(ir.NoCallback)
	case user.Address() != nil:
		s.ordered = s.ordered || !user.IsSimple()
		if user.Op == ir.OpLoad {
			access = ir.Read
		}
	}
	if access&ir.Read != 0 {
		s.reads = append(s.reads, user)
	}
	if access&ir.Write != 0 {
		s.writes = append(s.writes, user)
	}
}

// GlobalsAA tells alias analysis which variables only the code that names them can reach, and which functions do.
//
//	@count = internal global i32 0
//	store i32 1, ptr %p      cannot write @count, if no instruction does more with that address than load and store
var GlobalsAA = &pass.Pass{
	Name:    "require<globals-aa>",
	Summary: "summarise, for alias analysis, the variables whose address is never taken",
	Module:  summariseGlobals,
}

// RecomputeGlobalsAA is [GlobalsAA] under the name that it has after inlining, when fewer addresses are taken.
var RecomputeGlobalsAA = &pass.Pass{
	Name:    "recompute-globalsaa",
	Summary: "summarise the variables for alias analysis afresh",
	Module:  summariseGlobals,
}

func summariseGlobals(m *pass.Module) {
	x := globals.Build(m.Module, m.Workers())
	isTaken := func(g *ir.Global) bool {
		s := statusOf(x.Of(g))
		return s.taken || s.merged || s.passed
	}
	m.SetGlobals(alias.SummariseGlobals(m.Module, isTaken, func() (cycles [][]*ir.Func) {
		for _, group := range callgraph.Build(m.Module, m.Workers()).BottomUp() {
			cycle := make([]*ir.Func, len(group))
			for i, n := range group {
				cycle[i] = n.Func
			}
			cycles = append(cycles, cycle)
		}
		return cycles
	}))
}
