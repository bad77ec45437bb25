package apint

import "math/bits"

// GCD returns the greatest common divisor of two machine integers that are not negative.
func GCD[T int | int64 | uint64](a, b T) T {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// FloorPowerOfTwo returns the greatest power of two that is at most n, or 0 for 0.
func FloorPowerOfTwo(n int) int { return 1 << bits.Len(uint(n)) >> 1 }
