package gpu

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// LowerKernelAttributes answers questions about the work-group from what the kernel declares.
//
//	load i16 (implicitarg.ptr + 12), in a kernel with !reqd_work_group_size !{64, 1, 1}   =>   64
//
// The runtime refuses to start a kernel in any other way than it declares.
var LowerKernelAttributes = &pass.Pass{
	Name:         "amdgpu-lower-kernel-attributes",
	Summary:      "fold work-group size queries from a kernel's attributes",
	KnowsRuntime: true,
	Func: func(f *pass.Func) {
		required := f.Meta.Get("reqd_work_group_size")
		uniform, _ := f.Attrs().Fn.Lookup("uniform-work-group-size")
		if !f.Target.IsAMDGPU() || required == nil && uniform != "true" {
			return
		}
		for v := range f.Instrs() {
			if uniform == "true" {
				foldForWholeGroups(f, v)
			}
		}
		for v := range f.Instrs() {
			if axis, ok := groupSize(v); ok {
				if size, stated := required.Op(axis).AsUint(); stated {
					v.Replace(v.Type.Int(int64(size)))
					f.Count("queries folded", 1)
				}
			}
		}
	},
}

const axes = "xyz"

// A field is three numbers, for x, y and z, in a block that the runtime fills in.
type field struct {
	block  string // the intrinsic that points to it
	offset int64
	bits   int
}

var (
	groupCounts   = field{"llvm.amdgcn.implicitarg.ptr", 0, 32}
	groupSizes    = field{"llvm.amdgcn.implicitarg.ptr", 12, 16}
	lastGroups    = field{"llvm.amdgcn.implicitarg.ptr", 18, 16} // the size of a partial last group
	dispatchSizes = field{"llvm.amdgcn.dispatch.ptr", 4, 16}
	gridSizes     = field{"llvm.amdgcn.dispatch.ptr", 12, 32}
)

// hasGroupsInImplicitArguments reports whether the code object's version puts those fields there. Earlier ones have the global offsets in their place.
func hasGroupsInImplicitArguments(m *ir.Module) bool {
	const firstVersion = 500
	version, stated := cmp.Or(m.Flag("amdhsa_code_object_version"), m.Flag("amdgpu_code_object_version")).AsUint()
	return !stated || version >= firstVersion
}

func isCallOf(v *ir.Value, name string) bool { return v.Callee() != nil && v.Callee().Name() == name }

// axisOf returns which of the field's numbers a value is.
func (fd field) axisOf(v *ir.Value) (int, bool) {
	if v.Op != ir.OpLoad || !v.IsSimple() || !v.Type.IsInt() || v.Type.Bits != fd.bits {
		return 0, false
	}
	if fd.block == groupCounts.block && !hasGroupsInImplicitArguments(v.Module()) {
		return 0, false
	}
	base, offset := v.Address().StripOffsets()
	bit := 8 * (offset - fd.offset)
	axis := int(bit / int64(fd.bits))
	return axis, isCallOf(base, fd.block) && bit >= 0 && bit%int64(fd.bits) == 0 && axis < len(axes)
}

func groupSize(v *ir.Value) (int, bool) {
	if axis, ok := groupSizes.axisOf(v); ok {
		return axis, true
	}
	return dispatchSizes.axisOf(v)
}

func isGroupID(v *ir.Value, axis int) bool {
	return isCallOf(v, "llvm.amdgcn.workgroup.id."+axes[axis:axis+1])
}

// foldForWholeGroups simplifies the ways in which a kernel asks whether it is in a partial last group, when there is none.
func foldForWholeGroups(f *pass.Func, v *ir.Value) {
	var answer *ir.Value
	if _, ok := lastGroups.axisOf(v); ok {
		answer = v.Type.Zero()
	} else if v.Op == ir.OpICmp && v.Pred() == ir.ULT {
		if axis, ok := groupCounts.axisOf(v.Arg(1)); ok && isGroupID(v.Arg(0), axis) {
			answer = v.Type.Bool(true)
		}
	} else if v.Intrinsic() == ir.UMin {
		for i := range 2 {
			if isRestOfGrid(v.Arg(i), v.Arg(1-i)) {
				answer = v.Arg(1 - i)
			}
		}
	}
	if answer != nil {
		v.Replace(answer)
		f.Count("queries folded", 1)
	}
}

// isRestOfGrid reports whether rest is the grid's size less the group's id × size.
func isRestOfGrid(rest, size *ir.Value) bool {
	if size.Op != ir.OpZExt || rest.Op != ir.OpSub || rest.Arg(1).Op != ir.OpMul {
		return false
	}
	axis, isSize := dispatchSizes.axisOf(size.Arg(0))
	gridAxis, isGrid := gridSizes.axisOf(rest.Arg(0))
	factors := rest.Arg(1).AppendArgs(nil)
	return isSize && isGrid && axis == gridAxis && slices.Contains(factors, size) &&
		slices.ContainsFunc(factors, func(id *ir.Value) bool { return isGroupID(id, axis) })
}

// UnifyMetadata tidies what linking OpenCL modules leaves: several versions, and repeated extensions and options.
//
//	!opencl.ocl.version = !{!{1, 2}, !{2, 0}}   =>   !{!{2, 0}}
//
// The runtime reads only the first entry of each list.
var UnifyMetadata = &pass.Pass{
	Name:    "amdgpu-unify-metadata",
	Summary: "merge the OpenCL metadata of linked modules",
	Module: func(m *pass.Module) {
		for i := range m.NamedMeta {
			switch list := &m.NamedMeta[i]; list.Name {
			case "opencl.ocl.version":
				if len(list.Ops) > 1 {
					list.Ops = []*ir.Node{slices.MaxFunc(list.Ops, byVersion)}
				}
			case "opencl.used.extensions", "opencl.used.optional.core.features", "opencl.compiler.options", "llvm.ident":
				list.Ops = eachOnce(m.Module, list.Ops)
			}
		}
	},
}

func byVersion(a, b *ir.Node) int {
	number := func(version *ir.Node, i int) uint64 {
		n, _ := version.Op(i).AsUint()
		return n
	}
	return cmp.Or(cmp.Compare(number(a, 0), number(b, 0)), cmp.Compare(number(a, 1), number(b, 1)))
}

// eachOnce returns a tuple for each distinct item of some tuples.
func eachOnce(m *ir.Module, tuples []*ir.Node) (unique []*ir.Node) {
	for _, tuple := range tuples {
		for i := 0; tuple.Op(i) != nil; i++ {
			if item := m.Tuple(tuple.Op(i)); !slices.Contains(unique, item) {
				unique = append(unique, item)
			}
		}
	}
	return unique
}
