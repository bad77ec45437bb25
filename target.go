package gyre

import (
	"cmp"
	"fmt"
	"runtime"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/triple"
)

// A Target says what a module is compiled for. Use field names in literals, as more may be added.
type Target struct {
	// Triple is such as "aarch64-apple-macosx".
	Triple string
	// DataLayout is LLVM's string for sizes and alignments. Only a triple that LLVM has no back end for needs one.
	DataLayout string
	// CPU is as for -mcpu, such as "skylake", or "native" for this machine's. It goes to each definition that names none of its own.
	CPU string
	// Features are as for -mattr, such as "+avx2,-fma". They go to each definition.
	Features string
}

// HostTriple returns the triple of the system that this program runs on, or "" if LLVM has no back end for it.
func HostTriple() string { return triple.OfGo(runtime.GOOS, runtime.GOARCH) }

// A targetChoice is what the IR does not hold of a module's target.
type targetChoice struct {
	cpu, features string
	noLayout      error // the triple needs a data layout, and none has been given yet
	targetless    bool  // it came from NewModule, and has been given no layout
	guessed       error // and a struct has been made whose padding depends on one
}

// Target returns m's target. The CPU and Features are those of [Module.SetTarget]: what was parsed has them as each function's [StringAttr].
func (m *Module) Target() Target {
	return attempt(m, func() Target { return Target{m.ir.Triple, m.ir.Layout.Text, m.cpu, m.features} })
}

// SetTarget changes what a Target's fields give, and leaves what they leave empty; but a new triple brings its own data layout.
// Sizes and alignments are fixed as the code is built, so the layout cannot change after that. The processor is chosen once.
func (m *Module) SetTarget(t Target) {
	m.do(func() {
		m.requireIdle()
		if name := triple.Normalize(t.Triple); name != "" && name != triple.Normalize(m.ir.Triple) {
			m.ir.Triple = name
			m.setLayout(cmp.Or(t.DataLayout, target.LayoutFor(name)))
		} else if t.DataLayout != "" {
			m.setLayout(t.DataLayout)
		}
		m.setProcessor(t.CPU, t.Features)
	})
}

func (m *Module) setLayout(text string) {
	if m.noLayout, m.targetless, m.guessed = nil, false, nil; text == "" {
		m.noLayout = fmt.Errorf("%v: %s; give one with SetTarget", caller(), target.NoLayout(m.ir.Triple))
	}
	if text != m.ir.Layout.Text {
		// A module that was parsed with no layout may be given one, but not once the optimiser has gone by the default.
		relied := m.optimised || m.ir.Layout.Text != "" && len(m.ir.Vars)+len(m.ir.Funcs) > 0
		require(len(m.sites) == 0 && !relied, "the data layout cannot change once the module has globals or code")
		layout, err := ir.ParseLayout(text)
		require(err == nil, "%v", err)
		m.ir.Layout = layout
	}
}

// noteStruct watches for a struct that the optimiser must not guess at. It turns fields into offsets in bytes, and those
// would be wrong once a back end has laid the struct out in its own way.
func (m *Module) noteStruct(t *ir.Type) *ir.Type {
	if problem := m.guessAt(t); problem != "" && !m.inFuncPass() && m.guessed == nil {
		m.guessed = fmt.Errorf("%v: %s", caller(), problem)
	}
	return t
}

func (m *Module) requireKnownPadding(t *ir.Type) {
	problem := m.guessAt(t)
	require(problem == "", "%s", problem)
}

func (m *Module) guessAt(t *ir.Type) string {
	if !m.targetless || !target.PaddingVaries(t) {
		return ""
	}
	return fmt.Sprintf("the padding in %v depends on the target; give NewModule a triple, such as HostTriple()", t)
}

// checkLayout refuses to guess at sizes. Such a module may still be written as it is.
func (m *Module) checkLayout() error {
	if problem := target.LayoutWarning(m.ir); problem != "" {
		return fmt.Errorf("%s: %s; give one with SetTarget", m.ir.ID, problem)
	}
	return m.guessed
}

func (m *Module) setProcessor(cpu, features string) {
	if cpu == target.Native {
		name, own, err := target.NativeProcessor(m.ir.Triple)
		require(err == nil, "%v", err)
		cpu, features = name, strings.Trim(own+","+features, ",")
	}
	if cpu == m.cpu {
		cpu = ""
	}
	if features == m.features {
		features = ""
	}
	require((cpu == "" || m.cpu == "") && (features == "" || m.features == ""), "the processor has been chosen already")
	unknown := target.ProcessorWarning(m.ir.Triple, cpu)
	require(unknown == "", "%s", unknown)
	m.cpu, m.features = cmp.Or(m.cpu, cpu), cmp.Or(m.features, features)
	for _, f := range m.ir.Definitions() {
		annotate(f, cpu, features)
	}
}

func annotate(f *ir.Func, cpu, features string) {
	target.AnnotateFunc(f, cpu, strings.FieldsFunc(features, func(r rune) bool { return r == ',' || r == ' ' }))
}

// AddAsm appends lines of assembly that stand outside any function.
func (m *Module) AddAsm(text string) {
	m.do(func() {
		m.requireIdle()
		for line := range strings.Lines(text) {
			m.ir.InlineAsmLines = append(m.ir.InlineAsmLines, strings.TrimSuffix(line, "\n"))
		}
	})
}

// Asm returns the assembly that stands outside any function, with a newline after each line.
func (m *Module) Asm() string {
	return attempt(m, func() string {
		return strings.Join(mapped(m.ir.InlineAsmLines, func(line string) string { return line + "\n" }), "")
	})
}
