package alias

import (
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// The address spaces that AMDGPU and NVPTX number alike. A flat pointer may lead into any of them.
const (
	flatSpace     = 0
	globalSpace   = 1
	sharedSpace   = 3
	constantSpace = 4 // a part of global memory that is never written
	privateSpace  = 5
)

func isGPU(m *ir.Module) bool {
	return strings.HasPrefix(m.Triple, "amdgcn") || strings.HasPrefix(m.Triple, "nvptx")
}

// space returns a location's address space, looking behind a flat pointer.
func (loc *Location) space() int {
	space := loc.base.Type.Scalar().AddrSpace
	if object := loc.Object(); space == flatSpace && object != nil {
		return object.Type.Scalar().AddrSpace
	}
	return space
}

// inSeparateSpaces reports whether two locations lie in different memories of a GPU.
func inSeparateSpaces(a, b *Location) bool {
	memoryOf := func(loc *Location) int {
		switch space := loc.space(); space {
		case globalSpace, constantSpace:
			return globalSpace
		case sharedSpace, privateSpace:
			return space
		}
		return flatSpace
	}
	x, y := memoryOf(a), memoryOf(b)
	return x != y && x != flatSpace && y != flatSpace
}

// isSharedAt reports whether other threads' accesses to a location may take effect at an instruction, such as a barrier.
// Every thread of a kernel has the same restrict pointers, so those promise nothing about the others.
func isSharedAt(fp *Footprint, loc *Location) bool {
	if fp.shared == ir.NoAccess || fp.Instr.Op.IsCall() && fp.Instr.HasFnAttr(ir.NoSync) || loc.space() == privateSpace {
		return false
	}
	return !loc.AllObjects(func(object *ir.Value) bool {
		return object.Op == ir.OpAlloca || object.Op == ir.OpParam && object.ValueAttr(ir.ByVal) != nil
	})
}
