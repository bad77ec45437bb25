package gyre

import (
	"iter"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// A use is an instruction's operand, or a constant that a global holds.
type use struct {
	user    *ir.Value
	operand int
	static  **ir.Value // for a global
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
	if isErased(x) {
		return nil
	} else if x.IsLocal() {
		for u := range x.Uses() {
			uses = append(uses, use{user: u.User(), operand: u.Index()})
		}
		return uses
	}
	require(!m.inFuncPass(), "a function or loop pass may not look for the users of %v, which are in other functions too", x)
	if x.IsGlobal() {
		return m.globalUses(x)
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

// ReplaceUses makes all that use an instruction or parameter use another value of its type. A global is replaced by a constant,
// though not in metadata. A call that comes to be of another function takes its [CallConv].
func (v Value) ReplaceUses(with Value) {
	moduleOf(v, with).do(func() {
		other := v.replacement(with)
		if other.MayHoldGlobal() || v.ir.IsGlobal() {
			v.ReplaceUsesIf(with, func(Value, int) bool { return true })
		}
		if v.ir.IsLocal() {
			v.ir.ReplaceUses(other) // and debug records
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
		v.replacement(with) // pick may have erased either
		substitute := rewrite.Substitution(map[*ir.Value]*ir.Value{v.ir: with.ir})
		for _, u := range picked {
			switch {
			case u.static != nil:
				*u.static = substitute(*u.static)
			case u.operand >= u.user.NumArgs(): // pick has erased it
			case u.user.Arg(u.operand) == v.ir:
				m.setOperand(u.user, u.operand, with.ir)
			default:
				u.user.SetArg(u.operand, substitute(u.user.Arg(u.operand)))
			}
			m.touch(u.user)
		}
	})
}

func (v Value) replacement(with Value) *ir.Value {
	m := moduleOf(v, with)
	x, other := m.unwrap(v), m.unwrap(with)
	require(other.Type == x.Type && (x.IsLocal() || x.IsGlobal()) && (other.Func() == nil || other.Func() == x.Func()), "%v cannot replace %v", other, x)
	if x.IsGlobal() {
		require(other.IsConst(), "%v cannot replace %v", other, x)
		m.requireIdle()
	} else {
		m.requireEditable(x.Func())
	}
	return other
}
