package pointers

import (
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// MayHoldErrno reports whether a variable may be errno. Only the C library defines that, under a name that says so.
func MayHoldErrno(g *ir.Global) bool {
	return g.IsDeclaration() || !g.Linkage.IsLocal() && strings.Contains(g.Name(), "errno")
}
