package ipo

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A nameSet is the names that some globs match. Each glob also stands for its own text.
type nameSet struct {
	exact    map[string]bool
	patterns []*regexp.Regexp
}

func newNameSet(globs []string) nameSet {
	s := nameSet{exact: map[string]bool{}}
	for _, glob := range globs {
		s.exact[glob] = true
		if pattern, _ := compileGlob(glob); pattern != nil { // checkGlobs has seen any error
			s.patterns = append(s.patterns, pattern)
		}
	}
	return s
}

func (s nameSet) has(name string) bool {
	return name != "" && s.exact[name] || slices.ContainsFunc(s.patterns, func(p *regexp.Regexp) bool { return p.MatchString(name) })
}

func checkGlobs(globs []string) ([]string, error) {
	for _, glob := range globs {
		if _, err := compileGlob(glob); err != nil {
			return nil, err
		}
	}
	return globs, nil
}

// compileGlob understands *, ?, [a-z], [!a-z], [^a-z] and \. It returns nil for a plain name.
// Unlike a file's name, a symbol's has nothing special about a slash.
func compileGlob(glob string) (*regexp.Regexp, error) {
	if !strings.ContainsAny(glob, `*?[\`) {
		return nil, nil
	}
	invalid := fmt.Errorf("%q is not a valid glob", glob)
	var pattern strings.Builder
	for i := 0; i < len(glob); i++ {
		switch glob[i] {
		case '*':
			pattern.WriteString(".*")
		case '?':
			pattern.WriteString(".")
		case '[':
			length := strings.IndexByte(glob[min(i+2, len(glob)):], ']') + 1 // a set's first character may be a bracket
			if length == 0 {
				return nil, invalid
			}
			set, opening := glob[i+1:][:length], "["
			if set[0] == '!' || set[0] == '^' {
				set, opening = set[1:], "[^"
			}
			pattern.WriteString(opening + regexp.QuoteMeta(set) + "]")
			i += length + 1
		case '\\':
			if i++; i == len(glob) {
				return nil, invalid
			}
			fallthrough
		default:
			pattern.WriteString(regexp.QuoteMeta(glob[i : i+1]))
		}
	}
	compiled, err := regexp.Compile("(?s)^" + pattern.String() + "$")
	if err != nil {
		return nil, invalid
	}
	return compiled, nil
}
