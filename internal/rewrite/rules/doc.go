// Package rules runs peephole rules that are written one to a line, in a form that package rulestest can prove:
//
//	add(sub(x, y), y)       => x
//	and(or(x, C), D)        => and(x, D)   if C & D == 0
//	{eq,ne}(add!(x, C), D)  => {eq,ne}(x, D - C)
//
// # Patterns
//
// A name with operands is an instruction, an intrinsic (uadd_sat for llvm.uadd.sat) or a comparison by its
// predicate (fcmp's with an f in front). not, neg, land and lor abbreviate the xor, sub and selects that they are.
// Commutative operations and comparisons match both ways round, and an inner add also matches a disjoint or.
// icmp and fcmp match any predicate; eqne, unsigned and signed match the equalities alone or with those orderings;
// uorder and sorder match just the orderings. Later in the rule, same, inverse and same_u stand for what matched.
//
//	x, y, _      any value; a name that comes twice is the same value
//	C, D, E, F   an integer constant, or a splat of one
//	K, L, M      any number or vector of numbers, with no undef in it
//	v:op(…)      names the instruction; "it" is the one being rewritten
//	op.nsw(…)    needs a flag, or in a replacement sets it
//	op.nsw?(…)   in a replacement, sets the flag if all the instructions so marked had it; op?(…) and op?.nsw(…) do that for every flag
//	op!(…)       has no other use
//
// A rule never applies where it would add instructions, unless the whole pattern is used by nothing else.
// Nor does it apply if its replacement is ill-typed. A cast in a replacement converts to the type that its
// place needs; zcast and scast extend or truncate.
//
// # Constants and conditions
//
// Infix operators compute on constants while compiling, with Go's precedence, and are unsigned. They work at the width
// of the widest constant in the expression, and the result is resized to suit its place. min and max are the signed
// extremes, bits is the width, and top is one less. See functions.go for the functions and the tests.
//
// # Alternatives
//
// A line with {a,b} stands for one rule with each alternative, all its groups in step. Groups in [a,b] vary separately.
package rules
