package normal

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// Reg2Mem is the reverse of mem2reg: it leaves no phi, and no value that lives from one block into another but the stack slots.
//
//	a: %x = add i32 %n, 1               a: %x = add i32 %n, 1
//	   br label %b                         store i32 %x, ptr %x.slot
//	b: ret i32 %x              =>          br label %b
//	                                    b: %x.reload = load i32, ptr %x.slot
//	                                       ret i32 %x.reload
//
// A phi's slot is written at the end of each predecessor and read only where the phi stood, so phis that read each other
// still see the old values. What cannot be in memory, such as a token, stays; so does what has no place for its store or load.
var Reg2Mem = &pass.Pass{
	Name:       "reg2mem",
	Summary:    "keep in stack slots the phis, and the values that other blocks use",
	Idempotent: true,
	Func: func(f *pass.Func) {
		for _, b := range slices.Collect(f.Blocks()) {
			// An invoke's result is stored at the start of a block that nothing else enters, before any phi could read it.
			if term := b.Term(); term.Op == ir.OpInvoke && term.IsUsed() && (term.Succ(0).SinglePred() == nil || term.Succ(0).HasPhis()) {
				rewrite.SplitEdge(b, term.Succ(0))
			}
		}
		slots := ir.Builder{Block: f.Entry(), Next: f.Entry().First()}
		for _, v := range slices.Collect(f.Instrs()) {
			if v.Op == ir.OpPhi && canDemotePhi(v) {
				demotePhi(v, slots)
				f.Count("phis demoted", 1)
			}
		}
		for _, v := range slices.Collect(f.Instrs()) {
			if uses := distantUses(v); len(uses) > 0 {
				demote(v, uses, slots)
				f.Count("values demoted", 1)
			}
		}
	},
}

func fitsInMemory(t *ir.Type) bool {
	return t.IsSized() && t.Kind != ir.X86AMXKind && t.Kind != ir.TargetKind
}

// hasRoom reports whether a block can hold more than phis and its terminator.
func hasRoom(b *ir.Block) bool { return b.Term().Op != ir.OpCatchSwitch }

func newSlot(v *ir.Value, slots ir.Builder) *ir.Value {
	return slots.Alloca(v.Type, v.Type.PreferredAlign()).NameAfter(v, ".slot")
}

func canDemotePhi(phi *ir.Value) bool {
	for i, from := range phi.Blocks() {
		if !hasRoom(from) || phi.Arg(i) == from.Term() {
			return false
		}
	}
	return fitsInMemory(phi.Type) && hasRoom(phi.Block())
}

func demotePhi(phi *ir.Value, slots ir.Builder) {
	slot := newSlot(phi, slots)
	var stored ir.Set
	for i, from := range phi.Blocks() {
		if stored.Add(from.ID()) {
			ir.AtEnd(from).Store(phi.Arg(i), slot, slot.Align())
		}
	}
	phi.Replace(ir.After(phi).Load(phi.Type, slot, slot.Align()).NameAfter(phi, ""))
}

// distantUses returns the uses of an instruction in other blocks that can read it from memory.
func distantUses(v *ir.Value) (uses []*ir.Use) {
	isAlloca := v.Op == ir.OpAlloca
	mustBeNamed := isAlloca && (v.Block() == v.Func().Entry() || v.Has(ir.SwiftError) || v.Has(ir.InAlloca))
	if !v.IsUsed() || !fitsInMemory(v.Type) || mustBeNamed || v.Op == ir.OpCallBr || !hasRoom(v.Block()) {
		return nil
	}
	for use := range v.Uses() {
		user := use.User()
		namesAlloca := isAlloca && user.Intrinsic() != ir.NoIntrinsic // as a lifetime marker does
		if user.Block() != v.Block() && user.Op != ir.OpPhi && !user.Op.IsPad() && !namesAlloca {
			uses = append(uses, use)
		}
	}
	return uses
}

func demote(v *ir.Value, uses []*ir.Use, slots ir.Builder) {
	slot := newSlot(v, slots)
	if v.Op == ir.OpInvoke {
		ir.Before(v.Succ(0).First()).Store(v, slot, slot.Align())
	} else {
		ir.After(v).Store(v, slot, slot.Align())
	}
	for _, use := range uses {
		use.Set(ir.Before(use.User()).Load(v.Type, slot, slot.Align()).NameAfter(v, ".reload"))
	}
}
