package libfunc

import "github.com/gyre/gyre/internal/ir"

// HasOwnMeaning reports whether an optimiser may take a call for what the language or its attributes say, and not for its
// callee's body. Such a call must keep its arguments and its result, whatever the body does with them: a delete-expression
// frees its pointer though the program's operator ignores it, and may only go together with the new that gave it.
func HasOwnMeaning(call *ir.Value) bool {
	return call.Site().Attrs.Fn.Has(ir.Builtin) || call.HasFnAttr(ir.AllocKind) || call.HasFnAttr(ir.AllocSize) || Of(call) != None
}
