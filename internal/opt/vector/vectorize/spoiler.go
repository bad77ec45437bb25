package vectorize

import (
	"math"

	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

// A spoiler is a float that would make a minimum or maximum depend on the order of its terms: a NaN, and for some a -0.
// The vector loop leaves the rest to the original on a trip that passes the guard, if its term or the lanes' start is one.
type spoiler struct {
	start                      func(*emitter) *ir.Value
	guard                      *recur.Guard
	negZeroValue, negZeroStart bool // a -0 spoils, and may come there
}

func (s *spoiler) cost() target.Cost {
	const compareAndJoin = 2
	if s.negZeroValue {
		return 2 * compareAndJoin
	}
	return compareAndJoin
}

// lanes returns those whose term or start spoils.
func (s *spoiler) lanes(e *emitter, terms []*ir.Value) []*ir.Value {
	start := s.start(e)
	if s.negZeroStart { // as a NaN it needs no test of its own
		start = e.setup.Select(isNegZero(e.setup, start), start.Type.Float(math.NaN()), start)
	}
	starts := e.vector(start)
	return e.each(func(part int) *ir.Value {
		spoils := e.b.Cmp(ir.FUNO, terms[part], starts[part])
		if s.negZeroValue {
			return e.b.Or(spoils, isNegZero(e.b, terms[part]))
		}
		return spoils
	})
}

func isNegZero(b ir.Builder, v *ir.Value) *ir.Value {
	bits := int(v.Type.Scalar().BitSize())
	integer := v.Module().Int(bits)
	if v.Type.IsVector() {
		integer = integer.Vector(v.Type.Len)
	}
	return b.Cmp(ir.EQ, b.Cast(ir.OpBitCast, v, integer), integer.Const(apint.MinSigned(bits)))
}
