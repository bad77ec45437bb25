// Package words cuts text into the words of a command line, as compilers do with their files of arguments.
package words

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"unicode"
)

// maxFileNesting ends files of arguments that name each other.
const maxFileNesting = 20

// Expand replaces each @file before "--" by the words in that file.
func Expand(words []string) ([]string, error) { return expandFiles(words, 0) }

func expandFiles(words []string, depth int) (expanded []string, err error) {
	for i, word := range words {
		if word == "--" {
			return append(expanded, words[i:]...), nil
		}
		path, isFile := strings.CutPrefix(word, "@")
		if !isFile || path == "" {
			expanded = append(expanded, word)
			continue
		}
		text, err := os.ReadFile(path)
		switch {
		case err != nil:
			return nil, fmt.Errorf("cannot read arguments from %s: %w", path, errors.Unwrap(err))
		case depth == maxFileNesting:
			return nil, fmt.Errorf("%s names itself, or files of arguments are nested more than %d deep", path, maxFileNesting)
		}
		inner, err := expandFiles(Split(strings.TrimPrefix(string(text), "\ufeff")), depth+1)
		if err != nil {
			return nil, err
		}
		expanded = append(expanded, inner...)
	}
	return expanded, nil
}

// Split cuts text at white space, but not within quotes or after a backslash.
func Split(text string) (words []string) {
	var word strings.Builder
	var quote rune
	started, escaped := false, false
	for _, r := range text + " " {
		switch {
		case escaped:
			word.WriteRune(r)
			escaped = false
		case r == '\\' && quote != '\'':
			started, escaped = true, true
		case r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			started, quote = true, r
		case quote != 0 || !unicode.IsSpace(r):
			started = true
			word.WriteRune(r)
		case started:
			words, started = append(words, word.String()), false
			word.Reset()
		}
	}
	if started {
		words = append(words, word.String())
	}
	return words
}

// Join returns a text that [Split] cuts into the given words.
func Join(words []string) string {
	var text strings.Builder
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	for _, word := range words {
		text.WriteString(`"` + escape.Replace(word) + "\"\n")
	}
	return text.String()
}
