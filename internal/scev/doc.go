// Package scev is scalar evolution: it describes how integers and pointers change as loops run.
//
// [Analysis.Of] turns a value into an [Expr], such as {%a,+,4}<%loop> for a pointer that starts at %a
// and advances four bytes a trip. The chains of recurrences are those of Bachmann, Wang and Zima,
// "Chains of recurrences: a method to expedite the evaluation of closed-form functions". On top of them
// stand ranges ([Analysis.Range]), proofs ([Scope.Proves]), trip counts ([Analysis.Backedges]) and
// final values ([Analysis.ExitValue]).
//
// # What an answer means
//
// An expression is a total function of its leaves and of the iteration numbers of its loops, computed
// modulo 2^width. It is immutable, and carries no flags. "Of(v) is e" means that v equals e whenever v
// is not poison; v may be poison where e is not.
//
// Every other fact has a scope. [Analysis.Range] and [Analysis.NoWrap] hold on the iterations that a
// recurrence's loop really begins, and say nothing of later ones. What follows from a branch holds in a
// [Scope]. A loop's counts hold only if the loop is entered.
//
// # Reading
//
//  1. Expressions: kind.go and expr.go. Their algebra: arith.go, cast.go, divide.go, minmax.go and bits.go.
//  2. From instructions to expressions: translate.go and phi.go.
//  3. How far a recurrence goes: properties.go, flags.go, wrap.go and range.go.
//  4. What holds at a place: scope.go, guard.go, bound.go, prove.go and prove_induction.go.
//  5. Counts: count.go, exit.go, linear.go, caught.go and nonlinear.go; under assumptions, predicate.go.
//  6. Final values: exitvalue.go; beyond polynomials, unfold.go, closed.go, sum.go and maps.go.
//  7. Keeping the answers right as the function changes: analysis.go and memo.go.
//
// # Edits
//
// Each cached answer knows which instructions, loops and other answers it was made from. The analysis
// reads the function's journal and forgets what edits have touched, so nothing is ever told to it. Like
// [flow.Graph], it must not be asked in the middle of a change to the control flow.
package scev
