package asm

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits on input.
const (
	MaxInput = 1<<31 - 1 // bytes
	MaxDepth = 10_000    // types, constants and metadata written inside one another
)

// An Error is a fault in the input, with its place.
type Error struct {
	File         string
	Line, Column int // from 1; the column counts bytes
	Message      string

	excerpt string // the line and a caret under the column
}

// Error returns "file:line:col: error: message", then the line and a caret.
func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d:%d: error: %s%s", e.File, e.Line, e.Column, e.Message, e.excerpt)
}

// A fault is an error at an offset. The parser panics with one, and [parser.try] catches it.
type fault struct {
	pos        int
	message    string
	invalid    bool   // the text was read, and the verifier objects
	overloaded string // the intrinsic that was called with a second type, if that is the fault
}

func failAt(pos int, format string, args ...any) {
	panic(&fault{pos: pos, message: fmt.Sprintf(format, args...)})
}

func check(pos int, err error) {
	if err != nil {
		failAt(pos, "%v", err)
	}
}

func (f *fault) locate(file, src string) *Error {
	const context = 100 // bytes shown on each side, since a line may be megabytes long
	start := strings.LastIndexByte(src[:f.pos], '\n') + 1
	before := src[start:f.pos]
	after, _, _ := strings.Cut(src[f.pos:], "\n")
	e := &Error{File: file, Line: strings.Count(src[:start], "\n") + 1, Column: len(before) + 1, Message: f.message}
	if len(before) > context {
		before = "..." + before[len(before)-context:]
	}
	if len(after) > context {
		after = after[:context] + "..."
	}
	before, after = printable(before), printable(strings.TrimSuffix(after, "\r"))
	indent := strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, before)
	e.excerpt = "\n" + before + after + "\n" + indent + "^"
	return e
}

// printable keeps control characters in the input away from the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && !unicode.IsGraphic(r) {
			return utf8.RuneError
		}
		return r
	}, text)
}

// foreignFormat says what a file is, if its first bytes show that it is not IR text.
func foreignFormat(src string) string {
	starts := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(src, prefix) })
	}
	switch {
	case starts("\xff\xfe", "\xfe\xff") || len(src) >= 4 && (src[0] == 0) != (src[1] == 0) && src[0]|src[2] == 0 != (src[1]|src[3] == 0):
		return "the input is UTF-16 text; convert it to UTF-8"
	case starts("BC\xc0\xde", "\xde\xc0\x17\x0b"):
		return "the input is LLVM bitcode, not text"
	case starts("\x7fELF", "\xcf\xfa\xed\xfe", "\xce\xfa\xed\xfe", "\xca\xfe\xba\xbe", "MZ", "\x64\x86", "\x00asm"):
		return "the input is an object file or a program, not LLVM IR; compile with -S -emit-llvm"
	case starts("!<arch>\n"):
		return "the input is an archive, not LLVM IR"
	case starts("\x1f\x8b", "\xfd7zXZ", "\x28\xb5\x2f\xfd"):
		return "the input is compressed; unpack it first"
	}
	return ""
}

// looksLikeC reports whether text starts as C or C++ source does.
func looksLikeC(text string) bool {
	if strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//") {
		return true
	}
	end := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	switch text[:max(end, 0)] {
	case "int", "void", "char", "long", "unsigned", "float", "double", "static", "extern", "const", "typedef", "struct",
		"class", "enum", "namespace", "template", "using":
		return true
	}
	return false
}
