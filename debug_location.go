package gyre

import (
	"fmt"
	"math"

	"github.com/gyre/gyre/internal/ir"
)

// A Location is a line and a column in a [Scope]. Both count from 1, and are 0 if they are not known. Equal locations are ==.
type Location struct {
	scope        Scope
	line, column int
}

// At returns a place in s. A column past 65,535, which LLVM cannot hold, becomes 0.
func (s Scope) At(line, column int) Location {
	return attempt(s.m, func() Location {
		require(0 <= line && line <= math.MaxInt32 && 0 <= column, "there is no line %d, column %d", line, column)
		if column > math.MaxUint16 {
			column = 0
		}
		return Location{s, line, column}
	})
}

// NewScope returns the scope of a block that starts at l, which is in a function. Its variables hide those of the scopes around it.
func (l Location) NewScope() Scope {
	m := l.scope.m
	return attempt(m, func() Scope {
		l.requireInFunc()
		inner := l.scope
		inner.ir = m.ir.DistinctSpecial("DILexicalBlock", ir.RefField("scope", l.scope.ir), ir.RefField("file", l.scope.file()), ir.NumberField("line", l.line), ir.NumberField("column", l.column))
		return inner
	})
}

// Scope returns the innermost scope that holds l.
func (l Location) Scope() Scope { return l.scope }

// File returns the path of l's file, with its directory if the module gives one.
func (l Location) File() string { return attempt(l.scope.m, l.scope.path) }

// Line returns l's line.
func (l Location) Line() int { return l.line }

// Column returns l's column.
func (l Location) Column() int { return l.column }

// FuncName returns the source's name for the function that l lies in, or "". For inlined code, that is the function that was inlined.
func (l Location) FuncName() string { return l.scope.subprogram().Field("name").Unquoted() }

// InlinedAt returns the call in whose place l's code was inlined, or the zero Location. That call may have been inlined in its turn.
func (l Location) InlinedAt() Location { return l.scope.m.location(l.scope.inlinedAt) }

// String returns l as file:line:column, less a column that is not known; or "" for the zero Location.
func (l Location) String() string {
	switch {
	case l == Location{}:
		return ""
	case l.column == 0:
		return fmt.Sprintf("%s:%d", l.File(), l.line)
	}
	return fmt.Sprintf("%s:%d:%d", l.File(), l.line, l.column)
}

// At returns a builder like b whose instructions come from a location in b's function.
//
// A builder with no location, as [Func.NewBlock] and At(Location{}) return, uses that of the instruction that it stands
// before, if any. Store the parameters with such a builder: a breakpoint on a function stops at its first instruction that has a line.
// In a described function a call that has no location gets line 0, as LLVM needs.
func (b Builder) At(l Location) Builder {
	m := moduleOf(b.block, l)
	return attempt(m, func() Builder {
		require(b.block.ir != nil, "a builder is missing")
		b.loc = m.locationIn(b.block.ir.Func, l)
		return b
	})
}

// Location returns what [Builder.At] gave b.
func (b Builder) Location() Location { return b.block.m.location(b.loc) }

// Location returns where an instruction comes from, or where a function or a global variable is defined; or the zero Location.
func (v Value) Location() Location {
	return attempt(v.m, func() Location {
		switch {
		case v.ir.AsFunc() != nil:
			return Func{v.m, v.ir.AsFunc()}.Location()
		case v.ir.IsGlobal():
			return v.m.globalLocation(v.ir.Global().Meta.Get(ir.MetaDbg).Field("var").Ref())
		}
		return v.m.location(v.ir.Loc)
	})
}

// SetLocation says where an instruction comes from, on the terms of [Builder.At]; the zero Location says that it is not known.
func (v Value) SetLocation(l Location) {
	m := moduleOf(v, l)
	m.do(func() {
		require(m.unwrap(v).IsInstr(), "%v is no instruction", v.ir)
		m.requireEditable(v.ir.Func())
		v.ir.Loc = m.locationIn(v.ir.Func(), l)
		locateCall(v.ir)
	})
}

// Location returns the line at which f starts, in the scope of its body; or the zero Location.
func (f Func) Location() Location {
	return attempt(f.m, func() Location {
		sub := f.ir.Subprogram()
		if sub == nil {
			return Location{}
		}
		return Location{scope: Scope{m: f.m, ir: sub}, line: int(numberIn(sub, "line"))}
	})
}

// Location returns where l starts in the source, or the zero Location.
func (l Loop) Location() Location {
	return askLoop(l, func() Location { return l.s.m.location(l.loop.Loc()) })
}

func (m *Module) location(n *ir.Node) Location {
	if n == nil {
		return Location{}
	}
	return Location{Scope{m: m, ir: n.Scope(), inlinedAt: n.InlinedAt()}, int(n.Line), int(n.Column)}
}

// globalLocation returns the place of a DIGlobalVariable, whose scope may be a function, a compile unit, or a namespace or class.
func (m *Module) globalLocation(variable *ir.Node) Location {
	file := variable.Field("file").Ref()
	if file == nil {
		return Location{}
	}
	scope := Scope{m: m, ir: variable.Scope()}
	if scope.subprogram() == nil || scope.file() != file {
		scope = Scope{m: m, ir: file}
		for _, unit := range m.ir.Named("llvm.dbg.cu") {
			if scope.unit == nil || unit == variable.Scope() {
				scope.unit = unit
			}
		}
	}
	return Location{scope: scope, line: int(numberIn(variable, "line"))}
}

func (m *Module) unwrapLocation(l Location) Location {
	require(l.scope.m == m, "a location is missing, or belongs to another module")
	return l
}

func (l Location) requireInFunc() {
	require(l.scope.m != nil, "a location is missing")
	require(!l.scope.isFile(), "%v is in the scope of a file, where that of a function is needed: see Func.Describe", l)
}

// locationIn returns the node for a location that f's code may have, or nil for the zero Location.
func (m *Module) locationIn(f *ir.Func, l Location) *ir.Node {
	if l == (Location{}) {
		return nil
	}
	m.unwrapLocation(l).requireInFunc()
	outermost := l
	for outermost.scope.inlinedAt != nil {
		outermost = outermost.InlinedAt()
	}
	require(outermost.scope.subprogram() == f.Subprogram(), "%v is in the scope of %s, and not of @%s", l, outermost.FuncName(), f.Name())
	return m.ir.Location(uint32(l.line), uint32(l.column), l.scope.ir, l.scope.inlinedAt)
}

// locateCall puts a call that has no location at line 0, since what is inlined in its place must say where.
func locateCall(v *ir.Value) {
	if v.Loc == nil && v.Op.IsCall() {
		v.Loc = v.Func().UnknownLocation()
	}
}
