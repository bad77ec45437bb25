package alias

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// errnoSize is the most bytes that errno has on any target.
const errnoSize = 4

// fitsErrno reports whether an access has a size and a type that one of errno could have.
func (aa *Analysis) fitsErrno(loc *Location) bool {
	if loc.Size > errnoSize {
		return false
	}
	// The front end says by which tags errno is accessed. A program sees it as an int of its own, and never as a field.
	stated := aa.f.Module().Named("llvm.errno.tbaa")
	if loc.tbaa == nil || len(stated) == 0 {
		return true
	}
	isField := loc.tbaa.Op(0) != loc.tbaa.Op(1)
	return !isField && slices.ContainsFunc(stated, func(tag *ir.Node) bool { return !typesDiffer(tag, loc.tbaa) })
}
