package pipeline_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/pipeline"
	"github.com/gyre/gyre/internal/rewrite"
)

// addDebugInfo gives each instruction a line and a variable of its own, and each loop that has no node one that says where it is.
func addDebugInfo(m *ir.Module) {
	for _, f := range m.Definitions() {
		scope, line := m.DistinctSpecial("DISubprogram"), uint32(0)
		f.Meta = f.Meta.With(ir.MetaDbg, scope)
		for v := range f.Instrs() {
			line++
			v.Loc = m.Location(line, 1, scope, nil)
			at := v.Next()
			if v.Op == ir.OpPhi {
				at = v.Block().InsertionPoint()
			}
			if v.Type.IsVoid() || v.Type.IsToken() || at == nil {
				continue
			}
			variable := m.DistinctSpecial("DILocalVariable", ir.RefField("scope", scope), ir.NumberField("line", int(line)))
			r := ir.Record{Variable: variable, Expr: m.Expression(), Loc: v.Loc}.With(v)
			if v.Op == ir.OpAlloca {
				r.Kind = ir.DbgDeclare
			}
			at.AddRecord(r)
		}
		for _, l := range flow.FindLoops(flow.Dominators(f)).InnerFirst() {
			place := m.SelfTuple(l.Header.Term().Loc)
			for _, latch := range l.Latches() {
				if latch.Term().Attachments().Get(ir.MetaLoop) == nil {
					latch.Term().SetMeta(ir.MetaLoop, place)
				}
			}
		}
	}
}

func run(t *testing.T, m *ir.Module, text string) *ir.Module {
	t.Helper()
	passes, err := pipeline.Parse(text, m.Triple)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := passes.Run(t.Context(), m, pass.Options{Workers: 1}); err != nil {
		t.Fatal(err)
	}
	return m
}

func checkSameCode(t *testing.T, path string) {
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	code := func(prepare func(*ir.Module)) []string {
		m := passtest.Parse(t, string(source))
		rewrite.StripDebugInfo(m)
		prepare(m)
		rewrite.StripDebugInfo(run(t, m, "default<O3>,function(loop(loop-reduce))"))
		return strings.Split(asm.ModuleText(m), "\n")
	}
	if plain, debugged := code(func(*ir.Module) {}), code(addDebugInfo); !slices.Equal(plain, debugged) {
		t.Errorf("%s (-plain +with debug info):\n%s", path, cmp.Diff(plain, debugged))
	}
}

// The passes' own cases reach far more of their code than any program does.
func TestNoPassActsOnDebugInfo(t *testing.T) {
	t.Parallel()
	for _, pattern := range []string{"../opt/*/testdata/*/*.ll", "../opt/*/*/testdata/*/*.ll", "testdata/traps/*.ll"} {
		paths, err := filepath.Glob(pattern)
		if err != nil || len(paths) == 0 {
			t.Fatalf("nothing matches %s: %v", pattern, err)
		}
		for _, path := range paths {
			if !strings.HasSuffix(path, ".want.ll") {
				checkSameCode(t, path)
			}
		}
	}
}
