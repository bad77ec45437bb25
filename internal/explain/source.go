package explain

import (
	"path"
	"path/filepath"
	"strings"

	"github.com/ianlancetaylor/demangle"

	"github.com/gyre/gyre/internal/ir"
)

// This file reads what debug info says of the source as a whole: its language, its files, and whose they are.

// A language decides how names and hints are spelt.
type language uint8

const (
	otherLanguage language = iota
	languageC
	languageCPP
	languageRust
)

// languageOf reads a function's compile unit, or without debug info what its front end has left in the module.
func languageOf(f *ir.Func) language {
	unit := f.Subprogram().Field("unit").Ref()
	name := unit.Field("language").Text() + unit.Field("sourceLanguageName").Text()
	for _, ident := range f.Module().Named("llvm.ident") {
		switch producer := ident.Op(0).AsString(); {
		case name != "":
		case strings.HasPrefix(producer, "rustc"):
			name = "Rust"
		case strings.Contains(producer, "clang") && path.Ext(f.Module().SourceName) == ".c":
			name = "_C99"
		case strings.Contains(producer, "clang"):
			name = "plus_plus"
		}
	}
	switch _, dialect, _ := strings.Cut(name, "_C"); {
	case strings.Contains(name, "Rust"):
		return languageRust
	case strings.Contains(name, "plus_plus"):
		return languageCPP
	case strings.Contains(name, "_C") && strings.Trim(dialect, "0123456789") == "", strings.Contains(name, "ObjC"), strings.Contains(name, "OpenCL"):
		return languageC
	}
	return otherLanguage
}

// systemPlaces are where compilers and package managers keep source that the user has not written.
var systemPlaces = [...]string{
	"/usr/include/", "/usr/local/include/", "/usr/lib/", "/usr/lib64/", "/include/c++/", "/lib/clang/", "/opt/homebrew/",
	"/Microsoft Visual Studio/", "/Windows Kits/", "/rustc/", "/rust/deps/", "/rustlib/", "/.cargo/registry/",
}

// isSystemFile reports whether a DIFile is a system header, or part of Rust's library.
func isSystemFile(file *ir.Node) bool {
	name := strings.ReplaceAll(file.Field("filename").Unquoted(), `\`, "/")
	if !path.IsAbs(name) && !filepath.IsAbs(name) {
		name = strings.ReplaceAll(file.Field("directory").Unquoted(), `\`, "/") + "/" + name
	}
	name = path.Clean(name)
	for _, place := range systemPlaces {
		if strings.Contains(name, place) {
			return true
		}
	}
	return false
}

func isInSystemFile(loc *ir.Node) bool { return isSystemFile(loc.Scope().Field("file").Ref()) }

// userFrame returns the innermost place, of a location and the calls that it was inlined at, that is in the user's own source; or nil.
// If that is a call, callee is the location just inside it.
func userFrame(loc *ir.Node) (user, callee *ir.Node) {
	for ; loc != nil && isInSystemFile(loc); loc = loc.InlinedAt() {
		callee = loc
	}
	return loc, callee
}

// subprogramOf returns the function that a location, scope or variable lies in.
func subprogramOf(n *ir.Node) *ir.Node {
	for range maxNesting {
		if n == nil || n.Text() == "DISubprogram" {
			break
		}
		n = n.Scope()
	}
	return n
}

// maxNesting bounds a walk outwards through scopes.
const maxNesting = 256

// calledAs returns a function's name as its caller would write it, less template arguments: std::accumulate, or sum in Rust.
func calledAs(subprogram *ir.Node) string {
	name := nameOf(subprogram)
	for i := range len(name) - 1 { // the < of an operator is followed by no name
		if name[i] == '<' && !strings.Contains("<= ", name[i+1:i+2]) {
			name = strings.TrimSpace(name[:i])
			break
		}
	}
	if strings.HasSuffix(subprogram.Field("file").Ref().Field("filename").Unquoted(), ".rs") {
		return name
	}
	for scope, depth := subprogram.Scope(), 0; scope != nil && depth < maxNesting; scope, depth = scope.Scope(), depth+1 {
		if outer, _, _ := strings.Cut(scope.Field("name").Unquoted(), "<"); outer != "" && scope.Field("exportSymbols").Text() != "true" {
			name = outer + "::" + name
		}
	}
	return name
}

func demangled(symbol string) string {
	return demangle.Filter(symbol, demangle.NoParams, demangle.NoTemplateParams)
}

func positionOf(loc *ir.Node) *Position {
	if loc == nil {
		return nil
	}
	directory, file := loc.File()
	return &Position{File: file, Line: int(loc.Line), Column: int(loc.Column), directory: directory}
}
