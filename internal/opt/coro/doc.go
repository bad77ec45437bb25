// Package coro lowers coroutines of the switched-resume kind, which are those of C++20.
//
// A front end writes a coroutine as one function, in which a call of llvm.coro.suspend returns three times: with -1 at once, with 0 when
// the coroutine is resumed and with 1 when it is destroyed. Lowering moves what must outlast a suspension into a frame, and
// makes a function of what follows each result: the ramp, which keeps the coroutine's name, the resume part and the destroy part.
//
//	early.go       lowers what a handle's users do, which needs no more than the frame's header
//	coroutine.go   finds a coroutine's intrinsics; suspend.go gives each suspension blocks of its own
//	liveness.go    finds the values that outlast a suspension, and objects.go the stack objects
//	frame.go       lays those out, and spill.go moves them there
//	parts.go       copies the parts out; scopes.go and variables.go give them debug info
//	elide.go       puts a frame on its caller's stack, and annotation.go in its caller's frame
//	cleanup.go     lowers what is left
package coro
