package link_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/driver"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/passtest"
)

// Each case is an archive of inputs. The result and any warnings are in <case>.want.ll, which LLVM must accept.
func TestCases(t *testing.T) {
	for name, archive := range passtest.Samples(t, "testdata/*.txtar") {
		t.Run(name, func(t *testing.T) {
			var program driver.Program
			for _, file := range txtar.Parse([]byte(archive)).Files {
				program = append(program, driver.Input{Name: file.Name, Source: file.Data, KeepLayout: true})
			}
			m, warnings, err := program.Read()
			if err != nil {
				t.Fatal(err)
			}
			text := asm.ModuleText(m)
			for _, warning := range warnings {
				text += "; warning: " + warning + "\n"
			}
			passtest.Golden(t, "testdata/"+strings.TrimSuffix(name, ".txtar")+".want.ll", text)
			llvmtest.Run(t, text, "opt", "-disable-output")
		})
	}
}

func pair(a, b string) driver.Program {
	return driver.Program{{Name: "a.ll", Source: []byte(a)}, {Name: "b.ll", Source: []byte(b)}}
}

func TestClashes(t *testing.T) {
	flag := func(content string) string { return "!llvm.module.flags = !{!0}\n!0 = !{" + content + "}" }
	comdat := func(kind, content string) string {
		return "$c = comdat " + kind + "\n@c = global " + content + ", comdat"
	}
	const function = "$c = comdat largest\ndefine void @c() comdat { ret void }"
	for _, c := range [][3]string{
		{"@x = global i8 0", "define void @x() { ret void }", "@x is defined in both a.ll and b.ll"},
		{"@x = thread_local global i8 0", "@x = external global i8", "@x is thread-local in only one of a.ll and b.ll"},
		{"@x = appending global [1 x i8] [i8 1]", "@x = weak global i8 0", "@x is appending in only one of a.ll and b.ll"},
		{"@x = weak global i8 0", "@x = appending global [1 x i8] [i8 1]", "@x is appending in only one of a.ll and b.ll"},
		{"@x = appending global [1 x i8] [i8 1]", "@x = appending global [1 x i16] [i16 1]", "the appending variable @x differs in its element type between a.ll and b.ll"},
		{"@x = appending global [1 x i8] [i8 1]", "@x = appending constant [1 x i8] [i8 1]", "the appending variable @x differs in its constness between a.ll and b.ll"},
		{comdat("any", "i8 0"), comdat("samesize", "i8 0"), "comdat $c is any in a.ll, but samesize in b.ll"},
		{comdat("samesize", "i8 0"), comdat("samesize", "i16 0"), "comdat $c is samesize, but has 1 bytes in a.ll and 2 in b.ll"},
		{comdat("exactmatch", "i8 0"), comdat("exactmatch", "i8 1"), "comdat $c is exactmatch, but its content differs between a.ll and b.ll"},
		{comdat("nodeduplicate", "i8 0"), comdat("nodeduplicate", "i8 0"), "@c is defined in both a.ll and b.ll"},
		{function, function, "comdat $c is largest, so choosing between a.ll and b.ll needs a variable of that name, and b.ll defines none"},
		{flag(`i32 1, !"f", i32 2`), flag(`i32 1, !"f", i32 4`), `the module flag "f" is 2 in a.ll, but 4 in b.ll`},
		{flag(`i32 4, !"f", !"x"`), flag(`i32 4, !"f", !"y"`), `the module flag "f" is "x" in a.ll, but "y" in b.ll`},
		{flag(`i32 1, !"f", i32 2`), flag(`i32 7, !"f", i32 2`), `the module flag "f" has the behaviour 1 in a.ll, but 7 in b.ll`},
		{flag(`i32 7, !"f", i32 2`), flag(`i32 7, !"f", i128 -1`), `the module flag "f" must be a number in both a.ll and b.ll`},
		{flag(`i32 5, !"f", !{}`), flag(`i32 5, !"f", !DIExpression()`), `the module flag "f" must be a list in both a.ll and b.ll`},
		{flag(`i32 3, !"r", !{!"f", i32 1}`), flag(`i32 1, !"f", i32 2`), `a.ll requires the module flag "f" to be 1, but b.ll makes it 2`},
	} {
		if _, _, err := pair(c[0], c[1]).Read(); err == nil || err.Error() != c[2] {
			t.Errorf("got %v, want %s", err, c[2])
		}
	}
}

// Whatever the order, the stronger of two linkages prevails, and of equals the first.
func TestStrengths(t *testing.T) {
	linkages := []string{"available_externally", "linkonce_odr", "weak", "common", "dso_local"}
	for i, first := range linkages {
		for j, second := range linkages {
			if first == "dso_local" && second == first {
				continue
			}
			m, _, err := pair("@x = "+first+" global i32 0", "@x = "+second+" global float 0.0").Read()
			if err != nil || m.Lookup("x").ValueType.IsFloat() != (j > i) {
				t.Errorf("%s and then %s: the wrong one prevails, or %v", first, second, err)
			}
		}
	}
}

func TestLongChainsOfMetadataAreShared(t *testing.T) {
	const length = 100_000
	var chain strings.Builder
	for i := range length {
		fmt.Fprintf(&chain, "!%d = !{!%d}\n", i, i+1)
	}
	fmt.Fprintf(&chain, "!%d = !{}\n!list = !{!0}\n", length)
	if m, _, err := pair(chain.String(), chain.String()).Read(); err != nil || len(m.Named("list")) != 1 {
		t.Errorf("the chains are not one: %v", err)
	}
}

// A module that is linked with an empty one loses nothing, whatever instructions, constants and metadata it has.
func TestLinkingWithNothing(t *testing.T) {
	for name, source := range passtest.Samples(t, "../asm/testdata/*.ll") {
		program := pair(source, "")
		alone, err := program[0].Read()
		if err != nil {
			t.Fatal(name, err)
		}
		linked, _, err := program.Read()
		if err != nil {
			t.Fatal(name, err)
		}
		if len(linked.Funcs) != len(alone.Funcs) || len(linked.Vars) != len(alone.Vars) || len(linked.Aliases) != len(alone.Aliases) {
			t.Fatalf("%s has other globals", name)
		}
		for i, f := range alone.Funcs {
			if got, want := asm.FuncText(linked.Funcs[i]), asm.FuncText(f); got != want {
				t.Errorf("%s has\n%s\nin place of\n%s", name, got, want)
			}
		}
	}
}
