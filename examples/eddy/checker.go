package main

import "slices"

// A checker finds what each name means, the type of each expression, and what each closure captures.
type checker struct {
	scopes    []map[string]any // the outermost first; see reference.meaning
	functions []*function      // the one that is being checked, last, and those around it
	main      *function
}

func check(p *program) {
	c := &checker{main: p.main, scopes: []map[string]any{{"print": builtin("print"), "len": builtin("len"), "str": builtin("str")}}}
	for _, t := range p.structs {
		checkStruct(t)
		c.declare(t.pos, t.name, t)
	}
	for _, f := range p.functions {
		c.declare(f.pos, f.name, f)
	}
	for _, f := range p.functions {
		c.function(f)
	}
	c.function(p.main)
}

func checkStruct(t *typ) {
	if t.fields == nil {
		reject(t.pos, "there is no struct %s", t)
	}
	if holds(t, t, map[*typ]bool{}) {
		reject(t.pos, "%s holds itself, other than through an array", t)
	}
	for i, field := range t.fields {
		if t.fieldIndex(field.name) != i {
			reject(field.pos, "%s is declared twice", field.name)
		}
	}
}

func holds(outer, inner *typ, seen map[*typ]bool) bool {
	seen[outer] = true
	return slices.ContainsFunc(outer.fields, func(field *variable) bool {
		return field.typ == inner || !seen[field.typ] && holds(field.typ, inner, seen)
	})
}

func (t *typ) fieldIndex(name string) int {
	return slices.IndexFunc(t.fields, func(field *variable) bool { return field.name == name })
}

func (c *checker) current() *function { return c.functions[len(c.functions)-1] }

func (c *checker) declare(pos position, name string, meaning any) {
	scope := c.scopes[len(c.scopes)-1]
	if scope[name] != nil {
		reject(pos, "%s is declared twice", name)
	}
	scope[name] = meaning
}

func (c *checker) declareVariable(v *variable) {
	v.owner = c.current()
	c.declare(v.pos, v.name, v)
}

func (c *checker) resolve(r *reference) {
	for _, scope := range c.scopes {
		if meaning := scope[r.name]; meaning != nil {
			r.meaning = meaning
		}
	}
	if r.meaning == nil {
		reject(r.pos, "%s is not declared", r.name)
	}
	if v, ok := r.meaning.(*variable); ok {
		c.capture(v)
	}
}

// capture hands a variable down from its owner, through each function on the way, to the one that uses it.
func (c *checker) capture(v *variable) {
	for _, f := range c.functions[slices.Index(c.functions, v.owner)+1:] {
		v.captured = true
		if !slices.Contains(f.captures, v) {
			f.captures = append(f.captures, v)
		}
	}
}

func (c *checker) function(f *function) {
	c.functions = append(c.functions, f)
	c.block(f.body, f.params...)
	if f.result != voidType && !returns(f.body) {
		reject(f.body.end, "a return is missing")
	}
	c.functions = c.functions[:len(c.functions)-1]
}

// returns reports whether every path through s reaches a return.
func returns(s statement) bool {
	switch s := s.(type) {
	case *returnStatement:
		return true
	case *block:
		return slices.ContainsFunc(s.statements, returns)
	case *ifStatement:
		return returns(s.then) && returns(s.otherwise)
	}
	return false
}

// block checks a block that starts with some variables.
func (c *checker) block(b *block, variables ...*variable) {
	c.scopes = append(c.scopes, map[string]any{})
	for _, v := range variables {
		c.declareVariable(v)
	}
	for _, s := range b.statements {
		c.statement(s)
	}
	c.scopes = c.scopes[:len(c.scopes)-1]
}

func (c *checker) statement(s statement) {
	switch s := s.(type) {
	case *block:
		c.block(s)
	case *letStatement:
		s.variable.typ = c.value(s.value)
		c.declareVariable(s.variable)
	case *assignment:
		t := c.value(s.target)
		if !isPlace(s.target) {
			reject(s.pos, "this cannot be assigned to")
		}
		c.expect(s.value, t)
	case *ifStatement:
		c.expect(s.condition, boolType)
		c.block(s.then)
		c.statement(s.otherwise)
	case *whileStatement:
		c.expect(s.condition, boolType)
		c.block(s.body)
	case *forStatement:
		c.expect(s.from, intType)
		c.expect(s.to, intType)
		s.variable.typ = intType
		c.block(s.body, s.variable)
	case *returnStatement:
		switch f := c.current(); {
		case f == c.main:
			reject(s.pos, "this return is outside any function")
		case s.value != nil:
			c.expect(s.value, f.result)
		case f.result != voidType:
			reject(s.pos, "expected %s, but found nothing", f.result)
		}
	case *callStatement:
		s.call.setType(c.call(s.call))
	}
}
