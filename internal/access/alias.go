package access

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// Bytes are the memory from an address on. The size has the address's index type.
type Bytes struct{ Address, Size *scev.Expr }

// BytesOf returns what a load or a store accesses, or what a memset, memcpy or memmove writes.
// It reports false for anything else, and for a scalable type.
func BytesOf(s *scev.Analysis, v *ir.Value) (Bytes, bool) {
	switch {
	case v.Intrinsic().IsMemOp():
		address := s.Of(v.Arg(0))
		return Bytes{address, s.Extended(v.Arg(2), address.IntType(), false)}, true
	case v.Address() == nil || !v.AccessType().HasFixedSize():
		return Bytes{}, false
	}
	address := s.Of(v.Address())
	return Bytes{address, s.Int(address.Type, v.AccessType().StoreSize())}, true
}

// Apart is alias analysis by scalar evolution: it reports whether the distance between two addresses keeps their
// bytes from overlapping, wherever an instruction runs. It sees what package alias cannot, such as that p[i] and
// p[i+n] differ once n > 0 has been tested, and that a[i] for i < n never meets a[n].
//
// Recurrences are compared on the same iteration. To ask about all iterations, give one side as the invariant span that it sweeps.
func Apart(s *scev.Analysis, a, b Bytes, at *ir.Value) bool {
	if a.Address.Base() != b.Address.Base() {
		return false
	}
	// Going round the address space, a must end before b starts, and b before a comes again.
	scope, distance := s.At(at), s.Sub(b.Address, a.Address)
	return scope.Proves(ir.ULE, a.Size, distance) && scope.Proves(ir.ULE, b.Size, s.Neg(distance)) ||
		endsBefore(s, scope, a, b) || endsBefore(s, scope, b, a)
}

// endsBefore compares offsets from the common base, which is easier when only one of the two varies.
func endsBefore(s *scev.Analysis, scope *scev.Scope, a, b Bytes) bool {
	first, second := s.Offset(a.Address), s.Offset(b.Address)
	// With nothing negative, no sum of two can wrap.
	mayBeNegative := func(e *scev.Expr) bool { return !scope.Proves(ir.SGE, e, s.Int(e.Type, 0)) }
	return !slices.ContainsFunc([]*scev.Expr{first, a.Size, second, b.Size}, mayBeNegative) && scope.Proves(ir.ULE, s.Add(first, a.Size), second)
}
