package main

import "slices"

// value checks an expression that must have a value, and returns its type.
func (c *checker) value(e expression) *typ {
	t := c.infer(e)
	if t == voidType {
		reject(e.position(), "this call returns nothing")
	}
	e.setType(t)
	return t
}

func (c *checker) expect(e expression, want *typ) {
	if got := c.value(e); got.name != want.name {
		reject(e.position(), "expected %s, but found %s", want, got)
	}
}

// oneOf checks an operand, which may be of several kinds.
func (c *checker) oneOf(e expression, operation string, kinds ...kind) *typ {
	t := c.value(e)
	if !slices.Contains(kinds, t.kind) {
		reject(e.position(), "%s does not work on %s", operation, t)
	}
	return t
}

func (c *checker) infer(e expression) *typ {
	switch e := e.(type) {
	case *literal:
		switch e.value.(type) {
		case int64:
			return intType
		case bool:
			return boolType
		}
		return stringType
	case *reference:
		c.resolve(e)
		switch meaning := e.meaning.(type) {
		case *variable:
			return meaning.typ
		case *function:
			return meaning.signature()
		}
		reject(e.pos, "%s can only be called", e.name)
	case *unary:
		if e.op == "!" {
			return c.oneOf(e.x, e.op, boolKind)
		}
		return c.oneOf(e.x, e.op, intKind)
	case *binary:
		return c.binary(e)
	case *call:
		return c.call(e)
	case *selection:
		t := c.value(e.x)
		e.field = t.fieldIndex(e.name)
		if e.field < 0 {
			reject(e.pos, "%s has no field %s", t, e.name)
		}
		return t.fields[e.field].typ
	case *indexing:
		t := c.oneOf(e.x, "an index", arrayKind, stringKind)
		c.expect(e.index, intType)
		if t == stringType {
			return intType
		}
		return t.elem
	case *list:
		for i, element := range e.elements {
			if i == 0 {
				e.elem = c.value(element)
			} else {
				c.expect(element, e.elem)
			}
		}
		return arrayOf(e.elem)
	case *repetition:
		elem := c.value(e.value)
		c.expect(e.count, intType)
		return arrayOf(elem)
	case *closure:
		c.function(e.function)
		return e.function.signature()
	}
	panic("unknown expression")
}

func (c *checker) binary(e *binary) *typ {
	kinds := []kind{intKind}
	switch e.op {
	case "&&", "||":
		kinds = []kind{boolKind}
	case "==", "!=":
		kinds = append(kinds, boolKind, stringKind)
	case "+":
		kinds = append(kinds, stringKind)
	}
	t := c.oneOf(e.x, e.op, kinds...)
	c.expect(e.y, t)
	if precedence[e.op] == precedence["=="] {
		return boolType
	}
	return t
}

func (c *checker) call(e *call) *typ {
	if r, ok := e.callee.(*reference); ok {
		c.resolve(r)
	}
	var signature *typ
	switch meaning := meaningOf(e.callee).(type) {
	case builtin:
		return c.builtin(meaning, e)
	case *typ:
		signature = funcOf(typesOf(meaning.fields), meaning)
	default:
		signature = c.oneOf(e.callee, "a call", funcKind)
	}
	checkCount(e, len(signature.params))
	for i, arg := range e.args {
		c.expect(arg, signature.params[i])
	}
	return signature.result
}

func (c *checker) builtin(name builtin, e *call) *typ {
	switch name {
	case "len":
		checkCount(e, 1)
		c.oneOf(e.args[0], "len", arrayKind, stringKind)
		return intType
	case "str":
		checkCount(e, 1)
		c.expect(e.args[0], intType)
		return stringType
	}
	for _, arg := range e.args {
		c.oneOf(arg, "print", intKind, boolKind, stringKind)
	}
	return voidType
}

func checkCount(e *call, want int) {
	if len(e.args) != want {
		reject(e.pos, "the number of arguments is %d, and must be %d", len(e.args), want)
	}
}
