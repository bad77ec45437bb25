package scalar

import (
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/memssa"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/number"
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

// A scope is what leaving a block must restore.
type scope struct {
	entries, decided int
	generation       int32 // at the block's end
}

type eliminator struct {
	f         *pass.Func
	useMemSSA bool
	form      *memssa.Form // once it is needed

	table  number.Table // the instructions that dominate the place that the walk has reached
	scopes []scope

	decided guards.Equalities // by the way here; only those of conditions are used, and the rest left to gvn

	// Memory has a new generation after each write, and at each join.
	generation, generations int32
	generationAfter         ir.Table[int32] // each instruction of the table
	lastStore               *ir.Value       // if nothing can have seen it yet
}

func earlyCSE(f *pass.Func) {
	e, before := pass.Scratch[eliminator](f), f.Len()
	*e = eliminator{
		f: f, useMemSSA: f.Args.Has("memssa"), table: e.table, generationAfter: e.generationAfter[:0],
		scopes: e.scopes[:0], decided: e.decided,
	}
	e.table.Reset(before)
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
	mark := scope{entries: e.table.Len(), decided: e.decided.Len()}
	e.decided.Learn(guards.OnEntry(b), e.f.Dom())
	if b.SinglePred() == nil {
		e.memoryChanges()
	} else {
		e.generation = e.scopes[len(e.scopes)-1].generation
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
	e.table.Truncate(mark.entries)
	e.decided.Forget(mark.decided)
	e.scopes = e.scopes[:len(e.scopes)-1]
}

func (e *eliminator) memoryChanges() {
	e.generations++
	e.generation = e.generations
}

func (e *eliminator) visit(v *ir.Value) {
	if rewrite.IsDead(v) {
		v.Erase()
		return
	}
	if e.decided.Len() > 0 && v.Op != ir.OpPhi {
		for i, arg := range v.Args() {
			if arg.Type.IsBool() && e.decided.ValueOf(arg) != arg {
				v.SetArg(i, e.decided.ValueOf(arg))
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
		e.reuse(v, true)
	case v.Op == ir.OpStore && v.IsSimple():
		e.store(v)
	case id == ir.Assume:
		e.decided.Learn(guards.Assumed(v), e.f.Dom())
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

func (e *eliminator) add(v *ir.Value) {
	e.table.Add(v)
	if v.Op.IsMemory() || v.Op == ir.OpCall {
		e.generationAfter.Set(v.ID(), e.generation)
	}
}

// unchanged reports whether what v reads is as it was just after an earlier instruction.
func (e *eliminator) unchanged(earlier, v *ir.Value) bool {
	if e.generationAfter.Get(earlier.ID()) == e.generation || v.Meta(ir.MetaInvariantLoad) != nil {
		return true
	}
	if e.useMemSSA && e.form == nil {
		e.form = e.f.MemorySSA()
	}
	return e.useMemSSA && e.form.SameResult(earlier, v)
}

// reuse replaces an instruction by a dominating twin, or a load by a dominating store's value; or else enters it in the table.
func (e *eliminator) reuse(v *ir.Value, readsMemory bool) {
	switch earlier := e.table.Find(e.table.KeyOf(v), nil); {
	case earlier == nil || readsMemory && !e.unchanged(earlier, v):
		if readsMemory {
			e.lastStore = nil
		}
		e.add(v)
	case earlier.Op == ir.OpStore:
		v.Replace(earlier.Arg(0))
	default:
		number.StandIn(earlier, v)
		v.Replace(earlier)
	}
}

func (e *eliminator) store(v *ir.Value) {
	if earlier := e.table.Find(e.table.KeyOf(v), nil); earlier != nil {
		sameValue := earlier == v.Arg(0) || earlier.Op == ir.OpStore && earlier.Arg(0) == v.Arg(0)
		stillThere := e.generationAfter.Get(earlier.ID()) == e.generation || earlier.Meta(ir.MetaInvariantLoad) != nil
		if sameValue && stillThere && legal.CanOmitRewrite(earlier, v) {
			v.Erase()
			return
		}
	}
	// Nothing has read the last store, or could have left the function, so one to the same bytes makes it dead.
	if last := e.lastStore; last != nil && last.Address() == v.Address() && last.AccessType() == v.AccessType() {
		last.Erase()
	}
	e.memoryChanges()
	e.lastStore = v
	e.add(v)
}
