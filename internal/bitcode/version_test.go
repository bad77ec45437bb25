package bitcode

import (
	"bytes"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
)

// producedBy returns the bitcode of some text, under another producer's name.
func producedBy(t *testing.T, producer, text string) []byte {
	t.Helper()
	m, err := asm.Parse("", []byte(text), asm.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var whole bytes.Buffer
	if err := Write(&whole, m, 0); err != nil {
		t.Fatal(err)
	}
	head := func(name string) []byte {
		s := stream{out: []byte(magic), width: outerIDWidth}
		s.block(blockIdentification, func() {
			s.text(identificationProducer, name)
			s.record(identificationEpoch, 0)
		})
		return s.out
	}
	rest, found := bytes.CutPrefix(whole.Bytes(), head("gyre"))
	if !found {
		t.Fatal("the file does not start with its identification")
	}
	return append(head(producer), rest...)
}

func TestOldProducersAreRefused(t *testing.T) {
	const plain, vectors = "declare void @f()", "declare void @llvm.riscv.vadd.nxv1i8.i8.i64()"
	for _, c := range []struct{ producer, text, refusal string }{
		{"LLVM13.0.1", plain, `written by "LLVM13.0.1"`},
		{"LLVM9.0.0-rust-1.40.0", plain, "LLVM 14 and later"},
		{"APPLE_1_1300.0.29.30_0", plain, "LLVM 14 and later"},
		{"LLVM16.0.0", vectors, "@llvm.riscv.vadd.nxv1i8.i8.i64"},
		{"LLVM17.0.0", vectors, ""},
		{"LLVM14.0.6", plain, ""},
		{"APPLE_1_1500.3.9.4_0", plain, ""},
		{"zig 0.13.0", plain, ""},
	} {
		_, err := Read("", producedBy(t, c.producer, c.text), asm.Options{})
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s: the error is %v, want %q", c.producer, err, c.refusal)
		}
	}
}
