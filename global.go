package gyre

import (
	"iter"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// Global adds a variable that other modules can see, and returns its address. A name that is taken gets a suffix.
func (m *Module) Global(name string, initial Value) Value {
	return m.newValue(func() *ir.Value {
		require(m.unwrap(initial).IsConst(), "a global must start with a constant")
		g := m.newVariable(name, initial.ir.Type, m.ir.Layout.GlobalSpace)
		g.Init = initial.ir
		return g.Value
	})
}

// CString adds a private constant that holds some text and a zero byte, and returns its address. The optimiser merges equal ones.
func (m *Module) CString(text string) Value {
	return m.Global(".str", m.Bytes(text+"\x00")).With(Private, Constant|UnnamedAddr)
}

// DeclareGlobal returns the address of the variable of a name, adding it if there is none or the name is empty.
// It is another module's until [Value.SetInitializer].
func (m *Module) DeclareGlobal(name string, t Type, properties ...Property) Value {
	return m.newValue(func() *ir.Value {
		g := m.ir.Lookup(name)
		if g == nil {
			g = m.newVariable(name, m.unwrapMember(t), spaceOf(properties, m.ir.Layout.GlobalSpace))
		}
		require(g.Value.Op == ir.OpGlobalVar && m.completed(g).ValueType == m.unwrapType(t), "@%s exists, with another type", name)
		return g.Value
	}).With(properties...)
}

func (m *Module) newVariable(name string, t *ir.Type, space int) *ir.Global {
	m.requireIdle()
	g := m.ir.NewVar(checkedName(name), t, space)
	m.record(g.Value)
	return g
}

// Alias adds another name for a global, or for a constant address in one, at which lies a value or function of type t.
func (m *Module) Alias(name string, t Type, target Value) Value {
	return m.newValue(func() *ir.Value { return m.newAlias(ir.OpAlias, name, m.unwrapAliased(t), target) })
}

func (m *Module) unwrapAliased(t Type) *ir.Type {
	require(m.unwrapType(t).Kind == ir.FuncKind || t.ir.IsAggregate() || t.ir.IsSized(), "an alias cannot be of the type %v", t)
	return t.ir
}

// IFunc adds a function whose address is found as the program is loaded, by a call of the function at resolver.
func (m *Module) IFunc(name string, signature Type, resolver Value) Value {
	return m.newValue(func() *ir.Value { return m.newAlias(ir.OpIFunc, name, m.unwrapSignature(signature), resolver) })
}

func (m *Module) newAlias(op ir.Op, name string, t *ir.Type, target Value) *ir.Value {
	m.requireIdle()
	require(m.ir.Lookup(name) == nil, "@%s exists already", name)
	g := m.ir.NewAlias(op, checkedName(name), t, m.Const().pointer(target).Type.AddrSpace)
	g.Init = target.ir
	m.record(g.Value)
	return g.Value
}

// Lookup returns the address of the variable, function or alias of a name, or the zero Value.
func (m *Module) Lookup(name string) Value {
	return m.newValue(func() *ir.Value {
		if g := m.ir.Lookup(name); g != nil {
			return g.Value
		}
		return nil
	})
}

// Globals yields the address of each variable, then each alias and ifunc, then each function, declared or defined.
func (m *Module) Globals() iter.Seq[Value] {
	all := attempt(m, func() []*ir.Global { return slices.Collect(m.ir.Globals()) })
	return handles(all, func(g *ir.Global) Value { return Value{m, g.Value} })
}

// IsGlobal reports whether v is the address of a variable, function, alias or ifunc.
func (v Value) IsGlobal() bool { return v.ir != nil && v.ir.IsGlobal() }

// IsDeclaration reports whether v is a global that some other module defines.
func (v Value) IsDeclaration() bool { return v.IsGlobal() && v.ir.Global().IsDeclaration() }

// Initializer returns what a variable starts as, what an alias stands for, or an ifunc's resolver.
func (v Value) Initializer() Value {
	if !v.IsGlobal() {
		return Value{}
	}
	return v.m.value(v.m.completed(v.ir.Global()).Init)
}

// SetInitializer replaces [Value.Initializer], and so defines a variable that was only declared. The constant may hold v itself.
func (v Value) SetInitializer(constant Value) {
	v.edit(func(x *ir.Value) {
		require(x.IsGlobal() && x.Op != ir.OpFunc, "%v is no variable or alias", x)
		t := x.Type
		if x.Op == ir.OpGlobalVar {
			t = v.m.completed(x.Global()).ValueType
		}
		x.Global().Init = v.m.Const().typed(constant, t)
		v.m.record(x)
	}, constant)
}

// Rename gives a global another name, which must be free.
func (v Value) Rename(name string) {
	v.edit(func(x *ir.Value) {
		require(x.IsGlobal(), "%v is no global", x)
		require(!strings.HasPrefix(name, "llvm.") && !strings.HasPrefix(x.Name(), "llvm."), "names that start with llvm. are fixed")
		require(name == x.Name() || v.m.ir.Lookup(name) == nil, "@%s exists already", name)
		x.Global().Rename(checkedName(name))
	})
}

func (m *Module) eraseGlobal(g *ir.Global) {
	for _, u := range m.uses(g.Value) {
		require(u.user == g.Value || g.Func != nil && u.user.Func() == g.Func, "%v is still used by %v", g.Value, u.user)
	}
	m.ir.RemoveOne(g)
}

// AddConstructor has a function that takes nothing called before main. The lower priority runs first; 65535 is the usual one.
func (m *Module) AddConstructor(f Func, priority int) {
	m.addStructor("llvm.global_ctors", f, priority)
}

// AddDestructor has a function that takes nothing called when the program exits. The lower priority runs last.
func (m *Module) AddDestructor(f Func, priority int) { m.addStructor("llvm.global_dtors", f, priority) }

func (m *Module) addStructor(list string, f Func, priority int) {
	m.do(func() {
		address, i32, ptr := m.unwrap(f.Address()), m.ir.Int(32), m.ir.Ptr(0)
		require(len(f.ir.Params) == 0, "%v takes parameters, so it cannot be a constructor or destructor", address)
		require(0 <= priority && priority <= math.MaxInt32, "%d is no priority", priority)
		m.enlist(list, m.ir.Struct(false, i32, address.Type, ptr).Aggregate(i32.Int(int64(priority)), address, ptr.Zero()))
	})
}

// MarkUsed keeps a global that nothing in sight refers to, through the optimiser and the linker.
func (m *Module) MarkUsed(global Value) {
	m.do(func() {
		address, ptr := m.unwrap(global), m.ir.Ptr(0)
		require(address.IsGlobal() && address.Name() != "", "%v is no global with a name", address)
		if address.Type != ptr {
			address = ptr.Expr(ir.OpAddrSpaceCast, 0, nil, address)
		}
		m.enlist("llvm.used", address).Section = "llvm.metadata"
	})
}

// enlist appends an entry to one of the arrays that instruct the back end.
func (m *Module) enlist(name string, entry *ir.Value) *ir.Global {
	m.requireIdle()
	list := m.ir.Lookup(name)
	if list == nil {
		list = m.newVariable(name, entry.Type.Array(0), m.ir.Layout.GlobalSpace)
	}
	require(list.ValueType.Elem == entry.Type && list.Value.Op == ir.OpGlobalVar, "@%s does not hold %v", name, entry.Type)
	if list.Linkage = ir.Appending; list.Init == nil {
		list.ValueType = entry.Type.Array(0)
		list.Init = list.ValueType.Zero()
	}
	m.unlisted[list] = append(m.unlisted[list], entry)
	return list
}

// completeLists must come before those arrays are read. To make a new constant for each entry would take quadratic time and memory.
func (m *Module) completeLists() {
	for _, list := range slices.SortedFunc(maps.Keys(m.unlisted), func(a, b *ir.Global) int { return strings.Compare(a.Name(), b.Name()) }) {
		var entries []*ir.Value
		for i := range list.ValueType.Len {
			entries = append(entries, list.Init.Member(i))
		}
		entries = append(entries, m.unlisted[list]...)
		list.ValueType = list.ValueType.Elem.Array(len(entries))
		list.Init = list.ValueType.Aggregate(entries...)
		m.touch(list.Value)
		delete(m.unlisted, list)
	}
}

// completed returns a global, having completed it if it is such an array.
func (m *Module) completed(g *ir.Global) *ir.Global {
	if m.unlisted[g] != nil {
		m.completeLists()
	}
	return g
}
