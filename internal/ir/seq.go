package ir

import "iter"

// Any reports whether some element of a sequence, such as [Func.Instrs] or [Value.Users], passes a test.
func Any[T any](seq iter.Seq[T], test func(T) bool) bool {
	for x := range seq {
		if test(x) {
			return true
		}
	}
	return false
}
