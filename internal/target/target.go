// Package target describes the machines that code is optimised for: what
// instructions cost, which addresses and immediates they can encode, and how they like their loops unrolled.
package target

import (
	"github.com/gyre/gyre/internal/ir"
)

// A Cost is measured in simple instructions.
type Cost = int

// A Metric says what a [Cost] measures.
type Metric uint8

// The metrics.
const (
	Size Metric = iota // instructions in the code
	Time               // reciprocal throughput
)

// An Address is global + offset + vscale × scalable offset + base register + scale × index register.
type Address struct {
	Global         *ir.Value // or nil
	Offset         int64
	ScalableOffset int64
	HasBase        bool
	Scale          int64 // 0 if there is no index
}

// A Target is one processor with one set of features. It is immutable.
type Target struct{}

// Cost returns what an instruction costs. One that the back end folds away is free.
func (t *Target) Cost(v *ir.Value, metric Metric) Cost { return 1 }

// OpCost returns what an operation would cost. For a cast, from is its operand's type; otherwise it is nil.
func (t *Target) OpCost(op ir.Op, typ, from *ir.Type, metric Metric) Cost { return 1 }

// IntrinsicCost returns what an intrinsic on a type would cost.
func (t *Target) IntrinsicCost(id ir.Intrinsic, typ *ir.Type, metric Metric) Cost { return 1 }

// IsRealCall reports whether a call instruction stays a call in machine code.
func (t *Target) IsRealCall(v *ir.Value) bool { return v.Intrinsic() == ir.NoIntrinsic }

// IsLegalAddress reports whether an access of a type can encode the address.
func (t *Target) IsLegalAddress(a Address, access *ir.Type, addrSpace int) bool { return false }

// IsDivergent reports whether threads run in lockstep, so that a branch can make them run both sides.
func (t *Target) IsDivergent() bool { return false }

// A Cache gives each function its target. It is safe for concurrent use.
type Cache struct{}

// NewCache returns the targets of a triple.
func NewCache(triple string) *Cache { return &Cache{} }

// For returns the target that a function's attributes choose.
func (c *Cache) For(f *ir.Func) *Target { return &Target{} }

// LayoutFor returns the usual data layout of a triple, or "".
func LayoutFor(triple string) string { return "" }

// Annotate applies -mcpu and -mattr as opt does: a function's own processor wins, and the features are appended to its own.
func Annotate(m *ir.Module, cpu string, features []string) {}
