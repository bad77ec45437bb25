package libfunc

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// AttachedBundle is the tag of the operand bundle that names a function to call on a call's result.
const AttachedBundle = "clang.arc.attachedcall"

// HasOwnMeaning reports whether an optimiser may take a call for what the language or its attributes say, and not for its
// callee's body. Such a call must keep its arguments and its result, whatever the body does with them: a delete-expression
// frees its pointer though the program's operator ignores it, and may only go together with the new that gave it.
// An attached call reads the result though no instruction does.
func HasOwnMeaning(call *ir.Value) bool {
	return call.Site().Attrs.Fn.Has(ir.Builtin) || call.HasFnAttr(ir.AllocKind) || call.HasFnAttr(ir.AllocSize) || Of(call) != None ||
		slices.ContainsFunc(call.Site().Bundles, func(b ir.Bundle) bool { return b.Tag == AttachedBundle })
}
