package nests_test

import (
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/check"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
)

func TestCases(t *testing.T) { passtest.Run(t) }

// The original nest runs if the run-time check fails, so a case proves nothing unless the interpreter's inputs get past that.
// A fault that is planted in any one of the new loops must be found.
func TestCasesRunEachNewLoop(t *testing.T) {
	paths, err := filepath.Glob("testdata/*/*.want.ll")
	if err != nil || len(paths) == 0 {
		t.Fatal("no cases", err)
	}
	for _, path := range paths {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			all := passtest.Load(t, strings.Replace(path, ".want", "", 1))
			for _, match := range definition.FindAllStringSubmatch(all.Source, -1) {
				if name := match[1]; strings.HasPrefix(name, "change") {
					plantFaults(t, only(all, name), name)
				}
			}
		})
	}
}

func plantFaults(t *testing.T, c passtest.Case, name string) {
	m, planted := c.Unchecked(t).Module, 0
	for b := range m.Lookup(name).Func.Blocks() {
		if !strings.HasPrefix(b.Name, "nest.body") {
			continue
		}
		fault := ir.Before(b.Term()).Store(m.Int(8).Zero(), m.Ptr(0).Poison(), 1)
		if _, isFound := errors.AsType[*check.Difference](c.Check(t, m)); !isFound {
			t.Errorf("no input reaches %%%s of @%s", b.Name, name)
		}
		fault.Erase()
		planted++
	}
	if planted == 0 {
		t.Errorf("@%s has no new loop", name)
	}
}

var definition = regexp.MustCompile(`(?ms)^define [^@]*@(\w+).*?^}$`)

// only returns a case with just one of its functions.
func only(c passtest.Case, name string) passtest.Case {
	c.Source = definition.ReplaceAllStringFunc(c.Source, func(text string) string {
		if definition.FindStringSubmatch(text)[1] != name {
			return ""
		}
		return text
	})
	return c
}

// textbook runs passes, unforced, on one function of textbook.ll.
func textbook(t *testing.T, name, passes string, flags ...string) passtest.Result {
	t.Helper()
	c := only(passtest.Load(t, "testdata/textbook.ll"), name)
	c.Passes, c.Flags = passes, append(flags, "-mtriple=x86_64", "-mcpu=x86-64-v3")
	return c.Unchecked(t)
}

func did(r passtest.Result, words string) bool {
	return slices.ContainsFunc(r.Remarks, func(r pass.Remark) bool { return strings.Contains(r.Text(), words) })
}

const (
	interchanged = "interchanged"
	jammed       = "times and jammed"
)

func TestEachPassWorksAlone(t *testing.T) {
	for _, c := range []struct{ pass, function, remark string }{
		{"loop-interchange", "interchange", interchanged},
		{"loop-interchange", "product", interchanged},
		{"loop-fusion", "fusion", "fused with"},
		{"loop-tile", "tile", "tiled with"},
		{"loop-unroll-and-jam", "jam", jammed},
		{"loop-unroll-and-jam", "product", jammed},
	} {
		for _, before := range []string{"", "default<O1>,"} {
			t.Run(before+c.pass+"/"+c.function, func(t *testing.T) {
				t.Parallel()
				// At -O1, clang marks each loop as not to be unrolled.
				r := textbook(t, c.function, before+"function("+c.pass+")", "-disable-loop-unrolling")
				if !did(r, c.remark) {
					t.Errorf("no remark says %q: %v", c.remark, r.Remarks)
				}
			})
		}
	}
}

func TestLevels(t *testing.T) {
	for _, c := range []struct {
		level, function, flag string
		changes, warns        bool
	}{
		{level: "O3", function: "product", changes: true},
		{level: "O3", function: "product", flag: "-loop-nests=false"},
		{level: "O3", function: "rows"},
		{level: "O2", function: "product"},
		{level: "O2", function: "pragma", changes: true},
		{level: "O3", function: "pragma", changes: true},
		{level: "O3", function: "pragma", flag: "-loop-nests=false", changes: true},
		{level: "O2", function: "skewed", warns: true},
		{level: "O3", function: "skewed", warns: true},
	} {
		t.Run(c.level+c.flag+"/"+c.function, func(t *testing.T) {
			t.Parallel()
			r := textbook(t, c.function, "default<"+c.level+">", strings.Fields(c.flag)...)
			if changes := did(r, jammed) || did(r, interchanged); changes != c.changes {
				t.Errorf("rearranged: %v; remarks: %v", changes, r.Remarks)
			}
			if warns := strings.Contains(r.Log, "not unrolled and jammed"); warns != c.warns || warns && !did(r, "flow dependence") {
				t.Errorf("printed %q; remarks: %v", r.Log, r.Remarks)
			}
		})
	}
}
