package scev

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/why"
)

// ClosedForm returns e on an iteration of l that really begins.
func (s *Analysis) ClosedForm(e *Expr, l *flow.Loop, n *Expr) (*Expr, *why.Reason) {
	if value := s.AtIteration(s.leaveInnerLoops(e, l), l, n); value != nil {
		return value, nil
	}
	return nil, why.Because("NoClosedForm", nil, "%v has no formula over the trips", e)
}

func (x *solver) nonlinear(test) Count { return Count{} }
