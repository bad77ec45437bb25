// Package words cuts text into the words of a command line, as compilers do with their files of arguments.
package words

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// maxFileNesting ends files of arguments that name each other.
const maxFileNesting = 20

// Expand replaces each @file before "--" by the words in that file.
func Expand(words []string) ([]string, error) { return expandFiles(words, readFile, 0) }

// ExpandForCompiler is [Expand] for a command that a compiler may yet get unchanged. A word that names no file stays, as
// @rpath/libz.dylib must. A pipe is an error, since whoever reads it takes its words away from the compiler.
func ExpandForCompiler(words []string) ([]string, error) {
	return expandFiles(words, func(path string) ([]byte, bool, error) {
		if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			return nil, false, nil
		} else if err == nil && !info.Mode().IsRegular() {
			return nil, false, fmt.Errorf("the arguments in %s can be read only once", path)
		}
		return readFile(path)
	}, 0)
}

// A reader returns the text that @path stands for, or says that the word stands for itself.
type reader func(path string) (text []byte, isFile bool, err error)

func readFile(path string) ([]byte, bool, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, false, fmt.Errorf("cannot read arguments from %s: %w", path, errors.Unwrap(err))
	}
	return text, true, nil
}

func expandFiles(words []string, read reader, depth int) (expanded []string, _ error) {
	for i, word := range words {
		if word == "--" {
			return append(expanded, words[i:]...), nil
		}
		path, isFile := strings.CutPrefix(word, "@")
		if !isFile || path == "" {
			expanded = append(expanded, word)
			continue
		}
		text, isFile, err := read(path)
		switch {
		case err != nil:
			return nil, err
		case !isFile:
			expanded = append(expanded, word)
			continue
		case depth == maxFileNesting:
			return nil, fmt.Errorf("%s names itself, or files of arguments are nested more than %d deep", path, maxFileNesting)
		}
		inner, err := expandFiles(Split(strings.TrimPrefix(string(text), "\ufeff")), read, depth+1)
		if err != nil {
			return nil, err
		}
		expanded = append(expanded, inner...)
	}
	return expanded, nil
}

// Split cuts text at spaces, tabs and ends of lines, but not within quotes or after a backslash. These are the rules of
// LLVM's tools, and not a shell's: a backslash works within single quotes too, and an empty word is none.
// It goes by bytes, since a file's name or a macro's value need not be UTF-8.
func Split(text string) (words []string) {
	var word []byte
	endWord := func() {
		if len(word) > 0 {
			words, word = append(words, string(word)), word[:0]
		}
	}
	quote := ""
	for i := 0; i < len(text); i++ {
		switch c := text[i : i+1]; {
		case c == `\` && i+1 < len(text):
			i++
			word = append(word, text[i])
		case c == quote:
			quote = ""
		case quote == "" && (c == `"` || c == "'"):
			quote = c
		case quote == "" && strings.Contains(" \t\r\n", c):
			endWord()
		default:
			word = append(word, c...)
		}
	}
	endWord()
	return words
}

// Join returns a text that [Split] cuts into the given words, of which none may be empty.
func Join(words []string) string {
	var text strings.Builder
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	for _, word := range words {
		text.WriteString(`"` + escape.Replace(word) + "\"\n")
	}
	return text.String()
}
