package rules

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// A Kind says what a [Node] is.
type Kind uint8

// The kinds of node.
const (
	Variable  Kind = iota // x
	Integer               // C
	Immediate             // K
	Literal               // 3, min, true
	Real                  // 1.0
	Poison                // in a replacement
	Function              // an infix operator, or a function of functions.go
	Operation             // an instruction
)

// A Node is part of a rule. Its fields are read-only.
type Node struct {
	Preds     PredSet  // those that a comparison matches
	Flags     ir.Flags // required, or set
	Optional  ir.Flags
	Args      []*Node
	Slot      int // where a named value is kept during a match; 0 if it has no name
	Kind      Kind
	Op        ir.Op
	Intrinsic ir.Intrinsic

	function function
	single   bool // it has no other use
	resizes  bool // a cast that may as well truncate
	repeats  bool // in a pattern: the name has come before
	reused   bool // its name is in the replacement
	place    int  // in the pattern's preorder
	mentions int  // of its name in the pattern
	word     string
	derive   func(ir.Pred) ir.Pred // makes a comparison's predicate from the one that matched
	number   int64
	real     float64
}

// A PredSet is a set of predicates.
type PredSet uint64

// Has reports whether p is in the set.
func (s PredSet) Has(p ir.Pred) bool { return s>>p&1 != 0 }

const (
	equalities     PredSet = 1<<ir.EQ | 1<<ir.NE
	unsignedOrders PredSet = 1<<ir.ULT | 1<<ir.ULE | 1<<ir.UGT | 1<<ir.UGE
	signedOrders   PredSet = 1<<ir.SLT | 1<<ir.SLE | 1<<ir.SGT | 1<<ir.SGE
	intPreds               = equalities | unsignedOrders | signedOrders
	floatPreds     PredSet = 1<<(ir.FTrue+1) - 1
)

// Derived returns the predicate of a comparison like same or inverse, given the one that matched earlier.
func (n *Node) Derived(matched ir.Pred) (ir.Pred, bool) {
	if n.derive == nil {
		return 0, false
	}
	return n.derive(matched), true
}

// IsNumber reports whether n is an integer that is known while compiling.
func (n *Node) IsNumber() bool { return n.Kind == Integer || n.Kind == Literal || n.Kind == Function }

func (n *Node) isConstant() bool {
	if n.Kind != Operation {
		return n.Kind != Variable
	}
	return !slices.ContainsFunc(n.Args, func(arg *Node) bool { return !arg.isConstant() })
}

func (n *Node) commutes() bool {
	return n.Op.IsCommutative() || n.Op.IsCompare() || n.Intrinsic.IsCommutative()
}

// Walk calls visit on n and everything under it, in preorder.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, arg := range n.Args {
		arg.Walk(visit)
	}
}

// operations returns what each name of an instruction stands for.
func operations() map[string]Node {
	named := map[string]Node{
		"icmp": {Preds: intPreds}, "eqne": {Preds: equalities}, "uorder": {Preds: unsignedOrders}, "sorder": {Preds: signedOrders},
		"unsigned": {Preds: equalities | unsignedOrders}, "signed": {Preds: equalities | signedOrders},
		"same":    {Preds: intPreds | floatPreds, derive: func(p ir.Pred) ir.Pred { return p }},
		"inverse": {Preds: intPreds | floatPreds, derive: ir.Pred.Inverse},
		"same_u":  {Preds: intPreds, derive: ir.Pred.Unsigned},
	}
	for _, p := range ir.IntPreds {
		named[p.String()] = Node{Preds: 1 << p}
	}
	for name, n := range named {
		n.Op = ir.OpICmp
		named[name] = n
	}
	named["fcmp"] = Node{Op: ir.OpFCmp, Preds: floatPreds}
	for p := ir.FOEQ; p < ir.FTrue; p++ {
		named["f"+p.String()] = Node{Op: ir.OpFCmp, Preds: 1 << p}
	}
	for id := range ir.NumIntrinsics {
		if !id.IsPure() {
			continue
		}
		name := strings.ReplaceAll(strings.TrimPrefix(id.String(), "llvm."), ".", "_")
		named[name] = Node{Op: ir.OpCall, Intrinsic: id}
	}
	named["ftrunc"] = named["trunc"]
	for op := range ir.NumOps {
		if op.IsBinary() || op.IsCast() || op == ir.OpFNeg || op == ir.OpSelect || op == ir.OpFreeze {
			named[op.String()] = Node{Op: op}
		}
	}
	named["zcast"], named["scast"] = Node{Op: ir.OpZExt, resizes: true}, Node{Op: ir.OpSExt, resizes: true}
	return named
}

var flagsByName = map[string]ir.Flags{
	"nuw": ir.NUW, "nsw": ir.NSW, "exact": ir.Exact, "disjoint": ir.Disjoint, "nneg": ir.NonNeg,
	"samesign": ir.SameSign, "nnan": ir.NoNaNs, "ninf": ir.NoInfs, "nsz": ir.NoSignedZeros,
	"reassoc": ir.Reassoc, "arcp": ir.AllowReciprocal, "afn": ir.ApproxFunc,
}
