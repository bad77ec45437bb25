package main

// This is the tree that the parser makes. The checker fills in the fields that say so.

type program struct {
	structs   []*typ      // those that are declared or only mentioned, in the order of their first mention
	functions []*function // those with names
	main      *function   // the statements outside them
}

type function struct {
	pos    position
	name   string
	params []*variable
	result *typ
	body   *block

	captures []*variable // from the checker: the variables of the functions around it that it uses
}

// A variable is also a parameter, or a field of a struct.
type variable struct {
	pos  position
	name string
	typ  *typ // from the checker, if the source does not give it

	owner    *function // from the checker
	captured bool      // from the checker: a closure uses it, so it may outlive its owner's call
}

type statement interface{ position() position }

// A node is where a statement or an expression stands. For an operator, that is at the operator.
type node struct{ pos position }

func (n *node) position() position { return n.pos }

type (
	block struct {
		node
		statements []statement
		end        position
	}
	letStatement struct {
		node
		variable *variable
		value    expression
	}
	assignment struct {
		node
		target, value expression
	}
	ifStatement struct {
		node
		condition expression
		then      *block
		otherwise statement // a block, another if, or nil
	}
	whileStatement struct {
		node
		condition expression
		body      *block
	}
	forStatement struct {
		node
		variable *variable
		from, to expression
		body     *block
	}
	returnStatement struct {
		node
		value expression // or nil
	}
	callStatement struct {
		node
		call *call
	}
)

type expression interface {
	position() position
	typeOf() *typ
	setType(*typ)
}

// A typed node is an expression. Its type is from the checker.
type typed struct {
	node
	typ *typ
}

func (e *typed) typeOf() *typ   { return e.typ }
func (e *typed) setType(t *typ) { e.typ = t }

type (
	literal struct {
		typed
		value any // an int64, a bool or a string
	}
	reference struct {
		typed
		name    string
		meaning any // from the checker: a *variable, a *function, a struct's *typ or a builtin
	}
	unary struct {
		typed
		op string
		x  expression
	}
	binary struct {
		typed
		op   string
		x, y expression
	}
	call struct {
		typed
		callee expression
		args   []expression
	}
	selection struct {
		typed
		x     expression
		name  string
		field int // from the checker
	}
	indexing struct {
		typed
		x, index expression
	}
	// A list is [a, b, c], or []T if it has no elements.
	list struct {
		typed
		elem     *typ // from the checker, if it has elements
		elements []expression
	}
	// A repetition is [value; count].
	repetition struct {
		typed
		value, count expression
	}
	closure struct {
		typed
		function *function
	}
)

// A builtin is print, len or str.
type builtin string

// meaningOf returns what e means if it is a name, and otherwise nil.
func meaningOf(e expression) any {
	if r, ok := e.(*reference); ok {
		return r.meaning
	}
	return nil
}

// isPlace reports whether e can be assigned to: a variable, an element of an array, or a field of either.
func isPlace(e expression) bool {
	switch e := e.(type) {
	case *selection:
		return isPlace(e.x)
	case *indexing:
		return e.x.typeOf().kind == arrayKind
	}
	_, isVariable := meaningOf(e).(*variable)
	return isVariable
}
