package rewrite

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// A debugger shows what the last record that ran said of a variable. So a record that is merely deleted leaves an earlier
// value on show, and one that is moved to where it runs more often shows a value that the variable never had.
// The edits here keep the records true, and say that a variable cannot be read where they know no better.

// recordsIn returns the records of some blocks, in order.
func recordsIn(blocks ...*ir.Block) (records []*ir.Record) {
	if len(blocks) == 0 || !blocks[0].Func.HasRecords() {
		return nil
	}
	for _, b := range blocks {
		for v := b.First(); v != nil; v = v.Next() {
			records = append(records, v.Records()...)
		}
	}
	return records
}

// assignments indexes records by their variables.
type assignments map[ir.Source][]*ir.Record

func (a assignments) add(r *ir.Record) { a[r.Source()] = append(a[r.Source()], r) }

func (a assignments) override(r *ir.Record) bool {
	return slices.ContainsFunc(a[r.Source()], func(later *ir.Record) bool { return later.Overrides(r) })
}

func indexRecords(records []*ir.Record) assignments {
	index := assignments{}
	for _, r := range records {
		if r.Assigns() {
			index.add(r)
		}
	}
	return index
}

// lasting returns those of some records that still matter after all of them, and then some more, have run: declarations, and assignments that none overrides.
func lasting(records, more []*ir.Record) (kept []*ir.Record) {
	later := indexRecords(more)
	for _, r := range slices.Backward(records) {
		if r.Kind == ir.DbgLabel || r.Assigns() && later.override(r) {
			continue
		}
		kept = append(kept, r)
		if r.Assigns() {
			later.add(r)
		}
	}
	slices.Reverse(kept)
	return kept
}

// restate says at the start of b what describe makes of each of some records, unless b starts by overriding that.
func restate(b *ir.Block, records []*ir.Record, describe func(*ir.Record) ir.Record) {
	at := b.InsertionPoint()
	if len(records) == 0 {
		return
	}
	if at == nil {
		for _, handler := range b.Succs() { // a catchswitch has no room of its own
			if handler.InsertionPoint() != nil {
				restate(handler, records, describe)
			}
		}
		return
	}
	var copies []ir.Record
	for _, r := range lasting(records, at.Records()) {
		copies = append(copies, describe(r))
	}
	at.PrependRecords(copies...)
}

func unchanged(r *ir.Record) ir.Record { return *r }

// unreadable ends an assignment. A declaration holds wherever it stands, and must not be lost.
func unreadable(r *ir.Record) ir.Record {
	if r.Assigns() {
		return r.Killed()
	}
	return *r
}

// EndVariables says at the start of a block that the variables which some other blocks assign cannot be read.
// Call it where control arrives without running those blocks, although the source would have.
func EndVariables(skipped []*ir.Block, at *ir.Block) { restate(at, recordsIn(skipped...), unreadable) }

// EndLoopVariables is [EndVariables] for a loop that is to leave sooner than the source's does, with other values.
func EndLoopVariables(l *flow.Loop) {
	if l.Header.Func.HasRecords() {
		ConfineRecords(l.Blocks())
		for _, exit := range l.Exits() {
			EndVariables(l.Blocks(), exit)
		}
	}
}

// SkipRecords takes the records out of blocks that are to run regardless of the branches among them, or not at all. Their paths meet at join.
func SkipRecords(blocks []*ir.Block, join *ir.Block) {
	records := recordsIn(blocks...)
	restate(join, records, unreadable)
	ir.EraseRecords(records)
}

// mergeRecords is for a block that is to stand for a twin. Which of them the source ran is then unknown, so the variables of both end at its start.
func mergeRecords(kept, twin *ir.Block) {
	records := recordsIn(kept, twin)
	var ended []ir.Record
	for _, r := range lasting(records, nil) {
		ended = append(ended, unreadable(r))
	}
	ir.EraseRecords(records)
	kept.InsertionPoint().PrependRecords(ended...)
}

// DissolveRecords takes the records out of a block whose predecessors are about to jump straight to its successors.
func DissolveRecords(b *ir.Block) {
	all := recordsIn(b)
	if len(all) == 0 {
		return
	}
	records := all
	isShared := func(succ *ir.Block) bool { return succ.UniquePred() != b }
	if pred := b.SinglePred(); pred != nil && slices.ContainsFunc(b.Succs(), isShared) {
		records = speculateRecords(all, pred.Term())
	}
	var seen ir.Set
	for _, succ := range b.Succs() {
		switch {
		case !seen.Add(succ.ID()):
		case isShared(succ):
			restate(succ, records, unreadable)
		default:
			restate(succ, records, unchanged)
		}
	}
	ir.EraseRecords(all)
}

// maxSpeculated bounds the instructions that may have come above a branch since the records of one of its arms did.
const maxSpeculated = 32

// speculateRecords copies above a branch the records of one of its arms that do no harm on the others, and returns the rest.
// Those are of variables that do not exist yet at the branch, and so have no value to lose; unless another arm's are there already.
func speculateRecords(records []*ir.Record, branch *ir.Value) (rest []*ir.Record) {
	present := assignments{}
	for v, passed := branch, 0; v != nil && passed < maxSpeculated; v, passed = v.Prev(), passed+1 {
		for _, r := range v.Records() {
			present.add(r)
		}
	}
	for _, r := range lasting(records, nil) {
		// The result of an invoke or a callbr is not there before it.
		isEarly := slices.Contains(r.Values(), branch)
		if !isEarly && r.IsUnbornAt(branch.Loc) && present[r.Source()] == nil {
			branch.AddRecord(*r)
		} else {
			rest = append(rest, r)
		}
	}
	return rest
}

// JoinRecords describes variables by the phis in which a block's values meet those of its copy.
// Otherwise a debugger would lose them there, since the two paths say different things.
func (c *Cloner) JoinRecords(b, twin *ir.Block) {
	records := lasting(recordsIn(b), nil)
	if len(records) == 0 {
		return
	}
	for _, succ := range twin.Succs() {
		if len(succ.Preds()) != 2 || !slices.Contains(succ.Preds(), b) {
			continue
		}
		phis := map[*ir.Value]*ir.Value{}
		for phi := range succ.Phis() {
			if v := phi.ArgFrom(b); v != nil && phis[v] == nil && phi.ArgFrom(twin) == c.Value(v) {
				phis[v] = phi
			}
		}
		merged := func(v *ir.Value) *ir.Value {
			if c.Value(v) == v {
				return v
			}
			return phis[v]
		}
		isJoined := func(r *ir.Record) bool {
			differs := slices.ContainsFunc(r.Values(), func(v *ir.Value) bool { return c.Value(v) != v })
			lacksPhi := slices.ContainsFunc(r.Values(), func(v *ir.Value) bool { return merged(v) == nil })
			return r.Kind == ir.DbgValue && differs && !lacksPhi
		}
		joined := slices.DeleteFunc(slices.Clone(records), func(r *ir.Record) bool { return !isJoined(r) })
		restate(succ, joined, func(r *ir.Record) ir.Record { return r.Mapped(merged) })
	}
}

// ConfineRecords makes the records outside a group of blocks do without the group's values. It is for when the group stops being the
// only place that computes them: a use outside has a phi to choose among the copies, but a record must not cause one.
func ConfineRecords(group []*ir.Block, copies ...*Cloner) {
	if !group[0].Func.HasRecords() {
		return
	}
	var inside ir.Set
	for _, b := range group {
		inside.Add(b.ID())
		for _, c := range copies {
			inside.Add(c.Block(b).ID())
		}
	}
	for _, b := range slices.Backward(group) {
		for v := range b.Backward() {
			for _, r := range v.Watchers() {
				if r.Before() != nil && !inside.Has(r.Before().Block().ID()) {
					r.Salvage(v)
				}
			}
		}
	}
}

// maxDominanceSearch bounds the blocks that [isBehind] looks at.
const maxDominanceSearch = 128

// isBehind reports whether every path from one block to b is known to pass a gate.
func isBehind(b, gate, from *ir.Block) bool {
	return !flow.Reaches(b, (*ir.Block).Preds, maxDominanceSearch, gate, from)
}

// maxOverrideSearch bounds the instructions and records that [holdsUntil] looks at.
const maxOverrideSearch = 256

// holdsUntil reports whether no record of r's variable comes between r and an instruction of a block that only r's leads to.
func holdsUntil(r *ir.Record, end *ir.Value) bool {
	v, budget := r.Before(), maxOverrideSearch
	later := v.Records()
	if len(later) > budget {
		return false
	}
	later = later[slices.Index(later, r)+1:]
	for {
		budget -= 1 + len(later)
		if budget < 0 || slices.ContainsFunc(later, func(other *ir.Record) bool { return other.Source() == r.Source() }) {
			return false
		}
		if v == end {
			return true
		}
		v = cmp.Or(v.Next(), end.Block().First())
		later = v.Records()
	}
}

// sinkRecords is for an instruction that has just moved down from a block. The records that it has passed do without it.
// If they still hold where it now stands, they are repeated there, as its operands may not live as long.
func sinkRecords(v *ir.Value, from *ir.Block) {
	watchers, to := v.Watchers(), v.Block()
	if len(watchers) == 0 {
		return
	}
	if to.SinglePred() == from && v == to.InsertionPoint() {
		var repeated []ir.Record
		for _, r := range watchers {
			if r.Kind == ir.DbgValue && r.Before() != nil && r.Before().Block() == from && holdsUntil(r, v.Next()) {
				repeated = append(repeated, *r)
			}
		}
		v.Next().PrependRecords(repeated...)
	}
	for _, r := range watchers {
		switch at := r.Before(); {
		case at == nil:
		case at.Block() == to && v.Precedes(at):
		case at.Block() != to && (from == to || isBehind(at.Block(), to, from)):
		default:
			r.Salvage(v)
		}
	}
}

// Crossed lists, for each of several paths, the records that an instruction passes when its twins on those paths become one.
// A debugger may stop in that instruction, and must see the variables as they were on whichever path it is.
type Crossed [][]*ir.Record

// CrossedBefore returns the records before one instruction of each of some blocks.
func CrossedBefore(blocks []*ir.Block, instr func(*ir.Block) *ir.Value) (c Crossed) {
	if blocks[0].Func.HasRecords() {
		for _, b := range blocks {
			c = append(c, instr(b).Records())
		}
	}
	return c
}

// outcome returns records that say what the paths agree on, and that end their other variables.
func (c Crossed) outcome() (records []ir.Record) {
	paths := make([]assignments, len(c))
	for i, path := range c {
		paths[i] = indexRecords(lasting(path, nil))
	}
	for _, r := range lasting(slices.Concat(c...), nil) {
		isLike := func(other *ir.Record) bool { return other.Expr == r.Expr && slices.Equal(other.Values(), r.Values()) }
		differs := func(path assignments) bool { return !slices.ContainsFunc(path[r.Source()], isLike) }
		if slices.ContainsFunc(paths, differs) {
			records = append(records, unreadable(r))
		} else {
			records = append(records, *r)
		}
	}
	return records
}

// Hoisted is for an instruction that has moved above the records, which stay on their paths.
func (c Crossed) Hoisted(v *ir.Value) {
	for _, r := range c.outcome() {
		v.AddRecord(r)
	}
}

// Sunk is for an instruction that has moved below the records, to the start of a block. If it has an effect, they follow it,
// and so do the block's own assignments, which came after it. Otherwise they are of more use where they are.
func (c Crossed) Sunk(v *ir.Value) {
	if len(c) == 0 || !v.HasSideEffects() {
		return
	}
	passed, after := slices.Concat(c...), c.outcome()
	changed := indexRecords(passed)
	for _, r := range v.Records() {
		if !r.Assigns() {
			continue
		}
		after = append(after, *r)
		// One that ends a variable stays as well: it may stand for records that were taken out of a path.
		if changed[r.Source()] != nil || !slices.ContainsFunc(r.Values(), (*ir.Value).IsUndefOrPoison) {
			passed = append(passed, r)
		}
	}
	ir.EraseRecords(passed)
	v.Next().PrependRecords(after...)
}
