package pipeline_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// layers lists the folders under internal from the top down. A package imports only from its own line and later ones.
var layers = []string{
	"launcher",
	"cli passtest llvmtest",
	"explain",
	"check",
	"driver",
	"pipeline link",
	"opt",
	"pass",
	"ivusers nest",
	"expand",
	"access",
	"rewrite",
	"target",
	"scev",
	"analysis",
	"interp",
	"asm bitcode",
	"upgrade",
	"verify",
	"flow",
	"why",
	"ir",
	"apint parallel abort spell triple words",
}

func layerOf(pkg string) int {
	top, _, _ := strings.Cut(pkg, "/")
	return slices.IndexFunc(layers, func(line string) bool { return slices.Contains(strings.Fields(line), top) })
}

func TestImportsPointDown(t *testing.T) {
	internal := os.DirFS("..")
	err := fs.WalkDir(internal, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), "../"+file, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		from := path.Dir(file)
		if layerOf(from) < 0 {
			t.Errorf("%s is in no layer", from)
		}
		for _, spec := range parsed.Imports {
			_, to, ours := strings.Cut(strings.Trim(spec.Path.Value, `"`), "/gyre/internal/")
			if ours && layerOf(to) < layerOf(from) {
				t.Errorf("%s imports %s, which is above it", file, to)
			} else if ours && strings.HasPrefix(from, "opt/") && strings.HasPrefix(to, "opt/") {
				t.Errorf("%s imports %s: no pass imports another", file, to)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
