package scalar

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/memssa"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// EarlyCSE replaces an instruction by an equal one that dominates it, in one walk of the dominator tree:
//
//	store i32 %x, ptr %p              store i32 %x, ptr %p
//	%a = add i32 %x, 1        =>      %a = add i32 %x, 1
//	%y = load i32, ptr %p             %c = mul i32 %a, %a
//	%b = add i32 1, %y
//	%c = mul i32 %a, %b
//
// What reads memory is only equal if nothing may have written in between; <memssa> also looks past writes that do not alias.
var EarlyCSE = &pass.Pass{
	Name:    "early-cse",
	Summary: "reuse dominating computations, loads and stored values",
	Params:  "memssa",
	Func:    earlyCSE,
}

// An available is an instruction that dominates the place that the walk has reached.
type available struct {
	instr      *ir.Value
	hash       uint32
	next       int32 // in its bucket, counting from 1
	generation int32 // of memory, just after it
}

// A scope is what leaving a block must restore.
type scope struct {
	entries, decided int
	generation       int32 // at the block's end
}

type eliminator struct {
	f         *pass.Func
	useMemSSA bool
	form      *memssa.Form // once it is needed

	buckets []int32
	entries []available
	scopes  []scope

	outcomes ir.Table[*ir.Value] // of the conditions that the way here has decided
	decided  []*ir.Value

	generation, generations int32
	lastStore               *ir.Value // if nothing can have seen it yet
}

func earlyCSE(f *pass.Func) {
	e, before := pass.Scratch[eliminator](f), f.Len()
	*e = eliminator{
		f: f, useMemSSA: f.Args.Has("memssa"), buckets: ir.Zeroed(e.buckets, 1<<bits.Len(uint(before))),
		entries: slices.Grow(e.entries[:0], f.Entry().Len()), scopes: e.scopes[:0], outcomes: e.outcomes[:0], decided: e.decided[:0],
	}
	for b, entering := range f.Dom().Walk(f.Entry()) {
		if entering {
			e.enter(b)
		} else {
			e.leave()
		}
	}
	f.Count("instructions removed", before-f.Len())
}

func (e *eliminator) enter(b *ir.Block) {
	mark := scope{entries: len(e.entries), decided: len(e.decided)}
	if pred := b.SinglePred(); pred == nil {
		e.memoryChanges()
	} else if e.generation = e.scopes[len(e.scopes)-1].generation; pred.Term().Op == ir.OpCondBr {
		e.decide(pred.Term().Arg(0), pred.Succs()[0] == b, 0)
	}
	e.lastStore = nil
	for v := range b.Instrs() {
		e.visit(v)
	}
	mark.generation = e.generation
	e.scopes = append(e.scopes, mark)
}

func (e *eliminator) leave() {
	mark := e.scopes[len(e.scopes)-1]
	for i := len(e.entries) - 1; i >= mark.entries; i-- {
		*e.bucket(e.entries[i].hash) = e.entries[i].next
	}
	for _, cond := range e.decided[mark.decided:] {
		e.outcomes[cond.ID()] = nil
	}
	e.entries, e.decided, e.scopes = e.entries[:mark.entries], e.decided[:mark.decided], e.scopes[:len(e.scopes)-1]
}

func (e *eliminator) memoryChanges() {
	e.generations++
	e.generation = e.generations
}

func (e *eliminator) decide(cond *ir.Value, holds bool, depth int) {
	const maxDepth = 4
	if !cond.IsLocal() || e.outcomes.Get(cond.ID()) != nil || depth == maxDepth {
		return
	}
	e.outcomes.Set(cond.ID(), cond.Type.Bool(holds))
	e.decided = append(e.decided, cond)
	if op, x, y := facts.Logical(cond); op != 0 && holds == (op == ir.OpAnd) {
		e.decide(x, holds, depth+1)
		e.decide(y, holds, depth+1)
	}
}

func (e *eliminator) visit(v *ir.Value) {
	if rewrite.IsDead(v) {
		v.Erase()
		return
	}
	if len(e.decided) > 0 && v.Op != ir.OpPhi {
		for i, arg := range v.Args() {
			if arg.Type.IsBool() && arg.IsLocal() && e.outcomes.Get(arg.ID()) != nil {
				v.SetArg(i, e.outcomes[arg.ID()])
			}
		}
	}
	if v.IsUsed() && !v.HasSideEffects() {
		if same := fold.Quick(v); same != nil {
			v.Replace(same)
			return
		}
	}
	if result := fold.MathCall(v); result != nil {
		v.Replace(result)
		return
	}
	switch id := v.Intrinsic(); {
	case v.Op.IsPure() || v.Op.IsDivision():
		e.reuse(v, false)
	case v.Op == ir.OpLoad && v.IsSimple():
		e.load(v)
	case v.Op == ir.OpStore && v.IsSimple():
		e.store(v)
	case id == ir.Assume:
		e.decide(v.Arg(0), true, 0)
	case id == ir.NoAliasScopeDecl || id == ir.SideEffect:
	default:
		e.other(v)
	}
}

func (e *eliminator) other(v *ir.Value) {
	access := v.Access()
	if access != ir.NoAccess || !v.FallsThrough() {
		e.lastStore = nil
	}
	switch {
	case access&ir.Write != 0:
		e.memoryChanges()
	case legal.CanReuse(v):
		e.reuse(v, access != ir.NoAccess)
	}
}

func (e *eliminator) bucket(hash uint32) *int32 { return &e.buckets[int(hash)&(len(e.buckets)-1)] }

func (e *eliminator) add(v *ir.Value, hash uint32) {
	head := e.bucket(hash)
	e.entries = append(e.entries, available{v, hash, *head, e.generation})
	*head = int32(len(e.entries))
}

// find returns the latest entry with a hash that fits.
func (e *eliminator) find(hash uint32, fits func(*ir.Value) bool) *available {
	for i := *e.bucket(hash); i != 0; i = e.entries[i-1].next {
		if entry := &e.entries[i-1]; entry.hash == hash && !entry.instr.IsErased() && fits(entry.instr) {
			return entry
		}
	}
	return nil
}

// unchanged reports whether what v reads is as it was at an earlier instruction.
func (e *eliminator) unchanged(earlier *available, v *ir.Value) bool {
	if earlier.generation == e.generation || v.Meta(ir.MetaInvariantLoad) != nil {
		return true
	}
	if e.useMemSSA && e.form == nil {
		e.form = e.f.MemorySSA()
	}
	return e.useMemSSA && e.form.SameResult(earlier.instr, v)
}

func (e *eliminator) reuse(v *ir.Value, readsMemory bool) {
	hash := hashOf(v)
	earlier := e.find(hash, func(w *ir.Value) bool { return computesSame(v, w) })
	if earlier == nil || readsMemory && !e.unchanged(earlier, v) {
		e.add(v, hash)
		return
	}
	standIn(earlier.instr, v)
}

// access returns the latest load or store of the same type through the same pointer, and the value that it moved.
func (e *eliminator) access(v *ir.Value) (*available, *ir.Value) {
	earlier := e.find(mix(v.Address()), func(w *ir.Value) bool { return w.Address() == v.Address() && w.AccessType() == v.AccessType() })
	switch {
	case earlier == nil:
		return nil, nil
	case earlier.instr.Op == ir.OpStore:
		return earlier, earlier.instr.Arg(0)
	}
	return earlier, earlier.instr
}

func (e *eliminator) load(v *ir.Value) {
	earlier, value := e.access(v)
	if earlier == nil || !e.unchanged(earlier, v) {
		e.lastStore = nil
		e.add(v, mix(v.Address()))
		return
	}
	if value == earlier.instr {
		rewrite.MergeLater(value, v)
	}
	v.Replace(value)
}

func (e *eliminator) store(v *ir.Value) {
	if earlier, value := e.access(v); value == v.Arg(0) {
		stillThere := earlier.generation == e.generation || earlier.instr.Meta(ir.MetaInvariantLoad) != nil
		if stillThere && legal.CanOmitRewrite(earlier.instr, v) {
			v.Erase()
			return
		}
	}
	if last := e.lastStore; last != nil && last.Address() == v.Address() && last.AccessType() == v.AccessType() {
		last.Erase()
	}
	e.memoryChanges()
	e.lastStore = v
	e.add(v, mix(v.Address()))
}
