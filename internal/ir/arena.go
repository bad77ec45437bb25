package ir

// An Arena hands out zeroed slices, and can take them all back at once. The zero Arena is empty.
type Arena[T any] struct {
	chunks [][]T
	next   int // the first chunk that is not in use
	free   []T
}

// Take returns n items.
func (a *Arena[T]) Take(n int) []T {
	for len(a.free) < n {
		if a.next == len(a.chunks) {
			a.chunks = append(a.chunks, make([]T, max(n, 16<<min(a.next, 4))))
		}
		a.free = a.chunks[a.next]
		a.next++
	}
	piece := a.free[:n:n]
	a.free = a.free[n:]
	clear(piece)
	return piece
}

// New returns one item.
func (a *Arena[T]) New() *T { return &a.Take(1)[0] }

// Emptied returns an arena that hands out a's memory again. Nothing that a gave may be used afterwards.
func (a *Arena[T]) Emptied() Arena[T] { return Arena[T]{chunks: a.chunks} }

// Zeroed returns n zero items, in the memory of a slice that is no longer needed if that is large enough.
func Zeroed[S ~[]T, T any](old S, n int) S {
	if n > cap(old) {
		return make(S, n, max(n, 2*cap(old)))
	}
	clear(old[:n])
	return old[:n]
}
