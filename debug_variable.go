package gyre

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/gyre/gyre/internal/ir"
)

// A DebugVariable is a parameter or local variable of the source. Either [Builder.DebugDeclare] says where in memory it is,
// or [Builder.DebugValue] says what it holds, each time that changes. Until then a debugger shows it as optimised out.
type DebugVariable struct{ *debugVariable }

type debugVariable struct {
	node *ir.Node
	at   Location
	t    DebugType

	address  *ir.Value // if it is in memory
	assigned bool
}

// NewVariable adds a local variable that is declared at l, which is in a function, and can be seen throughout l's scope.
func (l Location) NewVariable(name string, t DebugType) DebugVariable {
	return attempt(moduleOf(l, t), func() DebugVariable {
		require(name != "", "a variable needs a name")
		l.requireInFunc()
		return l.newVariable(t, l.scope.m.nameField(name))
	})
}

// NewParam adds a function's next parameter, which is declared at l. l's scope is the one that [Func.Describe] returned.
// These are the parameters of the source, which need not match those of the IR.
func (l Location) NewParam(name string, t DebugType) DebugVariable {
	m, sub := moduleOf(l, t), l.scope.ir
	return attempt(m, func() DebugVariable {
		l.requireInFunc()
		require(sub == l.scope.subprogram(), "%v is not in the outermost scope of a function", l)
		// The signature is the result, the parameters so far, and a null if the function takes more.
		list := sub.Field("type").Ref().Field("types").Ref()
		require(list != nil && len(list.Ops()) > 0, "%s has no signature to add a parameter to", l.FuncName())
		number := len(list.Ops())
		if number > 1 && list.Ops()[number-1] == nil {
			number--
		}
		require(number <= math.MaxUint16, "%s has too many parameters", l.FuncName())
		param := l.newVariable(t, m.nameField(name), ir.NumberField("arg", number))
		sub.SetField(ir.RefField("type", m.subroutineType(slices.Insert(slices.Clone(list.Ops()), number, t.ir))))
		return param
	})
}

func (l Location) newVariable(t DebugType, fields ...ir.Field) DebugVariable {
	m := l.scope.m
	m.requireIdle()
	// It is distinct, or two variables of one name on one line would be the same.
	node := m.ir.DistinctSpecial("DILocalVariable", append(fields, ir.RefField("scope", l.scope.ir), ir.RefField("file", l.scope.file()),
		ir.NumberField("line", l.line), ir.RefField("type", m.unwrapDebugData(t)))...)
	// A debugger then knows of it even when all its code has been optimised away.
	m.appendTo(l.scope.subprogram(), "retainedNodes", node)
	return DebugVariable{&debugVariable{node: node, at: l, t: t}}
}

// DebugDeclare says that a variable is at an address for all of its life. That may be an alloca, which the
// optimiser can still keep in registers, or any other pointer, such as one into the environment of a closure.
func (b Builder) DebugDeclare(v DebugVariable, address Value) {
	b.record(ir.DbgDeclare, v, address, func() *ir.Value {
		p := b.pointer(address)
		require(!v.assigned, "the variable %q has been given a value, so it cannot also be in memory", v)
		require(v.address == nil || v.address == p, "the variable %q has been declared already, at another address", v)
		if p.Op == ir.OpAlloca {
			size, known := p.AllocaSize()
			require(!known || v.t.size() <= size, "the variable %q takes %d bytes, but %v has %d", v, v.t.size(), p, size)
		}
		v.address = p
		return p
	})
}

// DebugValue says that a variable holds a value from here on. Say so after each assignment, and after each phi that joins them.
// Poison says that it cannot be read. A struct or array must be in memory instead, since LLVM's code generators lose parts of one.
func (b Builder) DebugValue(v DebugVariable, value Value) {
	b.record(ir.DbgValue, v, value, func() *ir.Value {
		x := b.use(value)
		require(v.address == nil, "the variable %q is in memory, so it cannot also be given a value", v)
		require(x.Type.HasFixedSize() && !x.Type.IsAggregate(), "the variable %q cannot be given a value of type %v: keep it in memory, and use DebugDeclare", v, x.Type)
		require(x.Type.Size() == v.t.size(), "the variable %q takes %d bytes, but %v takes %d", v, v.t.size(), x.Type, x.Type.Size())
		v.assigned = true
		return x
	})
}

// String returns v's name.
func (v DebugVariable) String() string {
	if v.debugVariable == nil {
		return ""
	}
	return v.node.Field("name").Unquoted()
}

// record adds a debug record where b stands, or as soon after that as one may stand.
func (b Builder) record(kind ir.RecordKind, v DebugVariable, operand Value, checked func() *ir.Value) {
	m := moduleOf(b.block, v, operand)
	m.do(func() {
		at := b.place()
		require(v.module() == m, "a variable is missing, or belongs to another module")
		next := b.next
		if next != nil && (next.Op == ir.OpPhi || next.Op.IsPad()) {
			next = at.Block.InsertionPoint()
			require(next != nil || at.Block.Term() == nil, "block %v can hold nothing but its catchswitch", at.Block)
		}
		r := ir.Record{Kind: kind, Variable: v.node, Expr: m.ir.Expression(), Loc: m.locationIn(at.Block.Func, v.at)}.With(checked())
		if next != nil {
			next.AddRecord(r)
		} else {
			at.Block.AppendRecord(r)
		}
	})
}

// Describe says that a global variable is the variable of the source that has this name and type, and is defined at a location.
// If that is in a function, it can be seen only there, like a static variable in C.
// v must have an initialiser by the time that the module is verified. It returns v.
func (v Value) Describe(name string, at Location, t DebugType) Value {
	m := moduleOf(v, at, t)
	return attempt(m, func() Value {
		m.requireIdle()
		require(m.unwrap(v).Op == ir.OpGlobalVar, "%v is no global variable", v.ir)
		require(name != "", "a variable needs a name")
		g, unit := v.ir.Global(), m.unwrapLocation(at).scope.compileUnit()
		require(g.Meta.Get(ir.MetaDbg) == nil, "%v has been described already", v.ir)
		m.unwrapDebugData(t)
		require(!g.ValueType.HasFixedSize() || t.size() <= g.ValueType.Size(), "the variable %q takes %d bytes, but %v has %d", name, t.size(), v.ir, g.ValueType.Size())
		// LLVM's code generator knows a global's scope to be a function, but not a block in one.
		scope := cmp.Or(at.scope.subprogram(), unit)
		variable := m.ir.DistinctSpecial("DIGlobalVariable", m.nameField(name), ir.RefField("scope", scope), ir.RefField("file", at.scope.file()), ir.NumberField("line", at.line),
			ir.RefField("type", t.ir), ir.WordField("isLocal", strconv.FormatBool(g.Linkage.IsLocal() || scope != unit)), ir.WordField("isDefinition", "true"))
		located := m.ir.Special("DIGlobalVariableExpression", ir.RefField("var", variable), ir.RefField("expr", m.ir.Expression()))
		m.appendTo(unit, "globals", located)
		g.Meta = g.Meta.With(ir.MetaDbg, located)
		m.requireDefinition(g)
		return v
	})
}
