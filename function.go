package gyre

import (
	"iter"
	"slices"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// A Func is a function, declared or defined. What it shares with other globals is found on its [Func.Address].
type Func struct {
	m  *Module
	ir *ir.Func
}

func (m *Module) function(f *ir.Func) Func {
	if f == nil {
		return Func{}
	}
	return Func{m, f}
}

// Declare returns the function of a name, adding it if there is none or the name is empty.
// It has no body until it gets a block. A pass may call it.
func (m *Module) Declare(name string, result Type, params ...Type) Func {
	return m.DeclareFunc(name, m.FuncType(result, params...))
}

// DeclareVariadic is [Module.Declare] for a function that takes further arguments, as printf does.
func (m *Module) DeclareVariadic(name string, result Type, params ...Type) Func {
	return m.DeclareFunc(name, m.VariadicFuncType(result, params...))
}

// DeclareFunc is [Module.Declare] by a function type, and with properties. In a function or loop pass
// those can only be attributes, which a function that exists does not get, and on which all that declare a new one must agree.
func (m *Module) DeclareFunc(name string, signature Type, properties ...Property) Func {
	return attempt(m, func() Func {
		t := m.unwrapSignature(signature)
		if m.inFuncPass() {
			return m.declareInPass(name, t, m.attrsOf(properties))
		}
		var f Func
		if space := spaceOf(properties, m.ir.Layout.CodeSpace); name == "" || space != m.ir.Layout.CodeSpace && m.ir.Lookup(name) == nil {
			f = m.function(m.ir.NewFunc(checkedName(name), t, space))
		} else {
			f = m.declare(name, t, ir.Attrs{})
		}
		if f.ir.IsDeclaration() {
			m.record(f.ir.Value)
		}
		return m.reopen(f.With(properties...).ir)
	})
}

func (m *Module) declare(name string, signature *ir.Type, attrs ir.Attrs) Func {
	require(checkedName(name) != "", "a function needs a name")
	f := m.ir.Declare(name, signature, attrs)
	require(f != nil, "@%s exists, with another type", name)
	m.commit()
	return Func{m, f}
}

// declareInPass refuses what would leave a new function with the attributes of whichever worker came first.
func (m *Module) declareInPass(name string, signature *ir.Type, attrs ir.Attrs) Func {
	f := m.declare(name, signature, attrs)
	if m.ir.Lookup(name) != nil {
		return f
	}
	m.lock.Lock()
	defer m.lock.Unlock()
	earlier, known := m.declared[f.ir]
	require(!known || earlier.Equal(attrs), "passes declare @%s with different attributes", name)
	m.declared[f.ir] = attrs
	return f
}

// Func returns the function of a name, or the zero Func.
func (m *Module) Func(name string) Func {
	return attempt(m, func() Func { return m.reopen(m.Lookup(name).AsFunc().ir) })
}

// Funcs yields the functions that have bodies. [Module.Globals] has the others too.
func (m *Module) Funcs() iter.Seq[Func] {
	return handles(attempt(m, func() []*ir.Func { return m.ir.Definitions() }), m.function)
}

// Name returns f's name.
func (f Func) Name() string { return f.Address().Name() }

// Module returns the module that holds f.
func (f Func) Module() *Module { return f.m }

// Type returns f's function type.
func (f Func) Type() Type { return f.Address().ElemType() }

// Address returns a pointer to f.
func (f Func) Address() Value { return f.m.newValue(func() *ir.Value { return f.ir.Value }) }

// Param returns parameter i, counted from 0.
func (f Func) Param(i int) Value {
	return f.m.newValue(func() *ir.Value {
		require(0 <= i && i < len(f.ir.Params), "@%s has no parameter %d", f.ir.Name(), i)
		return f.ir.Params[i]
	})
}

// Params returns f's parameters.
func (f Func) Params() []Value {
	return attempt(f.m, func() []Value { return mapped(f.ir.Params, f.m.value) })
}

// IsDeclaration reports whether f has no body.
func (f Func) IsDeclaration() bool { return f.Address().IsDeclaration() }

// With is [Value.With].
func (f Func) With(properties ...Property) Func { return f.Address().With(properties...).AsFunc() }

// Without is [Value.Without].
func (f Func) Without(properties ...Property) Func {
	return f.Address().Without(properties...).AsFunc()
}

// Has is [Value.Has].
func (f Func) Has(p Property) bool { return f.Address().Has(p) }

// Properties is [Value.Properties].
func (f Func) Properties() []Property { return f.Address().Properties() }

// MakeInternal hides f from other modules, so that the optimiser may change its signature or delete it. It returns f.
func (f Func) MakeInternal() Func { return f.With(Internal) }

// NewBlock adds a block, whose name is made unique, and returns a builder at its end. The first block is the entry.
func (f Func) NewBlock(name string) Builder {
	m := f.m
	return attempt(m, func() Builder {
		m.unwrap(f.Address())
		if f.ir.IsDeclaration() {
			m.requireIdle()
			f.ir.Define()
			annotate(f.ir, m.cpu, m.features)
		}
		m.requireEditable(f.ir)
		again := m.startsAgain(f.ir, name)
		b, here := f.ir.NewBlock(checkedName(name)), caller()
		m.lock.Lock()
		defer m.lock.Unlock()
		if m.blockSites[b] = here; again {
			m.secondEntries = append(m.secondEntries, b)
		}
		return Builder{block: Block{m, b}}
	})
}

// EraseBody makes f a declaration, with external linkage and no comdat, personality or metadata. It may then be given
// another body. It keeps its attributes, which must hold of a definition in another module.
func (f Func) EraseBody() {
	f.Address().edit(func(*ir.Value) {
		blocks := slices.Collect(f.ir.Blocks())
		require(!slices.ContainsFunc(blocks, (*ir.Block).IsPinned), "@%s has a block whose address is taken", f.ir.Name())
		for _, b := range blocks {
			b.Clear()
		}
		for _, b := range blocks {
			b.Erase()
		}
		f.m.endStudy(f.ir)
		f.ir.DeleteBody()
		f.ir.DSOLocal = false
	})
}

// Entry returns f's first block, or the zero Block.
func (f Func) Entry() Block { return f.m.newBlock(func() *ir.Block { return f.ir.Entry() }) }

// Blocks yields f's blocks, the entry first.
func (f Func) Blocks() iter.Seq[Block] {
	return handles(attempt(f.m, func() []*ir.Block { return slices.Collect(f.ir.Blocks()) }), f.m.block)
}

// Instrs yields the instructions that f has now, block by block.
func (f Func) Instrs() iter.Seq[Value] {
	return f.m.values(attempt(f.m, func() []*ir.Value { return slices.Collect(f.ir.Instrs()) }))
}

// String returns f as IR text.
func (f Func) String() string {
	if f.ir != nil && f.ir.IsRemoved() {
		return "<erased>"
	}
	return attempt(f.m, func() string { return asm.FuncText(f.ir) })
}
