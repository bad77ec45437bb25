package licm

import (
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// One loop may ask this many alias queries for each of its accesses, plus the allowance.
const queriesPerAccess, queryAllowance = 48, 8192

// accesses are the instructions of a loop that touch memory. They are only gathered if something invariant does.
type accesses struct {
	aa      *alias.Analysis
	all     []*ir.Value
	writes  []*alias.Footprint
	reads   []*alias.Footprint // made when they are first needed
	unwinds bool               // an exception or a longjmp may leave the function from within the loop
	calls   bool               // the loop calls a function
	budget  int
	memory  *scratch
	// scopes has the noalias scopes that the loop declares: true if once in each iteration, false if perhaps more often.
	scopes map[*ir.Node]bool
}

// scratch is the memory of one loop's accesses, which goes on to the next loop.
type scratch struct {
	footprints ir.Arena[alias.Footprint]
	all        []*ir.Value
	writes     []*alias.Footprint
	owners     ir.Table[*cell] // empty between loops
	owned      []int           // the ids that are set in owners
}

func (m *mover) footprintOf(v *ir.Value) *alias.Footprint { return m.memory.footprints.New().Set(v) }

func (m *mover) gather() {
	if m.aa != nil {
		return
	}
	m.aa, m.memory = m.f.Alias(), pass.Scratch[scratch](m.f)
	m.all, m.writes, m.memory.footprints = m.memory.all[:0], m.memory.writes[:0], m.memory.footprints.Emptied()
	for v := range m.l.Instrs() {
		if v.Op.IsPure() {
			continue
		}
		if scope := alias.DeclaredScope(v); scope != nil {
			if m.scopes == nil {
				m.scopes = map[*ir.Node]bool{}
			}
			_, twice := m.scopes[scope]
			m.scopes[scope] = !twice && m.l.Owns(v.Block())
		}
		m.unwinds = m.unwinds || pointers.LeavesForCaller(v)
		m.calls = m.calls || v.Op.IsCall() && v.Intrinsic() == ir.NoIntrinsic
		access := v.Access()
		if id := v.Intrinsic(); access == ir.NoAccess || id.IsMarker() && !id.IsLifetime() {
			continue
		}
		m.all = append(m.all, v)
		if access&ir.Write != 0 {
			m.writes = append(m.writes, m.footprintOf(v))
		}
	}
	m.memory.all, m.memory.writes = m.all, m.writes
	m.budget = queriesPerAccess*len(m.all) + queryAllowance
}

// spend takes one query from the budget, and reports whether there was one.
func (m *mover) spend() bool {
	m.budget--
	if m.budget == -1 {
		m.f.OutOfBudget("alias queries in one loop")
	}
	return m.budget >= 0
}

// locationOf returns what an invariant access touches, for comparing with the accesses of any iteration.
// A scope that each iteration declares speaks only of that iteration, so it counts only if each has the access.
func (m *mover) locationOf(v *ir.Value, inEachIteration bool) alias.Location {
	loc := alias.Of(v)
	if m.scopes == nil {
		return loc
	}
	return loc.WithoutScopes(func(scope *ir.Node) bool {
		once, declared := m.scopes[scope]
		return declared && (!once || !inEachIteration)
	})
}

// dropInnerScopes takes, from an access that leaves the loop, the scopes that end there.
func (m *mover) dropInnerScopes(v *ir.Value) {
	for _, kind := range [...]ir.MetaKind{ir.MetaAliasScope, ir.MetaNoAlias} {
		list := v.Meta(kind)
		if list == nil {
			continue
		}
		m.gather()
		var outer []*ir.Node
		for _, scope := range list.Ops() {
			if _, declared := m.scopes[scope]; !declared {
				outer = append(outer, scope)
			}
		}
		v.SetMeta(kind, nil)
		if outer != nil {
			v.SetMeta(kind, v.Module().Tuple(outer...))
		}
	}
}

// isUndisturbed reports whether the loop writes nothing that an invariant load or call reads.
func (m *mover) isUndisturbed(v *ir.Value) bool {
	if !v.MayRead() || v.Meta(ir.MetaInvariantLoad) != nil {
		return true
	}
	m.gather()
	if v.Op != ir.OpLoad {
		return m.isUndisturbedCall(v)
	}
	loc := m.locationOf(v, m.dom.Dominates(v.Block(), m.l.Latch()))
	writer := m.firstConflict(m.writes, &loc, ir.Write, nil)
	if writer != nil && writer.Address() != v.Address() && m.wantsReason() {
		m.decline("LoadMayChange", v, access.HintToSeparate(v, writer),
			"%v is read on every iteration, because %v may change it", v, writer)
	}
	return writer == nil
}

func (m *mover) isUndisturbedCall(call *ir.Value) bool {
	if m.scopes != nil && (call.Meta(ir.MetaAliasScope) != nil || call.Meta(ir.MetaNoAlias) != nil) {
		return false
	}
	reader := m.footprintOf(call)
	disturbs := func(w *alias.Footprint) bool { return !w.Instr.IsErased() && (!m.spend() || m.aa.Disturbs(w, reader)) }
	return !slices.ContainsFunc(m.writes, disturbs)
}

// firstConflict returns an instruction of the loop, other than the ignored ones, that may access a location in a given way; or nil.
func (m *mover) firstConflict(among []*alias.Footprint, loc *alias.Location, how ir.Access, ignore func(*ir.Value) bool) *ir.Value {
	for _, fp := range among {
		if !m.l.Defines(fp.Instr) || ignore != nil && ignore(fp.Instr) {
			continue
		}
		fp.Refresh()
		if !m.spend() || m.aa.Effect(fp, loc, how) != ir.NoAccess {
			return fp.Instr
		}
	}
	return nil
}

// mayOverwrite reports whether an instruction that is still in the loop may write a location, as whatever type.
func (m *mover) mayOverwrite(fp *alias.Footprint, loc *alias.Location) bool {
	if !m.l.Defines(fp.Instr) {
		return false
	}
	fp.Refresh()
	return !m.spend() || legal.MayOverwrite(m.aa, fp, loc)
}

func (m *mover) readers() []*alias.Footprint {
	if m.reads == nil {
		for _, v := range m.all {
			if m.l.Defines(v) && v.Access() == ir.Read {
				m.reads = append(m.reads, m.footprintOf(v))
			}
		}
	}
	return m.reads
}
