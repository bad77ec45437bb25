package rewrite

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
)

// maxCycle bounds the instructions that [DeleteDeadCycle] looks at.
const maxCycle = 64

// IsDead reports whether v is an instruction that nothing uses and that may go.
func IsDead(v *ir.Value) bool { return !v.IsUsed() && v.IsInstr() && legal.CanDelete(v) }

// DeleteIfDead erases v if it is dead, then any operands that die of it, and reports whether it did. v may be any value.
func DeleteIfDead(v *ir.Value) bool {
	if !IsDead(v) {
		return false
	}
	Delete(v)
	return true
}

// Delete erases an unused instruction whatever its effects, then any operands that die of it.
func Delete(v *ir.Value) {
	work := v.AppendArgs(make([]*ir.Value, 0, 16))
	v.Erase()
	for len(work) > 0 {
		v, work = work[len(work)-1], work[:len(work)-1]
		if IsDead(v) {
			work = v.AppendArgs(work)
			v.Erase()
		}
	}
}

// Replace makes v's users use another value, then deletes v and the operands that die of it.
func Replace(v, with *ir.Value) {
	if with.IsInstr() {
		with.NameAfter(v, "")
	}
	v.ReplaceUses(with)
	Delete(v)
}

// DeleteDeadCycle deletes v if it only feeds removable instructions that
// only feed each other, as an unused counter does. It reports whether it did.
func DeleteDeadCycle(v *ir.Value) bool {
	if !v.IsInstr() {
		return false
	}
	group := append(make([]*ir.Value, 0, 8), v)
	for i := 0; i < len(group); i++ {
		if len(group)+group[i].NumUses() > maxCycle || !legal.CanDelete(group[i]) {
			return false
		}
		for user := range group[i].Users() {
			if !slices.Contains(group, user) {
				group = append(group, user)
			}
		}
	}
	SalvageDead(group, func(v *ir.Value) bool { return slices.Contains(group, v) })
	for _, member := range group {
		member.ReplaceUses(member.Type.Placeholder())
	}
	for _, member := range group {
		DeleteIfDead(member)
	}
	return true
}

// DeleteDeadPhis calls [DeleteDeadCycle] on each phi of b.
func DeleteDeadPhis(b *ir.Block) {
	for _, phi := range slices.Collect(b.Phis()) {
		DeleteDeadCycle(phi)
	}
}
