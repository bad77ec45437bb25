package ir

import (
	"slices"
	"strings"
)

// An Access is a set of the things that can be done to memory.
type Access uint8

// The accesses.
const (
	NoAccess Access = iota
	Read
	Write
	ReadWrite
)

var accessNames = []string{"none", "read", "write", "readwrite"}

// String returns the access's keyword.
func (a Access) String() string { return accessNames[a] }

// A Region is a part of memory that the memory attribute tells apart.
type Region uint8

// The regions.
const (
	ArgMem Region = iota
	InaccessibleMem
	ErrnoMem
	OtherMem
	TargetMem0
	TargetMem1

	numRegions
)

var regionNames = []string{"argmem", "inaccessiblemem", "errnomem", "", "target_mem0", "target_mem1"}

// Effects give an [Access] for each [Region]. Their union is |, and their intersection is &.
type Effects uint16

// The effects that treat all regions alike.
const (
	NoEffects  Effects = 0
	AnyEffects Effects = 1<<(2*numRegions) - 1
	ReadsAll           = AnyEffects / 3
	WritesAll          = ReadsAll << 1
)

// Only returns the effects that are an access to r and nothing else.
func (r Region) Only(a Access) Effects { return Effects(a) << (2 * r) }

// On returns the access to a region.
func (e Effects) On(r Region) Access { return Access(e >> (2 * r) & 3) }

// With returns e with another access to a region.
func (e Effects) With(r Region, a Access) Effects { return e&^r.Only(ReadWrite) | r.Only(a) }

// Anywhere returns the union of the accesses to all regions.
func (e Effects) Anywhere() Access { return Access(min(e&ReadsAll, 1) | min(e&WritesAll, 2)) }

// Attr returns the memory attribute that allows e.
func (e Effects) Attr() Attr {
	var parts []string
	usual := e.On(OtherMem)
	if usual != NoAccess || e == NoEffects {
		parts = append(parts, usual.String())
	}
	for r := range numRegions {
		if e.On(r) != usual {
			parts = append(parts, regionNames[r]+": "+e.On(r).String())
		}
	}
	return Attr{Kind: Memory, Text: strings.Join(parts, ", ")}
}

// ParseEffects reads the text of a memory attribute. If it cannot, it allows everything.
func ParseEffects(text string) (Effects, bool) {
	var e Effects
	for part := range strings.SplitSeq(text, ",") {
		place, what, placed := strings.Cut(part, ":")
		if !placed {
			place, what = "", part
		}
		region, access := slices.Index(regionNames, strings.TrimSpace(place)), slices.Index(accessNames, strings.TrimSpace(what))
		switch {
		case region < 0 || access < 0:
			return AnyEffects, false
		case placed:
			e = e.With(Region(region), Access(access))
		default:
			e = ReadsAll * Effects(access)
		}
	}
	return e, true
}

// Captures say what a callee may retain of a pointer: the low half by any means, and the high half by returning it.
type Captures uint8

// The parts of a pointer that can be captured. Address and provenance each include the part before.
const (
	CapturesNone           Captures = 0
	CapturesNullness       Captures = 1
	CapturesAddress        Captures = 3
	CapturesReadProvenance Captures = 4
	CapturesProvenance     Captures = 12
	CapturesAll            Captures = 255
)

var captureParts = [...]struct {
	name string
	part Captures
}{
	{"address", CapturesAddress}, {"address_is_null", CapturesNullness},
	{"provenance", CapturesProvenance}, {"read_provenance", CapturesReadProvenance}, {"none", CapturesNone},
}

// MakeCaptures combines what is captured by other means than returning with what is returned.
func MakeCaptures(other, returned Captures) Captures { return other&15 | (other|returned)<<4 }

// Other returns what is captured by other means than returning.
func (c Captures) Other() Captures { return c & 15 }

// Returned returns what the result may carry.
func (c Captures) Returned() Captures { return c >> 4 }

// Attr returns the captures attribute that allows c.
func (c Captures) Attr() Attr {
	describe := func(left Captures) string {
		var names []string
		for _, p := range captureParts {
			if left&p.part == p.part && (p.part != CapturesNone || names == nil) {
				names, left = append(names, p.name), left&^p.part
			}
		}
		return strings.Join(names, ", ")
	}
	text := describe(c.Other())
	if c.Returned() != c.Other() {
		text = strings.TrimPrefix(text+", ret: "+describe(c.Returned()), "none, ")
	}
	return Attr{Kind: CapturesAttr, Text: text}
}

// ParseCaptures reads the text of a captures attribute. If it cannot, it allows everything.
func ParseCaptures(text string) (Captures, bool) {
	var other, returned Captures
	into := &other
words:
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r <= ' ' || r == ',' || r == ':' }) {
		if word == "ret" {
			into = &returned
			continue
		}
		for _, p := range captureParts {
			if p.name == word {
				*into |= p.part
				continue words
			}
		}
		return CapturesAll, false
	}
	return MakeCaptures(other, returned), true
}
