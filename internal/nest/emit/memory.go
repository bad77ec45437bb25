package emit

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/poly"
)

// An array is the pointer to one of the model's, and the scopes that tell later passes which others it is apart from.
type array struct {
	base         *ir.Value
	own, noalias *ir.Node
}

// A cell is an element whose value the straight code in hand has loaded or stored.
type cell struct {
	*nest.Access
	value *ir.Value
	// store is the instruction that stored it, while nothing can have read that.
	store *ir.Value
}

// prepareArrays allocates the scratch arrays, and declares a scope for each array that is written.
func (e *emitter) prepareArrays() {
	m := e.f.Module()
	domain, scopes := m.SelfTuple(), map[*nest.Array]*ir.Node{}
	for _, a := range e.Arrays {
		if a.Scratch != nil {
			slot := ir.Before(e.f.Entry().First()).Alloca(a.Scratch, max(a.Scratch.Align(), int64(e.target.VectorBits/8)))
			e.arrays[a] = &array{base: slot.SetName("expanded")}
			e.b().Intrinsic(ir.LifetimeStart, slot)
			continue
		}
		e.arrays[a] = &array{base: e.invariant(a.Base)}
		if a.IsWritten && len(e.Overlaps) > 0 {
			scopes[a] = m.SelfTuple(domain)
			e.arrays[a].own = m.Tuple(scopes[a])
			e.b().Intrinsic(ir.NoAliasScopeDecl, m.MetaArg(e.arrays[a].own))
		}
	}
	for _, a := range e.Arrays {
		var others []*ir.Node
		for _, other := range e.Arrays {
			if other != a && scopes[other] != nil {
				others = append(others, scopes[other])
			}
		}
		if others != nil {
			e.arrays[a].noalias = m.Tuple(others...)
		}
	}
}

// releaseArrays ends the lives of the scratch arrays, so that a function's nests can share their stack.
func (e *emitter) releaseArrays() {
	for _, a := range e.Arrays {
		if a.Scratch != nil {
			e.b().Intrinsic(ir.LifetimeEnd, e.arrays[a].base)
		}
	}
}

// redeclareScopes repeats the original's declarations of alias scopes. Accesses after it may be in those,
// and would otherwise seem to be apart on all the trips of a loop around the nest.
func (e *emitter) redeclareScopes() {
	var declared []*ir.Node
	for _, b := range e.Blocks {
		for v := range b.Instrs() {
			if scope := alias.DeclaredScope(v); scope != nil && !slices.Contains(declared, scope) {
				declared = append(declared, scope)
				e.b().Intrinsic(ir.NoAliasScopeDecl, v.Arg(0))
			}
		}
	}
}

// address adds the parts of an offset from the outermost loop's inwards, and the constant last, for an addressing mode to take.
func (e *emitter) address(a *nest.Array, offset poly.Poly) *ir.Value {
	constant := int64(offset.Eval(func(poly.Symbol) float64 { return 0 }))
	return e.offsetFrom(e.rowOf(a, offset.Offset(-constant)), e.Index.Int(constant))
}

func (e *emitter) rowOf(a *nest.Array, offset poly.Poly) *ir.Value {
	s := e.innermost(offset)
	if s == 0 || !e.IsCounter(s) {
		return e.offsetFrom(e.arrays[a].base, e.poly(offset))
	}
	stride, rest := offset.Split(s)
	return e.offsetFrom(e.rowOf(a, rest), e.binary(ir.OpMul, e.symbol(s), e.poly(stride)))
}

// annotate gives a new access what is known of the model's.
func (e *emitter) annotate(v *ir.Value, a *nest.Access) *ir.Value {
	if a.Instr != nil {
		v.Loc = a.Instr.Loc
		if a.Instr.Address() != nil {
			v.CopyMeta(a.Instr, ir.MetaTBAA)
		}
	}
	v.SetMeta(ir.MetaAliasScope, e.arrays[a.Array].own)
	v.SetMeta(ir.MetaNoAlias, e.arrays[a.Array].noalias)
	v.SetMeta(ir.MetaAccessGroup, e.group)
	return v
}

// when runs an access only if a condition, which may be nil, holds. The result is otherwise poison.
func (e *emitter) when(cond *ir.Value, access func(ir.Builder) *ir.Value) *ir.Value {
	if cond == nil || cond.IsOne() {
		return e.here(access(e.b()))
	}
	test := e.b().Block
	then := e.newBlock(test, "nest.if")
	join := e.newBlock(then, "nest.endif")
	e.b().CondBr(cond, then, join)
	e.moveTo(then)
	value := access(e.b())
	e.b().Br(join)
	e.moveTo(join)
	if value.Type.IsVoid() {
		return nil
	}
	phi := e.phi(join, value.Type.Poison(), test)
	phi.AddIncoming(value, then)
	return phi
}

func (e *emitter) here(v *ir.Value) *ir.Value {
	e.depths[v] = e.top()
	return v
}

func (e *emitter) laneOf(cond *ir.Value, lane int) *ir.Value {
	if cond == nil {
		return nil
	}
	return e.lane(cond, lane)
}

func (e *emitter) reversed(v *ir.Value) *ir.Value {
	mask := make([]int, v.Type.Len)
	for i := range mask {
		mask[i] = len(mask) - 1 - i
	}
	return e.made(ir.OpShuffleVector, 0, func(b ir.Builder) *ir.Value { return b.Shuffle(v, v.Type.Poison(), mask) }, v)
}

// adjacent returns the lowest address of an access whose lanes are next to each other, and a function
// that puts lanes into the order of memory or back. It returns nil if the access must go lane by lane.
func (e *emitter) adjacent(a *nest.Access, cond *ir.Value) (address *ir.Value, order func(*ir.Value) *ir.Value) {
	isMasked := cond != nil && isVector(cond)
	switch step := a.Step(e.vector.Counter); {
	case step == 0 || isMasked && (!e.target.MasksAccesses(a.Type) || !e.target.MasksThrough(e.arrays[a.Array].base.Type)):
		return nil, nil
	case step < 0:
		return e.address(a.Array, e.inLane(a.Offset, e.vector.Lanes-1)), e.reversed
	}
	return e.address(a.Array, a.Offset), func(v *ir.Value) *ir.Value { return v }
}

// alignment returns what holds of an access in every lane. Under a mask, the original's need not hold of the first.
func alignment(a *nest.Access) int64 { return ir.AlignAt(a.Align, a.Type.Size()) }

func (e *emitter) load(a *nest.Access) *ir.Value {
	if !a.Array.IsWritten || a.When != nil {
		e.forgetStores(a)
		return e.fetch(a)
	}
	if i := slices.IndexFunc(e.known, func(c cell) bool { return isSame(c.Access, a) }); i >= 0 {
		return e.known[i].value
	}
	e.forgetStores(a)
	value := e.fetch(a)
	e.known = append(e.known, cell{Access: a, value: value})
	return value
}

func isSame(a, b *nest.Access) bool {
	return a.Array == b.Array && a.Type == b.Type && a.Offset.Equal(b.Offset)
}

// forgetStores notes that a load may read what the stores so far have stored.
func (e *emitter) forgetStores(load *nest.Access) {
	for i := range e.known {
		if e.known[i].Array == load.Array && !load.IsSettled {
			e.known[i].store = nil
		}
	}
}

func (e *emitter) fetch(a *nest.Access) *ir.Value {
	cond := e.expr(a.When)
	plain := func(t *ir.Type, address, cond *ir.Value, align int64) *ir.Value {
		build := func(b ir.Builder) *ir.Value { return e.annotate(b.Load(t, address, align), a) }
		if cond != nil || a.Array.IsWritten {
			return e.when(cond, build)
		}
		return e.made([2]*ir.Type{t}, e.nearby(), build, address)
	}
	if !e.differsByLane(a.Offset) {
		if cond != nil && isVector(cond) {
			cond = e.here(e.b().IntrinsicOf(ir.ReduceOr, 0, nil, cond))
		}
		return plain(a.Type, e.address(a.Array, a.Offset), cond, a.Align)
	}
	t := a.Type.Vector(e.vector.Lanes)
	switch address, order := e.adjacent(a, cond); {
	case address == nil:
		return e.gather(a.Type, func(lane int) *ir.Value {
			return plain(a.Type, e.address(a.Array, e.inLane(a.Offset, lane)), e.laneOf(cond, lane), a.Align)
		})
	case cond != nil && isVector(cond):
		mask := order(cond)
		return order(e.here(e.annotate(e.b().IntrinsicOf(ir.MaskedLoad, 0, t, address, mask, t.Poison()).SetArgAlign(0, alignment(a)), a)))
	default:
		return order(plain(t, address, cond, alignment(a)))
	}
}

// lookUp loads through a computed pointer, or through each of a vector of them.
func (e *emitter) lookUp(load, pointer, cond *ir.Value) *ir.Value {
	one := func(lane int) *ir.Value {
		address := e.lane(pointer, lane)
		return e.when(e.lane(cond, lane), func(b ir.Builder) *ir.Value {
			b.Loc = load.Loc
			copied := b.Load(load.Type, address, load.Align())
			copied.SetMeta(ir.MetaAccessGroup, e.group)
			return copied
		})
	}
	if isVector(pointer) || isVector(cond) {
		return e.gather(load.Type, one)
	}
	return one(0)
}

func (e *emitter) store(a *nest.Access, value *ir.Value) {
	store := e.put(a, value)
	for _, c := range e.known {
		if c.store != nil && a.When == nil && isSame(c.Access, a) {
			c.store.Erase()
		}
	}
	e.known = slices.DeleteFunc(e.known, func(c cell) bool { return c.Array == a.Array && (!c.IsSettled || isSame(c.Access, a)) })
	// Lanes that are not next to each other may be one element, and the last of them then counts.
	if a.When == nil && store != nil {
		e.known = append(e.known, cell{a, value, store})
	}
}

// put emits a store, and returns it if it is one plain instruction.
func (e *emitter) put(a *nest.Access, value *ir.Value) *ir.Value {
	cond := e.expr(a.When)
	plain := func(value, address, cond *ir.Value, align int64) *ir.Value {
		return e.when(cond, func(b ir.Builder) *ir.Value { return e.annotate(b.Store(value, address, align), a) })
	}
	if e.vector == nil {
		return plain(value, e.address(a.Array, a.Offset), cond, a.Align)
	}
	switch address, order := e.adjacent(a, cond); {
	case address == nil:
		for lane := range e.vector.Lanes {
			plain(e.lane(value, lane), e.address(a.Array, e.inLane(a.Offset, lane)), e.laneOf(cond, lane), a.Align)
		}
	case cond != nil && isVector(cond):
		stored, mask := order(e.widened(value)), order(cond)
		e.annotate(e.b().Intrinsic(ir.MaskedStore, stored, address, mask).SetArgAlign(1, alignment(a)), a)
	default:
		return plain(order(e.widened(value)), address, cond, alignment(a))
	}
	return nil
}
