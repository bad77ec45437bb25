package main

import "strings"

type kind int

const (
	voidKind kind = iota
	intKind
	boolKind
	stringKind
	arrayKind
	structKind
	funcKind
)

// A typ is a type of the language. Two are the same if they have the same name.
type typ struct {
	kind kind
	name string // as the source spells it

	elem   *typ        // of an array
	params []*typ      // of a function
	result *typ        // of a function
	fields []*variable // of a struct, which has none until it is declared
	pos    position    // where a struct is declared, or else first mentioned
}

var (
	voidType   = &typ{kind: voidKind, name: "nothing"}
	intType    = &typ{kind: intKind, name: "int"}
	boolType   = &typ{kind: boolKind, name: "bool"}
	stringType = &typ{kind: stringKind, name: "string"}
)

func (t *typ) String() string { return t.name }

func arrayOf(elem *typ) *typ { return &typ{kind: arrayKind, name: "[]" + elem.name, elem: elem} }

func funcOf(params []*typ, result *typ) *typ {
	var names []string
	for _, param := range params {
		names = append(names, param.name)
	}
	name := "fn(" + strings.Join(names, ", ") + ")"
	if result != voidType {
		name += " -> " + result.name
	}
	return &typ{kind: funcKind, name: name, params: params, result: result}
}

func (f *function) signature() *typ { return funcOf(typesOf(f.params), f.result) }

func typesOf(variables []*variable) []*typ {
	return each(variables, func(v *variable) *typ { return v.typ })
}

// each returns what f gives for each item, in order.
func each[T, U any](items []T, f func(T) U) []U {
	var results []U
	for _, item := range items {
		results = append(results, f(item))
	}
	return results
}
