package slp

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

// A vector instruction goes where its last lane was, or as soon after as its operands are there. Whatever needs one of its lanes
// sooner, or must stay after one of its accesses, waits for it. So instructions only ever move down, and each that passes
// another has been asked whether it may. If something ends up waiting for itself, a node on that cycle has to be cut.

const (
	// maxSweep bounds the instructions that are looked at, and the pairs that are compared, to schedule one block.
	maxSweep     = 20_000
	sweepPerFuel = 32
	// Once the sweeps that failed have looked at baseWaste of those, plus wastePerInstr for each instruction of the function,
	// the bound is shortSweep: lanes that lie near each other are still packed.
	baseWaste, wastePerInstr = 200_000, 8
	shortSweep               = 400
)

// A step places a node's vector instruction, or sinks a scalar, before an instruction.
type step struct {
	node   *node
	scalar *ir.Value
	before *ir.Value
}

// A task is a step that has to wait.
type task struct {
	step
	awaited   []*task
	followers []*task
	waiting   int // the awaited tasks that are not done, and for a node one more until its last lane has been reached
	isDone    bool
}

func (k *task) await(other *task) {
	if other != nil && !other.isDone {
		k.awaited, other.followers = append(k.awaited, other), append(other.followers, k)
		k.waiting++
	}
}

// A pending instruction has been reached, and is made later by a task.
type pending struct {
	instr *ir.Value
	task  *task
}

// A scheduler sweeps over one block.
type scheduler struct {
	*tree
	tasks     []*task               // by the index of their node
	delayed   map[*ir.Value]*task   // of the scalars that stay
	members   map[*ir.Value][]*node // the nodes that each instruction is a lane of
	pending   []pending             // those that others may have to stay after
	steps     []step
	conflicts []conflict // kept only for a remark
	open      int        // the tasks that are not done
	work      int
}

// isInReach is a quick test of whether a sweep may still get from the first of some instructions of a block to the last.
func (p *packer) isInReach(scalars []*ir.Value) bool {
	if p.waste >= 0 {
		return true
	}
	v, last := slices.MinFunc(scalars, ir.ComparePlaces), slices.MaxFunc(scalars, ir.ComparePlaces)
	for steps := 0; steps < shortSweep && v != last; steps++ {
		v = v.Next()
	}
	return v == last
}

// isRootStuck reports whether stores cannot become one even with all their values left scalar. No cut can then help.
func (t *tree) isRootStuck() bool {
	root := *t.roots[0]
	if root.kind != stored {
		return false
	}
	values := &node{index: 1}
	for _, store := range root.scalars {
		values.scalars = append(values.scalars, store.Arg(0))
	}
	root.index, root.isLive, root.isCut, root.operands = 0, false, false, []operand{{node: values}}
	alone := &tree{packer: t.packer, roots: []*node{&root}, nodes: []*node{&root, values}}
	root.owned = allLanes(len(root.scalars))
	alone.reclaim()
	defer t.reclaim()
	alone.need(&root)
	_, culprit := alone.schedule()
	t.blocked = alone.blocked
	return culprit != nil
}

// schedule returns the steps that emit the live nodes other than phis, each after its operands; or else a node that stands in the way.
func (t *tree) schedule() (steps []step, culprit *node) {
	nodes := slices.DeleteFunc(slices.Clone(t.live), func(n *node) bool { return n.kind == merged })
	dom := t.f.Dom()
	slices.SortStableFunc(nodes, func(a, b *node) int { return dom.Compare(a.block(), b.block()) })
	for len(nodes) > 0 {
		count := 1
		for count < len(nodes) && nodes[count].block() == nodes[0].block() {
			count++
		}
		s := scheduler{tree: t, tasks: make([]*task, len(t.nodes)), delayed: map[*ir.Value]*task{}, members: map[*ir.Value][]*node{}, steps: steps}
		culprit = s.sweep(nodes[:count])
		if t.fuel -= s.work / sweepPerFuel; culprit != nil {
			t.waste -= s.work
			return nil, culprit
		}
		steps, nodes = s.steps, nodes[count:]
	}
	return steps, nil
}

func (s *scheduler) sweep(nodes []*node) (culprit *node) {
	first, last := nodes[0].last, nodes[0].last
	for _, n := range nodes {
		s.tasks[n.index] = &task{step: step{node: n}, waiting: 1}
		for lane, v := range n.scalars {
			if (!n.copies.has(lane) || v == n.last) && !slices.Contains(s.members[v], n) {
				s.members[v] = append(s.members[v], n)
				first, last = slices.MinFunc([]*ir.Value{first, v}, ir.ComparePlaces), slices.MaxFunc([]*ir.Value{last, v}, ir.ComparePlaces)
			}
		}
	}
	s.open = len(nodes)
	limit := maxSweep
	if s.waste < 0 {
		limit = shortSweep
	}
	for v := first; v != last.Next() && s.work < limit; v = v.Next() {
		s.reach(v)
	}
	if s.open == 0 {
		return nil
	}
	return s.blame(nodes)
}

func (s *scheduler) reach(v *ir.Value) {
	s.work++
	s.pending = slices.DeleteFunc(s.pending, func(p pending) bool { return p.task.isDone })
	earlier := s.pending
	if !s.isReplaced(v) && !s.isAbsorbed(v) {
		s.delayScalar(v, earlier)
	}
	for _, n := range s.members[v] {
		k := s.tasks[n.index]
		s.awaitPending(k, v, earlier) // a division, too, must stay after a call that may not return
		if n.kind == loaded || n.kind == stored {
			s.pending = append(s.pending, pending{v, k})
		}
	}
	for _, n := range s.members[v] {
		if k := s.tasks[n.index]; v == n.last {
			s.awaitOperands(k)
			s.release(k, v.Next())
		}
	}
}

// delayScalar makes a task of an instruction that stays, if it has anything to wait for.
func (s *scheduler) delayScalar(v *ir.Value, earlier []pending) {
	k := &task{step: step{scalar: v}}
	for _, arg := range v.Args() {
		k.await(s.taskOf(arg))
	}
	if s.awaitPending(k, v, earlier); k.waiting == 0 {
		return
	}
	s.delayed[v] = k
	s.open++
	if !s.delay.IsFree(v) {
		s.pending = append(s.pending, pending{v, k})
	}
}

// taskOf returns the task that gives a scalar, or nil if it stays where it is.
func (s *scheduler) taskOf(v *ir.Value) *task {
	if s.isReplaced(v) {
		return s.tasks[s.owner(v).index]
	}
	return s.delayed[v]
}

// awaitPending makes the task of an instruction wait for the pending ones that cannot pass it.
func (s *scheduler) awaitPending(k *task, v *ir.Value, earlier []pending) {
	if len(earlier) == 0 || s.delay.CanAllPass(v) {
		return
	}
	for _, p := range earlier {
		if s.work++; p.task != k && !s.canPass(p.instr, v) {
			k.await(p.task)
			if p.task.node != nil && v.Access() != ir.NoAccess && s.f.Listening() {
				s.conflicts = append(s.conflicts, conflict{p.task.node, p.instr, v})
			}
		}
	}
}

// canPass remembers its answers, since the trees of a block, and the variants of each, ask about the same pairs.
func (p *packer) canPass(v, later *ir.Value) bool {
	pair := [2]*ir.Value{v, later}
	can, isKnown := p.passes[pair]
	if !isKnown {
		if p.passes == nil {
			p.passes = map[[2]*ir.Value]bool{}
		}
		can = p.delay.CanPass(v, later)
		p.passes[pair] = can
	}
	return can
}

func (s *scheduler) awaitOperands(k *task) {
	n := k.node
	if n.kind == loaded || n.kind == stored {
		k.await(s.taskOf(n.scalars[0].Address()))
	}
	for _, op := range n.operands {
		if op.node == nil {
			continue
		} else if op.isVector() {
			k.await(s.tasks[op.index])
			continue
		}
		g := s.gatherOf(op.node, n.block())
		for _, from := range g.sources {
			if from.node != nil {
				k.await(s.tasks[from.node.index])
			} else {
				k.await(s.taskOf(from.vector))
			}
		}
		for _, lane := range g.inserted {
			k.await(s.taskOf(g.scalars[lane]))
		}
	}
}

// release takes one from what a task waits for. If that was all, the task is done before an instruction.
func (s *scheduler) release(k *task, before *ir.Value) {
	if k.waiting--; k.waiting > 0 {
		return
	}
	k.before, k.isDone = before, true
	s.steps, s.open = append(s.steps, k.step), s.open-1
	for _, follower := range k.followers {
		s.release(follower, before)
	}
}

// blame returns the node to cut: of those on a cycle, the one that was grown last. If the sweep ran out of budget there may be no cycle.
func (s *scheduler) blame(nodes []*node) (culprit *node) {
	isOpen := func(k *task) bool { return !k.isDone }
	stuck := nodes[slices.IndexFunc(nodes, func(n *node) bool { return isOpen(s.tasks[n.index]) })]
	var path []*task
	k := s.tasks[stuck.index]
	for !slices.Contains(path, k) {
		next := slices.IndexFunc(k.awaited, isOpen)
		if next < 0 {
			return k.node
		}
		path, k = append(path, k), k.awaited[next]
	}
	for _, k := range path[slices.Index(path, k):] {
		if k.node != nil && (culprit == nil || k.node.index > culprit.index) {
			culprit = k.node
		}
	}
	for _, c := range s.conflicts {
		if c.node == culprit && s.blocked == nil {
			s.blocked = why.Because("MayAlias", c.later, "%v, which may touch the same memory, stands between %v and its neighbours", c.later, c.lane)
		}
	}
	return culprit
}

// A conflict is an access that a node's lane cannot pass.
type conflict struct {
	node        *node
	lane, later *ir.Value
}
