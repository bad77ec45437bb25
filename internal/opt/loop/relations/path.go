package relations

import (
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/linear"
	"github.com/gyre/gyre/internal/ir"
)

// maxPaths bounds the paths of one proof.
const maxPaths = 48

// A path is one way for the values in a proof to come about: which arm each choice took, and whether each sum wrapped.
// Its system holds all that is known on it. Values are worked out on demand, so choices that nothing needs are never made.
type path struct {
	*problem
	system  linear.System
	numVars int

	// The path is found by making the same decisions as the one before, up to the last that has a way left to try.
	decisions []decision
	made      int

	forms   map[reading]linear.Form
	truths  map[*ir.Value]bool
	ways    map[*ir.Block]*ir.Block // by which each join was entered
	present *state                  // of the header, once a variable has been read
	depth   int
}

type decision struct {
	outcome bool
	isOpen  bool // the other outcome is possible too
	isLast  bool // and has been tried
}

// onEveryPath reports whether something holds on all paths, and they are not too many.
func (p *problem) onEveryPath(holds func(*path) bool) bool {
	w := &p.walk
	if w.problem == nil {
		*w = path{problem: p, forms: map[reading]linear.Form{}, truths: map[*ir.Value]bool{}, ways: map[*ir.Block]*ir.Block{}}
	}
	w.decisions = w.decisions[:0]
	for range maxPaths {
		w.restart()
		if !holds(w) || p.solved > maxLoopSystems {
			return false
		}
		if !w.turn() {
			return true
		}
	}
	return false
}

func (w *path) restart() {
	w.system.Reset()
	w.numVars, w.made, w.present = 0, 0, nil
	clear(w.forms)
	clear(w.truths)
	clear(w.ways)
}

// turn prepares the next path, and reports whether there is one.
func (w *path) turn() bool {
	for n := len(w.decisions); n > 0; n-- {
		if d := &w.decisions[n-1]; d.isOpen && !d.isLast {
			d.outcome, d.isLast = !d.outcome, true
			w.decisions = w.decisions[:n]
			return true
		}
	}
	return false
}

func (w *path) newVar() linear.Form {
	w.numVars++
	return linear.Variable(linear.Var(w.numVars))
}

// allows reports whether some further forms may all be at least zero.
func (w *path) allows(further ...linear.Form) bool {
	w.solved++
	return w.solved > maxLoopSystems || w.system.Solve(further...) != linear.No
}

func (w *path) isImpossible() bool { return !w.allows() }

// opposite returns the form that is at least zero just when f is not.
func opposite(f linear.Form) linear.Form { return f.Times(-1).Offset(-1) }

// proves reports whether f >= 0 throughout the path.
func (w *path) proves(f linear.Form) bool {
	if f.IsValid() && len(f.Terms) == 0 && f.Const >= 0 {
		return true
	}
	return !w.allows(opposite(f))
}

// decide returns whether f >= 0. If it may or may not be, this path takes one outcome and a later path the other.
// It is cheapest if f is negative.
func (w *path) decide(f linear.Form) bool {
	if f.IsValid() && len(f.Terms) == 0 {
		return f.Const >= 0
	}
	if w.made == len(w.decisions) {
		may := w.allows(f)
		w.decisions = append(w.decisions, decision{outcome: may, isOpen: may && w.allows(opposite(f))})
	}
	d := w.decisions[w.made]
	w.made++
	switch {
	case !d.isOpen: // it follows from the rest
	case d.outcome:
		w.system.NonNegative(f)
	default:
		w.system.NonNegative(opposite(f))
	}
	return d.outcome
}

// either makes a decision of which nothing is known.
func (w *path) either() bool {
	if w.made == len(w.decisions) {
		w.decisions = append(w.decisions, decision{isOpen: true})
	}
	w.made++
	return w.decisions[w.made-1].outcome
}

// enter chooses the predecessor from which a join was entered, and assumes the guards of that way.
func (w *path) enter(join *ir.Block) *ir.Block {
	if from := w.ways[join]; from != nil {
		return from
	}
	var from *ir.Block
	for _, pred := range join.Preds() {
		if w.isSkipped(pred) && !w.isSkipped(join) || !w.f.Dom().Reachable(pred) {
			continue
		}
		if from != nil && w.either() {
			break
		}
		from = pred
	}
	w.ways[join] = from
	if from != nil {
		w.assumeGuards(append(w.guardsBelow(w.f.Dom().IDom(join), from), guards.OnEdge(from, join)))
	}
	return from
}

// assumeGuards adds the comparisons that some guards imply, if they bear on the problem.
func (w *path) assumeGuards(list []guards.Guard) {
	for _, g := range comparisons(list) {
		if !w.bears(g.Cond) {
			continue
		}
		pred := g.Pred()
		x, y, signed := w.operands(g.Cond)
		// To branch on poison is undefined, so these two are values of their type.
		w.assumeInType(x, g.Cond.Arg(0).Type, signed)
		w.assumeInType(y, g.Cond.Arg(0).Type, signed)
		switch {
		case pred == ir.EQ:
			w.system.Zero(x.Minus(y))
		case pred != ir.NE:
			w.system.NonNegative(margin(pred, x, y))
		case !w.decide(margin(ir.UGT, x, y)):
			w.system.NonNegative(margin(ir.ULT, x, y))
		}
		w.truths[g.Cond] = g.Holds
	}
}

// margin returns the form that is at least zero just when an ordering holds.
func margin(order ir.Pred, x, y linear.Form) linear.Form {
	if order.IsGreater() {
		x, y = y, x
	}
	if order.HoldsIfEqual() {
		return y.Minus(x)
	}
	return y.Minus(x).Offset(-1)
}

// operands returns the sides of a comparison, and how they are read.
func (w *path) operands(cmp *ir.Value) (x, y linear.Form, signed bool) {
	signed = cmp.Pred().IsSigned() || cmp.Pred().IsEquality() && w.readsSigned(cmp.Arg(0))
	return w.read(cmp.Arg(0), signed), w.read(cmp.Arg(1), signed), signed
}

// truth returns the value of a boolean on this path.
func (w *path) truth(cond *ir.Value) bool {
	holds, known := w.truths[cond]
	if known {
		return holds
	}
	w.depth++
	switch op, a, b := guards.Logical(cond); {
	case cond.Op == ir.OpInt:
		holds = cond.IsOne()
	case w.depth > maxDepth:
		holds = w.either()
	case op == ir.OpAnd:
		holds = w.truth(a) && w.truth(b)
	case op == ir.OpOr:
		holds = w.truth(a) || w.truth(b)
	case guards.Not(cond) != nil:
		holds = !w.truth(cond.Arg(0))
	case cond.Op == ir.OpExtractValue && isLinear(cond) && w.bears(cond):
		holds = w.overflows(cond)
	case cond.Op != ir.OpICmp || !w.bears(cond):
		holds = w.either()
	case cond.Pred().IsEquality():
		x, y, _ := w.operands(cond)
		differ := w.decide(margin(ir.UGT, x, y)) || w.decide(margin(ir.ULT, x, y))
		holds = differ == (cond.Pred() == ir.NE)
	default:
		x, y, _ := w.operands(cond)
		holds = w.decide(margin(cond.Pred(), x, y))
	}
	w.depth--
	w.truths[cond] = holds
	return holds
}
