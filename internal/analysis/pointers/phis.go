package pointers

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// maxWeb bounds the phis that [PhiValues] follows.
const maxWeb = 64

// PhiValues appends the values, other than phis, that can reach a phi through any number of others.
// It fails if they are more than limit, or the web is too large.
func PhiValues(to []*ir.Value, phi *ir.Value, limit int) ([]*ir.Value, bool) {
	first, web := len(to), append(make([]*ir.Value, 0, 8), phi)
	for i := 0; i < len(web); i++ {
		for _, arg := range web[i].Args() {
			switch {
			case arg.Op == ir.OpPhi && !slices.Contains(web, arg):
				web = append(web, arg)
			case arg.Op != ir.OpPhi && !slices.Contains(to[first:], arg):
				to = append(to, arg)
			}
			if len(web) > maxWeb || len(to)-first > limit {
				return to, false
			}
		}
	}
	return to, true
}
