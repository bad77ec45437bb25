package interp

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A scopeLedger has the accesses of one activation that have !alias.scope or !noalias. Those of a callee count as the call's.
type scopeLedger struct {
	uses       map[uint64]*shadow[[]scopedUse] // by the object's address
	declaredAt map[*ir.Node]moment
}

// A scopedUse is the last access of its kind to a byte.
type scopedUse struct {
	within, apart *ir.Node // its !alias.scope and its !noalias
	access        ir.Access
	when          moment
}

func (a *activation) ledger() *scopeLedger {
	if a.scopes == nil {
		a.scopes = &scopeLedger{map[uint64]*shadow[[]scopedUse]{}, map[*ir.Node]moment{}}
	}
	return a.scopes
}

// declareScopes starts new instances of some scopes, which say nothing of earlier accesses.
func (m *Machine) declareScopes(list *ir.Value) {
	if list.Op == ir.OpMetadata && list.Node() != nil {
		for _, scope := range list.Node().Ops() {
			m.activations[len(m.activations)-1].ledger().declaredAt[scope] = m.now
		}
	}
}

// auditScopes holds an access, which an instruction of an activation makes, against the earlier ones to the same bytes.
func (m *Machine) auditScopes(a *activation, at *ir.Value, t touch) {
	const reason = "an access that !noalias says it does not meet"
	if at == nil || at.Attachments() == nil {
		return
	}
	use := scopedUse{at.Meta(ir.MetaAliasScope), at.Meta(ir.MetaNoAlias), t.access, m.now}
	if use.within == nil && use.apart == nil {
		return
	}
	ledger := a.ledger()
	bytes := ledger.uses[t.object.Base]
	if bytes == nil {
		bytes = new(shadow[[]scopedUse])
		ledger.uses[t.object.Base] = bytes
	}
	for i := t.offset; i < t.offset+t.size; i++ {
		uses := bytes.at(i)
		for _, earlier := range *uses {
			switch {
			case (earlier.access|use.access)&ir.Write == 0:
			case !ledger.excludes(earlier.within, use.apart, earlier.when) && !ledger.excludes(use.within, earlier.apart, earlier.when):
			case earlier.access == ir.Write:
				m.forbid(touch{t.object, i, 1, t.access}, "after "+reason)
			default:
				m.badRead(earlier.when, t.object.Base+uint64(i), 1, "%v is written after "+reason, t.object)
			}
		}
		isAlike := func(u scopedUse) bool {
			return u.within == use.within && u.apart == use.apart && u.access == use.access
		}
		*uses = append(slices.DeleteFunc(*uses, isAlike), use)
	}
}

// excludes reports whether, in some domain, all of one access's scopes are among those that another is apart
// from, and none has been declared anew since the earlier of the two.
func (l *scopeLedger) excludes(within, apart *ir.Node, since moment) bool {
	if within == nil || apart == nil {
		return false
	}
	return slices.ContainsFunc(within.Ops(), func(first *ir.Node) bool {
		return !slices.ContainsFunc(within.Ops(), func(scope *ir.Node) bool {
			return scope.Op(1) == first.Op(1) && (!slices.Contains(apart.Ops(), scope) || l.declaredAt[scope] >= since)
		})
	})
}
