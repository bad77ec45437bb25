package target

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
	"github.com/gyre/gyre/internal/triple"
)

// A choice is all that selects a target.
type choice struct {
	triple, cpu, tune, features, vectorWidth string

	softFloat, minSize, mips16 bool
	needsWideVectors           bool // the source may use vectors of more than 256 bits
}

var described parallel.Memo[choice, *Target]

// target returns the one Target that stands for a choice.
func (c choice) target() *Target { return described.Get(c, c.describe) }

func (c choice) describe() *Target {
	t := generic(c)
	switch t.Arch {
	case triple.X86:
		t.describeX86(c)
	case triple.AArch64:
		t.describeAArch64(c)
	case triple.AMDGCN:
		t.describeAMDGPU(c)
	case triple.NVPTX:
		t.describeNVPTX(c)
	case triple.Hexagon:
		t.describeHexagon(c)
	case triple.PowerPC:
		t.describePowerPC(c)
	case triple.SystemZ:
		t.describeSystemZ(c)
	case triple.RISCV:
		t.describeRISCV(c)
	case triple.ARM:
		t.describeARM(c)
	case triple.Wasm:
		t.describeWasm(c)
	default:
		t.isGeneric = true
		t.features.apply(c.features)
	}
	t.describeArithmetic()
	return t
}

// Of returns the target that a function's module and attributes choose.
func Of(f *ir.Func) *Target {
	c := choice{triple: f.Module().Triple, minSize: f.Has(ir.MinSize), needsWideVectors: true}
	for _, a := range f.Attrs().Fn.Strings() {
		switch a.Name {
		case "target-cpu":
			c.cpu = a.Text
		case "tune-cpu":
			c.tune = a.Text
		case "target-features":
			c.features = a.Text
		case "prefer-vector-width":
			c.vectorWidth = a.Text
		case "use-soft-float":
			c.softFloat = a.Text == "true"
		case "mips16":
			c.mips16 = true
		case legalVectorWidth:
			bits, err := strconv.Atoi(a.Text)
			c.needsWideVectors = err != nil || bits > ymmBits
		}
	}
	c.tune = cmp.Or(c.tune, c.cpu)
	return c.target()
}

// Annotate applies -mcpu and -mattr as opt does: a function's own processor wins, and the features are appended to its own.
func Annotate(m *ir.Module, cpu string, features []string) {
	for _, f := range m.Funcs {
		AnnotateFunc(f, cpu, features)
	}
}

// AnnotateFunc is [Annotate] for one function.
func AnnotateFunc(f *ir.Func, cpu string, features []string) {
	features = slices.DeleteFunc(slices.Clone(features), func(feature string) bool { return feature == "" })
	if cpu == "" && len(features) == 0 || f.Intrinsic != ir.NoIntrinsic {
		return
	}
	m, attrs := f.Module(), f.Attrs()
	if _, own := attrs.Fn.Lookup("target-cpu"); !own && cpu != "" {
		attrs.Fn = m.WithAttrs(attrs.Fn, ir.Attr{Kind: ir.StringAttr, Name: "target-cpu", Text: cpu})
	}
	if len(features) > 0 {
		all, _ := attrs.Fn.Lookup("target-features")
		for _, feature := range features {
			if !strings.HasPrefix(feature, "+") && !strings.HasPrefix(feature, "-") {
				feature = "+" + feature
			}
			all += "," + feature
		}
		attrs.Fn = m.WithAttrs(attrs.Fn, ir.Attr{Kind: ir.StringAttr, Name: "target-features", Text: strings.TrimPrefix(all, ",")})
	}
	f.SetAttrs(attrs)
}
