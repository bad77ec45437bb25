package coro

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// A debugger finds a variable that is in the frame at an offset from the handle, in each part.

// A declaration says that a variable lies in a field.
type declaration struct {
	record ir.Record
	field  *field
}

// moveDeclarations takes the records that declare variables in an object, which is going into the frame.
func (c *coroutine) moveDeclarations(object *ir.Value) {
	for _, r := range object.Watchers() {
		if r.Kind == ir.DbgDeclare {
			c.declarations = append(c.declarations, declaration{*r, c.frame.fields[object]})
			r.Erase()
		}
	}
}

// prefixed returns an expression that first does some more.
func prefixed(m *ir.Module, expr *ir.Node, words ...string) *ir.Node {
	computation, fragment := expr.Words()
	return m.Expression(slices.Concat(words, computation, fragment)...)
}

func (f *field) dwarfOffset() []string {
	return []string{"DW_OP_plus_uconst", strconv.FormatInt(f.offset, 10)}
}

// declareVariables declares, in the ramp or a part, the variables that have moved to the frame.
func (c *coroutine) declareVariables(b ir.Builder, handle *ir.Value, adapt func(ir.Record) ir.Record) {
	var follow []string
	if c.Has(ir.OptNone) {
		// Unoptimised code keeps nothing in a register for long. The slot is there without debug info too, which must not change the code.
		entry := b.Block.Func.Entry()
		slot := ir.Builder{Block: entry, Next: entry.First()}.Alloca(handle.Type, handle.Type.Align()).SetName("frame.addr")
		b.Store(handle, slot, slot.Align())
		handle, follow = slot, []string{"DW_OP_deref"}
	}
	for _, d := range c.declarations {
		r := d.record.With(handle)
		r.Expr = prefixed(c.Module(), r.Expr, slices.Concat(follow, d.field.dwarfOffset())...)
		b.Next.AddRecord(adapt(r))
	}
}

// keepDeclarations moves the declarations of a part's own stack objects to its entry, since the code that they stand in may be the ramp's.
func keepDeclarations(f *ir.Func) {
	for _, v := range f.Entry().List() {
		for _, r := range v.Watchers() {
			if r.Kind == ir.DbgDeclare && v.Op == ir.OpAlloca {
				f.Entry().Term().AddRecord(*r)
				r.Erase()
			}
		}
	}
}

// dropStrayRecords ends the variables that a part describes by a value which it may not have computed.
func dropStrayRecords(f *ir.Func) {
	if !f.HasRecords() {
		return
	}
	dom := flow.Dominators(f)
	for v := range f.Instrs() {
		for _, r := range v.Records() {
			if r.Assigns() && slices.ContainsFunc(r.Values(), func(arg *ir.Value) bool { return !dom.Available(arg, v) }) {
				r.Kill()
			}
		}
	}
}

// maxVariableSteps bounds a coroutine's variables times its blocks. The variables beyond it cannot be read until they are next assigned.
const maxVariableSteps = 4 << 20

// A piece is a variable of the coroutine itself, or a fragment of one.
type piece struct {
	variable   *ir.Node
	first, end uint64 // in bits
}

// describeVariablesAtEntries says again, where a part starts, what each variable was when the coroutine suspended, if the frame still has that.
func (c *coroutine) describeVariablesAtEntries(spills []crossing) {
	if !c.HasRecords() {
		return
	}
	var pieces []*ir.Record // the first record of each
	seen, records := map[piece]bool{}, map[*ir.Node][]*ir.Record{}
	for v := range c.Instrs() {
		for _, r := range v.Records() {
			if !r.Assigns() || r.Loc.InlinedAt() != nil {
				continue
			}
			records[r.Variable] = append(records[r.Variable], r)
			if p := pieceOf(r); !seen[p] {
				seen[p], pieces = true, append(pieces, r)
			}
		}
	}
	liveAt := map[*ir.Value][]*ir.Block{}
	for _, spill := range spills {
		liveAt[spill.value] = spill.entries
	}
	for _, first := range pieces[:min(len(pieces), maxVariableSteps/c.LiveBlocks())] {
		reaching := c.reachingRecords(pieceOf(first), records[first.Variable])
		for _, s := range c.suspensions {
			for _, entry := range s.entries {
				if entry != nil {
					c.describeAgain(reaching.Get(entry.ID()), entry, liveAt)
				}
			}
		}
	}
}

func pieceOf(r *ir.Record) piece {
	_, fragment := r.Expr.Words()
	if len(fragment) != 3 {
		return piece{r.Variable, 0, math.MaxUint64}
	}
	first, _ := strconv.ParseUint(fragment[1], 10, 64) // the reader has seen that these are numbers
	size, _ := strconv.ParseUint(fragment[2], 10, 64)
	return piece{r.Variable, first, first + size}
}

// reachingRecords returns, for the start of each block, the record that has last described a piece on every path.
// Where there is no such record, it has one without values.
func (c *coroutine) reachingRecords(p piece, ofVariable []*ir.Record) (reaching ir.Table[*ir.Record]) {
	unknown, last := new(ir.Record), map[*ir.Block]*ir.Record{}
	for _, r := range ofVariable {
		switch other := pieceOf(r); {
		case other == p:
			last[r.Before().Block()] = r
		case other.first < p.end && p.first < other.end:
			last[r.Before().Block()] = unknown
		}
	}
	reaching.Set(c.Entry().ID(), unknown)
	for work := []*ir.Block{c.Entry()}; len(work) > 0; work = work[1:] {
		out := cmp.Or(last[work[0]], reaching.Get(work[0].ID()))
		for _, succ := range work[0].Succs() {
			switch in := reaching.At(succ.ID()); {
			case *in == nil:
				*in, work = out, append(work, succ)
			case *in != out && *in != unknown:
				*in, work = unknown, append(work, succ)
			}
		}
	}
	return reaching
}

func (c *coroutine) describeAgain(r *ir.Record, entry *ir.Block, liveAt map[*ir.Value][]*ir.Block) {
	if r == nil || len(r.Values()) != 1 || r.ArgList {
		return
	}
	again := ir.Record{Kind: ir.DbgValue, Variable: r.Variable, Expr: r.Expr, Loc: r.Loc}.With(r.Values()...)
	computation, _ := r.Expr.Words()
	switch v := r.Values()[0]; {
	case slices.Contains(liveAt[v], entry) && len(computation) == 0:
		again = again.With(c.begin)
		again.Expr = prefixed(c.Module(), r.Expr, append(c.frame.fields[v].dwarfOffset(), "DW_OP_deref")...)
	case v.IsLocal() || v.IsUndefOrPoison():
		return
	}
	entry.Term().AddRecord(again)
}
