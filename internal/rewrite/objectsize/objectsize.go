// Package objectsize answers llvm.objectsize: how many bytes lie between a pointer and the end of its object.
//
//	%buffer = call ptr @malloc(i64 %n)
//	%p = getelementptr i8, ptr %buffer, i64 7                                   =>      %left = call i64 @llvm.usub.sat(i64 %n, i64 7)
//	%left = call i64 @llvm.objectsize(ptr %p, i1 false, i1 true, i1 true)
//
// "Unknown" is always a legal answer, but it turns off the checks of _FORTIFY_SOURCE. So it is only given at the very end.
package objectsize

import (
	"github.com/gyre/gyre/internal/ir"
)

// A query is a call of llvm.objectsize.
type query struct {
	call *ir.Value

	wantsLeast    bool // of several possible answers; and "unknown" is then 0, not -1
	nullIsUnknown bool
	isDynamic     bool // the answer may be computed at run time
}

func queryOf(call *ir.Value) query {
	return query{call: call, wantsLeast: call.Arg(1).IsOne(), nullIsUnknown: call.Arg(2).IsOne(), isDynamic: call.Arg(3).IsOne()}
}

// Exact returns the answer to a call of llvm.objectsize, or nil if later passes might find a better one. It may add instructions.
func Exact(call *ir.Value) *ir.Value {
	q := queryOf(call)
	left, known := q.bytesLeft()
	switch {
	case known && left.least == left.most:
		return call.Type.Int(left.most)
	case q.isDynamic:
		return q.compute()
	}
	return nil
}

// Final is [Exact], but settles for a bound, or for "unknown".
func Final(call *ir.Value) *ir.Value {
	if exact := Exact(call); exact != nil {
		return exact
	}
	q := queryOf(call)
	left, known := q.bytesLeft()
	if !known {
		left = interval{least: 0, most: -1}
	}
	if q.wantsLeast {
		return call.Type.Int(left.least)
	}
	return call.Type.Int(left.most)
}
