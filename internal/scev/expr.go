package scev

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// fewOps is the capacity of a list of operands that is meant to stay on the stack.
const fewOps = 8

// An Expr is an expression of integer or pointer type. Its fields are read-only.
// Equal expressions of one [Analysis] are the same object.
type Expr struct {
	Kind Kind
	Pred ir.Pred // of a Cmp
	row  uint8   // of a Power
	size uint16
	id   int32 // depends on the order of queries, so it serves only for hashing

	Type  *ir.Type
	Ops   []*Expr
	Loop  *flow.Loop // of an AddRec
	Value *ir.Value  // of an Unknown
	Int   apint.Int  // of a Const

	kinds  uint32 // a bit for each kind that occurs in the expression
	epoch  uint32 // in which anchor was found
	leaves uint64 // a Bloom filter of the unknowns and loops in it
	hash   uint64
	chain  *Expr     // the next in its bucket of the table
	anchor *ir.Block // see [Analysis.Anchor]
	core   *Expr     // see [Analysis.SplitConst]
	holder *ir.Value // see [Analysis.Holder]
	facts  *exprFacts
}

// Size returns the number of nodes in e written as a tree, up to 65,535.
func (e *Expr) Size() int { return int(e.size) }

// Width returns the bits of e's arithmetic: for a pointer, those of its index type.
func (e *Expr) Width() int {
	if e.Type.IsPtr() {
		return e.Type.IndexBits()
	}
	return e.Type.Bits
}

// IntType returns e's type, or for a pointer its index type.
func (e *Expr) IntType() *ir.Type {
	if e.Type.IsPtr() {
		return e.Type.IndexType()
	}
	return e.Type
}

// IsConst reports whether e is an integer constant. Like the other tests, it is false for nil.
func (e *Expr) IsConst() bool { return e != nil && e.Kind == Const }

// IsZero reports whether e is 0.
func (e *Expr) IsZero() bool { return e.IsConst() && e.Int.IsZero() }

// IsOne reports whether e is 1.
func (e *Expr) IsOne() bool { return e.IsConst() && e.Int.IsOne() }

// IsAllOnes reports whether e is -1.
func (e *Expr) IsAllOnes() bool { return e.IsConst() && e.Int.IsAllOnes() }

// Int64 returns the signed value of a constant that fits.
func (e *Expr) Int64() (int64, bool) {
	if !e.IsConst() || !e.Int.IsInt64() {
		return 0, false
	}
	return e.Int.Int64(), true
}

// IsRec reports whether e is a recurrence of l.
func (e *Expr) IsRec(l *flow.Loop) bool { return e != nil && e.Kind == AddRec && e.Loop == l }

// IsAffine reports whether e is {start,+,step}<l>.
func (e *Expr) IsAffine(l *flow.Loop) bool { return e.IsRec(l) && len(e.Ops) == 2 }

// Start returns a recurrence's first value.
func (e *Expr) Start() *Expr { return e.Ops[0] }

// Step returns what an affine recurrence adds on each iteration.
func (e *Expr) Step() *Expr { return e.Ops[1] }

// PeriodBits returns the k for which an affine recurrence with a constant step first repeats a value after 2^k iterations.
func (e *Expr) PeriodBits() int { return e.Width() - e.Step().Int.TrailingZeros() }

// Has reports, in constant time, whether a node of a kind occurs in e.
func (e *Expr) Has(kind Kind) bool { return e.kinds>>kind&1 != 0 }

// NeedsLoop reports whether computing e takes a loop, of logarithmic length.
func (e *Expr) NeedsLoop() bool { return e.Has(Power) || e.Has(Crossing) }

// Base returns the unknown that a pointer expression is an offset from.
func (e *Expr) Base() *Expr {
	for e.Kind != Unknown {
		e = e.Ops[slices.IndexFunc(e.Ops, isPointer)]
	}
	return e
}

func isPointer(e *Expr) bool { return e.Type.IsPtr() }

// smallTree is the size up to which walking an expression as a tree beats remembering its shared nodes.
const smallTree = 48

// Any reports whether a test holds for e or anything in it. The test may see a shared node more than once.
func (e *Expr) Any(test func(*Expr) bool) bool {
	var seen map[*Expr]bool
	if e.size > smallTree {
		seen = map[*Expr]bool{}
	}
	return e.search(test, seen)
}

func (e *Expr) search(test func(*Expr) bool, seen map[*Expr]bool) bool {
	if seen != nil {
		if seen[e] {
			return false
		}
		seen[e] = true
	}
	if test(e) {
		return true
	}
	return slices.ContainsFunc(e.Ops, func(op *Expr) bool { return op.search(test, seen) })
}

// Parts yields e and everything in it, a shared node perhaps more than once.
func (e *Expr) Parts() iter.Seq[*Expr] {
	return func(yield func(*Expr) bool) { e.Any(func(part *Expr) bool { return !yield(part) }) }
}

// Contains reports whether part occurs in e.
func (e *Expr) Contains(part *Expr) bool {
	return e.leaves&part.leaves == part.leaves && e.Any(func(x *Expr) bool { return x == part })
}

// Compare is the canonical order of expressions. It depends on their content alone.
func Compare(a, b *Expr) int {
	switch {
	case a == b:
		return 0
	case a.Kind != b.Kind:
		return cmp.Compare(a.Kind, b.Kind)
	case a.Kind == Unknown:
		return compareValues(a.Value, b.Value)
	case a.Width() != b.Width():
		return a.Width() - b.Width()
	case a.Kind == Const:
		return a.Int.UCmp(b.Int)
	case a.Loop != b.Loop:
		return a.Loop.ID - b.Loop.ID
	}
	return cmp.Or(len(a.Ops)-len(b.Ops), int(a.Pred)-int(b.Pred), int(a.row)-int(b.row), slices.CompareFunc(a.Ops, b.Ops, Compare))
}

func compareValues(a, b *ir.Value) int {
	switch {
	case a.IsConst() && b.IsConst():
		return ir.CompareConsts(a, b)
	case a.IsConst():
		return 1
	case b.IsConst():
		return -1
	}
	return a.ID() - b.ID()
}

// An exprTable gives each expression one object (hash-consing), so that equal expressions are equal pointers.
type exprTable struct {
	buckets []*Expr
	count   int
	exprs   ir.Arena[Expr]
	lists   ir.Arena[*Expr]
	consts  [64]*Expr // some that were asked for lately
}

// recentConst returns the place in which a constant may be found without a search.
func (t *exprTable) recentConst(x apint.Int) **Expr {
	return &t.consts[mix(uint64(x.Width())<<32, x.Uint64())%uint64(len(t.consts))]
}

func mix(h, x uint64) uint64 {
	const goldenRatio = 0x9e3779b97f4a7c15 // times 2^64, as in Fibonacci hashing
	h = (h ^ x) * goldenRatio
	return h ^ h>>32
}

// intern returns the expression that is like key and has the given operands, which it copies.
func (t *exprTable) intern(key *Expr, ops []*Expr) *Expr {
	h := mix(uint64(key.Kind)<<32, uint64(key.Type.ID()))
	switch key.Kind {
	case Const:
		h = mix(h, key.Int.Uint64())
	case Unknown:
		h = mix(h, uint64(key.Value.ID()))
	case AddRec:
		h = mix(h, uint64(key.Loop.ID))
	}
	for _, op := range ops {
		h = mix(h, uint64(op.id))
	}
	if t.count >= len(t.buckets) {
		t.grow()
	}
	bucket := &t.buckets[h&uint64(len(t.buckets)-1)]
	for e := *bucket; e != nil; e = e.chain {
		if e.hash == h && e.Kind == key.Kind && e.Type == key.Type && e.Int == key.Int && e.Value == key.Value &&
			e.Loop == key.Loop && e.Pred == key.Pred && e.row == key.row && slices.Equal(e.Ops, ops) {
			return e
		}
	}
	e := t.exprs.New()
	*e = *key
	e.Ops = t.lists.Take(len(ops))
	copy(e.Ops, ops)
	e.id, e.hash, e.chain = int32(t.count), h, *bucket
	e.summarise()
	*bucket = e
	t.count++
	return e
}

// The bits of [Expr.leaves]: one for all that is constant in the function, then those of values, then those of loops.
const valueBits, loopBits = 47, 16

// summarise fills in e's size, kinds and leaves from those of its operands.
func (e *Expr) summarise() {
	size := 1
	e.kinds = 1 << e.Kind
	switch {
	case e.Kind == AddRec:
		e.leaves = 2 << (valueBits + e.Loop.ID%loopBits)
	case e.Kind == Unknown && e.Value.IsLocal():
		e.leaves = 2 << (e.Value.ID() % valueBits)
	case e.Kind == Unknown || e.Kind == VScale:
		e.leaves = 1
	}
	for _, op := range e.Ops {
		size, e.kinds, e.leaves = size+op.Size(), e.kinds|op.kinds, e.leaves|op.leaves
	}
	e.size = uint16(min(size, math.MaxUint16))
}

func (t *exprTable) grow() {
	const leastBuckets, growth = 64, 4
	// The buckets' memory may be used again, so all the chains are first joined into one.
	var all *Expr
	for _, e := range t.buckets {
		for e != nil {
			e, e.chain, all = e.chain, all, e
		}
	}
	t.buckets = ir.Zeroed(t.buckets, max(leastBuckets, growth*len(t.buckets)))
	for e := all; e != nil; {
		bucket := &t.buckets[e.hash&uint64(len(t.buckets)-1)]
		e, e.chain, *bucket = e.chain, *bucket, e
	}
}
