package vector

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// InjectMappings tells the vectoriser of a maths library's vector functions, through an attribute on each call.
//
//	call double @sin(double %x)   =>   … "vector-function-abi-variant"="_ZGV_LLVM_N2v_sin(_ZGVbN2v_sin)"
//
// The user's -vector-library is the promise that the library will be linked, and that its results are good enough.
var InjectMappings = &pass.Pass{
	Name:       "inject-tli-mappings",
	Summary:    "offer the functions of -vector-library to the vectoriser",
	Flags:      []*pass.Flag{libraryFlag},
	Idempotent: true,
	Func: func(f *pass.Func) {
		library := f.Settings.String(libraryFlag, "none")
		if library == "none" {
			return
		}
		for v := range f.Instrs() {
			if _, has := v.Site().Attrs.Fn.Lookup(variantAttr); v.Op == ir.OpCall && !has {
				offerVariants(f, v, library)
			}
		}
	},
}

var libraryFlag = &pass.Flag{
	Name: "vector-library", Kind: pass.StringFlag, Choices: []string{"none", "LIBMVEC", "SVML", "sleefgnuabi"},
	Help: "the vector maths library that the program is linked with",
}

const variantAttr = "vector-function-abi-variant"

// mathsName returns the C name, for doubles, of the function that a call computes, if every library has it.
func mathsName(call *ir.Value) (string, bool) {
	name := strings.TrimPrefix(call.Intrinsic().String(), "llvm.")
	if libfunc.Of(call) != libfunc.None {
		name = strings.TrimSuffix(call.Callee().Name(), "f")
	}
	return name, slices.Contains([]string{"sin", "cos", "tan", "exp", "exp2", "log", "log2", "log10", "pow"}, name) &&
		(call.Type.Kind == ir.FloatKind || call.Type.Kind == ir.DoubleKind)
}

func offerVariants(f *pass.Func, call *ir.Value, library string) {
	name, ok := mathsName(call)
	if !ok {
		return
	} else if call.Type.Kind == ir.FloatKind {
		name += "f"
	}
	var variants []string
	params := strings.Repeat("v", call.NumCallArgs())
	for bits := 128; bits <= f.Target.VectorBits; bits *= 2 {
		lanes := bits / call.Type.Bits
		if symbol := f.Target.VectorSymbol(library, name, params, bits, lanes); symbol != "" {
			variants = append(variants, fmt.Sprintf("_ZGV_LLVM_N%d%s_%s(%s)", lanes, params, call.Callee().Name(), symbol))
			vector := call.Type.Vector(lanes)
			f.Module().Declare(symbol, f.Module().FuncType(vector, slices.Repeat([]*ir.Type{vector}, len(params)), false), ir.Attrs{})
		}
	}
	if attrs := call.Site().Attrs; variants != nil {
		attrs.Fn = f.Module().WithAttrs(attrs.Fn, ir.Attr{Kind: ir.StringAttr, Name: variantAttr, Text: strings.Join(variants, ",")})
		call.SetSiteAttrs(attrs)
		f.Count("calls mapped", 1)
	}
}
