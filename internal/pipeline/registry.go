// Package pipeline names gyre's passes, and arranges them into the -O levels.
package pipeline

import (
	"slices"

	"github.com/gyre/gyre/internal/opt/scalar/instcombine"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// Flags returns the command-line options of every pass, each once.
func Flags() []*pass.Flag {
	var flags []*pass.Flag
	for _, p := range Passes() {
		for _, flag := range p.Flags {
			if !slices.Contains(flags, flag) {
				flags = append(flags, flag)
			}
		}
	}
	return flags
}

// Registry returns the names that a pipeline may use. The triple decides what the target adds to the levels.
func Registry(triple string) *pass.Registry {
	return &pass.Registry{Passes: Passes(), Standard: func(name, level string) (string, bool) { return levelText(name, level, triple, nil) }}
}

// Parse reads a pipeline in the -passes grammar.
func Parse(text, triple string) (pass.Pipeline, error) { return Registry(triple).Parse(text) }

// Prepare does now the start-up work that the first passes would.
func Prepare() {
	fold.Identities.Prepare()
	instcombine.Rules.Prepare()
}
