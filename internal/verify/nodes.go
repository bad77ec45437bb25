package verify

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
)

// Nodes checks the fields of a module's debug nodes, and returns an [*Error] or nil. It is for a reader, which has a list of the
// nodes that it made: they are checked side by side with no walk of their graph, and only once, since a node never changes.
// A fault counts only in a node that the module uses.
func Nodes(m *ir.Module, made []*ir.Node, workers int) error {
	const batch = 4096
	var listed ir.Set
	for _, n := range made {
		if n != nil {
			listed.Add(n.ID())
		}
	}
	nodes := slices.Clip(made)
	for _, named := range m.NamedMeta {
		nodes = append(nodes, slices.DeleteFunc(slices.Clone(named.Ops), func(n *ir.Node) bool { return n == nil || listed.Has(n.ID()) })...)
	}
	jobs := make([]nodeChecker, (len(nodes)+batch-1)/batch)
	parallel.Each(len(jobs), workers, func(i int) {
		jobs[i].listed = listed
		for _, n := range nodes[i*batch : min(len(nodes), (i+1)*batch)] {
			jobs[i].check(n, n)
		}
	})
	var used ir.Set
	for _, job := range jobs {
		for _, fault := range job.faults {
			if used == nil {
				used = usedNodes(m)
			}
			if used.Has(fault.Node.ID()) {
				return fault
			}
		}
	}
	return nil
}

type nodeChecker struct {
	listed ir.Set
	faults []*Error
}

// check looks at a node, and at those that are written in place within it. outer is the one that has a number.
func (c *nodeChecker) check(n, outer *ir.Node) {
	if n == nil {
		return
	}
	if problem := nodeProblem(n); problem != "" {
		c.faults = append(c.faults, &Error{Message: problem, Node: outer})
	}
	for _, op := range n.Ops() {
		if op != nil && !c.listed.Has(op.ID()) {
			c.check(op, outer)
		}
	}
	for _, field := range n.Fields() {
		if ref := field.Ref(); ref != nil && !c.listed.Has(ref.ID()) {
			c.check(ref, outer)
		}
	}
}

// usedNodes returns all that a module's metadata leads to. Without a "Debug Info Version", its debug info counts for nothing.
func usedNodes(m *ir.Module) ir.Set {
	hasDebugInfo := m.Flag("Debug Info Version") != nil
	used, work := ir.Set{}, []*ir.Node(nil)
	add := func(nodes ...*ir.Node) {
		for _, n := range nodes {
			if n != nil && used.Add(n.ID()) {
				work = append(work, n)
			}
		}
	}
	for _, named := range m.NamedMeta {
		if hasDebugInfo || !strings.HasPrefix(named.Name, "llvm.dbg.") {
			add(named.Ops...)
		}
	}
	if hasDebugInfo {
		addAttached(m, add)
	}
	for len(work) > 0 {
		n := work[len(work)-1]
		work = work[:len(work)-1]
		add(n.Ops()...)
		for _, field := range n.Fields() {
			add(field.Ref())
		}
	}
	return used
}

func addAttached(m *ir.Module, add func(...*ir.Node)) {
	addAll := func(attached *ir.Attachments) {
		for _, a := range attached.List() {
			add(a.Node)
		}
	}
	for g := range m.Globals() {
		addAll(g.Meta)
	}
	for _, f := range m.Funcs {
		for v := range f.Instrs() {
			add(v.Loc)
			addAll(v.Attachments())
			for _, r := range v.Records() {
				add(r.Loc, r.Variable, r.Expr)
			}
		}
	}
}
