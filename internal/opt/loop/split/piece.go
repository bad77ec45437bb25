package split

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
)

// What a piece saves on each trip, in instructions.
const (
	selectCost   = 2 // a comparison and its use
	branchCost   = 2 // besides that
	addressCost  = 4 // an access that does not move evenly, and so is not vectorised well
	divisionCost = 20
	callCost     = 20
)

// maxTraces bounds how often a piece is traced with other guesses for its cursors.
const maxTraces = 8

// A piece is a run of trips on which certain tests keep their outcomes, and certain values are affine.
type piece struct {
	*candidate
	flipped []*scev.Expr // the forks of which it takes the less likely side
	guesses map[*ir.Value]guess

	lines   map[*ir.Value]*line
	used    []*line // each after those that it rests on
	sides   []side
	reached ir.Set
	// taken is the successor of each block whose branch is decided. If the latch is among them, it is tested after the last trip only.
	taken map[*ir.Block]*ir.Block
	// deferred are the instructions whose results only the next trip needs, and the code after the loop.
	deferred ir.Set
	counted  *line // what bounds the latch's test, if that is its count

	size, saves int
	checks      int // the exits that go, but for the latch's
	exits       int // those that stay
	laterChecks int // those of them that may go from a piece of the piece
	calls       bool
	searches    bool // one of them is an ordinary way out, so the loop may be short whatever its bounds
	divides     bool // the loop does so by a variable, and the piece does not
	evens       bool // it makes an access move evenly
	branches    bool // it decides a branch that is no exit
}

// trace works out the piece that takes the likelier side of all forks but the given ones. It returns nil if there is none.
func (c *candidate) trace(flipped []*scev.Expr) *piece {
	guesses := map[*ir.Value]guess{}
	for range maxTraces {
		p := &piece{candidate: c, flipped: flipped, guesses: guesses, lines: map[*ir.Value]*line{}, taken: map[*ir.Block]*ir.Block{}}
		if !p.walk() {
			return nil
		}
		if p.confirmCursors() {
			p.findDeferred()
			return p
		}
	}
	return nil
}

// walk follows one trip, and reports whether that gets to the back edge.
func (p *piece) walk() bool {
	l := p.loop
	for _, b := range l.Blocks() {
		if b != l.Header && !slices.ContainsFunc(b.Preds(), func(pred *ir.Block) bool { return p.takes(pred, b) }) {
			continue
		}
		p.reached.Add(b.ID())
		for v := range b.Instrs() {
			p.visit(v)
		}
		p.decideBranch(b)
		if _, isDecided := p.taken[b]; !isDecided && l.IsExiting(b) {
			p.exits++
			if p.awaitsHoisting(b.Term()) {
				p.laterChecks++
			}
			p.searches = p.searches || slices.ContainsFunc(b.Succs(), func(to *ir.Block) bool { return !l.Contains(to) && !isFailure(to) })
		}
	}
	return p.takes(l.Latch(), l.Header)
}

// isFailure reports whether an exit block ends the program, or throws.
func isFailure(exit *ir.Block) bool {
	term := exit.Term()
	if term.Op == ir.OpInvoke {
		term = term.Succ(0).Term()
	}
	return term.Op == ir.OpUnreachable
}

// awaitsHoisting reports whether a branch compares a line with something that is loaded from an invariant address, as in rows[y][x].
// Once the checks before it are gone the load may leave the loop, and the piece can be split in its turn.
func (p *piece) awaitsHoisting(branch *ir.Value) bool {
	var mayLeave func(v *ir.Value, depth int) bool
	mayLeave = func(v *ir.Value, depth int) bool {
		if !p.loop.Defines(v) {
			return true
		}
		isPlain := v.Op == ir.OpLoad && v.IsSimple() || v.Op.IsPure()
		return depth > 0 && isPlain && v.Op != ir.OpPhi && v.AllArgs(func(arg *ir.Value) bool { return mayLeave(arg, depth-1) })
	}
	if branch.Op != ir.OpCondBr || branch.Arg(0).Op != ir.OpICmp || p.checks == 0 || !p.splitsPieces {
		return false
	}
	return branch.Arg(0).AllArgs(func(arg *ir.Value) bool { return p.lineOf(arg) != nil || mayLeave(arg, maxConditionDepth) })
}

// takes reports whether the piece may go along an edge from a block that has been walked.
func (p *piece) takes(from, to *ir.Block) bool {
	taken, isDecided := p.taken[from]
	return p.reached.Has(from.ID()) && (!isDecided || taken == to)
}

// visit uses an instruction's line if the piece is the better for it.
func (p *piece) visit(v *ir.Value) {
	p.size += p.f.Target.Cost(v, target.Size)
	switch id := v.Intrinsic(); {
	case v.Op.IsCall() && p.f.Target.IsRealCall(v):
		p.calls = true
	case v.Op == ir.OpLoad || v.Op == ir.OpStore:
		if n := p.lineOf(v.Address()); n != nil && n.has(bends) {
			p.use(n)
			p.saves, p.evens = p.saves+addressCost, true
		}
	case v.Op == ir.OpICmp || v.Op.IsDivision() || id.IsMinMax() || id.IsSaturating() || id == ir.Abs:
		// A mask is cheaper than a piece, unless an access or a branch is to gain. So is a test that nothing but an assumption reads.
		isAssumed := v.HasOneUse() && v.OnlyUser().Intrinsic() == ir.Assume
		if n := p.lineOf(v); n != nil && n.isReplaced && (!n.has(onMask) || n.saves == divisionCost) && !isAssumed {
			p.use(n)
		}
	case v.Op == ir.OpZExt || v.Op == ir.OpSExt:
		// What shows scalar evolution that the operand does not wrap may be a test that the piece drops.
		if n := p.lineOf(v); n != nil && !n.has(varies) && n.moves() {
			p.restate(n)
		}
	case v.Op == ir.OpExtractValue && v.Type.IsInt() && v.Indices()[0] == 0:
		// The checked arithmetic can go with its check.
		if n := p.lineOf(v); n != nil && (!n.has(varies) || !slices.ContainsFunc(n.restsOn, func(x *line) bool { return x.has(onMask) })) {
			p.restate(n)
		}
	}
}

func (p *piece) restate(n *line) {
	n.isReplaced = true
	p.use(n)
}

// decideBranch settles the way out of a block, if it can.
func (p *piece) decideBranch(b *ir.Block) {
	term, l := b.Term(), p.loop
	if term.Op != ir.OpCondBr {
		return
	}
	cond, isExit := p.lineOf(term.Arg(0)), l.IsExiting(b)
	outcome, isKnown := outcomeOf(cond)
	if !isKnown && isExit {
		outcome = l.Contains(term.Succ(0))
		cond = p.staying(b, outcome)
		isKnown = cond != nil
	}
	if !isKnown {
		return
	}
	p.use(cond)
	p.taken[b] = term.Succ(1)
	if outcome {
		p.taken[b] = term.Succ(0)
	}
	switch {
	case !isExit:
		p.saves, p.branches = p.saves+branchCost, true
	case b != l.Latch():
		p.saves, p.checks = p.saves+branchCost, p.checks+1
	}
}

// staying returns a line with the limits under which an exit is not taken, if its condition is level or its count is known.
func (p *piece) staying(b *ir.Block, outcome bool) *line {
	s := p.s
	if cond := p.lineOf(b.Term().Arg(0)); cond != nil && !cond.moves() {
		return p.assume(ir.EQ, true, cond, p.level(s.Bool(outcome)))
	}
	if p.isRead(b.Term().Arg(0)) {
		return nil
	}
	exit := s.Backedges(p.loop).Of(b)
	if exit == nil || exit.Exact == nil || exit.Exact.Width() > maxWidth {
		return nil
	}
	// A count such as that of a number's digits takes longer to compute than the loop to run.
	if p.expander().Exceeds(2*expand.Cheap, p.loop.Preheader().Term(), exit.Exact) {
		return nil
	}
	trip := s.Counter(p.loop, exit.Exact.Type)
	n := p.level(s.Bool(outcome))
	n.limits = []limit{{holds: s.Cmp(ir.NE, trip, exit.Exact), more: s.Plus(s.Sub(exit.Exact, trip), -1)}}
	if b == p.loop.Latch() {
		p.counted = n
	}
	return n
}

// use makes a line, and so its limits, part of the piece.
func (p *piece) use(n *line) {
	if n.isUsed {
		return
	}
	n.isUsed = true
	for _, other := range n.restsOn {
		p.use(other)
	}
	p.used, p.saves = append(p.used, n), p.saves+n.saves
	p.divides = p.divides || n.saves == divisionCost
}

// unblocks reports whether the piece does away with something that keeps the loop from being vectorised well.
func (p *piece) unblocks() bool { return p.checks > 0 || p.divides || p.evens }

func (p *piece) dropsLatchTest() bool {
	latch := p.loop.Latch()
	return p.taken[latch] != nil && p.loop.IsExiting(latch)
}

// findDeferred finds the instructions that only step the loop and test whether it goes on. The piece steps by itself,
// and runs them just once, after its last trip. So it can take in the trip on which a cursor wraps, or the loop ends.
func (p *piece) findDeferred() {
	l, latch := p.loop, p.loop.Latch()
	canWait := func(use *ir.Use) bool {
		switch user := use.User(); {
		case !l.Defines(user):
			return p.dropsLatchTest() && use.Block() == latch
		case user == latch.Term():
			return p.dropsLatchTest()
		case user.Op == ir.OpPhi && user.Block() == l.Header:
			n := p.lines[user]
			return n != nil && n.isUsed && p.isCursor(n) || expand.Increment(user, l) != nil
		default:
			return p.deferred.Has(user.ID())
		}
	}
	dom := p.f.Dom()
	for _, b := range slices.Backward(l.Blocks()) {
		if !dom.Dominates(b, latch) {
			continue
		}
		for v := range b.Backward() {
			isArithmetic := v.Op != ir.OpPhi && !v.Op.IsTerminator() && !v.Op.IsMemory() && (!v.Op.IsCall() || v.Intrinsic().IsPure())
			if isArithmetic && v.IsUsed() && legal.CanDelete(v) && legal.CanRecompute(v) && ir.All(v.Uses(), canWait) {
				p.deferred.Add(v.ID())
			}
		}
	}
}

// isDeferred reports whether a line's limits need not hold on the piece's last trip.
func (p *piece) isDeferred(n *line) bool {
	return n == p.counted || n.value != nil && p.loop.Defines(n.value) && p.deferred.Has(n.value.ID())
}

// forks returns the comparisons of which the piece takes one side, although the other may last as long.
func (p *piece) forks() (forks []*scev.Expr) {
	for _, n := range p.used {
		if n.fork != nil && !slices.Contains(forks, n.fork) {
			forks = append(forks, n.fork)
		}
	}
	return forks
}

// anyLimit reports whether a test holds for one of the piece's limits.
func (p *piece) anyLimit(test func(limit) bool) bool {
	return slices.ContainsFunc(p.used, func(n *line) bool { return slices.ContainsFunc(n.limits, test) })
}

// expressions returns all that must be computed before the piece.
func (p *piece) expressions() (all []*scev.Expr) {
	for _, n := range p.used {
		for _, lim := range n.limits {
			all = append(all, lim.holds, lim.more)
		}
		if n.isReplaced {
			all = append(all, n.first, n.step)
		}
	}
	return slices.DeleteFunc(all, func(e *scev.Expr) bool { return e == nil })
}
