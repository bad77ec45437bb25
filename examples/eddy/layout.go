package main

import "github.com/gyre/gyre"

// An array or a string is a length and a pointer to the elements. A function is a pointer to code and a pointer to an environment.
const (
	lengthField, dataField      = 0, 1
	codeField, environmentField = 0, 1
)

// layouts gives each type of the language an IR type, which says how it is stored, and a debug type, which says how to show it.
type layouts struct {
	m                *gyre.Module
	i1, i8, i32, i64 gyre.Type
	ptr              gyre.Type
	slice, funcValue gyre.Type
	debugTypes       map[string]gyre.DebugType
}

func newLayouts(m *gyre.Module) *layouts {
	l := &layouts{m: m, i1: m.Int(1), i8: m.Int(8), i32: m.Int(32), i64: m.Int(64), ptr: m.Ptr()}
	l.slice = m.NamedStruct("eddy.slice").SetBody(m.Struct(l.i64, l.ptr))
	l.funcValue = m.NamedStruct("eddy.func").SetBody(m.Struct(l.ptr, l.ptr))
	l.debugTypes = map[string]gyre.DebugType{}
	return l
}

func (l *layouts) irType(t *typ) gyre.Type {
	switch t.kind {
	case voidKind:
		return l.m.Void()
	case intKind:
		return l.i64
	case boolKind:
		return l.i1
	case stringKind, arrayKind:
		return l.slice
	case funcKind:
		return l.funcValue
	}
	named := l.m.NamedStruct(t.name)
	if named.IsOpaque() {
		named.SetBody(l.m.Struct(each(typesOf(t.fields), l.irType)...))
	}
	return named
}

func (l *layouts) debugType(t *typ) gyre.DebugType {
	switch t.kind {
	case voidKind:
		return gyre.DebugType{}
	case intKind:
		return l.m.DebugBasic("int", l.i64, gyre.AsSigned)
	case boolKind:
		return l.m.DebugBasic("bool", l.i1, gyre.AsBool)
	}
	if known, ok := l.debugTypes[t.name]; ok {
		return known
	}
	// The rest are structs. One is noted before its fields are added, since they may lead back to it.
	s := l.m.DebugStruct(t.name, l.irType(t))
	l.debugTypes[t.name] = s
	switch t.kind {
	case stringKind:
		s.AddField("length", l.debugType(intType), lengthField)
		s.AddField("text", l.m.DebugPointer(l.m.DebugBasic("char", l.i8, gyre.AsChar)), dataField)
	case arrayKind:
		s.AddField("length", l.debugType(intType), lengthField)
		s.AddField("data", l.m.DebugPointer(l.debugType(t.elem)), dataField)
	case funcKind:
		s.AddField("code", l.m.DebugPointer(gyre.DebugType{}), codeField)
		s.AddField("environment", l.m.DebugPointer(gyre.DebugType{}), environmentField)
	default:
		for i, field := range t.fields {
			s.AddField(field.name, l.debugType(field.typ), i)
		}
	}
	return s
}
