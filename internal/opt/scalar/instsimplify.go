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
//
// It is as legal as [fold.Simplify]. The result of a musttail call must stay what is returned.
var InstSimplify = &pass.Pass{
	Name:       "instsimplify",
	Summary:    "replace instructions by constants or by values that already exist",
	Idempotent: true,
	Func:       instSimplify,
}

func instSimplify(f *pass.Func) {
	dom := f.Dom()
	var visited ir.Set
	for queue := instructionsInOrder(f); len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		if v.IsErased() {
			continue
		}
		visited.Add(v.ID())
		var result *ir.Value
		if v.IsUsed() && !v.Has(ir.MustTail) {
			result = fold.Simplify(v, dom)
		}
		if result != nil {
			for user := range v.Users() {
				if visited.Has(user.ID()) {
					visited.Remove(user.ID())
					queue = append(queue, user)
				}
			}
			v.ReplaceUses(result)
			f.Count("instructions simplified", 1)
		}
		rewrite.DeleteIfDead(v)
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
