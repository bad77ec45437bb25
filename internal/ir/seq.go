package ir

import (
	"iter"
	"slices"
)

// Any reports whether some element of a sequence, such as [Func.Instrs] or [Value.Users], passes a test.
func Any[T any](seq iter.Seq[T], test func(T) bool) bool {
	for x := range seq {
		if test(x) {
			return true
		}
	}
	return false
}

// All reports whether every element of a sequence passes a test.
func All[T any](seq iter.Seq[T], test func(T) bool) bool {
	return !Any(seq, func(x T) bool { return !test(x) })
}

// AnyArg reports whether some operand passes a test.
func (v *Value) AnyArg(test func(*Value) bool) bool {
	return slices.ContainsFunc(v.args, func(u Use) bool { return test(u.value) })
}

// AllArgs reports whether every operand passes a test.
func (v *Value) AllArgs(test func(*Value) bool) bool {
	return !slices.ContainsFunc(v.args, func(u Use) bool { return !test(u.value) })
}

// HasArg reports whether a value is one of the operands.
func (v *Value) HasArg(arg *Value) bool {
	return v.AnyArg(func(other *Value) bool { return other == arg })
}
