package pass

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A FlagKind says what value a [Flag] takes.
type FlagKind uint8

// The kinds of flag.
const (
	BoolFlag FlagKind = iota
	IntFlag
	StringFlag
	ListFlag // strings, from commas and repetition
)

// A Flag describes a command-line option of a pass. Its value travels in [Settings].
type Flag struct {
	Name    string
	Kind    FlagKind
	Help    string
	Choices []string // if set, the only strings allowed
	Bare    string   // if set, the value that the flag has when it is given with none
	// Expand, if set, checks a value and returns the strings that it adds to the setting, such as the lines of a file.
	Expand func(value string) ([]string, error)
}

// VectorizeLoops is read by each pass that can make vectors of a loop's trips.
var VectorizeLoops = &Flag{Name: "vectorize-loops", Help: "vectorise loops that no pragma asks for (default true)"}

// Settings hold the flags that were given.
type Settings map[*Flag][]string

// Set checks and records a flag's value.
func (s Settings) Set(flag *Flag, value string) error {
	if flag.Expand != nil {
		values, err := flag.Expand(value)
		if err != nil {
			return fmt.Errorf("-%s: %w", flag.Name, err)
		}
		s[flag] = append(s[flag], values...)
		return nil
	}
	switch flag.Kind {
	case BoolFlag:
		if _, err := strconv.ParseBool(value); err != nil {
			return fmt.Errorf("-%s takes true or false, not %q", flag.Name, value)
		}
	case IntFlag:
		if _, err := strconv.ParseInt(value, 10, 33); err != nil {
			return fmt.Errorf("-%s takes a 32-bit number, not %q", flag.Name, value)
		}
	case StringFlag:
		if flag.Choices != nil && !slices.Contains(flag.Choices, value) {
			return fmt.Errorf("-%s takes one of %s, not %q", flag.Name, strings.Join(flag.Choices, ", "), value)
		}
	case ListFlag:
		s[flag] = append(s[flag], strings.Split(value, ",")...)
		return nil
	}
	s[flag] = []string{value}
	return nil
}

// Has reports whether a flag was given.
func (s Settings) Has(flag *Flag) bool { return s[flag] != nil }

// String returns a flag's value, or the fallback.
func (s Settings) String(flag *Flag, fallback string) string {
	if !s.Has(flag) {
		return fallback
	}
	return s[flag][0]
}

// Bool returns a flag's value, or the fallback.
func (s Settings) Bool(flag *Flag, fallback bool) bool {
	if s.Has(flag) {
		fallback, _ = strconv.ParseBool(s[flag][0]) // checked by Set
	}
	return fallback
}

// Int returns a flag's value, or the fallback.
func (s Settings) Int(flag *Flag, fallback int) int {
	if s.Has(flag) {
		fallback, _ = strconv.Atoi(s[flag][0]) // checked by Set
	}
	return fallback
}
