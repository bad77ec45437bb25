package inline

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

const (
	instrCost = 5
	callCost  = 25
	// lastCallBonus is for a call after which the callee can be deleted.
	lastCallBonus = 15000
	// devirtualisedBonus is for an indirect call whose target becomes known.
	devirtualisedBonus = 50
	// closureBonus is for reading pointers out of a stack object that is not written, as a closure or an expression
	// template is used. Once inlined, the object vanishes and the code sees what it really accesses.
	closureBonus = 175
	// gpuFactor raises the thresholds for GPUs, on which a call is very costly.
	gpuFactor = 11
	// privateArrayBonus is for passing a GPU thread's stack object, which would otherwise have to stay in slow memory.
	privateArrayBonus = 4000
	// maxRecursiveFrame bounds the bytes of stack that a recursive caller may gain.
	maxRecursiveFrame = 1024
	// maxCopiedWords bounds the words that a copy of a byval argument is reckoned at.
	maxCopiedWords = 8
)

// A guess is what the simulation knows of one of the callee's values.
type guess struct {
	run      int32     // the simulation that it belongs to
	object   int32     // 1 + the index of the stack object that it points into
	constant *ir.Value // or nil
	base     *ir.Value // with offset: the caller's pointer that it is derived from
	offset   int64
	nonNull  bool
}

// A stackObject is an alloca whose accesses will vanish, unless its address is used in some other way.
type stackObject struct {
	saved                           int
	escaped, written, holdsPointers bool
}

func (o stackObject) isClosure() bool { return o.holdsPointers && !o.written }

// A simulation runs a callee on what is known of a call's arguments, and adds up the cost of the code that would be left.
type simulation struct {
	target   *target.Target
	run      int32
	guesses  ir.Table[guess]
	objects  []stackObject
	blocks   ir.Table[blockGuess]
	live     []*ir.Block
	operands []*ir.Value
	loaded   []*ir.Value // the addresses that have been read, while nothing has been written

	cost, frame     int
	instrs, vectors int
	branches        bool
	wrote           bool
	refusal         string
}

type blockGuess struct {
	run  int32
	only *ir.Block // the successor that it is known to go to
	dead bool
}

// weigh returns why a call is not worth inlining, or nil.
func (s *simulation) weigh(call *ir.Value, t *target.Target, allowed allowance, last, recursive bool) *why.Reason {
	callee := call.Callee()
	s.start(call, t)
	if last {
		s.cost -= lastCallBonus
	}
	if t.IsDivergent() {
		if allowed.threshold *= gpuFactor; len(s.objects) > 0 {
			allowed.threshold += privateArrayBonus
		}
	}
	for i := 0; i < len(s.live) && s.refusal == ""; i++ {
		s.visitBlock(s.live[i], allowed)
		if s.cost >= s.limit(allowed, false) {
			break
		}
	}
	if recursive && s.frame > maxRecursiveFrame {
		s.refusal = "would make the frame of a recursive function large"
	}
	if s.refusal != "" {
		return why.Because("NotInlinable", call, "%v %s", callee.Value, s.refusal)
	}
	if limit := s.limit(allowed, true); s.cost >= limit {
		return why.Because("TooCostly", call, "inlining %v costs %d or more, and the threshold is %d", callee.Value, s.cost, limit).
			Try("mark it always_inline, or raise -inline-threshold")
	}
	return nil
}

// limit returns the threshold with its bonuses. Until the simulation has ended, that is the most that they could be.
func (s *simulation) limit(allowed allowance, ended bool) int {
	limit := allowed.threshold
	if allowed.generous {
		if !s.branches {
			limit += allowed.threshold / 2
		}
		if allowed.threshold >= usualThreshold && slices.ContainsFunc(s.objects, stackObject.isClosure) {
			limit += closureBonus
		}
		switch {
		case s.vectors > s.instrs/2 || !ended && s.vectors > 0:
			limit += allowed.threshold * 3 / 2
		case s.vectors > s.instrs/10:
			limit += allowed.threshold * 3 / 4
		}
	}
	return max(limit, 1)
}

func (s *simulation) start(call *ir.Value, t *target.Target) {
	*s = simulation{
		target: t, run: s.run + 1, guesses: s.guesses, blocks: s.blocks,
		objects: s.objects[:0], live: s.live[:0], operands: s.operands, loaded: s.loaded[:0],
	}
	callee := call.Callee()
	s.cost = -instrCost - callCost
	for i, param := range callee.Params {
		arg := call.Arg(i)
		s.cost -= instrCost
		var g guess
		if attr := call.ArgAttr(i, ir.ByVal); attr != nil {
			s.cost -= 2*instrCost*int(min((attr.Type.Size()+7)/8, maxCopiedWords)) - instrCost
		} else if arg.IsConst() && !arg.IsUndefOrPoison() {
			g.constant = arg
		}
		if arg.Type.IsPtr() {
			g.base, g.offset = arg.StripOffsets()
			g.nonNull = call.ArgAttr(i, ir.NonNull) != nil || g.base.Op == ir.OpAlloca || arg.IsGlobal() && arg.Global().Linkage != ir.ExternWeak
			if pointers.Object(g.base).Op == ir.OpAlloca && (g.base.Op == ir.OpAlloca || t.IsDivergent()) {
				s.objects = append(s.objects, stackObject{})
				g.object = int32(len(s.objects))
			}
		}
		s.set(param, g)
	}
	s.reach(callee.Entry())
}

func (s *simulation) set(v *ir.Value, g guess) {
	g.run = s.run
	s.guesses.Set(v.ID(), g)
}

func (s *simulation) get(v *ir.Value) guess {
	if !v.IsLocal() {
		return guess{constant: v}
	}
	if g := s.guesses.Get(v.ID()); g.run == s.run {
		return g
	}
	return guess{}
}

func (s *simulation) reach(b *ir.Block) {
	if g := s.blocks.At(b.ID()); g.run != s.run {
		*g = blockGuess{run: s.run}
		s.live = append(s.live, b)
	}
}

// isDeadEdge reports whether an edge is known not to be taken.
func (s *simulation) isDeadEdge(from, to *ir.Block) bool {
	g := s.blocks.Get(from.ID())
	return g.run == s.run && (g.dead || g.only != nil && g.only != to)
}

func (s *simulation) visitBlock(b *ir.Block, allowed allowance) {
	for v := b.First(); v != nil && (s.cost < allowed.threshold || s.cost < s.limit(allowed, false)); v = v.Next() {
		if s.instrs++; v.Type.IsVector() || v.Op == ir.OpExtractElement {
			s.vectors++
		}
		s.cost += s.visit(v)
	}
	term := b.Term()
	if term.Op == ir.OpCondBr || term.Op == ir.OpSwitch {
		if cond := s.get(term.Arg(0)).constant; cond != nil {
			if only := rewrite.KnownTarget(term, cond); only != nil {
				s.take(b, only)
				return
			}
		}
	}
	s.branches = s.branches || len(b.Succs()) > 1
	for _, succ := range b.Succs() {
		s.reach(succ)
	}
}

// take follows the one edge that a block is known to leave by, and marks the simple ways that it does not go.
func (s *simulation) take(b, only *ir.Block) {
	s.blocks.At(b.ID()).only = only
	s.reach(only)
	for _, succ := range b.Succs() {
		if succ != only && succ.SinglePred() != nil {
			s.blocks.Set(succ.ID(), blockGuess{run: s.run, dead: true})
		}
	}
}

// visit returns the cost of an instruction, and notes what is known of its value.
func (s *simulation) visit(v *ir.Value) int {
	switch v.Op {
	case ir.OpPhi:
		s.visitPhi(v)
		return 0
	case ir.OpAlloca:
		size, fixed := v.AllocaSize()
		if s.frame += int(min(size, 1<<30)); !fixed || !v.IsStaticAlloca() {
			s.refusal = "allocates a varying amount of stack"
		}
		s.set(v, guess{nonNull: true})
		return 0
	case ir.OpLoad, ir.OpStore:
		return s.visitAccess(v)
	case ir.OpCall, ir.OpInvoke, ir.OpCallBr:
		return s.visitCall(v)
	case ir.OpGEP:
		return s.visitGEP(v)
	case ir.OpBr, ir.OpUnreachable, ir.OpExtractValue, ir.OpFreeze:
		return 0
	case ir.OpCondBr, ir.OpSwitch:
		return s.visitBranch(v)
	case ir.OpSelect:
		if cond := s.get(v.Arg(0)).constant; cond != nil && cond.Op == ir.OpInt {
			s.set(v, s.get(v.Arg(2-int(cond.Int().Uint64()))))
			return 0
		}
	case ir.OpICmp:
		if holds, known := s.compare(v); known {
			s.set(v, guess{constant: v.Type.Bool(holds)})
			return 0
		}
	}
	if c := s.evaluate(v); c != nil {
		s.set(v, guess{constant: c})
		return 0
	}
	s.escapeArgs(v)
	if v.Op == ir.OpRet || v.Op == ir.OpInsertValue || s.target.Cost(v, target.Size) == 0 {
		return 0
	}
	return instrCost
}

func (s *simulation) visitPhi(phi *ir.Value) {
	var only guess
	first := true
	for i, arg := range phi.Args() {
		if s.isDeadEdge(phi.Incoming(i), phi.Block()) || arg == phi {
			continue
		}
		g := s.get(arg)
		if g.run = 0; !first && g != only {
			s.escapeArgs(phi)
			return
		}
		only, first = g, false
	}
	s.set(phi, only)
}

// evaluate returns the constant that arithmetic gives, or nil.
func (s *simulation) evaluate(v *ir.Value) *ir.Value {
	if !isArithmetic(v) {
		return nil
	}
	all := true
	s.operands = s.operands[:0]
	for _, arg := range v.Args() {
		c := s.get(arg).constant
		if c != nil && (c.IsZero() && (v.Op == ir.OpAnd || v.Op == ir.OpMul) || v.Op == ir.OpOr && c.IsAllOnes()) {
			return c
		}
		s.operands, all = append(s.operands, c), all && c != nil
	}
	if !all {
		return nil
	}
	return fold.Constant(v, s.operands)
}

func (s *simulation) compare(cmp *ir.Value) (holds, known bool) {
	x, y := s.get(cmp.Arg(0)), s.get(cmp.Arg(1))
	switch p := cmp.Pred(); {
	case cmp.Type.IsVector():
		return false, false
	case x.constant != nil && y.constant != nil && x.constant.Op == ir.OpInt && y.constant.Op == ir.OpInt:
		return p.Holds(x.constant.Int(), y.constant.Int()), true
	case x.constant != nil && x.constant == y.constant:
		return p.HoldsIfEqual(), true
	case x.base != nil && x.base == y.base:
		return p.Signed().Holds(apint.Signed(64, x.offset), apint.Signed(64, y.offset)), true
	default:
		return p == ir.NE, p.IsEquality() && x.nonNull && y.constant != nil && y.constant.IsZero()
	}
}

func (s *simulation) visitGEP(gep *ir.Value) int {
	g := s.get(gep.Arg(0))
	steps, fixed := gep.GEPSteps(make([]ir.GEPStep, 0, 4))
	var offset int64
	for _, step := range steps {
		if offset += step.Offset; step.Index != nil {
			c := s.get(step.Index).constant
			if fixed = fixed && c != nil && c.Op == ir.OpInt; fixed {
				offset += c.Int().Int64() * step.Stride
			}
		}
	}
	if fixed {
		g.constant, g.offset = nil, g.offset+offset
		s.set(gep, g)
		return 0
	}
	s.escapeArgs(gep)
	return instrCost * min(s.target.Cost(gep, target.Size), 1)
}

func (s *simulation) visitAccess(v *ir.Value) int {
	if v.Op == ir.OpStore {
		s.escape(v.Arg(0))
	}
	g := s.get(v.Address())
	if g.object != 0 && v.IsSimple() && !s.objects[g.object-1].escaped {
		object := &s.objects[g.object-1]
		object.saved += instrCost
		object.written, object.holdsPointers = object.written || v.Op == ir.OpStore, object.holdsPointers || v.Type.IsPtr()
		return 0
	}
	s.escape(v.Address())
	switch {
	case v.Op == ir.OpStore || !v.IsSimple():
		s.wrote = true
	case g.base != nil && g.base.IsGlobal() && pointers.IsConstantObject(g.base):
		if init, offset := fold.ConstantMemory(g.base); init != nil {
			s.set(v, guess{constant: fold.Read(v.Type, init, offset+g.offset)})
		}
		return 0
	case !s.wrote && slices.Contains(s.loaded, v.Arg(0)):
		return 0
	case !s.wrote && len(s.loaded) < maxCopiedWords:
		s.loaded = append(s.loaded, v.Arg(0))
	}
	return instrCost
}

func (s *simulation) visitCall(call *ir.Value) int {
	switch id := call.Intrinsic(); {
	case id.IsMarker() || id == ir.Expect || id == ir.ObjectSize:
		return 0
	case id == ir.IsConstant:
		s.set(call, guess{constant: call.Type.Bool(s.get(call.Arg(0)).constant != nil)})
		return 0
	case id.IsMemOp():
		s.wrote = true
		if s.get(call.Arg(2)).constant == nil {
			s.escapeArgs(call)
		}
		return instrCost
	case id != ir.NoIntrinsic:
		if c := s.evaluate(call); c != nil {
			s.set(call, guess{constant: c})
			return 0
		}
	}
	s.escapeArgs(call)
	s.wrote = s.wrote || call.MayWrite()
	if !s.target.IsRealCall(call) {
		return instrCost
	}
	cost := instrCost + callCost + instrCost*call.NumCallArgs()
	if called := s.get(call.Called()).constant; call.Called().IsLocal() && called != nil && called.Op == ir.OpFunc {
		cost -= devirtualisedBonus
	}
	return cost
}

func (s *simulation) visitBranch(term *ir.Value) int {
	cases := term.NumArgs() - 1
	switch {
	case s.get(term.Arg(0)).constant != nil:
		return 0
	case term.Op == ir.OpCondBr:
		return instrCost
	case cases <= 3:
		return 2 * instrCost * cases
	}
	// Either a jump table or a tree of comparisons, of which neither is much longer than this.
	return instrCost * (cases + bits.Len(uint(cases)) + 2)
}

func (s *simulation) escapeArgs(v *ir.Value) {
	if len(s.objects) > 0 {
		for _, arg := range v.Args() {
			s.escape(arg)
		}
	}
}

// escape takes back what was saved on the stack object that a value points into.
func (s *simulation) escape(v *ir.Value) {
	if i := s.get(v).object; i != 0 {
		s.cost += s.objects[i-1].saved
		s.objects[i-1] = stackObject{escaped: true}
	}
}
