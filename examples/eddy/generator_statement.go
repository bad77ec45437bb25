package main

import "github.com/gyre/gyre"

// statements generates those of a block, up to the first return, and leaves the builder's location at its closing brace.
func (fr *frame) statements(b *block) {
	for _, s := range b.statements {
		if !fr.b.Block().Ended() {
			fr.statement(s)
		}
	}
	fr.at(b.end)
}

// inScope generates code whose variables a debugger shows only while that code runs.
func (fr *frame) inScope(start position, generate func()) {
	outer := fr.scope
	fr.scope = fr.locate(start).NewScope()
	generate()
	fr.scope = outer
}

func (fr *frame) statement(s statement) {
	fr.at(s.position())
	switch s := s.(type) {
	case *block:
		fr.inScope(s.pos, func() { fr.statements(s) })
	case *letStatement:
		fr.bind(s.variable, fr.newVariable(s.variable), fr.value(s.value))
	case *assignment:
		address := fr.address(s.target)
		value := fr.value(s.value)
		fr.b.Store(value, address)
	case *ifStatement:
		then, otherwise, done := fr.f.NewBlock("then"), fr.f.NewBlock("else"), fr.f.NewBlock("done")
		fr.branch(fr.value(s.condition), then, otherwise)
		fr.statement(s.then)
		fr.jump(done)
		fr.b = otherwise
		if s.otherwise != nil {
			fr.statement(s.otherwise)
		}
		fr.jump(done)
		fr.enter(done)
	case *whileStatement:
		test, body, done := fr.f.NewBlock("while"), fr.f.NewBlock("body"), fr.f.NewBlock("done")
		fr.jump(test)
		fr.enter(test)
		fr.branch(fr.value(s.condition), body, done)
		fr.statement(s.body)
		fr.jump(test)
		fr.enter(done)
	case *forStatement:
		fr.count(fr.value(s.from), fr.value(s.to), func(i gyre.Value) {
			fr.inScope(s.pos, func() {
				fr.bind(s.variable, fr.newVariable(s.variable), i)
				fr.statements(s.body)
			})
		})
	case *returnStatement:
		if s.value == nil {
			fr.b.RetVoid()
		} else {
			result := fr.value(s.value)
			fr.b.Ret(result)
		}
	case *callStatement:
		fr.value(s.call)
	}
}

// branch ends the block with a test, and goes on where that has held.
func (fr *frame) branch(condition gyre.Value, ifTrue, ifFalse gyre.Builder) {
	fr.b.CondBr(condition, ifTrue.Block(), ifFalse.Block())
	fr.enter(ifTrue)
}

// count generates a loop over from ≤ i < to. Its counter is a phi, to show one; an alloca would do as well.
func (fr *frame) count(from, to gyre.Value, generateBody func(i gyre.Value)) {
	before := fr.b.Block()
	test, body, done := fr.f.NewBlock("for"), fr.f.NewBlock("body"), fr.f.NewBlock("done")
	fr.jump(test)
	fr.enter(test)
	i := fr.b.Phi(fr.i64)
	i.AddIncoming(from, before)
	fr.branch(fr.b.Compare(gyre.SLT, i, to), body, done)
	generateBody(i)
	if !fr.b.Block().Ended() {
		// i is below another int, so this cannot overflow.
		i.AddIncoming(fr.b.AddNSW(i, fr.i64.Int(1)), fr.b.Block())
		fr.jump(test)
	}
	fr.enter(done)
}
