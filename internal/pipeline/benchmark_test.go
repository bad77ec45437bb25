package pipeline_test

import (
	"bytes"
	"io"
	"path/filepath"
	"testing"

	"github.com/gyre/gyre/internal/driver"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
)

// BenchmarkO2 does what the command does, on each form of input. Its CPU profile is the command's default.pgo.
func BenchmarkO2(b *testing.B) {
	paths, err := filepath.Glob("../../bench/programs/*.c*")
	if err != nil {
		b.Fatal(err)
	}
	for _, path := range paths {
		b.Run(filepath.Base(path), func(b *testing.B) {
			text := compile(b, path)
			b.Run("text", func(b *testing.B) { benchmarkO2(b, []byte(text), true) })
			b.Run("bitcode", func(b *testing.B) { benchmarkO2(b, asBitcode(b, text), false) })
			b.Run("debug-info", func(b *testing.B) { benchmarkO2(b, asBitcode(b, compile(b, path, "-g")), false) })
		})
	}
}

func asBitcode(b *testing.B, text string) []byte {
	b.Helper()
	var data bytes.Buffer
	if err := driver.Write(&data, passtest.Parse(b, text), false, 0); err != nil {
		b.Fatal(err)
	}
	return data.Bytes()
}

func benchmarkO2(b *testing.B, source []byte, asText bool) {
	b.Helper()
	job := driver.Job{Passes: level(b, "O2", ""), Options: pass.Options{Compact: true}}
	b.ReportAllocs()
	for b.Loop() {
		m, err := driver.Input{Source: source}.Read()
		if err == nil {
			_, err = job.Run(b.Context(), m)
		}
		if err == nil {
			err = driver.Write(io.Discard, m, asText, 0)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
