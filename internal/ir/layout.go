package ir

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// A Layout is a parsed data layout string. It is immutable.
type Layout struct {
	Text        string
	BigEndian   bool
	LegalInts   []int // the widths that the target's registers have
	StackAlign  int64 // 0 if not stated
	AllocaSpace int
	CodeSpace   int
	GlobalSpace int

	nonIntegral           []int
	pointers              []pointerSpec
	ints, floats, vectors []alignSpec // sorted by width
	aggregate             alignSpec
}

// An alignSpec gives alignments in bytes for a width in bits.
type alignSpec struct {
	bits           int
	abi, preferred int64
}

type pointerSpec struct {
	alignSpec
	addrSpace, indexBits int
}

// ParseLayout reads a data layout string. What the string leaves out has LLVM's default.
func ParseLayout(text string) (*Layout, error) {
	l := &Layout{
		Text:      text,
		pointers:  []pointerSpec{{alignSpec{64, 8, 8}, 0, 64}},
		ints:      []alignSpec{{1, 1, 1}, {8, 1, 1}, {16, 2, 2}, {32, 4, 4}, {64, 4, 8}},
		floats:    []alignSpec{{16, 2, 2}, {32, 4, 4}, {64, 8, 8}, {128, 16, 16}},
		vectors:   []alignSpec{{64, 8, 8}, {128, 16, 16}},
		aggregate: alignSpec{0, 1, 8},
	}
	if text == "" {
		return l, nil
	}
	for part := range strings.SplitSeq(text, "-") {
		if !l.apply(part) {
			return nil, fmt.Errorf("malformed data layout specification %q", part)
		}
	}
	return l, nil
}

// apply takes in one specification, such as i64:64, and reports whether it is well formed.
func (l *Layout) apply(part string) bool {
	rest := strings.TrimLeft(part, "abcdefghijklmnopqrstuvwxyzAEFGPS")
	letters := part[:len(part)-len(rest)]
	if letters == "m" {
		return len(rest) == 2 && rest[0] == ':'
	}
	var n []int
	for field := range strings.SplitSeq(rest, ":") {
		if len(n) == 0 {
			field, _, _ = strings.Cut("0"+field, "(") // the first number is optional, and may carry a name
		}
		number, err := strconv.ParseUint(field, 10, 24)
		if err != nil {
			return false
		}
		n = append(n, int(number))
	}
	switch letters {
	case "e", "E":
		l.BigEndian = letters == "E"
	case "S":
		l.StackAlign = int64(n[0] / 8)
	case "A":
		l.AllocaSpace = n[0]
	case "P":
		l.CodeSpace = n[0]
	case "G":
		l.GlobalSpace = n[0]
	case "n":
		l.LegalInts = n
	case "ni":
		l.nonIntegral = append(l.nonIntegral, n[1:]...)
	case "Fi", "Fn", "s":
	case "i":
		return setAlign(&l.ints, n)
	case "f":
		return setAlign(&l.floats, n)
	case "v":
		return setAlign(&l.vectors, n)
	case "a":
		var ok bool
		l.aggregate, ok = parseAlign(n)
		return ok
	case "p", "pu", "pe", "pue", "peu":
		return l.setPointer(n, letters != "p")
	default:
		return false
	}
	return true
}

func parseAlign(n []int) (alignSpec, bool) {
	if len(n) < 2 || len(n) > 3 {
		return alignSpec{}, false
	}
	abi, preferred := n[1], n[len(n)-1]
	valid := func(align int) bool { return align%8 == 0 && align&(align-1) == 0 }
	return alignSpec{n[0], int64(max(abi/8, 1)), int64(max(preferred/8, 1))}, valid(abi) && valid(preferred) && abi <= preferred
}

func setAlign(specs *[]alignSpec, n []int) bool {
	spec, ok := parseAlign(n)
	if i, found := findAlign(*specs, spec.bits); found {
		(*specs)[i] = spec
	} else {
		*specs = slices.Insert(*specs, i, spec)
	}
	return ok && spec.bits > 0
}

func findAlign(specs []alignSpec, width int) (int, bool) {
	return slices.BinarySearchFunc(specs, width, func(s alignSpec, width int) int { return s.bits - width })
}

func (l *Layout) setPointer(n []int, nonIntegral bool) bool {
	spec, ok := parseAlign(n[1:min(len(n), 4)])
	p := pointerSpec{spec, n[0], spec.bits}
	if len(n) == 5 {
		p.indexBits = n[4]
	}
	if nonIntegral {
		l.nonIntegral = append(l.nonIntegral, p.addrSpace)
	}
	if p.addrSpace == 0 {
		l.pointers[0] = p
	} else {
		l.pointers = append(l.pointers, p)
	}
	return ok && len(n) <= 5 && 0 < p.indexBits && p.indexBits <= p.bits
}

func (l *Layout) pointer(addrSpace int) *pointerSpec {
	for i := len(l.pointers) - 1; i > 0 && addrSpace != 0; i-- {
		if l.pointers[i].addrSpace == addrSpace {
			return &l.pointers[i]
		}
	}
	return &l.pointers[0]
}

// IsLegalInt reports whether the target has registers of this width.
func (l *Layout) IsLegalInt(width int) bool { return slices.Contains(l.LegalInts, width) }

// WidestLegalInt returns the width of the target's widest integer register, or 0 if the layout names none.
func (l *Layout) WidestLegalInt() int {
	if len(l.LegalInts) == 0 {
		return 0
	}
	return slices.Max(l.LegalInts)
}

// scalarAlign returns the alignment of a type that is not an aggregate, given its size.
func (l *Layout) scalarAlign(t *Type, width int64) alignSpec {
	specs := l.floats
	switch t.Kind {
	case PtrKind:
		return l.pointer(t.AddrSpace).alignSpec
	case IntKind:
		i, _ := findAlign(l.ints, t.Bits)
		return l.ints[min(i, len(l.ints)-1)]
	case VectorKind:
		specs = l.vectors
	}
	if i, found := findAlign(specs, int(width)); found {
		return specs[i]
	}
	natural := int64(1) << bits.Len64(uint64(max((width+7)/8, 1)-1))
	return alignSpec{int(width), natural, natural}
}
