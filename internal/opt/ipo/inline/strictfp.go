package inline

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// A strictfp function may change the rounding mode and read the exception flags, so it holds no plain floating-point
// arithmetic, which could move across either. When its code meets that of an ordinary function, the ordinary code changes:
//
//	%s = fadd double %a, %b      =>      %s = call double @llvm.experimental.constrained.fadd.f64(double %a, double %b,
//	                                          metadata !"round.dynamic", metadata !"fpexcept.strict")
//
// That rounds and raises flags just as the instruction would have in a function of its own.

// A constraint describes the constrained intrinsic for an operation.
type constraint struct {
	rounds bool // it takes a rounding mode
	// The types that its name spells, in this order.
	result, first, second bool
}

// constraintOf returns the constraint for the instruction or intrinsic of that name: the zero one if it does not depend on the environment.
func constraintOf(name string) constraint {
	switch name {
	case "fadd", "fsub", "fmul", "fdiv", "frem", "fma", "fmuladd", "sqrt", "pow", "powi", "rint", "nearbyint",
		"sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "exp2", "log", "log2", "log10":
		return constraint{rounds: true, result: true}
	case "ceil", "floor", "round", "roundeven", "trunc", "maxnum", "minnum", "maximum", "minimum":
		return constraint{result: true}
	case "fptrunc", "sitofp", "uitofp", "lrint", "llrint":
		return constraint{rounds: true, result: true, first: true}
	case "fpext", "fptosi", "fptoui", "lround", "llround":
		return constraint{result: true, first: true}
	case "ldexp":
		return constraint{rounds: true, result: true, second: true}
	case "fcmp":
		return constraint{first: true}
	}
	return constraint{}
}

// constrainedForm returns the name and shape of the intrinsic that must stand for v in a strictfp function, if there is one.
func constrainedForm(v *ir.Value) (name string, form constraint) {
	switch {
	case v.NumArgs() == 0 || !v.Type.Scalar().IsFloat() && !v.Arg(0).Type.Scalar().IsFloat():
		return "", form
	case v.Op == ir.OpFCmp && (v.Pred() == ir.FFalse || v.Pred() == ir.FTrue):
		return "", form
	case v.Op != ir.OpCall:
		name = v.Op.String()
	case v.Intrinsic() != ir.NoIntrinsic:
		name = operationOf(v.Callee().Name())
	}
	return name, constraintOf(name)
}

// isSelectable reports whether code generators can compile an operation's constrained form. Plain, it still
// follows the rounding mode, and only its place among the changes of the environment is not fixed.
func isSelectable(v *ir.Value, name string) bool {
	switch {
	case name == "maximum" || name == "minimum":
		return false
	case name == "powi" && v.Arg(1).Type != v.Module().Int(32):
		return false
	case v.Op == ir.OpCall && v.Type.IsVector() && v.Type.Elem.IsInt(): // lrint and its kin
		return false
	}
	// Most targets compute with 16-bit floats by widening them, which they cannot do under constraints.
	const half = 16
	isHalf := func(t *ir.Type) bool { return t.Scalar().IsFloat() && t.Scalar().Bits == half }
	return !isHalf(v.Type) && !isHalf(v.Arg(0).Type)
}

// operationOf returns "sqrt" for llvm.sqrt.f64, and "" for a name of several words, such as llvm.fptosi.sat.i32.f64.
func operationOf(intrinsic string) string {
	words := strings.Split(intrinsic, ".")
	if slices.ContainsFunc(words[2:], func(word string) bool { return !strings.ContainsAny(word, "0123456789") }) {
		return ""
	}
	return words[1]
}

// constrain returns what stands for an instruction of ordinary code in a strictfp function: itself, or a call in its place.
func constrain(v *ir.Value) *ir.Value {
	if name, form := constrainedForm(v); form != (constraint{}) && isSelectable(v, name) {
		call := constrainedCall(v, name, form)
		v.Replace(call)
		v = call
	}
	if v.Op.IsCall() {
		rewrite.AddCallAttrs(v, ir.StrictFP)
	}
	return v
}

func constrainedCall(v *ir.Value, name string, form constraint) *ir.Value {
	m, args := v.Module(), v.AppendArgs(nil)
	word := func(text string) *ir.Value { return m.MetaArg(m.MetaString(text)) }
	if v.Op == ir.OpCall {
		args = args[:v.NumCallArgs()]
	}
	name = "llvm.experimental.constrained." + name
	if form.result {
		name += "." + v.Type.Mangled()
	}
	if form.first {
		name += "." + args[0].Type.Mangled()
	}
	if form.second {
		name += "." + args[1].Type.Mangled()
	}
	if v.Op == ir.OpFCmp {
		args = append(args, word(v.Pred().String()))
	}
	if form.rounds {
		args = append(args, word("round.dynamic"))
	}
	args = append(args, word("fpexcept.strict"))

	params := make([]*ir.Type, len(args))
	for i, arg := range args {
		params[i] = arg.Type
	}
	attrs := m.WithKinds(m.AttrSet(ir.InaccessibleMem.Only(ir.ReadWrite).Attr()), ir.NoCallback, ir.NoFree, ir.NoSync, ir.NoUnwind, ir.WillReturn, ir.StrictFP)
	call := ir.Before(v).Call(m.Declare(name, m.FuncType(v.Type, params, false), ir.Attrs{Fn: attrs}), args...)
	if v.Type.Scalar().IsFloat() {
		call.SetFlags(v.Flags() & ir.FastMath)
		call.CopyMeta(v, ir.MetaFPMath)
	}
	return call
}

// makeStrict turns an ordinary function into a strictfp one.
func makeStrict(f *ir.Func) {
	for v := range f.Instrs() {
		constrain(v)
	}
	rewrite.AddFnAttrs(f, ir.StrictFP)
}

// constrainsCode reports whether inlining a call would turn floating-point code into constrained code, which nothing optimises.
func constrainsCode(call *ir.Value) bool {
	caller, callee := call.Func(), call.Callee()
	return caller.Has(ir.StrictFP) != callee.Has(ir.StrictFP) && (callee.Has(ir.StrictFP) || ir.Any(callee.Instrs(), dependsOnEnvironment))
}

func dependsOnEnvironment(v *ir.Value) bool {
	_, form := constrainedForm(v)
	return form != constraint{}
}
