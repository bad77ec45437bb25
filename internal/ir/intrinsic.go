package ir

import (
	"slices"
	"strings"
	"sync"
)

// An intrinsicClass is one behaviour, which decides the attributes, plus traits.
type intrinsicClass uint8

const (
	computes      intrinsicClass = iota + 1
	queries                      // touches no memory, but must stay where it is
	asksOptimiser                // is convergent, since a copy on a single path might get another answer
	hints
	traps
	marksLifetime
	usesStack
	copies
	moves
	fills
	loadsMasked
	storesMasked
	gathers
	scatters

	behaviourMask intrinsicClass = 15
	lanewise      intrinsicClass = 16
	commutes      intrinsicClass = 32
)

// String returns the intrinsic's name, without a suffix for its types.
func (id Intrinsic) String() string { return "llvm." + intrinsics[id].name }

// IsPure reports whether id computes its result from its arguments alone, and can run anywhere.
func (id Intrinsic) IsPure() bool { return intrinsics[id].class&behaviourMask == computes }

// IsLanewise reports whether id on vectors is id on each lane. Constant parameters stay scalar.
func (id Intrinsic) IsLanewise() bool { return intrinsics[id].class&lanewise != 0 }

// IsCommutative reports whether id's first two arguments may trade places.
func (id Intrinsic) IsCommutative() bool { return intrinsics[id].class&commutes != 0 }

// IsLifetime reports whether id marks the start or end of an alloca's life.
func (id Intrinsic) IsLifetime() bool { return id == LifetimeStart || id == LifetimeEnd }

// IsMarker reports whether id only informs the optimiser, and becomes no code.
func (id Intrinsic) IsMarker() bool {
	return id.IsLifetime() || id == Assume || id == NoAliasScopeDecl || id == SideEffect || id == DoNothing
}

// IsMemOp reports whether id is a memcpy, memmove or memset: (destination, source or byte, length, volatile).
func (id Intrinsic) IsMemOp() bool { return Memcpy <= id && id <= MemsetInline }

// IsMemTransfer reports whether id is a memcpy or memmove.
func (id Intrinsic) IsMemTransfer() bool { return Memcpy <= id && id <= Memmove }

// IsMinMax reports whether id is an integer minimum or maximum.
func (id Intrinsic) IsMinMax() bool { return SMin <= id && id <= UMax }

// MinMaxPred returns the predicate under which a minimum or maximum gives its first argument.
func (id Intrinsic) MinMaxPred() Pred { return [...]Pred{SLT, SGT, ULT, UGT}[id-SMin] }

// MinMaxFor returns the minimum or maximum that "x p y ? x : y" is. p is no equality.
func MinMaxFor(p Pred) Intrinsic {
	return SMin + Intrinsic(slices.Index([]Pred{SLT, SGT, ULT, UGT}, p.Strict()))
}

// Overflow returns the arithmetic of a with.overflow intrinsic, and the flag whose breach it reports.
func (id Intrinsic) Overflow() (op Op, checks Flags, ok bool) {
	if id < SAddOverflow || id > UMulOverflow {
		return 0, 0, false
	}
	n := id - SAddOverflow
	return OpAdd + Op(n/2), [...]Flags{NSW, NUW}[n%2], true
}

var intrinsicsByName = sync.OnceValue(func() map[string]Intrinsic {
	ids := make(map[string]Intrinsic, NumIntrinsics)
	for id := OtherIntrinsic + 1; id < NumIntrinsics; id++ {
		ids[intrinsics[id].name] = id
	}
	return ids
})

// IntrinsicNamed returns the intrinsic that a function's name suggests, whatever its type.
func IntrinsicNamed(name string) Intrinsic {
	name, ok := strings.CutPrefix(name, "llvm.")
	if !ok {
		return NoIntrinsic
	}
	for {
		if id, ok := intrinsicsByName()[name]; ok {
			return id
		}
		// Only suffixes that spell a type may go: llvm.memcpy.element.unordered.atomic is no memcpy.
		dot := strings.LastIndexByte(name, '.')
		if dot < 0 || !strings.ContainsAny(name[dot:], "0123456789_") {
			return OtherIntrinsic
		}
		name = name[:dot]
	}
}

func recogniseIntrinsic(name string, signature *Type) (Intrinsic, *Attrs) {
	id := IntrinsicNamed(name)
	if id <= OtherIntrinsic {
		return id, nil
	}
	if expected, _ := id.instantiate(signature.Module, signature.Elem, signature.Fields); expected != signature {
		return OtherIntrinsic, nil
	}
	return id, id.attrs(signature.Module)
}

// instantiate returns id's type and overloaded types for these parameters and, if it is not nil, this result.
// It returns nil if they do not suit.
func (id Intrinsic) instantiate(m *Module, result *Type, params []*Type) (*Type, []*Type) {
	letters := strings.Replace(strings.ReplaceAll(intrinsics[id].signature, "!", ""), ":", "", 1)
	given := append([]*Type{result}, params...)
	if len(letters) != len(given) {
		return nil, nil
	}
	if at := strings.IndexByte(letters, '0'); result == nil && at > 0 {
		given[0] = given[at]
	}
	var overloads []*Type
	for i, letter := range letters {
		if 'A' <= letter && letter <= 'Z' {
			t := given[i]
			if t == nil || letter == 'I' && !t.Scalar().IsInt() || letter == 'F' && !t.Scalar().IsFloat() || letter == 'P' && !t.Scalar().IsPtr() {
				return nil, nil
			}
			overloads = append(overloads, t)
		}
	}
	for i, letter := range letters {
		if letter < 'A' || letter > 'Z' {
			given[i] = m.derivedType(letter, overloads)
		}
	}
	return m.FuncType(given[0], given[1:], false), overloads
}

func (m *Module) derivedType(letter rune, overloads []*Type) *Type {
	switch letter {
	case '0', '1':
		return overloads[letter-'0']
	case 'e':
		return overloads[0].Scalar()
	case '?':
		return overloads[0].WithBits(1)
	case 'o':
		return m.Struct(false, overloads[0], overloads[0].WithBits(1))
	case 'b':
		return m.Bool()
	case 'c':
		return m.Int(8)
	case 'w':
		return m.Int(32)
	case 'd':
		return m.Primitive(DoubleKind)
	case 'm':
		return m.Primitive(MetadataKind)
	}
	return m.Void()
}

// Name returns the full name that id has with this type, or "" if it cannot have the type.
func (id Intrinsic) Name(signature *Type) string {
	expected, overloads := id.instantiate(signature.Module, signature.Elem, signature.Fields)
	if expected != signature {
		return ""
	}
	return id.mangle(overloads)
}

func (id Intrinsic) mangle(overloads []*Type) string {
	name := append(append(make([]byte, 0, 64), "llvm."...), intrinsics[id].name...)
	for _, t := range overloads {
		name = t.appendMangled(append(name, '.'))
	}
	return string(name)
}

func (m *Module) intrinsicFor(id Intrinsic, result *Type, args []*Value) *Func {
	params := make([]*Type, len(args))
	for i, arg := range args {
		params[i] = arg.Type
	}
	signature, overloads := id.instantiate(m, result, params)
	if signature == nil || !slices.Equal(signature.Fields, params) {
		panic("ir: wrong arguments for " + id.String())
	}
	f := m.Declare(id.mangle(overloads), signature, Attrs{})
	if f == nil {
		panic("ir: " + id.mangle(overloads) + " is declared with the wrong type")
	}
	return f
}

func (id Intrinsic) attrs(m *Module) *Attrs {
	pointer := func(kinds ...AttrKind) *AttrSet { return m.WithKinds(m.AttrSet(CapturesNone.Attr()), kinds...) }
	kinds, effects := []AttrKind{NoCallback, NoFree, NoUnwind, WillReturn, NoSync}, NoEffects
	maySync := kinds[:4]
	var a Attrs
	switch intrinsics[id].class & behaviourMask {
	case computes:
		kinds = append(kinds, Speculatable)
	case asksOptimiser:
		kinds = append(kinds, Convergent)
	case hints:
		effects = InaccessibleMem.Only(ReadWrite)
	case traps:
		kinds, effects = []AttrKind{Cold, NoReturn, NoUnwind}, InaccessibleMem.Only(Write)
	case marksLifetime:
		effects, a.Params = ArgMem.Only(ReadWrite), []*AttrSet{pointer()}
	case usesStack:
		effects = AnyEffects
	case copies:
		kinds, effects, a.Params = maySync, ArgMem.Only(ReadWrite), []*AttrSet{pointer(NoAlias, WriteOnly), pointer(NoAlias, ReadOnly)}
	case moves:
		kinds, effects, a.Params = maySync, ArgMem.Only(ReadWrite), []*AttrSet{pointer(WriteOnly), pointer(ReadOnly)}
	case fills:
		kinds, effects, a.Params = maySync, ArgMem.Only(Write), []*AttrSet{pointer(WriteOnly)}
	case loadsMasked:
		effects, a.Params = ArgMem.Only(Read), []*AttrSet{pointer()}
	case storesMasked:
		effects, a.Params = ArgMem.Only(Write), []*AttrSet{nil, pointer()}
	case gathers:
		effects = ReadsAll
	case scatters:
		effects = WritesAll
	}
	if a.Fn = m.WithKinds(nil, kinds...); effects != AnyEffects {
		a.Fn = m.WithAttrs(a.Fn, effects.Attr())
	}
	_, params, _ := strings.Cut(intrinsics[id].signature, ":")
	i := -1
	for _, letter := range params {
		if letter != '!' {
			i++
		} else {
			a = a.WithParam(i, m.WithKinds(nil, ImmArg))
		}
	}
	return &a
}
