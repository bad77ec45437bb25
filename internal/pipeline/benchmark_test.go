package pipeline_test

import (
	"io"
	"path/filepath"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/verify"
)

// BenchmarkO2 does what the command does. Its CPU profile is the command's default.pgo.
func BenchmarkO2(b *testing.B) {
	paths, err := filepath.Glob("../../bench/programs/*.c*")
	if err != nil {
		b.Fatal(err)
	}
	for _, path := range paths {
		b.Run(filepath.Base(path), func(b *testing.B) {
			source, passes := compile(b, path), level(b, "O2", "")
			b.ReportAllocs()
			for b.Loop() {
				m := passtest.Parse(b, source)
				if _, err := passes.Run(b.Context(), m, pass.Options{}); err != nil {
					b.Fatal(err)
				} else if err := verify.Module(m, 0); err != nil {
					b.Fatal(err)
				} else if err := asm.Write(io.Discard, m, 0); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
