package target

import (
	"cmp"
	"strconv"
	"strings"
	"sync"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/triple"
)

// ArchOf returns the family that a triple names, and [Generic] for any whose costs gyre does not describe.
func ArchOf(text string) Arch {
	switch triple.Of(text).Arch {
	case triple.X86:
		return X86
	case triple.AArch64:
		return AArch64
	case triple.AMDGCN:
		return AMDGPU
	case triple.NVPTX:
		return NVPTX
	case triple.Hexagon:
		return Hexagon
	case triple.PowerPC:
		return PowerPC
	case triple.SystemZ:
		return SystemZ
	}
	return Generic
}

// ArchOfModule returns the family that a module is for.
func ArchOfModule(m *ir.Module) Arch { return ArchOf(m.Triple) }

// A choice is all that selects a target.
type choice struct {
	triple, cpu, tune, features, vectorWidth string

	softFloat, minSize bool
	needsWideVectors   bool // the source may use vectors of more than 256 bits
}

var described sync.Map // of *Target, by choice

// target returns the one Target that stands for a choice.
func (c choice) target() *Target {
	t, ok := described.Load(c)
	if !ok {
		t, _ = described.LoadOrStore(c, c.describe())
	}
	return t.(*Target)
}

func (c choice) describe() *Target {
	t := generic(c)
	switch t.Arch {
	case X86:
		t.describeX86(c)
	case AArch64:
		t.describeAArch64(c)
	case AMDGPU:
		t.describeAMDGPU(c)
	case NVPTX:
		t.describeNVPTX(c)
	case Hexagon:
		t.describeHexagon(c)
	case PowerPC:
		t.describePowerPC(c)
	case SystemZ:
		t.describeSystemZ(c)
	default:
		t.features.apply(c.features)
	}
	t.describeArithmetic()
	return t
}

// New returns the target of a triple, a processor and comma-separated features, any of which may be empty.
func New(triple, cpu, features string) *Target {
	return choice{triple: triple, cpu: cpu, tune: cpu, features: features}.target()
}

// Of returns the target that a function's module and attributes choose. A [Cache] is faster.
func Of(f *ir.Func) *Target {
	c := choice{triple: f.Module().Triple, minSize: f.Has(ir.MinSize), needsWideVectors: true}
	for _, a := range f.Attrs().Fn.List() {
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
		case legalVectorWidth:
			bits, err := strconv.Atoi(a.Text)
			c.needsWideVectors = err != nil || bits > ymmBits
		}
	}
	c.tune = cmp.Or(c.tune, c.cpu)
	return c.target()
}

// A Cache gives each function of one module its target. It is safe for concurrent use.
type Cache struct {
	targets sync.Map // by *ir.AttrSet
}

// For returns the target that a function's attributes choose.
func (c *Cache) For(f *ir.Func) *Target {
	attrs := f.Attrs().Fn
	t, ok := c.targets.Load(attrs)
	if !ok {
		t, _ = c.targets.LoadOrStore(attrs, Of(f))
	}
	return t.(*Target)
}

// Annotate applies -mcpu and -mattr as opt does: a function's own processor wins, and the features are appended to its own.
func Annotate(m *ir.Module, cpu string, features []string) {
	if cpu == "" && len(features) == 0 {
		return
	}
	var added []string
	for _, feature := range features {
		if !strings.HasPrefix(feature, "+") && !strings.HasPrefix(feature, "-") {
			feature = "+" + feature
		}
		added = append(added, feature)
	}
	for _, f := range m.Funcs {
		attrs := f.Attrs()
		if _, own := attrs.Fn.Lookup("target-cpu"); !own && cpu != "" {
			attrs.Fn = m.WithAttrs(attrs.Fn, ir.Attr{Kind: ir.StringAttr, Name: "target-cpu", Text: cpu})
		}
		if own, _ := attrs.Fn.Lookup("target-features"); len(added) > 0 {
			all := strings.TrimPrefix(own+","+strings.Join(added, ","), ",")
			attrs.Fn = m.WithAttrs(attrs.Fn, ir.Attr{Kind: ir.StringAttr, Name: "target-features", Text: all})
		}
		if f.Intrinsic == ir.NoIntrinsic {
			f.SetAttrs(attrs)
		}
	}
}
