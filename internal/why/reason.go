// Package why lets a refusal be a value: an analysis that cannot answer, or a
// pass that declines, returns a [Reason] that reports can put into words.
package why

import (
	"fmt"

	"github.com/gyre/gyre/internal/ir"
)

// A Reason says why something is not known or was not done. A nil *Reason means success.
// Its text is only formatted if somebody reads it.
type Reason struct {
	Code string    // a stable UpperCamelCase name for the kind of reason
	At   *ir.Value // the value to blame, or nil
	Hint string    // what would remove this obstacle, if anything; there may be others behind it

	format string
	args   []any
}

// Because returns a reason. The format makes a lower-case clause, such as "the exit depends on %v".
// Pass values, blocks, loops and expressions as they are, so that a report can name them as the source does.
func Because(code string, at *ir.Value, format string, args ...any) *Reason {
	return &Reason{Code: code, At: at, format: format, args: args}
}

// Try adds what would remove the obstacle. It has not been tried, so it must be true wherever the reason is given,
// whatever language the input came from. The loop report ignores it, and makes trials of its own.
func (r *Reason) Try(hint string) *Reason {
	r.Hint = hint
	return r
}

// String returns the clause, with values under their IR names.
func (r *Reason) String() string { return fmt.Sprintf(r.format, r.args...) }

// Describe returns the clause, with each argument first passed through name.
func (r *Reason) Describe(name func(arg any) any) string {
	args := make([]any, len(r.args))
	for i, arg := range r.args {
		if cause, ok := arg.(*Reason); ok {
			args[i] = cause.Describe(name)
		} else {
			args[i] = name(arg)
		}
	}
	return fmt.Sprintf(r.format, args...)
}
