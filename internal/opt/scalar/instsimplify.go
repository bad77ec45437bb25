package scalar

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// InstSimplify replaces each instruction that equals a constant or an existing value, and never makes a new one:
//
//	%a = add i32 %x, %y
//	%b = sub i32 %a, %y       =>      ret i32 %x
//	ret i32 %b
var InstSimplify = &pass.Pass{
	Name:       "instsimplify",
	Summary:    "replace instructions by constants or by values that already exist",
	Idempotent: true,
	Func:       instSimplify,
}

func instSimplify(f *pass.Func) {
	dom := f.Dom()
	var visited ir.Set
	var again []*ir.Value
	simplify := func(v *ir.Value) {
		visited.Add(v.ID())
		if rewrite.DeleteIfDead(v) || !v.IsUsed() || v.Has(ir.MustTail) {
			return
		}
		result := fold.Simplify(v, dom)
		if result == nil {
			return
		}
		for user := range v.Users() {
			if visited.Has(user.ID()) {
				visited.Remove(user.ID())
				again = append(again, user)
			}
		}
		v.ReplaceUses(result)
		rewrite.DeleteIfDead(v)
		f.Count("instructions simplified", 1)
	}
	for _, v := range instructionsInOrder(f) {
		if !v.IsErased() {
			simplify(v)
		}
	}
	for i := 0; i < len(again); i++ {
		if !again[i].IsErased() {
			simplify(again[i])
		}
	}
}

// instructionsInOrder lists the reachable instructions, each after those that dominate it.
func instructionsInOrder(f *pass.Func) []*ir.Value {
	all := make([]*ir.Value, 0, f.Len())
	for _, b := range f.Flow.RPO() {
		for v := range b.Instrs() {
			all = append(all, v)
		}
	}
	return all
}
