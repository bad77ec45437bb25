// Package nest lifts a nest of loops out of the IR into a small model, in which it is easy to reason about and to rearrange.
//
//	for (i = 0; i < n; i++) {                  loop i < n
//	    double s = 0;                            s = 0
//	    for (j = 0; j < m; j++)                  loop j < m
//	        s += a[i*m + j] * x[j];                t = s;  s = t + a[8·m·i + 8·j] × x[8·j]
//	    y[i] = s;                                u = s;  y[8·i] = u
//	}
//
// Loops count from zero. Bounds and byte offsets are polynomials that are affine in the counters. The model is only right under
// assumptions: that no subscript wraps, no bounds check fails, the arrays are apart, and the sizes that are loaded do not
// change. It collects those, and one run-time check before the nest tests them all.
//
// lift.go and branches.go follow the control flow, and values.go the data; subscripts.go makes the polynomials, invariants.go
// finds what can be had before the nest, and facts.go and arrays.go keep the assumptions. Package depend then finds the
// dependences, package schedule chooses a better order and rewrites the model, and package emit turns that into code.
package nest

import (
	"iter"
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest/poly"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/scev"
)

// A Nest is the model of a loop with all that it holds, or of several such loops in a row.
type Nest struct {
	Body   []Node
	Arrays []*Array
	// Results are the values that code after the nest uses, as they are at its end.
	Results []Result

	Index       *ir.Type  // of offsets and counters
	Entry, Exit *ir.Block // the first loop's preheader, and the block that the last one leaves to
	Blocks      []*ir.Block
	Roots       []*flow.Loop

	Assumptions
	symbols []Symbol
}

// A Result says what takes the place of a value of the original.
type Result struct {
	Of    *ir.Value
	Value *Expr
}

// A Symbol is a loop's counter, or a parameter: an integer that is fixed before the nest. None is negative.
type Symbol struct {
	Param *scev.Expr // nil for a counter
	// Typical is a guess at its value, by which the likelier assumption and the better order are chosen.
	Typical float64
	// Least and Most bound a parameter, as far as is known without a check.
	Least, Most uint64
}

// Symbol returns what a polynomial's symbol stands for.
func (n *Nest) Symbol(s poly.Symbol) *Symbol { return &n.symbols[s-1] }

// NewSymbol adds a symbol.
func (n *Nest) NewSymbol(s Symbol) poly.Symbol {
	n.symbols = append(n.symbols, s)
	return poly.Symbol(len(n.symbols))
}

// IsCounter reports whether a symbol changes within the nest.
func (n *Nest) IsCounter(s poly.Symbol) bool { return n.Symbol(s).Param == nil }

// Typical returns a guess at a polynomial's value.
func (n *Nest) Typical(p poly.Poly) float64 {
	return p.Eval(func(s poly.Symbol) float64 { return n.Symbol(s).Typical })
}

// A Node is a [*Loop] or a [*Stmt].
type Node interface{ node() }

// A Loop runs its body for each value of its counter, from Start by Step, while that is below all the limits.
// As lifted, it counts by one from zero, and is never empty.
type Loop struct {
	Counter poly.Symbol
	Start   poly.Poly
	Limits  []poly.Poly
	Step    int64
	Body    []Node

	// IsGuard marks an "if": a loop whose first limit is 1, so that it runs once if the others are positive.
	IsGuard bool
	// End, unless it is 0, is a symbol for the counter's value after the loop, from which later ones may start.
	End poly.Symbol
	// Lanes, if set, is how many consecutive values of the counter each trip stands for, in vectors.
	Lanes int

	Source *flow.Loop // nil for a guard or a memset
	Hints  []*ir.Node
	// Reductions are the variables whose updates within the loop may be made in any order.
	Reductions []*Var
	IsParallel bool // no trip touches memory that another writes
	IsLeftOver bool // it makes few trips
	IsJammed   bool // or left over from that; either way, a pragma that asks for it is met
}

// A Stmt assigns to a variable or stores to an array.
type Stmt struct {
	Var    *Var
	Access *Access
	Value  *Expr
}

func (*Loop) node() {}
func (*Stmt) node() {}

// A Var is a scalar variable. It belongs to the body that first assigns it, and is a new one on each run of that body.
// Most are temporaries, which are assigned just once. Any other is read only by a statement that copies it.
type Var struct{ Type *ir.Type }

// An Array is the memory that is reached from one pointer.
type Array struct {
	Base      *ir.Value // nil for scratch memory
	Scratch   *ir.Type  // what is to be allocated, in that case
	IsWritten bool
	accesses  []lifted
}

// An Access is a load or a store.
type Access struct {
	Array  *Array
	Offset poly.Poly // in bytes
	Type   *ir.Type
	Align  int64
	When   *Expr     // nil if it always happens
	Instr  *ir.Value // the original, or nil
	// IsSettled says of a load that no store in the same straight code writes its bytes.
	IsSettled bool
}

// A Kind is the kind of an [Expr].
type Kind uint8

// The kinds of expression.
const (
	Outside Kind = iota // Instr, a value from before the nest
	Index               // Poly, in the expression's type
	Read                // Var
	Load                // Access; one of a written array is a statement's whole value
	Op                  // Instr's operation on Args
	Select              // of three Args
	Lookup              // Instr, a load from Args[0] that no store of the nest can change, if Args[1] holds
)

// An Expr is a computation with no effect. It is evaluated where a statement needs it.
type Expr struct {
	Kind   Kind
	Type   *ir.Type
	Instr  *ir.Value
	Flags  ir.Flags
	Args   []*Expr
	Poly   poly.Poly
	Var    *Var
	Access *Access
}

// ReadOf returns the expression for a variable's value.
func ReadOf(v *Var) *Expr { return &Expr{Kind: Read, Type: v.Type, Var: v} }

// LoadOf returns the expression for what an access loads.
func LoadOf(a *Access) *Expr { return &Expr{Kind: Load, Type: a.Type, Access: a} }

// Operands returns what an expression is computed from, a load's condition included.
func (e *Expr) Operands() []*Expr {
	if e.Kind == Load && e.Access.When != nil {
		return []*Expr{e.Access.When}
	}
	return e.Args
}

// Exprs returns the expressions that some statements evaluate, each once and after its operands.
func Exprs(stmts ...*Stmt) (all []*Expr) {
	seen := map[*Expr]bool{nil: true}
	var visit func(*Expr)
	visit = func(e *Expr) {
		if !seen[e] {
			seen[e] = true
			for _, operand := range e.Operands() {
				visit(operand)
			}
			all = append(all, e)
		}
	}
	for _, s := range stmts {
		visit(s.Value)
		if s.Access != nil {
			visit(s.Access.When)
		}
	}
	return all
}

// Touch returns the access of a statement that stores, or that loads from a written array; or nil.
func (s *Stmt) Touch() *Access {
	if s.Access == nil && s.Value.Kind == Load && s.Value.Access.Array.IsWritten {
		return s.Value.Access
	}
	return s.Access
}

// Walk yields each node, outer ones first, with the loops around it. That list is reused.
func Walk(body ...Node) iter.Seq2[Node, []*Loop] {
	return func(yield func(Node, []*Loop) bool) { walk(body, nil, yield) }
}

func walk(body []Node, around []*Loop, yield func(Node, []*Loop) bool) bool {
	for _, node := range body {
		if !yield(node, around) {
			return false
		}
		if l, isLoop := node.(*Loop); isLoop && !walk(l.Body, append(around, l), yield) {
			return false
		}
	}
	return true
}

// All returns the loops or the statements among some nodes, at any depth.
func All[T Node](body ...Node) (found []T) {
	for node := range Walk(body...) {
		if t, is := node.(T); is {
			found = append(found, t)
		}
	}
	return found
}

// Segments cuts a body into its loops, and the runs of statements between them.
func Segments(body []Node) (segments [][]Node) {
	for len(body) > 0 {
		n := slices.IndexFunc(body, IsLoop)
		if n < 0 {
			n = len(body)
		}
		n = max(n, 1)
		segments, body = append(segments, body[:n:n]), body[n:]
	}
	return segments
}

// IsLoop reports whether a node is a loop or a guard.
func IsLoop(node Node) bool {
	_, is := node.(*Loop)
	return is
}

// IsInnermost reports whether a loop holds only statements.
func (l *Loop) IsInnermost() bool { return !slices.ContainsFunc(l.Body, IsLoop) }

// Bounds returns a loop's start and its limits.
func (l *Loop) Bounds() []poly.Poly { return append(slices.Clone(l.Limits), l.Start) }

// Vars returns the variables that some nodes read, and those that they assign.
func Vars(body ...Node) (read, assigned []*Var) {
	stmts := All[*Stmt](body...)
	for _, e := range Exprs(stmts...) {
		if e.Kind == Read && !slices.Contains(read, e.Var) {
			read = append(read, e.Var)
		}
	}
	for _, s := range stmts {
		if s.Var != nil && !slices.Contains(assigned, s.Var) {
			assigned = append(assigned, s.Var)
		}
	}
	return read, assigned
}

// Accesses returns the loads and stores of some nodes.
func Accesses(body ...Node) (all []*Access) {
	stmts := All[*Stmt](body...)
	for _, e := range Exprs(stmts...) {
		if e.Kind == Load {
			all = append(all, e.Access)
		}
	}
	for _, s := range stmts {
		if s.Access != nil {
			all = append(all, s.Access)
		}
	}
	return all
}

// Mentions reports whether some nodes read or assign a variable.
func Mentions(v *Var, body ...Node) bool {
	read, assigned := Vars(body...)
	return slices.Contains(read, v) || slices.Contains(assigned, v)
}

// Step returns 1 or -1 if an access moves to the next element, or to the one before, as a counter rises by one; and otherwise 0.
func (a *Access) Step(counter poly.Symbol) int {
	stride, _ := a.Offset.Split(counter)
	if bytes, isConst := stride.AsConst(); isConst && lanes.LieAsArray(a.Type) && max(bytes, -bytes) == a.Type.Size() {
		return int(bytes / a.Type.Size())
	}
	return 0
}

// IsLanewise reports whether an operation has a form that works on vectors.
func (e *Expr) IsLanewise() bool { return e.Instr.Op != ir.OpCall || e.Instr.Intrinsic().IsLanewise() }
