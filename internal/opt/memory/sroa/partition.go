package sroa

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/reinterpret"
)

const (
	// Cutting may make this many pieces for each access, plus the allowance.
	piecesPerSlice, pieceAllowance = 16, 2048
	// Copies out of an object may become this many pieces, beyond those that fill it and piecesPerSlice for each load.
	// Otherwise each level of a nested array literal would multiply the stores of the level below.
	copyAllowance = 512
	// maxWidened bounds, in bytes, an integer that is made up to hold overlapping accesses.
	maxWidened = 16
	// maxLanes bounds a vector that is made up likewise.
	maxLanes = 64
)

// A point is an offset at which a slice begins or ends.
type point struct {
	at            int64
	begins, write bool // some slice begins here; some write begins or ends here
	begun         int  // the points up to this one at which a slice begins

	// Changes in the number of slices that span the point, or the bytes after it.
	rigid, loaded, covered int
}

// A partition is a run of an object's bytes that becomes a variable of its own.
type partition struct {
	begin, end int64
	register   *ir.Type  // nil if it stays in memory
	alloca     *ir.Value // nil if it needs none

	read, written, pinned bool
	typed                 bool     // a load or store touches it
	only                  *ir.Type // the type of the first load or store
	mixed                 bool     // some load or store is not of just this partition, as only
	copied, filled        bool     // by a memcpy or any memset; with a byte other than zero
	rawIn, rawOut         bool     // a memcpy writes it, or reads it, as bytes that need not be one value
	exotic                bool     // some access is not of plain bytes
	stored, loaded        *ir.Type // the best types in which all of it is accessed
	lane                  *ir.Type // the element of a vector that touches it
	grain                 int64    // divides the offsets of all the pieces
	finestIn, finestOut   int64    // the fewest bytes that a write, or a read, treats as one value; 0 if none does
}

func (p *partition) size() int64 { return p.end - p.begin }

// isUnneeded reports whether nothing that is written to the partition is ever read.
func (p *partition) isUnneeded() bool { return !p.pinned && (!p.read || !p.written) }

// overlap returns the bytes of a slice that lie in the partition.
func (p *partition) overlap(s *slice) (begin, end int64) {
	return max(p.begin, s.begin), min(p.end, s.end)
}

// partition cuts the object in hand, and reports whether rewriting it would gain anything.
func (s *splitter) partition() bool {
	s.findPoints()
	s.cut()
	if !s.hasFewPieces() {
		s.f.OutOfBudget("pieces of one stack object")
		return false
	}
	for i := range s.slices {
		parts := s.partsOf(&s.slices[i])
		for j := range parts {
			parts[j].note(&s.slices[i])
		}
	}
	for i := range s.parts {
		// Once the objects at the other ends of the copies have been split, these may be loads and stores.
		if !s.guessing && s.parts[i].typed && s.parts[i].passesBytesOn() {
			s.deferred = append(s.deferred, s.alloca)
			return false
		}
	}
	for i := range s.parts {
		s.parts[i].register = s.chooseType(&s.parts[i])
	}
	if len(s.parts) != 1 {
		return true
	}
	only := &s.parts[0]
	if only.register != nil || only.isUnneeded() || only.size() != s.size {
		return true
	}
	s.deferIfUntyped(only, s.alloca)
	return false
}

func (s *splitter) hasFewPieces() bool {
	pieces, copies := piecesPerSlice*len(s.slices)+pieceAllowance, copyAllowance
	for i := range s.slices {
		access := &s.slices[i]
		n := len(s.partsOf(access))
		if pieces -= n; pieces < 0 {
			return false
		}
		switch {
		case access.writes:
			copies += n
		case access.isTyped():
			copies += piecesPerSlice
		default:
			copies -= n - 1
		}
	}
	return copies >= 0
}

func (s *splitter) deferIfUntyped(p *partition, alloca *ir.Value) {
	if !p.typed && !p.pinned && !s.guessing {
		s.deferred = append(s.deferred, alloca)
	}
}

func (s *splitter) findPoints() {
	points := s.points[:0]
	for _, access := range s.slices {
		points = append(points, point{at: access.begin, begins: true, write: access.writes}, point{at: access.end, write: access.writes})
	}
	slices.SortFunc(points, func(a, b point) int { return cmp.Compare(a.at, b.at) })
	s.points = points[:0]
	begun := 0
	for _, p := range points {
		if n := len(s.points); n == 0 || s.points[n-1].at != p.at {
			s.points = append(s.points, point{at: p.at})
		}
		last := &s.points[len(s.points)-1]
		if p.begins && !last.begins {
			begun++
		}
		last.begins, last.write, last.begun = last.begins || p.begins, last.write || p.write, begun
	}
}

func (s *splitter) pointAt(offset int64) int {
	i, _ := slices.BinarySearchFunc(s.points, offset, func(p point, at int64) int { return cmp.Compare(p.at, at) })
	return i
}

// cut makes a partition of the accessed bytes between each pair of cuts. Every point is a cut, except:
//   - inside an access that cannot be split, such as a vector's;
//   - inside a load, unless a write ends or begins there: the narrower reads can extract what they want;
//   - inside a load in which nothing else begins. That is a union, whose widest member should stay in one register.
func (s *splitter) cut() {
	for _, access := range s.slices {
		first, last := s.pointAt(access.begin), s.pointAt(access.end)
		s.points[first].covered++
		s.points[last].covered--
		isLoad := access.user.Op == ir.OpLoad
		switch t := access.user.AccessType(); {
		case access.pinned, access.isTyped() && (t.IsVector() || !reinterpret.IsPlain(t)),
			isLoad && s.points[first].begun == s.points[last-1].begun:
			s.points[first+1].rigid++
			s.points[last].rigid--
		case isLoad:
			s.points[first+1].loaded++
			s.points[last].loaded--
		}
	}
	s.parts = s.parts[:0]
	var rigid, loaded, covered int
	for _, p := range s.points {
		if covered > 0 {
			s.parts[len(s.parts)-1].end = p.at
		}
		rigid, loaded, covered = rigid+p.rigid, loaded+p.loaded, covered+p.covered
		if covered > 0 && rigid == 0 && (loaded == 0 || p.write) {
			s.parts = append(s.parts, partition{begin: p.at})
		}
	}
}

// partsOf returns the partitions that a slice overlaps.
func (s *splitter) partsOf(access *slice) []partition {
	first, _ := slices.BinarySearchFunc(s.parts, access.begin+1, func(p partition, at int64) int { return cmp.Compare(p.end, at) })
	last := first + 1
	for last < len(s.parts) && s.parts[last].begin < access.end {
		last++
	}
	return s.parts[first:last]
}

func (p *partition) note(access *slice) {
	begin, end := p.overlap(access)
	p.read, p.written, p.pinned = p.read || !access.writes, p.written || access.writes, p.pinned || access.pinned
	p.grain = apint.GCD(apint.GCD(p.grain, begin-p.begin), end-p.begin)
	if !access.isTyped() {
		p.copied = true
		if access.user.Intrinsic().IsMemTransfer() {
			p.rawIn = p.rawIn || access.writes && !legal.CanCopyAsScalar(access.user, begin-access.begin, end-begin)
			p.rawOut = p.rawOut || !access.writes && !legal.CanCopyAsScalar(access.user, begin-access.begin, end-begin)
		}
		if p.rawIn {
			p.finestIn = 1
		}
		if p.rawOut {
			p.finestOut = 1
		}
		p.filled = p.filled || !access.pinned && !access.user.Intrinsic().IsMemTransfer() && !access.user.Arg(1).IsZero()
		return
	}
	t, exact := access.user.AccessType(), access.begin == p.begin && access.end == p.end
	if !p.typed {
		p.typed, p.only = true, t
	}
	p.mixed = p.mixed || !exact || t != p.only
	p.exotic = p.exotic || !reinterpret.IsPlain(t)
	if t.IsVector() && p.lane == nil {
		p.lane = t.Elem
	}
	best, finest := &p.loaded, &p.finestOut
	if access.writes {
		best, finest = &p.stored, &p.finestIn
	}
	*finest = apint.GCD(*finest, t.Scalar().StoreSize())
	if exact && (*best == nil || merit(t) > merit(*best)) {
		*best = t
	}
}

// merit ranks the types that a variable could have by what converting them to another would hide.
func merit(t *ir.Type) int {
	switch {
	case t.IsVector():
		return 3
	case t.IsPtr():
		return 2
	case t.IsInt():
		return 1
	}
	return 0
}

// passesBytesOn reports whether bytes that a memcpy puts in the partition leave it again, other than all together as one value.
// Poison in some of them must then not spread to the others, as it would in a scalar.
func (p *partition) passesBytesOn() bool {
	return p.rawIn && (p.rawOut || p.grain != p.size()) && !p.pinned && !p.isUnneeded()
}

// chooseType returns the type of the register that a partition can live in, or nil.
func (s *splitter) chooseType(p *partition) *ir.Type {
	t := s.naturalType(p)
	switch {
	case t == nil || !p.passesBytesOn():
		return t
	case !reinterpret.IsPlain(t) || p.size() > maxLanes || !legal.CanAddVectors(s.f.Func):
		return nil
	}
	return t.Module.Int(8).Vector(int(p.size()))
}

// naturalType returns the type that a partition's accesses suggest for it, or nil.
func (s *splitter) naturalType(p *partition) *ir.Type {
	m, whole := s.f.Module(), p.grain == p.size()
	switch {
	case p.pinned || p.isUnneeded():
		return nil
	case !p.typed:
		return s.guessType(p)
	case !p.mixed && !p.copied: // every access is of all of it, as one type
		return p.only
	case p.exotic:
		// Its bits cannot be taken apart, so every access must move all of it, and a memset only write null.
		if !p.mixed && whole && !p.filled && p.only.IsPtr() {
			return p.only
		}
		return nil
	case p.lane != nil:
		return p.vectorType()
	}
	t := cmp.Or(p.stored, p.loaded)
	switch {
	case t == nil && p.size() > maxWidened:
		return nil
	case t == nil || t.IsInt() || t.IsFloat() && !whole:
		return reinterpret.IntOfSize(m, p.size())
	}
	return t
}

// vectorType returns a vector of which each piece is whole lanes, so that poison stays in its own.
func (p *partition) vectorType() *ir.Type {
	// A lane must not join bytes that can be both written apart and read apart.
	grain := p.grain
	if p.finestIn != 0 && p.finestOut != 0 {
		grain = apint.GCD(grain, max(p.finestIn, p.finestOut))
	}
	for _, t := range []*ir.Type{p.stored, p.loaded} {
		if t != nil && t.IsVector() && grain%t.Elem.StoreSize() == 0 {
			return t
		}
	}
	lane := p.lane
	if grain%lane.StoreSize() != 0 {
		lane = reinterpret.IntOfSize(lane.Module, grain&-grain)
	}
	if lanes := p.size() / lane.StoreSize(); lanes <= maxLanes {
		return lane.Vector(int(lanes))
	}
	return nil
}

// guessType returns a type for bytes that are only copied: the declared one, or else a machine integer.
func (s *splitter) guessType(p *partition) *ir.Type {
	if !s.guessing {
		return nil
	}
	t, offset := s.alloca.ElemType(), p.begin
	for t.IsAggregate() && offset < t.Size() {
		i := int(offset / max(t.Member(0).Size(), 1))
		if t.Kind == ir.StructKind {
			i = t.FieldAt(offset)
		}
		t, offset = t.Member(i), offset-t.Offset(i)
	}
	switch {
	case offset == 0 && t.BitSize() == 8*p.size() && (reinterpret.IsPlain(t) || t.IsPtr() && !p.filled):
		return t
	case p.size() <= maxWidened && s.f.Module().Layout.IsLegalInt(int(8*p.size())):
		return reinterpret.IntOfSize(s.f.Module(), p.size())
	}
	return nil
}
