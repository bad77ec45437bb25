package ir

import (
	"slices"
	"strings"
	"sync"
)

// An intrinsicClass is one behaviour, which decides the attributes, plus traits.
type intrinsicClass uint16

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
)

const (
	lanewise = (behaviourMask + 1) << iota
	commutes
	minMax
	floatMinMax
	countsBits
	saturates
	checksOverflow
	rounds
	elementary
	reduces
)

func (id Intrinsic) has(trait intrinsicClass) bool { return intrinsics[id].class&trait != 0 }

func (id Intrinsic) behaviour() intrinsicClass { return intrinsics[id].class & behaviourMask }

// String returns the intrinsic's name, without a suffix for its types.
func (id Intrinsic) String() string { return "llvm." + intrinsics[id].name }

// IsPure reports whether id computes its result from its arguments alone, and can run anywhere.
func (id Intrinsic) IsPure() bool { return id.behaviour() == computes }

// IsLanewise reports whether id on vectors is id on each lane. Constant parameters stay scalar.
func (id Intrinsic) IsLanewise() bool { return id.has(lanewise) }

// IsCommutative reports whether id's first two arguments may trade places.
func (id Intrinsic) IsCommutative() bool { return id.has(commutes) }

// IsLifetime reports whether id marks the start or end of an alloca's life.
func (id Intrinsic) IsLifetime() bool { return id == LifetimeStart || id == LifetimeEnd }

// IsMarker reports whether id only informs the optimiser, and becomes no code.
func (id Intrinsic) IsMarker() bool {
	return id.IsLifetime() || id == Assume || id == NoAliasScopeDecl || id == SideEffect || id == DoNothing
}

// IsMemOp reports whether id is a memcpy, memmove or memset: (destination, source or byte, length, volatile).
func (id Intrinsic) IsMemOp() bool { return id.IsMemTransfer() || id.behaviour() == fills }

// IsMemTransfer reports whether id is a memcpy or memmove.
func (id Intrinsic) IsMemTransfer() bool { return id.behaviour() == copies || id.behaviour() == moves }

// IsMinMax reports whether id is an integer minimum or maximum.
func (id Intrinsic) IsMinMax() bool { return id.has(minMax) }

// MinMaxPred returns the predicate under which a minimum or maximum gives its first argument.
func (id Intrinsic) MinMaxPred() Pred { return arithmetic[id].pred }

// MinMaxFor returns the minimum or maximum that "x p y ? x : y" is. p is no equality.
func MinMaxFor(p Pred) Intrinsic {
	return intrinsicWhere(func(id Intrinsic) bool { return id.IsMinMax() && id.MinMaxPred() == p.Strict() })
}

// Overflow returns the arithmetic of a with.overflow intrinsic, and the flag whose breach it reports.
func (id Intrinsic) Overflow() (op Op, checks Flags, ok bool) {
	if !id.has(checksOverflow) {
		return 0, 0, false
	}
	return arithmetic[id].op, arithmetic[id].flag, true
}

// Wrapping returns the plain arithmetic that a saturating or with.overflow intrinsic is as long as that does not break the flag.
func (id Intrinsic) Wrapping() (Op, Flags) { return arithmetic[id].op, arithmetic[id].flag }

// Reduces returns the operation that a vector.reduce intrinsic applies across the lanes: an opcode, and if that is a call, its intrinsic.
func (id Intrinsic) Reduces() (Op, Intrinsic) { return arithmetic[id].op, arithmetic[id].intrinsic }

// ReductionOf is the inverse of [Intrinsic.Reduces].
func ReductionOf(op Op, step Intrinsic) Intrinsic {
	return intrinsicWhere(func(id Intrinsic) bool {
		return id.IsReduction() && arithmetic[id].op == op && arithmetic[id].intrinsic == step
	})
}

func intrinsicWhere(holds func(Intrinsic) bool) Intrinsic {
	for id := range NumIntrinsics {
		if holds(id) {
			return id
		}
	}
	return NoIntrinsic
}

// IsKnown reports whether id is an intrinsic of the table.
func (id Intrinsic) IsKnown() bool { return id != NoIntrinsic && id != OtherIntrinsic }

// IsFloatMinMax reports whether id is a floating-point minimum or maximum.
func (id Intrinsic) IsFloatMinMax() bool { return id.has(floatMinMax) }

// CountsBits reports whether id is ctpop, ctlz or cttz.
func (id Intrinsic) CountsBits() bool { return id.has(countsBits) }

// IsSaturating reports whether id is an integer addition or subtraction that saturates.
func (id Intrinsic) IsSaturating() bool { return id.has(saturates) }

// IsRounding reports whether id rounds a float to a whole number.
func (id Intrinsic) IsRounding() bool { return id.has(rounds) }

// IsElementary reports whether id is a trigonometric function, an exponential, a logarithm or a power.
func (id Intrinsic) IsElementary() bool { return id.has(elementary) }

// IsReduction reports whether id combines the lanes of a vector.
func (id Intrinsic) IsReduction() bool { return id.has(reduces) }

// TakesFloats reports whether id is overloaded on a floating-point type.
func (id Intrinsic) TakesFloats() bool { return strings.Contains(intrinsics[id].signature, "F") }

var intrinsicsByName = sync.OnceValue(func() map[string]Intrinsic {
	ids := make(map[string]Intrinsic, NumIntrinsics)
	for id := range NumIntrinsics {
		if id.IsKnown() {
			ids[intrinsics[id].name] = id
		}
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
	if !id.IsKnown() {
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

// Accepts reports whether id takes these arguments, and they decide its result.
func (id Intrinsic) Accepts(m *Module, args []*Value) bool {
	params := TypesOf(args)
	signature, _ := id.instantiate(m, nil, params)
	return signature != nil && slices.Equal(signature.Fields, params)
}

// TypesOf returns the type of each value.
func TypesOf(values []*Value) []*Type {
	types := make([]*Type, len(values))
	for i, v := range values {
		types[i] = v.Type
	}
	return types
}

func (m *Module) intrinsicFor(id Intrinsic, result *Type, args []*Value) *Func {
	params := TypesOf(args)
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
	switch id.behaviour() {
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
