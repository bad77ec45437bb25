package inline

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
)

const deoptimize = "experimental.deoptimize"

// lastingFinalCall returns the call before a return of the callee that the caller too must return from at once, or nil.
//
// A musttail call guarantees that a chain of calls takes no more stack than its first. If the inlined call is a link of that
// chain, so are the callee's. If it is not, the caller's frame stays anyway, and they become ordinary calls.
// llvm.experimental.deoptimize goes on in an interpreter, which finishes the caller as well.
func (c *copier) lastingFinalCall(ret *ir.Value) *ir.Value {
	final := legal.FinalCall(ret.Block())
	if final == nil || final.Has(ir.MustTail) && !c.call.Has(ir.MustTail) {
		return nil
	}
	return final
}

// forwardVarArgs passes the inlined call's variable arguments on to a musttail call, which had them unspoken.
func (c *copier) forwardVarArgs(copied *ir.Value) *ir.Value {
	site, at := *copied.Site(), copied.NumCallArgs()
	fixed := len(c.callee.Params)
	extra := c.call.AppendArgs(nil)[fixed:c.call.NumCallArgs()]
	for i := range extra {
		site.Attrs = site.Attrs.WithParam(at+i, c.call.Site().Attrs.Param(fixed+i))
	}
	return c.withOperands(copied, copied.Type, slices.Insert(copied.AppendArgs(nil), at, extra...), site)
}

// deoptimizeForCaller makes a copied call of llvm.experimental.deoptimize give what the caller returns.
func (c *copier) deoptimizeForCaller(copied *ir.Value) *ir.Value {
	m, result := c.caller.Module(), c.caller.Result()
	if copied.Type == result {
		return copied
	}
	suffix := "isVoid"
	if !result.IsVoid() {
		suffix = result.Mangled()
	}
	intrinsic := m.Declare("llvm."+deoptimize+"."+suffix, m.FuncType(result, nil, true), ir.Attrs{})
	site, operands := *copied.Site(), copied.AppendArgs(nil)
	site.Attrs.Ret, operands[len(operands)-1] = nil, intrinsic.Value
	copied.DropFlags(ir.FastMath)
	copied.SetAttachments(nil)
	copied.SetElemType(intrinsic.ValueType)
	return c.withOperands(copied, result, operands, site)
}
