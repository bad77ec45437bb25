package inline

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/partial"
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
	wordBytes      = 8
	// maxLoaded bounds the addresses that are remembered, so that a second load of one is free.
	maxLoaded = 8
	// maxChainedCases is the most cases of a switch that become a chain of comparisons.
	maxChainedCases = 3
)

// A stackObject is an alloca whose accesses will vanish, unless its address is used in some other way.
type stackObject struct {
	base                            *ir.Value
	saved                           int
	escaped, written, holdsPointers bool
}

func (o stackObject) isClosure() bool { return o.holdsPointers && !o.written }

// A simulation runs a callee on what is known of a call's arguments, and adds up the cost of the code that would be left.
type simulation struct {
	known   partial.Evaluator
	target  *target.Target
	objects []stackObject
	nonNull []*ir.Value // the bases of the arguments that are marked so
	loaded  []*ir.Value // the addresses that have been read, while nothing has been written

	cost, frame     int
	instrs, vectors int
	branches        bool
	wrote           bool
	refusal         string
}

// weigh returns why a call is not worth inlining, or nil.
func (s *simulation) weigh(call *ir.Value, t *target.Target, allowed callLimit, last, recursive bool) *why.Reason {
	callee := call.Callee()
	s.start(call, t)
	if last {
		s.cost -= lastCallBonus
	}
	if t.IsDivergent() {
		allowed.threshold *= gpuFactor
		if len(s.objects) > 0 {
			allowed.threshold += privateArrayBonus
		}
	}
	for i := 0; i < len(s.known.Reached) && s.refusal == ""; i++ {
		s.visitBlock(s.known.Reached[i], allowed)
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
func (s *simulation) limit(allowed callLimit, ended bool) int {
	limit := allowed.threshold
	if allowed.hasBonuses {
		if !s.branches {
			limit += allowed.threshold / 2
		}
		if allowed.favoursClosures && slices.ContainsFunc(s.objects, stackObject.isClosure) {
			limit += closureBonus
		}
		// Code that is mostly vector code gets a large bonus, and code that is a tenth vector code half of it.
		switch {
		case s.vectors > s.instrs/2 || !ended && s.vectors > 0:
			limit += allowed.threshold * 3 / 2
		case s.vectors > s.instrs/10:
			limit += allowed.threshold * 3 / 4
		}
	}
	return max(limit, 1)
}

// start assumes the call's arguments, and credits the cost of making the call.
func (s *simulation) start(call *ir.Value, t *target.Target) {
	*s = simulation{known: s.known, target: t, objects: s.objects[:0], nonNull: s.nonNull[:0], loaded: s.loaded[:0]}
	s.known.Reset(partial.Choose).Reach(call.Callee().Entry())
	s.cost = -instrCost - callCost
	for i, param := range call.Callee().Params {
		if byVal := call.ArgAttr(i, ir.ByVal); byVal != nil {
			words := min(ir.AlignUp(byVal.Type.Size(), wordBytes)/wordBytes, maxCopiedWords)
			s.cost -= 2 * instrCost * int(words) // a load and a store for each
		} else {
			s.cost -= instrCost
		}
		base, offset := call.Arg(i).StripOffsets()
		if base.IsUndefOrPoison() {
			continue
		}
		s.known.Assume(param, partial.Value{Base: base, Offset: offset})
		if !base.Type.IsPtr() {
			continue
		}
		if call.ArgAttr(i, ir.NonNull) != nil {
			s.nonNull = append(s.nonNull, base)
		}
		// On a GPU a stack object is passed through a cast to the flat address space.
		if base.Op == ir.OpAlloca || t.IsDivergent() && pointers.Object(base).Op == ir.OpAlloca {
			s.objects = append(s.objects, stackObject{base: base})
		}
	}
}

func (s *simulation) visitBlock(b *ir.Block, allowed callLimit) {
	for v := b.First(); v != nil && (s.cost < allowed.threshold || s.cost < s.limit(allowed, false)); v = v.Next() {
		s.instrs++
		if v.Type.IsVector() || v.Op == ir.OpExtractElement {
			s.vectors++
		}
		cost := s.visit(v) // which may itself add to s.cost
		s.cost += cost
	}
	if s.known.Leave(b) {
		s.branches = true
	}
}

// visit returns the cost of an instruction, and notes what is known of its value.
func (s *simulation) visit(v *ir.Value) int {
	switch v.Op {
	case ir.OpAlloca:
		size, fixed := v.AllocaSize()
		s.frame += int(min(size, maxRecursiveFrame+1))
		if !fixed || !v.IsStaticAlloca() {
			s.refusal = "allocates a varying amount of stack"
		}
		return 0
	case ir.OpLoad, ir.OpStore:
		return s.visitAccess(v)
	case ir.OpCall, ir.OpInvoke, ir.OpCallBr:
		return s.visitCall(v)
	case ir.OpBr, ir.OpUnreachable:
		return 0
	case ir.OpCondBr, ir.OpSwitch:
		return s.visitBranch(v)
	}
	if s.known.Eval(v) || v.Op == ir.OpICmp && s.guessComparison(v) || v.Op == ir.OpExtractValue || v.Op == ir.OpFreeze {
		return 0
	}
	s.escapeArgs(v)
	if v.Op == ir.OpPhi || v.Op == ir.OpRet || v.Op == ir.OpInsertValue || s.target.Cost(v, target.Size) == 0 {
		return 0
	}
	return instrCost
}

// guessComparison assumes the outcome of a comparison of pointers that will fold if they stay within their objects, as they nearly always do.
func (s *simulation) guessComparison(cmp *ir.Value) bool {
	if !cmp.Arg(0).Type.IsPtr() {
		return false
	}
	p, base := cmp.Pred(), s.known.Of(cmp.Arg(0)).Base
	distance, related := s.known.Distance(cmp.Arg(0), cmp.Arg(1))
	switch {
	case related:
		s.assume(cmp, p.Accepts(int(max(-1, min(distance, 1)))))
	case p.IsEquality() && s.known.Of(cmp.Arg(1)).Base.IsZero() && (base.Op == ir.OpAlloca || slices.Contains(s.nonNull, base)):
		s.assume(cmp, p == ir.NE)
	default:
		return false
	}
	return true
}

func (s *simulation) assume(cond *ir.Value, holds bool) {
	s.known.Assume(cond, partial.Value{Base: cond.Type.Bool(holds)})
}

func (s *simulation) visitAccess(v *ir.Value) int {
	if v.Op == ir.OpStore {
		s.escape(v.Arg(0))
	}
	if object := s.objectOf(v.Address()); object != nil && v.IsSimple() && !object.escaped {
		object.saved += instrCost
		object.written, object.holdsPointers = object.written || v.Op == ir.OpStore, object.holdsPointers || v.Type.IsPtr()
		return 0
	}
	s.escape(v.Address())
	switch {
	case v.Op == ir.OpStore || !v.IsSimple():
		s.wrote = true
	case s.known.Eval(v), !s.wrote && slices.Contains(s.loaded, v.Address()):
		return 0
	case !s.wrote && len(s.loaded) < maxLoaded:
		s.loaded = append(s.loaded, v.Address())
	}
	return instrCost
}

func (s *simulation) visitCall(call *ir.Value) int {
	switch id := call.Intrinsic(); {
	case id.IsMarker() || id == ir.Expect || id == ir.ObjectSize:
		return 0
	case id == ir.IsConstant:
		s.assume(call, s.known.Constant(call.Arg(0)) != nil)
		return 0
	case id.IsMemOp():
		s.wrote = true
		if s.known.Constant(call.Arg(2)) == nil {
			s.escapeArgs(call)
		}
		return instrCost
	case id.IsPure() && s.known.Eval(call):
		return 0
	}
	s.escapeArgs(call)
	s.wrote = s.wrote || call.MayWrite()
	if !s.target.IsRealCall(call) {
		return instrCost
	}
	cost := instrCost + callCost + instrCost*call.NumCallArgs()
	if call.Called().IsLocal() && s.known.Of(call.Called()).Base.Op == ir.OpFunc {
		cost -= devirtualisedBonus
	}
	return cost
}

func (s *simulation) visitBranch(term *ir.Value) int {
	cases := term.NumArgs() - 1
	switch {
	case s.known.Constant(term.Arg(0)) != nil:
		return 0
	case term.Op == ir.OpCondBr:
		return instrCost
	case cases <= maxChainedCases:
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

// objectOf returns the caller's stack object that a value points into, or nil.
func (s *simulation) objectOf(v *ir.Value) *stackObject {
	for i := range s.objects {
		if s.objects[i].base == s.known.Of(v).Base {
			return &s.objects[i]
		}
	}
	return nil
}

// escape takes back what was saved on the stack object that a value points into.
func (s *simulation) escape(v *ir.Value) {
	if object := s.objectOf(v); object != nil {
		s.cost += object.saved
		*object = stackObject{base: object.base, escaped: true}
	}
}
