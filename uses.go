package gyre

import (
	"iter"

	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// A use is an instruction's operand, or a constant that a global holds.
type use struct {
	user    *ir.Value
	operand int
	static  **ir.Value // for a global
}

// A useIndex finds the uses of globals, which unlike local values do not keep their own.
type useIndex struct {
	globalUses  map[*ir.Func]globalUses
	heldGlobals map[*ir.Value]map[*ir.Value]bool // by constant
}

// A globalUses lists, for one version of a function, the operands that are or hold each global.
type globalUses struct {
	version int
	of      map[*ir.Value][]use
}

// Users yields what now uses v, once for each use and in no promised order.
//
// A global's users are the instructions that have it in an operand, perhaps within a constant expression, and the globals that
// have it in their initialiser or as a [Personality]. Any other constant's are the instructions that have it as an operand.
// Those are all over the module, so a function or loop pass may not ask for them.
func (v Value) Users() iter.Seq[Value] {
	return handles(read(v, v.m.uses), func(u use) Value { return Value{v.m, u.user} })
}

func (m *Module) uses(x *ir.Value) (uses []use) {
	if x.IsLocal() || x.IsErased() {
		for u := range x.Uses() {
			uses = append(uses, use{user: u.User(), operand: u.Index()})
		}
		return uses
	}
	require(!m.inFuncPass(), "a function or loop pass may not look for the users of %v, which are in other functions too", x)
	if x.IsGlobal() {
		return append(m.codeUses(x), m.staticUses(x)...)
	}
	for _, f := range m.ir.Funcs {
		for v := range f.Instrs() {
			for i, arg := range v.Args() {
				if arg == x {
					uses = append(uses, use{user: v, operand: i})
				}
			}
		}
	}
	return uses
}

func (m *Module) codeUses(global *ir.Value) (uses []use) {
	for _, f := range m.ir.Funcs {
		if f.IsDeclaration() {
			continue
		}
		index := m.globalUses[f]
		if index.of == nil || index.version != f.Version() {
			index = globalUses{f.Version(), map[*ir.Value][]use{}}
			for _, u := range f.GlobalUses() {
				for g := range m.globalsIn(u.Value()) {
					index.of[g] = append(index.of[g], use{user: u.User(), operand: u.Index()})
				}
			}
			m.globalUses[f] = index
		}
		uses = append(uses, index.of[global]...)
	}
	return uses
}

func (m *Module) staticUses(global *ir.Value) (uses []use) {
	for g := range m.ir.Globals() {
		for _, c := range globals.StaticOperands(g) {
			if *c != nil && m.globalsIn(*c)[global] {
				uses = append(uses, use{user: g.Value, static: c})
			}
		}
	}
	return uses
}

// globalsIn returns the globals that a constant is or holds. Constants never change, so the answer is kept.
func (m *Module) globalsIn(c *ir.Value) map[*ir.Value]bool {
	if found, known := m.heldGlobals[c]; known || !c.MayHoldGlobal() {
		return found
	}
	found := map[*ir.Value]bool{}
	var seen ir.Set
	var visit func(*ir.Value)
	visit = func(c *ir.Value) {
		if c.IsGlobal() {
			found[c] = true
		} else if c.MayHoldGlobal() && seen.Add(c.ID()) {
			for _, arg := range c.Args() {
				visit(arg)
			}
		}
	}
	visit(c)
	m.heldGlobals[c] = found
	return found
}

// ReplaceUses makes all that use an instruction or parameter use another value of its type. A global is replaced by a constant.
func (v Value) ReplaceUses(with Value) {
	moduleOf(v, with).do(func() {
		if other := v.replacement(with); v.ir.IsGlobal() {
			v.ReplaceUsesIf(with, func(Value, int) bool { return true })
		} else {
			v.ir.ReplaceUses(other)
		}
	})
}

// ReplaceUsesIf is [Value.ReplaceUses] for the uses that pick chooses, which is given a user and the position of its operand.
// Debug info goes on describing v.
func (v Value) ReplaceUsesIf(with Value, pick func(user Value, operand int) bool) {
	m := moduleOf(v, with)
	var picked []use
	for _, u := range attempt(m, func() []use {
		v.replacement(with)
		require(pick != nil, "the function that picks uses is missing")
		return m.uses(v.ir)
	}) {
		if pick(Value{m, u.user}, u.operand) { // outside attempt, so that the caller's own panic stays one
			picked = append(picked, u)
		}
	}
	m.do(func() {
		substitute := rewrite.Substitution(map[*ir.Value]*ir.Value{v.ir: with.ir})
		for _, u := range picked {
			switch {
			case u.static != nil:
				*u.static = substitute(*u.static)
			case u.operand >= u.user.NumArgs(): // pick has erased it
			case u.user.Arg(u.operand) == v.ir:
				u.user.SetArg(u.operand, with.ir)
			default:
				u.user.SetArg(u.operand, substitute(u.user.Arg(u.operand)))
			}
		}
	})
}

func (v Value) replacement(with Value) *ir.Value {
	m := moduleOf(v, with)
	x, other := m.unwrap(v), m.unwrap(with)
	require(other.Type == x.Type && (x.IsLocal() || x.IsGlobal()) && (other.Func() == nil || other.Func() == x.Func()), "%v cannot replace %v", other, x)
	if x.IsGlobal() {
		m.requireIdle()
	} else {
		m.requireEditable(x.Func())
	}
	return other
}
