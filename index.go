package gyre

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/ir"
)

// An index finds what the IR could only search the whole module for. Each part is made when it is first needed, and follows the
// edits of this package. It cannot follow gyre's passes, so it is dropped before those run.
type index struct {
	users *userIndex

	structs map[string]*ir.Type   // under the module's lock
	comdats map[string]*ir.Comdat // likewise
}

// byName returns the item of a name. The table is filled from the list if it is nil.
func byName[T any](m *Module, table *map[string]T, list []T, nameOf func(T) string, name string) T {
	m.lock.Lock()
	defer m.lock.Unlock()
	if *table == nil {
		*table = map[string]T{}
		for _, item := range list {
			(*table)[nameOf(item)] = item
		}
	}
	return (*table)[name]
}

func (m *Module) findStruct(name string) *ir.Type {
	return byName(m, &m.structs, m.ir.Structs, func(t *ir.Type) string { return t.Name }, name)
}

func (m *Module) findComdat(name string) *ir.Comdat {
	return byName(m, &m.comdats, m.ir.Comdats, func(group *ir.Comdat) string { return group.Name }, name)
}

// A userIndex lists the instructions and globals that may use each global, which unlike a local value does not keep its uses.
// A user that has ceased to be one stays in the list until that is next read.
type userIndex struct {
	of     map[*ir.Value][]*ir.Value
	listed map[[2]*ir.Value]bool // a global and its user
	edited []*ir.Value           // the users whose operands are yet to be listed
	held   map[*ir.Value]map[*ir.Value]bool
}

// touch notes that instructions or globals may have come to use a global.
func (m *Module) touch(users ...*ir.Value) {
	if m.users != nil {
		m.users.edited = append(m.users.edited, users...)
	}
}

// globalUses returns the uses of a global.
func (m *Module) globalUses(global *ir.Value) (uses []use) {
	m.completeLists()
	if m.users == nil {
		m.users = &userIndex{of: map[*ir.Value][]*ir.Value{}, listed: map[[2]*ir.Value]bool{}, held: map[*ir.Value]map[*ir.Value]bool{}}
		for _, f := range m.ir.Funcs {
			m.users.edited = slices.AppendSeq(m.users.edited, f.Instrs())
		}
		for g := range m.ir.Globals() {
			m.touch(g.Value)
		}
	}
	x := m.users
	x.catchUp()
	x.of[global] = slices.DeleteFunc(x.of[global], func(user *ir.Value) bool {
		before := len(uses)
		eachOperand(user, func(u use, operand *ir.Value) {
			if x.globalsIn(operand)[global] {
				uses = append(uses, u)
			}
		})
		if len(uses) == before {
			delete(x.listed, [2]*ir.Value{global, user})
		}
		return len(uses) == before
	})
	return uses
}

func (x *userIndex) catchUp() {
	seen := map[*ir.Value]bool{}
	for _, user := range x.edited {
		if seen[user] {
			continue
		}
		seen[user] = true
		eachOperand(user, func(_ use, operand *ir.Value) {
			for global := range x.globalsIn(operand) {
				if pair := [2]*ir.Value{global, user}; !x.listed[pair] {
					x.listed[pair], x.of[global] = true, append(x.of[global], user)
				}
			}
		})
	}
	x.edited = nil
}

// eachOperand visits the operands of an instruction, or the constants that a global holds; none if it has been erased.
func eachOperand(user *ir.Value, visit func(use, *ir.Value)) {
	switch {
	case isErased(user):
	case user.IsGlobal():
		for _, c := range globals.StaticOperands(user.Global()) {
			if *c != nil {
				visit(use{user: user, static: c}, *c)
			}
		}
	default:
		for i, arg := range user.Args() {
			visit(use{user: user, operand: i}, arg)
		}
	}
}

// globalsIn returns the globals that a constant is or holds. Constants never change, so the answer is kept.
func (x *userIndex) globalsIn(c *ir.Value) map[*ir.Value]bool {
	if !c.MayHoldGlobal() || x.held[c] != nil {
		return x.held[c]
	}
	found, seen := map[*ir.Value]bool{}, map[*ir.Value]bool{}
	var visit func(*ir.Value)
	visit = func(c *ir.Value) {
		if c.IsGlobal() {
			found[c] = true
		} else if c.MayHoldGlobal() && !seen[c] {
			seen[c] = true
			for _, arg := range c.Args() {
				visit(arg)
			}
		}
	}
	visit(c)
	x.held[c] = found
	return found
}
