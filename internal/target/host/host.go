// Package host finds which processor gyre runs on, for -mcpu=native. It asks only when it is called, so start-up pays nothing.
//
// A name alone would not do: a cheaper model of a core, or a virtual machine, may lack instructions that the name implies.
// So the features that a compiler uses unasked are each stated too, as on or off.
package host

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/triple"
)

// A Processor is described in LLVM's words.
type Processor struct {
	Arch     triple.Arch
	Name     string
	Features string // such as "+avx2,-avx512f"
}

// A featureList collects features. Those that are off come last, since to turn one on also turns on all that it needs.
type featureList struct{ on, off []string }

func (l *featureList) add(name string, present bool) {
	if present {
		l.on = append(l.on, "+"+name)
	} else {
		l.off = append(l.off, "-"+name)
	}
}

func (l *featureList) has(name string) bool { return slices.Contains(l.on, "+"+name) }

func (l *featureList) String() string { return strings.Join(slices.Concat(l.on, l.off), ",") }

// lookUp finds a key in a table whose lines are a name and then its keys.
func lookUp(table, key string) (string, bool) {
	for line := range strings.Lines(table) {
		if words := strings.Fields(line); len(words) > 1 && slices.Contains(words[1:], key) {
			return words[0], true
		}
	}
	return "", false
}
