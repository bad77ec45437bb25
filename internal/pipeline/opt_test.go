package pipeline_test

import (
	"path/filepath"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/pipeline"
)

func printedByOpt(t *testing.T, name string) string {
	t.Helper()
	return llvmtest.Run(t, "", "opt", "-passes="+name, "-print-pipeline-passes", "-disable-output")
}

func TestWhatOptPrintsParses(t *testing.T) {
	for _, name := range pass.StandardPipelines {
		for _, level := range pipeline.LevelNames {
			if _, err := pipeline.Parse(printedByOpt(t, name+"<"+level+">"), ""); err != nil {
				t.Errorf("%s<%s>: %v", name, level, err)
			}
		}
	}
}

func TestOtherPipelinesKeepProgramsRight(t *testing.T) {
	texts := []string{
		printedByOpt(t, "default<O3>"), printedByOpt(t, "lto<O2>"), printedByOpt(t, "thinlto<O2>"),
		"default<O1>,lower-switch,mergereturn,break-crit-edges,reg2mem,instnamer,strip",
	}
	for _, path := range programs(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			source := compile(t, path, "-g", "-ftrivial-auto-var-init=pattern")
			want := llvmtest.Run(t, asm.ModuleText(optimise(t, source, "O0", pass.Options{})), "lli", "-O0")
			for _, text := range texts {
				m := passtest.Parse(t, source)
				m.Build.Relocation = "pic"
				passes, err := pipeline.Parse(text, m.Triple)
				if err == nil {
					_, err = passes.Run(t.Context(), m, pass.Options{VerifyEach: true})
				}
				if err != nil {
					t.Fatal(err)
				}
				if got := llvmtest.Run(t, asm.ModuleText(m), "lli", "-O0"); got != want {
					t.Errorf("%.40s… prints %q, want %q", text, got, want)
				}
			}
		})
	}
}
