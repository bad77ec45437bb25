package ipo

import (
	"fmt"
	"slices"

	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// A Snapshot is a module before a user edits it. Unlike gyre's passes, a user may give code new effects,
// and [Snapshot.Reconcile] then makes what is recorded about the module true again.
//
//	define i32 @f() memory(none) { …; store i64 %n, ptr @count; … }      =>      define i32 @f() memory(write, argmem: none) …
//
// An attribute that the new code belies is taken back, from its function and from all that call that. What cannot be taken back
// is an error, such as a new use of an internal function or variable that has been fitted to its users.
type Snapshot struct {
	module     *ir.Module
	guard      *Guard
	held       map[*ir.Global]bool
	footprints map[*ir.Func]*footprint
	versions   map[*ir.Func]int
}

// TakeSnapshot notes what each function of a valid module does.
func TakeSnapshot(m *ir.Module) *Snapshot {
	s := &Snapshot{m, NewGuard(m), heldStatically(m), map[*ir.Func]*footprint{}, map[*ir.Func]int{}}
	for _, f := range m.Definitions() {
		s.footprints[f], s.versions[f] = footprintOf(f), f.Version()
	}
	return s
}

// Guarded runs a user's pass, beside which nothing else runs, between a snapshot and its reconciliation.
func Guarded(m *pass.Module, work func()) error {
	before := TakeSnapshot(m.Module)
	work()
	if err := before.Reconcile(m.Workers()); err != nil {
		return err
	}
	if m.HasGlobals() {
		summariseGlobals(m)
	}
	return nil
}

// Reconcile follows the edits since the snapshot, which must have left the module valid.
func (s *Snapshot) Reconcile(workers int) error {
	m, g := s.module, s.guard
	if err := g.checkGlobals(m, s.held); err != nil {
		return err
	}
	excesses := map[*ir.Func]excess{}
	for _, f := range m.Definitions() {
		var err error
		if s.footprints[f] == nil {
			err = g.checkReferences(f, references{}, referencesOf(f))
		} else if f.Version() != s.versions[f] {
			excesses[f], err = g.compare(f, s.footprints[f])
		}
		if err != nil {
			return err
		}
	}
	x, calls := globals.Build(m, workers), callsByCallee(m)
	spread(excesses, calls, func(f *ir.Func) bool {
		direct, _ := x.CallsOf(f)
		r := x.Of(&f.Global)
		return r.Buried || len(direct) < len(r.Uses)
	})
	if err := lostHandler(m, excesses, calls); err != nil {
		return err
	}
	retract(m, excesses, calls)
	return nil
}

// A Guard knows what no pass of a user's may start to use.
type Guard struct {
	fitted   map[*ir.Global]bool
	poisoned map[*ir.Value]bool // the parameters that nothing reads, and for which some call passes poison
}

// NewGuard returns the guard of a module as it is now.
func NewGuard(m *ir.Module) *Guard {
	g, kept := &Guard{map[*ir.Global]bool{}, map[*ir.Value]bool{}}, globals.Kept(m)
	for global := range m.Globals() {
		if global.Fitted && global.Linkage.IsLocal() && !kept[global] {
			g.fitted[global] = true
		}
	}
	for f, calls := range callsByCallee(m) {
		for _, call := range calls {
			for i := 0; f != nil && f.Fitted && call.Callee() == f && i < len(f.Params); i++ {
				if call.Arg(i).Op == ir.OpPoison && !f.Params[i].IsUsed() {
					g.poisoned[f.Params[i]] = true
				}
			}
		}
	}
	return g
}

// ForgetEffects prepares for a bottom-up phase in which a user's pass runs among gyre's. Those would rely on attributes as soon
// as it had made them false, so all that it could belie go beforehand. function-attrs infers them again, turn by turn.
func ForgetEffects(m *pass.Module) {
	excesses := map[*ir.Func]excess{nil: anyExcess}
	for _, f := range m.Definitions() {
		excesses[f] = anyExcess
	}
	retract(m.Module, excesses, callsByCallee(m.Module))
	m.SetGlobals(nil)
}

// ForgetOwnEffects is [ForgetEffects] for what has been inferred earlier in the same turn.
var ForgetOwnEffects = &pass.Pass{
	Name: "forget-function-attrs",
	CGSCC: func(u *pass.Unit) {
		for _, f := range u.Funcs {
			anyExcess.retractFrom(f.Func)
			for v := range f.Instrs() {
				if slices.ContainsFunc(u.Funcs, func(mate *pass.Func) bool { return v.Callee() == mate.Func }) {
					anyExcess.retractFromCall(v)
				}
			}
		}
	},
}

var footprints = pass.Analysis[*footprint]{Name: "footprint", Compute: func(f *pass.Func) *footprint { return footprintOf(f.Func) }}

// Watch runs a user's pass on one function in such a phase.
func (g *Guard) Watch(f *pass.Func, work func()) error {
	before, version := footprints.Of(f), f.Version()
	work()
	if f.Version() == version {
		return nil
	}
	e, err := g.compare(f.Func, before)
	if err == nil && e.makesConvergent(f.Func) {
		return fmt.Errorf("%v gains a convergent call, and is not marked convergent", f.Value)
	}
	return err
}

// compare returns what a function does beyond an earlier footprint, or else why it may not.
func (g *Guard) compare(f *ir.Func, before *footprint) (excess, error) {
	now := footprintOf(f)
	if now.returns && !before.returns && f.Has(ir.NoReturn) {
		return excess{}, fmt.Errorf("%v now returns, but is marked noreturn, so its callers have no code to return to", f.Value)
	}
	for i, param := range f.Params {
		if g.poisoned[param] && param.IsUsed() {
			return excess{}, fmt.Errorf("%v now reads parameter %d, which its callers have ceased to pass as nothing read it; make the edit earlier", f.Value, i)
		}
	}
	e, leaks := now.beyond(before)
	if leaks {
		dropTailMarks(f)
	}
	return e, g.checkReferences(f, before.references, now.references)
}

// references are the globals that a body names.
type references struct {
	order   []*ir.Global
	counts  map[*ir.Global]int
	written map[*ir.Global]bool
}

func referencesOf(f *ir.Func) references {
	r := references{counts: map[*ir.Global]int{}, written: map[*ir.Global]bool{}}
	for _, use := range f.GlobalUses() {
		eachGlobalIn(use.Value(), map[*ir.Value]bool{}, func(g *ir.Global) {
			if r.counts[g]++; r.counts[g] == 1 {
				r.order = append(r.order, g)
			}
		})
	}
	for v := range f.Instrs() {
		address := v.Address()
		if v.Intrinsic().IsMemOp() {
			address = v.Arg(0)
		}
		if address != nil && v.Op != ir.OpLoad && pointers.Object(address).IsGlobal() {
			r.written[pointers.Object(address).Global()] = true
		}
	}
	return r
}

func eachGlobalIn(c *ir.Value, seen map[*ir.Value]bool, visit func(*ir.Global)) {
	switch {
	case c == nil || seen[c]:
	case c.IsGlobal():
		visit(c.Global())
	case c.MayHoldGlobal():
		seen[c] = true
		for _, arg := range c.Args() {
			eachGlobalIn(arg, seen, visit)
		}
	}
}

// checkReferences refuses a new use of a fitted global. A function may have lost code for arguments that nobody passed. A variable may
// have lost the stores that nobody read, or the loads whose value was known; but a body that names it may go on to, as a tracer's would.
func (g *Guard) checkReferences(f *ir.Func, before, now references) error {
	for _, global := range now.order {
		gainsCall := global.Func != nil && now.counts[global] > before.counts[global]
		gainsAccess := !global.Constant && before.counts[global] == 0 || now.written[global] && !before.written[global]
		if g.fitted[global] && (gainsCall || gainsAccess) {
			return newUse(f.Value.String(), global)
		}
	}
	return nil
}

// heldStatically returns the globals that initialisers, aliases and the like name.
func heldStatically(m *ir.Module) map[*ir.Global]bool {
	held, seen := map[*ir.Global]bool{}, map[*ir.Value]bool{}
	for holder := range m.Globals() {
		for _, c := range globals.StaticOperands(holder) {
			eachGlobalIn(*c, seen, func(g *ir.Global) { held[g] = true })
		}
	}
	return held
}

// checkGlobals refuses the new uses of fitted globals that are outside any body.
func (g *Guard) checkGlobals(m *ir.Module, heldBefore map[*ir.Global]bool) error {
	held := heldStatically(m)
	for global := range m.Globals() {
		switch {
		case !g.fitted[global] || global.Constant:
		case !global.Linkage.IsLocal() && !global.IsDeclaration():
			return newUse("other modules", global)
		case held[global] && !heldBefore[global]:
			return newUse("a global", global)
		}
	}
	return nil
}

func newUse(user string, g *ir.Global) error {
	return fmt.Errorf("a new use of %v by %s comes after the optimiser has fitted it to its uses, as it is internal; mark it as used beforehand, or make the edit earlier", g.Value, user)
}
