package alias

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
)

// The sizes of a location whose extent is not known.
const (
	Onward   int64 = -1 // any bytes from the pointer on
	Anywhere int64 = -2 // any bytes of the pointer's object, before it too
)

// maxObjects bounds the objects that a location is known to be one of.
const maxObjects = 4

// A Location is some bytes of memory. Making one analyses its pointer, so keep it for repeated queries.
type Location struct {
	Size int64 // in bytes, or [Onward] or [Anywhere]

	address
	objects    [maxObjects]*ir.Value
	numObjects int // 0 if they are too many
	tags
}

// At returns the location of size bytes at a pointer, with the alias metadata of an instruction, which may be nil.
func At(p *ir.Value, size int64, tagged *ir.Value) Location {
	loc := Location{Size: size, tags: tagsOf(tagged)}
	loc.exact = true
	loc.addPointer(p)
	loc.findObjects()
	return loc
}

// Of returns what a load, store, cmpxchg or atomicrmw accesses.
func Of(access *ir.Value) Location {
	size := Onward
	if t := access.AccessType(); t.HasFixedSize() {
		size = t.StoreSize()
	}
	return At(access.Address(), size, access)
}

// OfArg returns what a call may access through a pointer argument.
func OfArg(call *ir.Value, i int) Location {
	size := Anywhere
	switch id := call.Intrinsic(); {
	case id.IsMemOp():
		size = Length(call)
	case id.IsLifetime() || id == ir.MaskedLoad || id == ir.MaskedStore:
		size = Onward
	case id == ir.NoIntrinsic:
		if attr := call.ArgAttr(i, ir.ByVal); attr != nil && attr.Type.HasFixedSize() {
			size = attr.Type.Size()
		} else {
			size = librarySize(call, i)
		}
	}
	return At(call.Arg(i), size, call)
}

// librarySize returns a bound on the bytes that a library function accesses through an argument.
func librarySize(call *ir.Value, i int) int64 {
	switch libfunc.Of(call) {
	case libfunc.Memcpy, libfunc.Memmove, libfunc.Memset, libfunc.Memcmp, libfunc.Bcmp:
		return Length(call)
	case libfunc.Strncpy:
		if i == 0 {
			return Length(call)
		}
		return Onward
	case libfunc.Strlen, libfunc.Strcmp, libfunc.Strncmp, libfunc.Strcpy, libfunc.Strcat, libfunc.Strchr, libfunc.Memchr:
		return Onward
	}
	return Anywhere
}

// Length returns the bytes that a memcpy, memmove or memset writes, or [Onward].
func Length(call *ir.Value) int64 {
	if n := call.Arg(2); n.Op == ir.OpInt && n.Int().BitLen() < maxOffsetBits {
		return int64(n.Int().Uint64())
	}
	return Onward
}

func (loc *Location) findObjects() {
	object := pointers.Object(loc.base)
	if object.Op != ir.OpPhi && object.Op != ir.OpSelect {
		loc.objects[0], loc.numObjects = object, 1
		return
	}
	if objects, ok := pointers.Objects(make([]*ir.Value, 0, 2*maxObjects), object); ok && len(objects) <= maxObjects {
		loc.numObjects = copy(loc.objects[:], objects)
	} else {
		loc.numObjects = 0
	}
}

// Base returns the pointer that the location is an offset from, which may be variable.
func (loc *Location) Base() *ir.Value { return loc.base }

// Object returns the one object that the location lies in, as [pointers.Object] finds it, or nil.
func (loc *Location) Object() *ir.Value {
	if loc.numObjects != 1 {
		return nil
	}
	return loc.objects[0]
}

// AllObjects reports whether the location's objects are known, and something holds for each.
func (loc *Location) AllObjects(holds func(*ir.Value) bool) bool {
	for _, object := range loc.objects[:loc.numObjects] {
		if !holds(object) {
			return false
		}
	}
	return loc.numObjects > 0
}

// IsConstant reports whether nothing writes the location while the function runs.
func (loc *Location) IsConstant() bool {
	return isImmutable(loc.tbaa) || loc.space() == constantSpace && isGPU(loc.base.Module()) || loc.AllObjects(pointers.IsConstantObject)
}

// DependsOn reports whether something holds for a value that the address is computed from.
func (loc *Location) DependsOn(holds func(*ir.Value) bool) bool {
	return holds(loc.base) || slices.ContainsFunc(loc.terms[:loc.numTerms], func(t term) bool { return holds(t.index) })
}

// IsStale reports whether the location was worked out from a value that has since been replaced.
// It is still safe to use, but a new one would know more.
func (loc *Location) IsStale() bool { return loc.DependsOn((*ir.Value).IsErased) }

// Part returns the location of size bytes at an offset into loc.
func (loc *Location) Part(offset, size int64) Location {
	part := *loc
	part.offset, part.Size = loc.offset+offset, size
	return part
}

// Untagged returns loc without its alias metadata, for an access that the program did not make in that way.
func (loc *Location) Untagged() Location {
	plain := *loc
	plain.tags = tags{}
	return plain
}

// Untyped returns loc without its type-based alias metadata.
func (loc *Location) Untyped() Location {
	plain := *loc
	plain.tbaa = nil
	return plain
}

// WithoutScopes returns loc without the noalias scopes for which drop holds.
func (loc *Location) WithoutScopes(drop func(scope *ir.Node) bool) Location {
	filter := func(scopes []*ir.Node) []*ir.Node {
		if !slices.ContainsFunc(scopes, drop) {
			return scopes
		}
		return slices.DeleteFunc(slices.Clone(scopes), drop)
	}
	narrow := *loc
	narrow.scopes, narrow.noalias = filter(loc.scopes), filter(loc.noalias)
	return narrow
}

// Mentions reports whether the location's noalias metadata names a scope.
func (loc *Location) Mentions(scope *ir.Node) bool {
	return slices.Contains(loc.scopes, scope) || slices.Contains(loc.noalias, scope)
}

// HasScopes reports whether the location has noalias metadata.
func (loc *Location) HasScopes() bool { return loc.NumScopes() > 0 }

// TranslatePhis returns the location as it is computed before the phis of a block, on the edge from a predecessor.
// It fails if the address depends on any other instruction of the block.
func (loc *Location) TranslatePhis(b, pred *ir.Block) (Location, bool) {
	if !loc.DependsOn(func(v *ir.Value) bool { return v.Block() == b }) {
		return *loc, true
	}
	if loc.DependsOn(func(v *ir.Value) bool { return v.Block() == b && v.Op != ir.OpPhi }) {
		return *loc, false
	}
	incoming := func(v *ir.Value) *ir.Value {
		if v.Block() == b {
			return v.ArgFrom(pred)
		}
		return v
	}
	before := Location{Size: loc.Size, tags: loc.tags}
	before.offset = loc.offset
	for _, t := range loc.terms[:loc.numTerms] {
		if !before.addIndex(incoming(t.index), t.scale, t.extension, maxIndexDepth) {
			return *loc, false
		}
	}
	before.addPointer(incoming(loc.base))
	before.findObjects()
	return before, true
}

// NumScopes returns the number of scopes in the location's noalias metadata.
func (loc *Location) NumScopes() int { return len(loc.scopes) + len(loc.noalias) }

// HasScopesWithin reports whether every noalias scope of loc is one of another location's too.
func (loc *Location) HasScopesWithin(other *Location) bool {
	within := func(some, all []*ir.Node) bool {
		return !slices.ContainsFunc(some, func(scope *ir.Node) bool { return !slices.Contains(all, scope) })
	}
	return loc == other || within(loc.scopes, other.scopes) && within(loc.noalias, other.noalias)
}
