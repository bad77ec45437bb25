package libfunc

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// Infer returns the attributes of a declaration of id, plus those that the library's specification implies.
func (id ID) Infer(signature *ir.Type, attrs ir.Attrs) ir.Attrs {
	m, does := signature.Module, implied[table[id].does]
	attrs.Fn = m.WithKinds(attrs.Fn, does.kinds...)
	if effects := does.effects & attrs.Fn.Effects(); effects != ir.AnyEffects {
		attrs.Fn = m.WithAttrs(attrs.Fn, effects.Attr())
	}
	_, letters, _ := id.letters()
	for i := range signature.Fields {
		attrs = attrs.WithParam(i, withLetter(m, attrs.Param(i), letters[i]))
	}
	if id.Group() == CHeap && id != Free || id == Fopen {
		attrs.Ret = m.WithKinds(attrs.Ret, ir.NoAlias)
	}
	if id.Group() == CHeap {
		attrs = id.describeAllocator(m, attrs)
	}
	return attrs
}

var (
	returns   = []ir.AttrKind{ir.NoUnwind, ir.WillReturn, ir.MustProgress}
	keepsHeap = slices.Concat(returns, []ir.AttrKind{ir.NoFree})
	leaf      = slices.Concat(keepsHeap, []ir.AttrKind{ir.NoCallback})
	lockFree  = slices.Concat(leaf, []ir.AttrKind{ir.NoSync})

	onArgs = ir.ArgMem.Only(ir.ReadWrite)
	onHeap = ir.InaccessibleMem.Only(ir.ReadWrite) | ir.ErrnoMem.Only(ir.Write)
)

// implied has the attributes that follow from each behaviour.
var implied = [...]struct {
	kinds   []ir.AttrKind
	effects ir.Effects
}{
	computes:    {lockFree, ir.NoEffects},
	setsErrno:   {lockFree, ir.ErrnoMem.Only(ir.Write)},
	readsArgs:   {lockFree, ir.ArgMem.Only(ir.Read)},
	writesArgs:  {lockFree, onArgs},
	readsAll:    {leaf, ir.ReadsAll},
	finishes:    {leaf, ir.AnyEffects},
	external:    {[]ir.AttrKind{ir.NoUnwind, ir.NoFree}, ir.AnyEffects},
	releases:    {[]ir.AttrKind{ir.NoUnwind}, ir.AnyEffects},
	callsBack:   {nil, ir.AnyEffects},
	aborts:      {[]ir.AttrKind{ir.Cold, ir.NoReturn}, ir.AnyEffects},
	news:        {nil, ir.AnyEffects},
	deletes:     {nil, ir.AnyEffects},
	allocates:   {keepsHeap, onHeap},
	duplicates:  {keepsHeap, onHeap | onArgs},
	reallocates: {returns, onHeap | onArgs},
	frees:       {returns, onHeap | onArgs},
}

func withLetter(m *ir.Module, s *ir.AttrSet, letter byte) *ir.AttrSet {
	switch letter {
	case 'n', 'r', 'w':
		s = m.WithAttrs(s, ir.CapturesNone.Attr())
	case 'D', 'E':
		s = m.WithKinds(s, ir.Returned)
	}
	if s.Access() != ir.ReadWrite {
		return s
	}
	switch letter {
	case 'r', 'R':
		return m.WithKinds(s, ir.ReadOnly)
	case 'w', 'W', 'D':
		return m.WithKinds(s, ir.WriteOnly)
	}
	return s
}

// describeAllocator adds the attributes by which any allocator may describe itself.
func (id ID) describeAllocator(m *ir.Module, attrs ir.Attrs) ir.Attrs {
	kind, size := `"alloc,uninitialized"`, "0"
	mark := func(role ir.AttrKind) { attrs = attrs.WithParam(0, m.WithKinds(attrs.Param(0), role)) }
	switch {
	case id == Calloc:
		kind, size = `"alloc,zeroed"`, "0,1"
	case id.position('a') >= 0:
		kind, size = `"alloc,uninitialized,aligned"`, "1"
		mark(ir.AllocAlign)
	case id == Realloc:
		kind, size = `"realloc"`, "1"
		mark(ir.AllocPtr)
	case id == Free:
		kind, size = `"free"`, ""
		mark(ir.AllocPtr)
	case table[id].does == duplicates:
		kind, size = "", ""
	}
	add := []ir.Attr{{Kind: ir.StringAttr, Name: "alloc-family", Text: families[CHeap]}}
	if kind != "" {
		add = append(add, ir.Attr{Kind: ir.AllocKind, Text: kind})
	}
	if size != "" {
		add = append(add, ir.Attr{Kind: ir.AllocSize, Text: size})
	}
	attrs.Fn = m.AttrSet(append(add, attrs.Fn.List()...)...)
	return attrs
}
