// Package libfunc recognises calls of the C and C++ libraries, and of any allocator that describes itself with attributes.
//
// A name alone proves nothing. The function must also have the library's
// signature and be visible to the linker, and neither the call nor its caller may have opted out.
package libfunc

import (
	"strings"
	"sync"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/triple"
)

// longestName spares hashing the long mangled names that most calls have.
const longestName = 24

var byName = sync.OnceValue(func() map[string]ID {
	ids := make(map[string]ID, 2*len(table))
	for id := None + 1; int(id) < len(table); id++ {
		ids[id.String()] = id
		if id.IsMath() {
			ids[id.String()+"f"], ids[id.String()+"l"] = id, id
		}
	}
	return ids
})

// IsName reports whether some library function has a name.
func IsName(name string) bool { return byName()[name] != None }

// String returns the function's name; for a maths function, that of its double form.
func (id ID) String() string { return table[id].name }

// IsMath reports whether id is a maths function, which has a form for each precision.
func (id ID) IsMath() bool { return id.Group() == Math }

// Group returns the group that the function belongs to.
func (id ID) Group() Group { return table[id].group }

// IsPure reports whether the function touches no memory, not even errno.
func (id ID) IsPure() bool { return id != None && table[id].does == computes }

// Of returns the library function that v calls, or [None]. v may be any value.
func Of(v *ir.Value) ID {
	callee := v.Callee()
	if callee == nil {
		return None
	}
	id := Declared(callee)
	if id == None || v.Site().CC != callee.CC || v.HasFnAttr(ir.NoBuiltin) && !v.Site().Attrs.Fn.Has(ir.Builtin) {
		return None
	}
	if caller := v.Func(); caller != nil && OptsOut(caller, callee.Name()) {
		return None
	}
	return id
}

// Computes returns the maths function that v computes with no other effect, be it by an intrinsic or by the library; or [None].
func Computes(v *ir.Value) ID {
	if v.Op != ir.OpCall || v.NumCallArgs() == 0 || v.Arg(0).Type != v.Type || !v.Type.Scalar().IsFloat() || v.MayWrite() {
		return None
	}
	id := Of(v)
	if v.Intrinsic() != ir.NoIntrinsic {
		name, _, _ := strings.Cut(strings.TrimPrefix(v.Callee().Name(), "llvm."), ".")
		id = byName()[name]
	}
	if !id.IsMath() {
		return None
	}
	return id
}

// Declared returns the library function that f's name and type stand for, or [None]. It ignores nobuiltin. A GPU has no library.
func Declared(f *ir.Func) ID {
	if f.Intrinsic != ir.NoIntrinsic || f.Linkage.IsLocal() || len(f.Name()) > longestName {
		return None
	}
	id := byName()[f.Name()]
	if id == None || triple.Of(f.Module().Triple).IsGPU() || f.Module().Build.Disowns(f.Name()) || !id.accepts(f.Name(), f.ValueType) {
		return None
	}
	return id
}

// OptsOut reports whether caller was compiled with -fno-builtin, for all functions or this one.
func OptsOut(caller *ir.Func, name string) bool {
	for _, a := range caller.Attrs().Fn.List() {
		if one, ok := strings.CutPrefix(a.Name, "no-builtin-"); ok && one == name || a.Name == "no-builtins" {
			return true
		}
	}
	return caller.Module().Build.Disowns(name)
}

// letters splits the function's signature in the table.
func (id ID) letters() (result byte, params string, variadic bool) {
	params, variadic = strings.CutSuffix(table[id].signature[len("v:"):], ".")
	return table[id].signature[0], params, variadic
}

// Signature returns the function's type on a module's target. precision is that of a maths function, and is otherwise ignored.
func (id ID) Signature(m *ir.Module, precision *ir.Type) *ir.Type {
	result, letters, variadic := id.letters()
	var params []*ir.Type
	for _, letter := range letters {
		params = append(params, typeOf(m, byte(letter), precision))
	}
	return m.FuncType(typeOf(m, result, precision), params, variadic)
}

func (id ID) accepts(name string, signature *ir.Type) bool {
	result, letters, variadic := id.letters()
	if variadic != signature.Variadic || len(letters) != len(signature.Fields) {
		return false
	}
	if id.IsMath() {
		suffix, kind := name[len(id.String()):], signature.Elem.Kind
		// sinf is for float and sin for double. Long double is any format but float.
		if !signature.Elem.IsFloat() || (suffix == "f") != (kind == ir.FloatKind) || suffix == "" && kind != ir.DoubleKind {
			return false
		}
	}
	matches := func(letter byte, t *ir.Type) bool { return t == typeOf(signature.Module, letter, signature.Elem) }
	for i, t := range signature.Fields {
		if !matches(letters[i], t) {
			return false
		}
	}
	return matches(result, signature.Elem)
}

func typeOf(m *ir.Module, letter byte, precision *ir.Type) *ir.Type {
	pointerBits := m.Ptr(0).IndexBits()
	switch letter {
	case 'v':
		return m.Void()
	case 'i':
		return m.Int(min(pointerBits, 32))
	case 'l':
		on := triple.Of(m.Triple)
		if pointerBits < 32 || on.OS == "uefi" || on.OS == "windows" && !on.HasEnv("cygnus") {
			return m.Int(32)
		}
		return m.Int(pointerBits)
	case 'q':
		return m.Int(64)
	case 'z', 's', 'c', 'a':
		return m.Int(pointerBits)
	case 'f':
		return m.Primitive(ir.FloatKind)
	case 'd':
		return m.Primitive(ir.DoubleKind)
	case 'F':
		return precision
	}
	return m.Ptr(0)
}
