package verify

import "github.com/gyre/gyre/internal/ir"

// maxScopeDepth bounds a walk up scopes or inlined calls, which a cycle would make endless.
const maxScopeDepth = 1 << 20

type debugState struct {
	// enabled is false in a module with no "Debug Info Version", whose debug info every consumer ignores.
	enabled    bool
	subprogram *ir.Node
	owners     ir.NodeMap[*ir.Node] // the subprogram of each scope, and the outermost one of each inlined call
	lastLoc    *ir.Node
}

func (c *checker) startDebug() {
	c.debug.subprogram = c.fn.Subprogram()
	if c.debug.enabled = c.fn.Module().Flag("Debug Info Version") != nil; c.debug.enabled && c.debug.subprogram != nil {
		c.at.Block = nil
		c.require(is(c.debug.subprogram, "DISubprogram"), "a function's !dbg is a DISubprogram")
	}
}

func is(n *ir.Node, name string) bool { return n != nil && n.Kind != ir.StringNode && n.Text() == name }

func (c *checker) debugInfo(v *ir.Value) {
	if v.Loc != nil {
		c.location(v.Loc)
	} else if callee := v.Callee(); callee != nil && c.debug.subprogram != nil {
		inlinable := callee.Subprogram() != nil && !callee.IsDeclaration() && !callee.IsInterposable()
		c.require(!inlinable, "in a function with debug info, a call that could be inlined needs a location")
	}
	for _, r := range v.Records() {
		c.require(v.Op != ir.OpPhi, "a debug record cannot stand before a phi")
		c.location(r.Loc)
		if r.Kind == ir.DbgLabel {
			c.require(is(r.Variable, "DILabel"), "#dbg_label takes a DILabel")
		} else {
			c.require(is(r.Variable, "DILocalVariable") && is(r.Expr, "DIExpression"), "a debug record takes a DILocalVariable and a DIExpression")
			c.reject(expressionProblem(r.Expr))
		}
		scope := r.Variable.Scope()
		c.require(scope == r.Loc.Scope() || c.owner(scope) == c.owner(r.Loc.Scope()), "a debug record's variable and location are in different subprograms")
		for _, value := range r.Values() {
			c.require(value != nil && (value.Func() == nil || value.Func() == c.fn), "a debug record refers to a value of another function")
		}
	}
}

func (c *checker) location(loc *ir.Node) {
	c.require(loc != nil && loc.Kind == ir.LocationNode, "!dbg takes a DILocation")
	if last := c.debug.lastLoc; last != nil && loc.Scope() == last.Scope() && loc.InlinedAt() == last.InlinedAt() {
		return
	}
	owner := c.owner(loc.Scope())
	if loc.InlinedAt() != nil {
		owner = c.owner(loc.InlinedAt())
	}
	c.require(c.debug.subprogram == nil || owner == c.debug.subprogram, "this location belongs to another function's subprogram")
	c.debug.lastLoc = loc
}

// owner returns the subprogram that a scope lies in; for a location, that of the call that it was last inlined at.
func (c *checker) owner(n *ir.Node) *ir.Node {
	if n != nil && n == c.debug.subprogram {
		return n
	}
	path := make([]*ir.Node, 0, 16)
	for !is(n, "DISubprogram") {
		if known := c.debug.owners.Get(n); known != nil {
			n = known
			break
		}
		c.require(n != nil && len(path) < maxScopeDepth, "this scope lies in no subprogram")
		if path = append(path, n); n.Kind == ir.LocationNode && n.InlinedAt() != nil {
			n = n.InlinedAt()
		} else {
			n = n.Scope()
		}
	}
	for _, inner := range path {
		c.debug.owners.Set(inner, n)
	}
	return n
}
