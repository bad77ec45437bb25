package vector

import (
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/why"
)

// Distribute splits a loop, so that the part with a dependence between trips no longer keeps the rest from being vectorised.
//
//	for (…) { a[i+1] = a[i] * b[i]; c[i] = d[i] * e[i] }   =>   for (…) a[i+1] = a[i] * b[i]
//	                                                            for (…) c[i] = d[i] * e[i]
//
// The accesses keep their order in the body. That is legal when none depends on a later one in another
// loop, which may take a run-time check, and when no branch depends on a load.
var Distribute = &pass.Pass{
	Name:    "loop-distribute",
	Summary: "split off the part of a loop that blocks vectorising the rest",
	Params:  "forced-only",
	Flags:   []*pass.Flag{distributeFlag},
	Loop:    distribute,
}

var distributeFlag = &pass.Flag{Name: "enable-loop-distribute", Help: "let the levels distribute loops that no pragma asks for"}

const (
	distributeHint      = "llvm.loop.distribute."
	maxDistributeChecks = 8
)

// A part is a run of the loop's accesses that becomes a loop.
type part struct {
	first, last int
	cyclic      bool // some trip depends on the one before
}

// role is the name of the follow-up pragmas that the part's loop gets.
func (p part) role() string {
	if p.cyclic {
		return "sequential"
	}
	return "coincident"
}

func distribute(f *pass.Func, l *flow.Loop) *why.Reason {
	wanted, stated := l.IntHint(distributeHint + "enable")
	if stated && wanted == 0 || !stated && (!l.IsInnermost() || !f.Settings.Bool(distributeFlag, !f.Args.Has("forced-only"))) {
		return nil
	}
	reason := split(f, l, stated)
	if reason != nil {
		rewrite.DistributePragmas.PassOn(l, "fallback")
	}
	return reason
}

func split(f *pass.Func, l *flow.Loop, stated bool) *why.Reason {
	info, reason := access.Analyse(l, f.SCEV(), f.Alias())
	if reason == nil {
		reason = whyNotSplit(info)
	}
	if reason != nil {
		return reason
	}
	parts := partition(info)
	if len(parts) < 2 {
		return why.Because("NothingToSplit", nil, "its dependences leave no part that could be vectorised alone, or none that could not")
	}
	partOf := func(a *access.Access) int {
		return slices.IndexFunc(parts, func(p part) bool { return a.Index <= p.last })
	}
	overlaps := overlapsBetween(info, func(pair [2]*access.Access) bool { return partOf(pair[0]) != partOf(pair[1]) })
	if len(overlaps) > maxDistributeChecks && !stated {
		return why.Because("TooManyChecks", nil, "it would take %d run-time checks", len(overlaps))
	}
	m, hints := f.Module(), l.Hints()
	followUp := func(role string) *ir.Node {
		return rewrite.DistributePragmas.FollowUp(m, hints, role, flow.NewHint(m, distributeHint+"enable", 0))
	}
	if reason := version(f, info, overlaps, followUp("fallback")); reason != nil {
		return reason
	}
	f.Applied(l, "Distributed", "split into %d loops", len(parts))
	l.SetMeta(followUp(parts[len(parts)-1].role()))
	for _, p := range parts[:len(parts)-1] {
		runBefore(info, p, followUp(p.role()))
		f.Loops() // repairs the loop, whose preheader is new
	}
	for _, a := range info.Accesses[:parts[len(parts)-1].first] {
		if a.Writes() {
			a.Instr.Erase()
		}
	}
	sweep(l.Blocks())
	return nil
}

// whyNotSplit checks that each copy of the loop will make the same trips along the same paths, whatever the copies before it have stored.
func whyNotSplit(info *access.Loop) *why.Reason {
	if len(info.Exiting()) != 1 || len(info.Exits()) != 1 || info.SCEV.Backedges().Exact == nil {
		return why.Because("UnknownTripCount", nil, "it has several exits, or its trips cannot be counted")
	}
	for v := range info.Instrs() {
		if v.Op == ir.OpFreeze {
			return why.Because("CannotDuplicate", v, "%v could give another value in each loop", v)
		}
		if v.Op.IsTerminator() || v.Intrinsic() == ir.Assume {
			if loads := loadsUnder(info, v); len(loads) > 0 {
				return why.Because("BranchOnLoad", v, "%v depends on %v", v, loads[0].Instr)
			}
		}
	}
	return rewrite.WhyNotCopy(info.Loop)
}

// valuesUnder returns the loop's values that an instruction is computed from, on any trip.
func valuesUnder(info *access.Loop, v *ir.Value) []*ir.Value {
	var seen ir.Set
	found := []*ir.Value{v}
	for i := 0; i < len(found); i++ {
		for _, arg := range found[i].Args() {
			if info.Defines(arg) && seen.Add(arg.ID()) {
				found = append(found, arg)
			}
		}
	}
	return found[1:]
}

// loadsUnder returns the loads among [valuesUnder].
func loadsUnder(info *access.Loop, v *ir.Value) (loads []*access.Access) {
	for _, under := range valuesUnder(info, v) {
		if under.Op == ir.OpLoad {
			loads = append(loads, info.Of(under))
		}
	}
	return loads
}

// recurrencesOf returns the header phis that each trip computes from their own last value, other than as counters.
func recurrencesOf(info *access.Loop) (phis []*ir.Value) {
	for phi := range info.Header.Phis() {
		if !info.SCEV.Of(phi).IsAffine(info.Loop) && slices.Contains(valuesUnder(info, phi), phi) {
			phis = append(phis, phi)
		}
	}
	return phis
}

// partition cuts the accesses wherever no backward dependence, and no value, spans the cut; then it joins neighbours of one kind.
func partition(info *access.Loop) (parts []part) {
	n := len(info.Accesses)
	tied, cyclic := make([]bool, n), make([]bool, n) // tied[i]: access i goes with the one before
	tie := func(a, b int) {
		for i := min(a, b) + 1; i <= max(a, b); i++ {
			tied[i] = true
		}
	}
	for _, d := range info.Dependences {
		if d.Backward != 0 {
			tie(d.Earlier.Index, d.Later.Index)
			cyclic[d.Earlier.Index] = cyclic[d.Earlier.Index] || d.Backward == 1
		}
	}
	recurrences := recurrencesOf(info)
	for _, a := range info.Accesses {
		for _, load := range loadsUnder(info, a.Instr) {
			tie(load.Index, a.Index)
		}
		// What one trip stores for the next to load is by now in a register.
		isUnder := func(phi *ir.Value) bool { return slices.Contains(valuesUnder(info, a.Instr), phi) }
		cyclic[a.Index] = cyclic[a.Index] || slices.ContainsFunc(recurrences, isUnder)
	}
	for phi := range info.Exits()[0].Phis() {
		for _, load := range loadsUnder(info, phi) {
			tie(load.Index, n-1)
		}
	}
	for first := 0; first < n; {
		last := first
		for last+1 < n && tied[last+1] {
			last++
		}
		p := part{first, last, slices.Contains(cyclic[first:last+1], true)}
		if k := len(parts) - 1; k >= 0 && parts[k].cyclic == p.cyclic {
			parts[k].last = last
		} else {
			parts = append(parts, p)
		}
		first = last + 1
	}
	return parts
}

// runBefore puts a copy of the loop before it, with only the stores of one part.
func runBefore(info *access.Loop, p part, meta *ir.Node) {
	l, entry := info.Loop, info.Preheader()
	preheader := rewrite.SplitBlock(entry.Term(), ".next")
	c := &rewrite.Cloner{Suffix: ".part"}
	copies := c.Blocks(l.Blocks(), entry)
	header := c.Block(l.Header)
	entry.Term().SetSucc(0, header)
	header.RenameInPhis(preheader, entry)
	c.Block(l.Exiting()[0]).Term().ReplaceBlock(l.Exits()[0], preheader)
	c.Block(l.Latch()).Term().SetMeta(ir.MetaLoop, meta)
	for _, b := range l.Blocks() {
		twin := c.Block(b).First()
		var unwanted []*ir.Value
		for v := range b.Instrs() {
			if a := info.Of(v); a != nil && a.Writes() && (a.Index < p.first || a.Index > p.last) {
				unwanted = append(unwanted, twin)
			}
			twin = twin.Next()
		}
		for _, store := range unwanted {
			store.Erase()
		}
	}
	sweep(copies)
	rewrite.EndVariables(copies, preheader)
}

// sweep deletes what some blocks compute for nothing. That includes the loads of other parts, whose addresses may no longer be valid.
func sweep(blocks []*ir.Block) {
	var all, work []*ir.Value
	for _, b := range blocks {
		all = slices.AppendSeq(all, b.Instrs())
	}
	var live ir.Set
	for _, v := range all {
		if !legal.CanDelete(v) || slices.ContainsFunc(v.UserList(), func(user *ir.Value) bool { return !slices.Contains(blocks, user.Block()) }) {
			work = append(work, v)
		}
	}
	for ; len(work) > 0; work = work[1:] {
		if work[0].IsInstr() && live.Add(work[0].ID()) {
			work = work[0].AppendArgs(work)
		}
	}
	all = slices.DeleteFunc(all, func(v *ir.Value) bool { return live.Has(v.ID()) })
	rewrite.SalvageDead(all, func(v *ir.Value) bool { return !live.Has(v.ID()) })
	for _, v := range all {
		if v.IsUsed() {
			v.ReplaceUses(v.Type.Placeholder())
		}
		v.Erase()
	}
}
