// Package abort serves the readers, the verifier, the interpreter and the lifting of nests, which leave a deep recursion at its first fault by a panic.
package abort

// Catch, when deferred, stops a panic whose value is an E and hands that to keep. Any other panic goes on.
func Catch[E any](keep func(E)) {
	switch cause := recover().(type) {
	case nil:
	case E:
		keep(cause)
	default:
		panic(cause)
	}
}
