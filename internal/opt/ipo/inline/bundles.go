package inline

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// The operand bundles that a call can be inlined with.
const (
	funcletBundle     = "funclet"         // goes to each copied call that is in no funclet of the callee's
	deoptBundle       = "deopt"           // the caller's abstract state, which goes before the callee's
	convergenceBundle = "convergencectrl" // its token stands for the callee's convergence.entry
	attachedBundle    = libfunc.AttachedBundle
	// These two check the target of an indirect call, and there is no call left to check.
	kcfiBundle    = "kcfi"
	cfGuardBundle = "cfguardtarget"
)

// findBundle returns the index of one of a call's bundles, or -1, and the position of its first operand. v may be any value.
func findBundle(v *ir.Value, tag string) (index, start int) {
	if !v.Op.IsCall() {
		return -1, 0
	}
	start = v.NumCallArgs()
	for i, bundle := range v.Site().Bundles {
		if bundle.Tag == tag {
			return i, start
		}
		start += bundle.NumArgs
	}
	return -1, 0
}

// bundleArgs returns the operands of one of a call's bundles.
func bundleArgs(v *ir.Value, tag string) []*ir.Value {
	index, start := findBundle(v, tag)
	if index < 0 {
		return nil
	}
	return v.AppendArgs(nil)[start:][:v.Site().Bundles[index].NumArgs]
}

// bundleArg returns the operand of a bundle that has just one, or nil.
func bundleArg(v *ir.Value, tag string) *ir.Value {
	if args := bundleArgs(v, tag); len(args) == 1 {
		return args[0]
	}
	return nil
}

// isNamed reports whether f is an intrinsic whose name, after "llvm.", starts with a prefix. f may be nil.
func isNamed(f *ir.Func, prefix string) bool {
	return f != nil && f.Intrinsic != ir.NoIntrinsic && strings.HasPrefix(f.Name()[len("llvm."):], prefix)
}

// withOperands returns a call like one that is in no block yet, and erases that, but with other operands and another site.
func (c *copier) withOperands(call *ir.Value, result *ir.Type, operands []*ir.Value, site ir.CallSite) *ir.Value {
	v := rewrite.CallLike(c.caller, call, call.Op, result, operands)
	v.SetSite(&site)
	call.Erase()
	return v
}

// inheritBundles gives a copied call what the bundles of the inlined call say of it.
func (c *copier) inheritBundles(copied *ir.Value) *ir.Value {
	if len(c.call.Site().Bundles) == 0 {
		return copied
	}
	site, operands := *copied.Site(), copied.AppendArgs(nil)
	site.Bundles = slices.Clone(site.Bundles)
	if index, start := findBundle(copied, deoptBundle); index >= 0 {
		outer := bundleArgs(c.call, deoptBundle)
		operands = slices.Insert(operands, start, outer...)
		site.Bundles[index].NumArgs += len(outer)
	}
	if c.funclet != nil && bundleArg(copied, funcletBundle) == nil && needsFuncletBundle(copied) {
		operands = slices.Insert(operands, len(operands)-1, c.funclet)
		site.Bundles = append(site.Bundles, ir.Bundle{Tag: funcletBundle, NumArgs: 1})
	}
	return c.withOperands(copied, copied.Type, operands, site)
}

// attachedFunc returns the function that a call's bundle asks to be called on its result, or nil.
func attachedFunc(call *ir.Value) *ir.Func {
	attached := bundleArg(call, attachedBundle)
	if attached == nil || attached.AsFunc() == nil || !slices.Equal(attached.AsFunc().ValueType.Fields, []*ir.Type{call.Type}) {
		return nil
	}
	return attached.AsFunc()
}

// callAttached makes the call that the bundle stood for. The bundle only keeps the two calls together, as a
// short cut for the Objective-C runtime, which retains or releases the result just the same when they are apart.
func (c *copier) callAttached(result *ir.Value) {
	attached := attachedFunc(c.call)
	if attached == nil {
		return
	}
	call := c.caller.NewInstr(ir.OpCall, attached.Result(), result, attached.Value)
	call.SetElemType(attached.ValueType)
	call.SetSite(&ir.CallSite{CC: attached.CC})
	call = ir.Before(c.call).Insert(c.inheritBundles(call))
	if !legal.HasDefaultFloatEnvironment(c.caller) {
		constrain(call)
	}
}

// controlsConvergence reports whether a call takes or makes a convergence token.
func controlsConvergence(call *ir.Value) bool {
	return bundleArg(call, convergenceBundle) != nil || isNamed(call.Callee(), "experimental.convergence.")
}
