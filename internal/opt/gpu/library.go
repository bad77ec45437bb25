package gpu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// SimplifyLib simplifies calls of OpenCL's maths library.
//
//	pow(x, 2)          =>   x * x
//	sin(x) … cos(x)    =>   sincos(x, &c)
//
// Each replacement is at least as accurate as OpenCL requires, and agrees on zeros, infinities and NaNs unless the call's flags waive those.
var SimplifyLib = &pass.Pass{
	Name:         "amdgpu-simplifylib",
	Summary:      "simplify calls of OpenCL's maths library",
	KnowsRuntime: true,
	Func: func(f *pass.Func) {
		for _, call := range libraryCalls(f) {
			if call.IsErased() {
				continue
			} else if name, _ := builtinOf(call); name == "sin" {
				mergeWithCosine(f, call)
			} else if simpler := simplifyBuiltin(call, name); simpler != nil {
				call.Replace(simpler)
				f.Count("calls simplified", 1)
			}
		}
	},
}

// UseNative swaps maths functions for their fast hardware versions.
//
//	sin(x)   =>   native_sin(x)
//
// Those are less accurate, so it does only what -amdgpu-use-native names.
var UseNative = &pass.Pass{
	Name:         "amdgpu-usenative",
	Summary:      "call the native_ maths functions that -amdgpu-use-native names",
	KnowsRuntime: true,
	Flags:        []*pass.Flag{useNativeFlag},
	Func: func(f *pass.Func) {
		wanted := f.Settings[useNativeFlag]
		if wanted == nil {
			return
		}
		for _, call := range libraryCalls(f) {
			name, params := builtinOf(call)
			if call.Type.Scalar().Kind != ir.FloatKind || !hasNativeForm(name) || !slices.Contains(wanted, name) && !slices.Contains(wanted, "all") {
				continue
			}
			if native := f.Module().Declare(mangle("native_"+name, params), call.ElemType(), ir.Attrs{}); native != nil {
				call.SetArg(call.NumArgs()-1, native.Value)
				f.Count("calls made native", 1)
			}
		}
	},
}

var useNativeFlag = &pass.Flag{Name: "amdgpu-use-native", Kind: pass.ListFlag, Bare: "all", Help: "the OpenCL maths functions to replace by native_ ones, or all"}

func hasNativeForm(name string) bool {
	return slices.Contains([]string{"sin", "cos", "tan", "exp", "exp2", "exp10", "log", "log2", "log10", "sqrt", "rsqrt", "powr"}, name)
}

func mangle(name, params string) string { return fmt.Sprintf("_Z%d%s%s", len(name), name, params) }

// builtinOf takes apart the mangled name of a call's callee.
func builtinOf(call *ir.Value) (name, params string) {
	rest, mangled := strings.CutPrefix(call.Callee().Name(), "_Z")
	tail := strings.TrimLeft(rest, "0123456789")
	length, err := strconv.Atoi(rest[:len(rest)-len(tail)])
	if !mangled || err != nil || length > len(tail) {
		return "", ""
	}
	return tail[:length], tail[length:]
}

// libraryCalls returns the calls that take and give a floating-point type, of functions that the module does not hide.
func libraryCalls(f *pass.Func) (calls []*ir.Value) {
	if !f.Target.IsAMDGPU() || !legal.HasDefaultFloatEnvironment(f.Func) {
		return nil
	}
	for v := range f.Instrs() {
		if v.Op == ir.OpCall && v.Callee() != nil && v.Callee().IsDeclaration() && v.Type.Scalar().IsFloat() && v.NumCallArgs() > 0 &&
			v.Arg(0).Type == v.Type && !v.HasFnAttr(ir.NoBuiltin) && !v.Has(ir.MustTail) {
			calls = append(calls, v)
		}
	}
	return calls
}

func numberOf(v *ir.Value) (float64, bool) {
	if n, ok := v.AsInt(); ok {
		return float64(n.Int64()), true
	}
	return v.AsFloat()
}

func simplifyBuiltin(call *ir.Value, name string) *ir.Value {
	if kind := call.Type.Scalar().Kind; call.NumCallArgs() < 2 || kind != ir.FloatKind && kind != ir.DoubleKind {
		return nil
	}
	b, x, flags, one := ir.Before(call), call.Arg(0), call.Flags(), call.Type.Float(1)
	n, constant := numberOf(call.Arg(1))
	// powr is a NaN for negative x, and a root differs from sqrt at -0 and -∞.
	isPower := name == "pow" || name == "pown" || name == "powr" && call.Has(ir.NoNaNs|ir.NoSignedZeros)
	mayBeSqrt := call.Has(ir.NoSignedZeros | ir.NoInfs)
	switch {
	case !constant:
	case (isPower || name == "rootn") && n == 1:
		return x
	case (isPower || name == "rootn") && n == -1:
		return b.Binary(ir.OpFDiv, flags, one, x)
	case isPower && n == 0:
		return one
	case isPower && n == 2:
		x = rewrite.Frozen(x, call, nil) // two reads of an undef could give a negative square
		return b.Binary(ir.OpFMul, flags, x, x)
	case mayBeSqrt && (isPower && n == 0.5 || name == "rootn" && n == 2):
		return b.IntrinsicOf(ir.Sqrt, flags, nil, x)
	case mayBeSqrt && (isPower && n == -0.5 || name == "rootn" && n == -2):
		return b.Binary(ir.OpFDiv, flags, one, b.IntrinsicOf(ir.Sqrt, flags, nil, x))
	case (name == "fma" || name == "mad") && n == 1 && call.NumCallArgs() == 3 && call.Arg(2).Type == x.Type:
		return b.Binary(ir.OpFAdd, flags, x, call.Arg(2))
	}
	return nil
}

func mergeWithCosine(f *pass.Func, sin *ir.Value) {
	m, x := f.Module(), sin.Arg(0)
	_, params := builtinOf(sin)
	users := x.UserList()
	i := slices.IndexFunc(users, func(user *ir.Value) bool {
		return user.Op == ir.OpCall && user.ElemType() == sin.ElemType() && isCallOf(user, mangle("cos", params)) && !user.HasFnAttr(ir.NoBuiltin) &&
			(f.Dom().Available(sin, user) || f.Dom().Available(user, sin))
	})
	if i < 0 || sin.NumCallArgs() != 1 {
		return
	}
	cos, first, pointee := users[i], sin, params
	if f.Dom().Available(cos, sin) {
		first = cos
	}
	if x.Type.IsVector() {
		pointee = "S_"
	}
	space := m.Layout.AllocaSpace
	sincos := m.Declare(mangle("sincos", fmt.Sprintf("%sPU3AS%d%s", params, space, pointee)), m.FuncType(x.Type, []*ir.Type{x.Type, m.Ptr(space)}, false), ir.Attrs{})
	if sincos == nil {
		return
	}
	slot, b := ir.Before(f.Entry().First()).Alloca(x.Type, x.Type.Align()), ir.Before(first)
	sine := b.Call(sincos, x, slot).SetFlags(sin.Flags() & cos.Flags() & ir.FastMath)
	cos.Replace(b.Load(x.Type, slot, x.Type.Align()))
	sin.Replace(sine)
	f.Count("sines and cosines merged", 1)
}
