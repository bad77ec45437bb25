package target

import (
	"cmp"
	"strings"
	"sync"

	"github.com/gyre/gyre/internal/ir"
)

// ArchOf returns the family that a triple names, and [Generic] for any that gyre does not describe.
func ArchOf(triple string) Arch {
	switch arch, _, _ := strings.Cut(triple, "-"); arch {
	case "x86_64", "x86_64h", "amd64", "i386", "i486", "i586", "i686":
		return X86
	case "aarch64", "aarch64_be", "arm64", "arm64e":
		return AArch64
	case "amdgcn":
		return AMDGPU
	case "nvptx", "nvptx64":
		return NVPTX
	case "hexagon":
		return Hexagon
	case "powerpc", "powerpc64", "powerpc64le", "ppc", "ppc64", "ppc64le":
		return PowerPC
	case "s390x", "systemz":
		return SystemZ
	}
	return Generic
}

// A choice is all that selects a target.
type choice struct {
	triple, cpu, tune, features, vectorWidth string
}

func (c choice) arch() string {
	arch, _, _ := strings.Cut(c.triple, "-")
	return arch
}

// mangling returns the data layout's letter for the triple's object format.
func (c choice) mangling() string {
	switch {
	case strings.Contains(c.triple, "-apple") || strings.Contains(c.triple, "-darwin"):
		return "o"
	case strings.Contains(c.triple, "-windows") || strings.Contains(c.triple, "-win32") || strings.Contains(c.triple, "-mingw"):
		return "w"
	}
	return "e"
}

func (c choice) describe() (t *Target, layout string) {
	t = generic(c)
	switch t.Arch = ArchOf(c.triple); t.Arch {
	case X86:
		layout = t.describeX86(c)
	case AArch64:
		layout = t.describeAArch64(c)
	case AMDGPU:
		layout = t.describeAMDGPU(c)
	case NVPTX:
		layout = t.describeNVPTX(c)
	case Hexagon:
		layout = t.describeHexagon()
	case PowerPC:
		layout = t.describePowerPC(c)
	case SystemZ:
		layout = t.describeSystemZ(c)
	}
	return t, layout
}

// New returns the target of a triple, a processor and comma-separated features, any of which may be empty.
func New(triple, cpu, features string) *Target {
	t, _ := choice{triple: triple, cpu: cpu, tune: cpu, features: features}.describe()
	return t
}

// LayoutFor returns the usual data layout of a triple, or "".
func LayoutFor(triple string) string {
	_, layout := choice{triple: triple}.describe()
	return layout
}

// A Cache gives each function its target. It is safe for concurrent use.
type Cache struct {
	triple  string
	targets sync.Map // by *ir.AttrSet
}

// NewCache returns the targets of a triple.
func NewCache(triple string) *Cache { return &Cache{triple: triple} }

// For returns the target that a function's attributes choose.
func (c *Cache) For(f *ir.Func) *Target {
	attrs := f.Attrs().Fn
	if t, ok := c.targets.Load(attrs); ok {
		return t.(*Target)
	}
	chosen := choice{triple: c.triple}
	chosen.cpu, _ = attrs.Lookup("target-cpu")
	chosen.features, _ = attrs.Lookup("target-features")
	chosen.vectorWidth, _ = attrs.Lookup("prefer-vector-width")
	tune, _ := attrs.Lookup("tune-cpu")
	chosen.tune = cmp.Or(tune, chosen.cpu)
	t, _ := chosen.describe()
	c.targets.Store(attrs, t)
	return t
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

type featureSet map[string]bool

// apply turns features such as "+a,-b" on and off, in order. A chain lists features that each need the one before.
func (s featureSet) apply(features string, chains ...string) {
	for word := range strings.SplitSeq(features, ",") {
		name, on := strings.TrimLeft(word, "+-"), !strings.HasPrefix(word, "-")
		s[name] = on
		for _, chain := range chains {
			if below, above, found := strings.Cut(" "+chain+" ", " "+name+" "); found {
				if !on {
					below = above
				}
				for other := range strings.FieldsSeq(below) {
					s[other] = on
				}
			}
		}
	}
}

// A core is a row of a table of processors.
type core struct {
	names      string // separated by spaces
	features   string
	loopBuffer int
}

func findCore(cores []core, name string) (core, bool) {
	for _, c := range cores {
		if name != "" && strings.Contains(" "+c.names+" ", " "+name+" ") {
			return c, true
		}
	}
	return cores[0], false
}
