package ir

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/apint"
)

// An Attr is one attribute; see [AttrForm] for which fields it uses.
type Attr struct {
	Kind AttrKind
	Name string // the keyword of an OtherAttr, or the key of a StringAttr
	Text string // what stands in the parentheses, or the value of a StringAttr
	Int  uint64
	Type *Type
}

// An AttrSet is an interned set of attributes. The empty set is nil.
type AttrSet struct {
	list     []Attr
	present  [2]uint64
	module   *Module
	id       int32
	keywords int32 // how many of the list are no strings
	effects  Effects
	captures Captures
	bounds   *apint.Range
}

func compareAttrs(a, b Attr) int {
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), strings.Compare(a.Name, b.Name))
}

// AttrSet returns the set of the given attributes. Of two with one name, the later wins.
func (m *Module) AttrSet(attrs ...Attr) *AttrSet {
	return m.WithAttrs(nil, attrs...)
}

// usualAttrs is room enough for those of a function.
const usualAttrs = 16

// internAttrs returns the set of a list that is sorted and has no name twice. The list is not retained.
func (m *Module) internAttrs(list []Attr) *AttrSet {
	if len(list) == 0 {
		return nil
	}
	var h hash
	for _, a := range list {
		h = h.int(uint64(a.Kind) + a.Int<<8).string(a.Name).string(a.Text).typ(a.Type)
	}
	return m.attrSets.get(h, func(s *AttrSet) bool { return slices.Equal(s.list, list) }, func() *AttrSet {
		s := &AttrSet{list: slices.Clone(list), module: m, id: m.serial.Add(1), effects: AnyEffects, captures: CapturesAll}
		for _, a := range list {
			s.present[a.Kind/64] |= 1 << (a.Kind % 64)
			if a.Kind != StringAttr {
				s.keywords++
			}
			switch a.Kind {
			case Memory:
				s.effects, _ = ParseEffects(a.Text) // unreadable text promises nothing
			case CapturesAttr:
				s.captures, _ = ParseCaptures(a.Text)
			case RangeAttr:
				s.bounds = parseRange(a.Text)
			}
		}
		// An allocator sets errno when it fails, and free may, though LLVM declares them to touch only the heap's own state.
		_, inFamily := s.Lookup("alloc-family")
		if (inFamily || s.HasAny(AllocKind, AllocSize)) && s.effects.On(InaccessibleMem)&Write != 0 {
			s.effects |= ErrnoMem.Only(Write)
		}
		return s
	})
}

// WithAttrs returns s plus the given attributes, which replace those of the same name.
func (m *Module) WithAttrs(s *AttrSet, attrs ...Attr) *AttrSet {
	list := append(make([]Attr, 0, usualAttrs), s.List()...)
	for _, a := range attrs {
		if at, found := slices.BinarySearchFunc(list, a, compareAttrs); found {
			list[at] = a
		} else {
			list = slices.Insert(list, at, a)
		}
	}
	return m.internAttrs(list)
}

// WithKinds returns s plus attributes that take no argument.
func (m *Module) WithKinds(s *AttrSet, kinds ...AttrKind) *AttrSet {
	var missing []Attr
	for _, kind := range kinds {
		if !s.Has(kind) {
			missing = append(missing, Attr{Kind: kind})
		}
	}
	if missing == nil {
		return s
	}
	return m.WithAttrs(s, missing...)
}

// ID returns a number below [Module.NumIDs], good only for lookup.
func (s *AttrSet) ID() int { return int(s.id) }

// List returns the attributes in the order in which they are written. It is read-only.
func (s *AttrSet) List() []Attr {
	if s == nil {
		return nil
	}
	return s.list
}

// Has reports whether s has an attribute of a kind.
func (s *AttrSet) Has(kind AttrKind) bool { return s != nil && s.present[kind/64]>>(kind%64)&1 != 0 }

// HasAny reports whether s has an attribute of any of the kinds.
func (s *AttrSet) HasAny(kinds ...AttrKind) bool { return slices.ContainsFunc(kinds, s.Has) }

// Get returns the attribute of a kind, or nil. It is read-only.
func (s *AttrSet) Get(kind AttrKind) *Attr {
	if !s.Has(kind) {
		return nil
	}
	return &s.list[slices.IndexFunc(s.list, func(a Attr) bool { return a.Kind == kind })]
}

// Lookup returns the value of a string attribute.
func (s *AttrSet) Lookup(key string) (string, bool) {
	list := s.Strings()
	for i := range list {
		if list[i].Name == key {
			return list[i].Text, true
		}
	}
	return "", false
}

// Strings returns the string attributes, which end the list. It is read-only.
func (s *AttrSet) Strings() []Attr {
	if s == nil {
		return nil
	}
	return s.list[s.keywords:]
}

// Filter returns the attributes for which keep holds.
func (s *AttrSet) Filter(keep func(Attr) bool) *AttrSet {
	if s == nil {
		return nil
	}
	return s.module.internAttrs(slices.DeleteFunc(append(make([]Attr, 0, usualAttrs), s.list...), func(a Attr) bool { return !keep(a) }))
}

// Without returns s less the attributes of the given kinds.
func (s *AttrSet) Without(kinds ...AttrKind) *AttrSet {
	if !s.HasAny(kinds...) {
		return s
	}
	return s.Filter(func(a Attr) bool { return !slices.Contains(kinds, a.Kind) })
}

// Common returns the attributes that s and t both have, with the same arguments.
func (s *AttrSet) Common(t *AttrSet) *AttrSet {
	if s == t {
		return s
	}
	return s.Filter(func(a Attr) bool { return slices.Contains(t.List(), a) })
}

// Effects returns what a function's memory attribute allows.
func (s *AttrSet) Effects() Effects {
	if s == nil {
		return AnyEffects
	}
	return s.effects
}

// Captures returns what a parameter's captures attribute allows.
func (s *AttrSet) Captures() Captures {
	if s == nil {
		return CapturesAll
	}
	return s.captures
}

// Access returns what a parameter's readnone, readonly and writeonly attributes allow.
func (s *AttrSet) Access() Access {
	access := ReadWrite
	if s.HasAny(ReadNone, ReadOnly) {
		access &^= Write
	}
	if s.HasAny(ReadNone, WriteOnly) {
		access &^= Read
	}
	return access
}

// Range returns the values that a range attribute allows.
func (s *AttrSet) Range() (apint.Range, bool) {
	if s == nil || s.bounds == nil {
		return apint.Range{}, false
	}
	return *s.bounds, true
}

// RangeAttrOf returns the attribute for a range that is neither full nor empty.
func RangeAttrOf(r apint.Range) Attr {
	return Attr{Kind: RangeAttr, Text: fmt.Sprintf("i%d %v, %v", r.Width(), r.First(), r.End())}
}

func parseRange(text string) *apint.Range {
	words := strings.Fields(strings.ReplaceAll(text, ",", " "))
	if len(words) != 3 {
		return nil
	}
	width, err := strconv.Atoi(words[0][1:])
	first, firstOK := new(big.Int).SetString(words[1], 10)
	end, endOK := new(big.Int).SetString(words[2], 10)
	if err != nil || !firstOK || !endOK || width < 1 || width > apint.MaxWidth {
		return nil
	}
	return new(apint.HalfOpen(apint.FromBig(width, first), apint.FromBig(width, end)))
}

// Attrs are the attributes of a function or a call. Params is shared, and so read-only; it may be short.
type Attrs struct {
	Fn, Ret *AttrSet
	Params  []*AttrSet
}

// Param returns the attributes of parameter i.
func (a Attrs) Param(i int) *AttrSet {
	if i >= len(a.Params) {
		return nil
	}
	return a.Params[i]
}

// WithParam returns a with other attributes for parameter i.
func (a Attrs) WithParam(i int, s *AttrSet) Attrs {
	if a.Param(i) != s {
		params := make([]*AttrSet, max(len(a.Params), i+1))
		copy(params, a.Params)
		params[i], a.Params = s, params
	}
	return a
}

// Equal reports whether a and b say the same.
func (a Attrs) Equal(b Attrs) bool {
	for i := range max(len(a.Params), len(b.Params)) {
		if a.Param(i) != b.Param(i) {
			return false
		}
	}
	return a.Fn == b.Fn && a.Ret == b.Ret
}

// TrimParams drops the empty sets at the end of a list for parameters.
func TrimParams(params []*AttrSet) []*AttrSet {
	for len(params) > 0 && params[len(params)-1] == nil {
		params = params[:len(params)-1]
	}
	return params
}
