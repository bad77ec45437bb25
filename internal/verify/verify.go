// Package verify answers one question: is this valid IR? Passes may rely on everything that it checks.
package verify

import (
	"cmp"
	"fmt"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
)

// An Error says what is wrong, and where. Any of its places may be nil.
type Error struct {
	Message string
	Global  *ir.Global
	Block   *ir.Block
	Instr   *ir.Value
	Node    *ir.Node
}

// Error returns the message with its place.
func (e *Error) Error() string {
	place := ""
	if e.Global != nil {
		place = e.Global.Value.String() + ": "
	}
	if e.Block != nil {
		place += e.Block.String() + ": "
	}
	if e.Instr != nil && e.Instr.Name() != "" {
		place += e.Instr.String() + " = " + e.Instr.Op.String() + ": "
	} else if e.Instr != nil {
		place += e.Instr.String() + ": "
	}
	return place + e.Message
}

// A reporter knows what is being checked. It ends the check at the first fault, by a panic that [abort.Catch] stops.
type reporter struct{ at Error }

func (r *reporter) fail(format string, args ...any) {
	e := r.at
	e.Message = fmt.Sprintf(format, args...)
	panic(&e)
}

func (r *reporter) require(holds bool, message string) {
	if !holds {
		r.fail("%s", message)
	}
}

// reject fails with a problem, unless that is "".
func (r *reporter) reject(problem string) { r.require(problem == "", problem) }

// Module checks the globals, the module's metadata and every body, and returns the first [*Error] in the order of the text.
func Module(m *ir.Module, workers int) error {
	if err := Globals(m, workers); err != nil {
		return err
	}
	return firstError(len(m.Funcs), workers, func(i int) error { return Func(m.Funcs[i]) })
}

func firstError(n, workers int, check func(i int) error) error {
	errs := make([]error, n)
	parallel.Each(n, workers, func(i int) { errs[i] = check(i) })
	return cmp.Or(errs...)
}
