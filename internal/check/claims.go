package check

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// claimant takes the blame for a false claim, in place of a pass.
const claimant = "scalar-evolution"

// The limits on checking claims.
const (
	claimsPerRun   = 3000
	largestExpr    = 200
	largestFunc    = 5000 // instructions
	exitValuesEach = 32   // for each exit
)

// claims are what scalar evolution says of one function. They are read-only once made.
type claims struct {
	loops  *flow.Loops
	values ir.Table[*valueClaim]
	counts map[*flow.Loop]*scev.Counts
	finals map[exit][]finalClaim
}

type valueClaim struct {
	expr   *scev.Expr
	bounds apint.Range
	noWrap ir.Flags
}

type exit struct {
	loop *flow.Loop
	from *ir.Block
}

type finalClaim struct {
	value *ir.Value
	expr  *scev.Expr
}

// claimsOf returns the claims about a function of the original, or nil if it has no loop.
func (c *comparison) claimsOf(f *ir.Func) *claims {
	return c.claims.Get(f, func() *claims { return collectClaims(f) })
}

func collectClaims(f *ir.Func) *claims {
	if f.Len() > largestFunc {
		return nil
	}
	graph := flow.New(f)
	if len(graph.Loops().Top()) == 0 {
		return nil
	}
	s := scev.New(graph)
	c := &claims{loops: graph.Loops(), counts: map[*flow.Loop]*scev.Counts{}, finals: map[exit][]finalClaim{}}
	for _, b := range graph.RPO() {
		for v := range b.Instrs() {
			if !scev.Describes(v.Type) || v.Op.IsTerminator() {
				continue
			}
			e := s.Of(v)
			if bounds := s.Range(e); e.Size() <= largestExpr && (e.Value != v || !bounds.IsFull()) {
				c.values.Set(v.ID(), &valueClaim{e, bounds, s.NoWrap(e)})
			}
		}
	}
	for _, l := range c.loops.InnerFirst() {
		c.counts[l] = s.Backedges(l)
		for _, from := range l.Exiting() {
			c.finals[exit{l, from}] = finalClaims(s, l, from)
		}
	}
	return c
}

func finalClaims(s *scev.Analysis, l *flow.Loop, from *ir.Block) (finals []finalClaim) {
	for _, b := range [...]*ir.Block{l.Header, from} {
		for v := range b.Instrs() {
			if len(finals) < exitValuesEach && scev.Describes(v.Type) && !v.Op.IsTerminator() && l.Owns(b) {
				if e, _ := s.ExitValue(v, l, from); e != nil { // with no value there is no claim
					finals = append(finals, finalClaim{v, e})
				}
			}
		}
		if from == l.Header {
			break
		}
	}
	return finals
}
