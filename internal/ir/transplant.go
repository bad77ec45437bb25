package ir

// CopyProperties gives g the linkage, visibility, section and so on of a global that may be in another module.
// It leaves out whatever refers to that module: the initialiser, comdat, attributes and metadata.
func (g *Global) CopyProperties(from *Global) {
	own := *g
	*g = *from
	g.Value, g.ValueType, g.Func, g.name, g.rank, g.removed = own.Value, own.ValueType, own.Func, own.name, own.rank, own.removed
	g.Init, g.Comdat, g.VarAttrs, g.Meta = own.Init, own.Comdat, own.VarAttrs, own.Meta
	if g.Func != nil && from.Func != nil {
		g.Func.CC, g.Func.GC = from.Func.CC, from.Func.GC
	}
}

// SwapBodies exchanges the parameters and blocks of two functions of one signature, without copying them.
// Only a module pass may call it. A body that has come from another module must then be translated: see [Func.Translate].
func (f *Func) SwapBodies(g *Func) {
	swap(&f.Params, &g.Params)
	swap(&f.defined, &g.defined)
	swap(&f.Suspends, &g.Suspends)
	swap(&f.first, &g.first)
	swap(&f.last, &g.last)
	swap(&f.size, &g.size)
	swap(&f.blocks, &g.blocks)
	swap(&f.debug, &g.debug)
	swap(&f.valueSlab, &g.valueSlab)
	swap(&f.useSlab, &g.useSlab)
	swap(&f.edgeSlab, &g.edgeSlab)
	swap(&f.blockSlab, &g.blockSlab)
	f.claimBody()
	g.claimBody()
}

func swap[T any](a, b *T) { *a, *b = *b, *a }

func (f *Func) claimBody() {
	f.version++
	for _, param := range f.Params {
		param.aux = f
	}
	for b := f.first; b != nil; b = b.next {
		b.Func = f
	}
}

// A Translation gives, for each thing that belongs to one module, its counterpart in another. Nil stands for nil.
type Translation interface {
	Type(*Type) *Type
	// Value takes any value but a local one.
	Value(*Value) *Value
	Node(*Node) *Node
	Attachments(*Attachments) *Attachments
	Site(*CallSite) *CallSite
}

// Translate makes a body that has come from another module refer to f's own.
func (f *Func) Translate(t Translation) {
	f.version++
	for _, param := range f.Params {
		param.Type = t.Type(param.Type)
	}
	for v := range f.Instrs() {
		v.Type, v.elem, v.Loc = t.Type(v.Type), t.Type(v.elem), t.Node(v.Loc)
		for i := range v.args {
			v.args[i].value = translateOperand(t, v.args[i].value)
		}
		if v.meta = t.Attachments(v.meta); v.meta.Get(MetaTBAA) != nil || v.meta.Get(MetaTBAAStruct) != nil {
			f.Module().typeTagged.Store(true)
		}
		if site := v.Site(); site != &plainSite {
			v.SetSite(t.Site(site))
		}
		for _, r := range v.Records() {
			r.translate(t)
		}
	}
}

func translateOperand(t Translation, v *Value) *Value {
	if v == nil || v.IsLocal() || v.IsErased() {
		return v
	}
	return t.Value(v)
}

func (r *Record) translate(t Translation) {
	r.mapValues(func(v *Value) *Value { return translateOperand(t, v) })
	r.Variable, r.Expr, r.Loc = t.Node(r.Variable), t.Node(r.Expr), t.Node(r.Loc)
	r.SetAssignment(t.Node(r.AssignID()), r.Address(), t.Node(r.AddressExpr()))
}

// WithTypes returns a constant like v, which is no global or blockaddress, in the module of the given types and operands.
func (v *Value) WithTypes(t, elem *Type, args []*Value) *Value {
	if v.Op == OpAggregate {
		return t.Aggregate(args...)
	}
	return t.Module.internConst(&Value{Op: v.Op, Type: t, sub: v.sub, flags: v.flags, bits: v.bits, text: v.text, elem: elem}, args)
}

// Rename gives a global another name, with a numeric suffix if that is taken. Only a module pass may call it.
func (g *Global) Rename(name string) {
	m := g.Module()
	delete(m.symbols, g.name)
	g.name = name
	m.register(g)
}
