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
// Expressions are in kind.go and expr.go, and their algebra in arith.go, cast.go, divide.go, minmax.go and bits.go.
// translate.go and phi.go make them from instructions. flags.go, wrap.go and range.go say how far a recurrence
// goes; scope.go and prove.go, what holds at a place. Counts start in count.go, and go on through exit.go to
// linear.go and nonlinear.go. Final values start in exitvalue.go, and beyond polynomials go on through unfold.go and
// closed.go to sum.go and maps.go. analysis.go and memo.go keep the answers right as the function changes.
//
// # Edits
//
// Each cached answer knows which instructions, loops and other answers it was made from. The analysis
// reads the function's journal and forgets what edits have touched, so nothing is ever told to it. Like
// [flow.Graph], it must not be asked in the middle of a change to the control flow.
package scev
