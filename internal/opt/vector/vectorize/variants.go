package vectorize

import (
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/target"
)

// maxVariantLanes is that of the widest vector of bytes.
const maxVariantLanes = 256

// variantsOf returns, by their number of lanes, the names of the vector functions that a call's attributes offer.
// Only those without a mask, whose parameters are all vectors, are used. The offer may have been made in
// another function, and inlined since, so it does not show that the call can be made here.
func variantsOf(call *ir.Value) map[int]string {
	list, ok := call.Site().Attrs.Fn.Lookup("vector-function-abi-variant")
	if !ok || !isElementwise(call) || !legal.CanAddCall(call.Block()) {
		return nil
	}
	variants := map[int]string{}
	for entry := range strings.SplitSeq(list, ",") {
		// _ZGV, the instruction set, N, the lanes, a v for each parameter, _, the scalar's name, and the vector's in parentheses.
		mangled, name, renamed := strings.Cut(strings.TrimSuffix(entry, ")"), "(")
		if !renamed {
			name = mangled
		}
		rest, isLLVM := strings.CutPrefix(mangled, "_ZGV_LLVM_")
		if !isLLVM {
			rest = mangled[min(len("_ZGVb"), len(mangled)):]
		}
		shape, _, _ := strings.Cut(rest, "_")
		digits, allVectors := strings.CutSuffix(shape, strings.Repeat("v", call.NumCallArgs()))
		lanes, err := strconv.Atoi(strings.TrimPrefix(digits, "N"))
		if allVectors && err == nil && 0 < lanes && lanes <= maxVariantLanes && target.Of(call.Func()).CanCallVector(name, variantType(call, lanes)) {
			variants[lanes] = name
		}
	}
	return variants
}

// isElementwise reports whether a call's result and arguments can each be a lane of a vector.
func isElementwise(call *ir.Value) bool {
	return lanes.IsElement(call.Type) && call.AllArgs(func(arg *ir.Value) bool { return lanes.IsElement(arg.Type) })
}

// variantType returns the type of a call's variant.
func variantType(call *ir.Value, lanes int) *ir.Type {
	params := make([]*ir.Type, call.NumCallArgs())
	for i := range params {
		params[i] = call.Arg(i).Type.Vector(lanes)
	}
	return call.Module().FuncType(call.Type.Vector(lanes), params, false)
}

// variantOf returns the name of a call's variant for some lanes, unless the module has something else of that name.
func variantOf(call *ir.Value, lanes int) (string, bool) {
	name, ok := variantsOf(call)[lanes]
	if !ok {
		return "", false
	}
	g := call.Module().Lookup(name)
	return name, g == nil || g.Func != nil && g.ValueType == variantType(call, lanes)
}
