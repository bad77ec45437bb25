package rewrite

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// SimplifyAll replaces some reachable instructions, each given after those that dominate it, by the values that they
// equal, and deletes the dead. It comes back to one whose operand is replaced later, and returns how many it replaced.
func SimplifyAll(queue []*ir.Value, dom *flow.DomTree) (replaced int) {
	var visited ir.Set
	for ; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		if v.IsErased() {
			continue
		}
		visited.Add(v.ID())
		var result *ir.Value
		if v.IsUsed() && !v.Has(ir.MustTail) { // its result must stay what is returned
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
			replaced++
		}
		DeleteIfDead(v)
	}
	return replaced
}
