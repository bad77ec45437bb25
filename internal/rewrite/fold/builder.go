package fold

import "github.com/gyre/gyre/internal/ir"

// Before returns a builder that stands before an instruction, and folds what it is asked to make.
func Before(v *ir.Value) ir.Builder {
	b := ir.Before(v)
	b.Fold = Fold
	return b
}
