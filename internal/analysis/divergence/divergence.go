// Package divergence finds the values that may differ between threads which run in lockstep, as on a GPU.
//
// A value diverges if it comes from a source such as a thread's id, if an operand diverges, if it is a phi
// where the paths from a divergent branch join, or if threads read it after leaving a loop at different times
// (Rosemann, Moll and Hack, "An abstract interpretation for SPMD divergence on reducible control flow graphs").
package divergence

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// The address spaces that can hold each thread's own memory.
const flatSpace, privateSpace = 0, 5

// An Analysis holds the divergent values and branches of one function.
type Analysis struct {
	graph     *flow.Graph
	divergent ir.Set
	work      []*ir.Value
	position  ir.Table[int] // in reverse post-order
	loopsLeft ir.Set        // those that threads leave at different times
}

// Analyse finds what diverges in a function.
func Analyse(g *flow.Graph) *Analysis {
	a := &Analysis{graph: g}
	for i, b := range g.RPO() {
		a.position.Set(b.ID(), i)
	}
	for _, param := range g.Func.Params {
		if !IsKernel(g.Func) && param.ValueAttr(ir.InReg) == nil {
			a.mark(param)
		}
	}
	for v := range g.Func.Instrs() {
		if isSource(v) {
			a.mark(v)
		}
	}
	for len(a.work) > 0 {
		v := a.work[len(a.work)-1]
		a.work = a.work[:len(a.work)-1]
		for user := range v.Users() {
			a.mark(user)
		}
		if v.Op.IsTerminator() && len(v.Blocks()) > 1 && g.Dom().Reachable(v.Block()) {
			a.followBranch(v.Block())
		}
	}
	return a
}

// IsKernel reports whether the host starts f, with the same arguments for all threads.
func IsKernel(f *ir.Func) bool {
	return f.CC == "amdgpu_kernel" || f.CC == "ptx_kernel" || f.CC == "spir_kernel"
}

// IsDivergent reports whether a value, or the way that a terminator goes, may differ between threads.
func (a *Analysis) IsDivergent(v *ir.Value) bool { return v.IsLocal() && a.divergent.Has(v.ID()) }

func (a *Analysis) mark(v *ir.Value) {
	if !isAlwaysUniform(v) && a.divergent.Add(v.ID()) {
		a.work = append(a.work, v)
	}
}

func calls(v *ir.Value, prefixes ...string) bool {
	return v.Intrinsic() == ir.OtherIntrinsic &&
		slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(v.Callee().Name()[len("llvm."):], prefix) })
}

func isAlwaysUniform(v *ir.Value) bool {
	return calls(v, "amdgcn.readfirstlane", "amdgcn.readlane", "amdgcn.ballot", "amdgcn.icmp", "amdgcn.fcmp", "amdgcn.workgroup.id",
		"amdgcn.dispatch.", "amdgcn.implicitarg.ptr", "amdgcn.kernarg.segment.ptr", "amdgcn.queue.ptr", "amdgcn.wavefrontsize",
		"nvvm.read.ptx.sreg.ctaid", "nvvm.read.ptx.sreg.ntid", "nvvm.read.ptx.sreg.nctaid", "nvvm.read.ptx.sreg.warpsize")
}

// isSource reports whether an instruction may give threads different values though its operands are the same for all.
func isSource(v *ir.Value) bool {
	switch v.Op {
	case ir.OpLoad:
		space := v.Address().Type.AddrSpace
		return space == flatSpace || space == privateSpace
	case ir.OpCall, ir.OpInvoke, ir.OpCallBr:
		return !v.Type.IsVoid() && !v.Intrinsic().IsPure()
	}
	return v.Op == ir.OpAtomicRMW || v.Op == ir.OpCmpXchg || v.Op == ir.OpVAArg || v.Op == ir.OpLandingPad
}

// followBranch labels each block with the last branch or join that all paths from b to it pass.
// Where two labels meet, threads that parted at b come together.
func (a *Analysis) followBranch(b *ir.Block) {
	labels := map[*ir.Block]*ir.Block{}
	end := a.graph.PostDom().IDom(b)
	var pending []*ir.Block
	reach := func(from, to, label *ir.Block) {
		for l := a.graph.Loops().Of(b); l != nil && l.Contains(from) && !l.Contains(to); l = l.Parent {
			a.leave(l)
		}
		old := labels[to]
		if knownJoin := old == to && from != b && len(to.Preds()) > 1; old == label || knownJoin {
			return
		} else if old != nil {
			label = to
			a.join(to)
		}
		labels[to] = label
		// All threads are together again at the post-dominator, and a back edge starts another trip.
		l := a.graph.Loops().Of(to)
		if isBackEdge := l != nil && l.Header == to && l.Contains(from); to != end && !isBackEdge {
			at, _ := slices.BinarySearchFunc(pending, to, func(x, y *ir.Block) int { return a.position[y.ID()] - a.position[x.ID()] })
			pending = slices.Insert(pending, at, to)
		}
	}
	for _, succ := range b.Succs() {
		// An edge is labelled by its target, unless other edges lead there too.
		if succ.UniquePred() == b {
			reach(b, succ, succ)
		} else if labels[succ] == nil {
			reach(b, succ, b)
			a.join(succ)
		}
	}
	for len(pending) > 0 {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, succ := range next.Succs() {
			reach(next, succ, labels[next])
		}
	}
}

// join marks the phis of a block that threads enter together along different edges, unless all edges bring one value.
func (a *Analysis) join(b *ir.Block) {
	l := a.graph.Loops().Of(b)
	if l != nil && l.Header == b && l.Latch() != nil && l.Entering() != nil {
		return // the threads that come here together all come along one edge
	}
	for phi := range b.Phis() {
		if slices.ContainsFunc(phi.AppendArgs(nil), func(arg *ir.Value) bool { return arg != phi.Arg(0) }) {
			a.mark(phi)
		}
	}
}

// leave marks what reads a loop's values after it, and the phis that tell its exits apart.
func (a *Analysis) leave(l *flow.Loop) {
	if !a.loopsLeft.Add(l.ID) {
		return
	}
	for v := range l.Instrs() {
		for user := range v.Users() {
			if !l.Defines(user) {
				a.mark(user)
			}
		}
	}
	for _, b := range a.graph.Dom().Frontier(append(l.Exits(), l.Exiting()...)) {
		if !l.Contains(b) {
			a.join(b)
		}
	}
}
