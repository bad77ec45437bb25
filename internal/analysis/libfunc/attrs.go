package libfunc

import "github.com/gyre/gyre/internal/ir"

// Infer returns the attributes of a declaration of id, plus those that the library's specification implies.
func (id ID) Infer(signature *ir.Type, attrs ir.Attrs) ir.Attrs {
	m, does := signature.Module, table[id].does
	kinds, effects := does.promises()
	attrs.Fn = m.WithKinds(attrs.Fn, kinds...)
	if effects &= attrs.Fn.Effects(); effects != ir.AnyEffects {
		attrs.Fn = m.WithAttrs(attrs.Fn, effects.Attr())
	}
	for i := range signature.Fields {
		attrs = attrs.WithParam(i, withLetter(m, attrs.Param(i), table[id].signature[i+2]))
	}
	if does == allocates || does == reallocates || does == duplicates || id == Fopen {
		attrs.Ret = m.WithKinds(attrs.Ret, ir.NoAlias)
	}
	if does >= allocates {
		attrs = id.describeAllocator(m, attrs)
	}
	return attrs
}

func (b behaviour) promises() ([]ir.AttrKind, ir.Effects) {
	leaf := []ir.AttrKind{ir.NoUnwind, ir.WillReturn, ir.MustProgress, ir.NoFree, ir.NoCallback, ir.NoSync}
	heap, args := ir.InaccessibleMem.Only(ir.ReadWrite)|ir.ErrnoMem.Only(ir.Write), ir.ArgMem.Only(ir.ReadWrite)
	switch b {
	case computes:
		return leaf, ir.NoEffects
	case setsErrno:
		return leaf, ir.ErrnoMem.Only(ir.Write)
	case readsArgs:
		return leaf, ir.ArgMem.Only(ir.Read)
	case writesArgs:
		return leaf, args
	case readsAll:
		return leaf[:5], ir.ReadsAll
	case finishes:
		return leaf[:5], ir.AnyEffects
	case external:
		return []ir.AttrKind{ir.NoUnwind, ir.NoFree}, ir.AnyEffects
	case releases:
		return leaf[:1], ir.AnyEffects
	case aborts:
		return []ir.AttrKind{ir.Cold, ir.NoReturn}, ir.AnyEffects
	case allocates:
		return leaf[:4], heap
	case duplicates:
		return leaf[:4], heap | args
	case reallocates, frees:
		return leaf[:3], heap | args
	}
	return nil, ir.AnyEffects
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

func (id ID) describeAllocator(m *ir.Module, attrs ir.Attrs) ir.Attrs {
	kind, size := `"alloc,uninitialized"`, "0"
	mark := func(role ir.AttrKind) { attrs = attrs.WithParam(0, m.WithKinds(attrs.Param(0), role)) }
	switch id {
	case Calloc:
		kind, size = `"alloc,zeroed"`, "0,1"
	case AlignedAlloc, Memalign:
		kind, size = `"alloc,uninitialized,aligned"`, "1"
		mark(ir.AllocAlign)
	case Realloc:
		kind, size = `"realloc"`, "1"
		mark(ir.AllocPtr)
	case Free:
		kind, size = `"free"`, ""
		mark(ir.AllocPtr)
	case Strdup, Strndup:
		kind, size = "", ""
	}
	add := []ir.Attr{{Kind: ir.StringAttr, Name: "alloc-family", Text: "malloc"}}
	if kind != "" {
		add = append(add, ir.Attr{Kind: ir.AllocKind, Text: kind})
	}
	if size != "" {
		add = append(add, ir.Attr{Kind: ir.AllocSize, Text: size})
	}
	attrs.Fn = m.AttrSet(append(add, attrs.Fn.List()...)...)
	return attrs
}
