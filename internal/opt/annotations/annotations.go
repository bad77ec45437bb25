// Package annotations holds the passes that tell a user how much code with some annotation survives optimisation.
package annotations

import (
	"maps"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/why"
)

// ToMetadata marks each instruction of a function that the source annotates, for [Remarks] to count later.
//
//	__attribute__((annotate("slow"))) int f(int x) { return x + 1; }      =>      add i32 %x, 1, !annotation !{!"slow"}
//
// Only remarks read the marks, so it runs only when they are asked for.
var ToMetadata = &pass.Pass{
	Name:     "annotation2metadata",
	Summary:  "if remarks are asked for, mark the instructions of the functions in llvm.global.annotations",
	Required: true,
	Module: func(m *pass.Module) {
		list := m.Lookup("llvm.global.annotations")
		if !m.Listening() || list == nil || list.Init == nil {
			return
		}
		for _, entry := range list.Init.Args() {
			if f, text := annotated(entry); f != nil {
				for v := range f.Instrs() {
					mark(v, m.MetaString(text))
				}
			}
		}
	},
}

// annotated reads an entry of the list: what is annotated, the text, and where in the source.
func annotated(entry *ir.Value) (*ir.Func, string) {
	if entry.Op != ir.OpAggregate || entry.NumArgs() < 2 {
		return nil, ""
	}
	base, _ := entry.Arg(1).StripOffsets()
	text := base.Global()
	if text == nil || !text.HasDefinitiveInit() || text.Init.Op != ir.OpBytes {
		return nil, ""
	}
	return entry.Arg(0).AsFunc(), strings.TrimSuffix(text.Init.Bytes(), "\x00")
}

func mark(v *ir.Value, text *ir.Node) {
	var marks []*ir.Node
	if old := v.Meta(ir.MetaAnnotation); old != nil {
		marks = old.Ops()
	}
	if !slices.Contains(marks, text) {
		v.SetMeta(ir.MetaAnnotation, v.Module().Tuple(append(slices.Clip(marks), text)...))
	}
}

// Remarks counts a function's instructions by their !annotation, and points at each initialisation that
// -ftrivial-auto-var-init added and nothing could remove.
var Remarks = &pass.Pass{
	Name:     "annotation-remarks",
	Summary:  "remark on the annotated instructions that are left, such as automatic initialisations",
	Required: true,
	Func: func(f *pass.Func) {
		if !f.Listening() {
			return
		}
		counts := map[string]int{}
		for v := range f.Instrs() {
			for name := range v.Annotations() {
				counts[name]++
				if name == ir.AutoInit && v.MayWrite() {
					f.Missed(nil, why.Because("AutoInit", v, "%v, which -ftrivial-auto-var-init added, remains", v))
				}
			}
		}
		for _, name := range slices.Sorted(maps.Keys(counts)) {
			f.Noted(why.Because("AnnotationSummary", nil, "%d instructions are annotated with %s", counts[name], name))
		}
	},
}
