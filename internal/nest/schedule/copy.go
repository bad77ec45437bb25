package schedule

import (
	"slices"

	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/poly"
)

// A copier copies parts of a model, with some symbols and variables replaced. What was shared stays so.
type copier struct {
	symbols map[poly.Symbol]poly.Poly
	vars    map[*nest.Var]*nest.Var
	cells   map[*nest.Var]*nest.Access // the variables that move into memory
	exprs   map[*nest.Expr]*nest.Expr
}

func newCopier() *copier {
	return &copier{map[poly.Symbol]poly.Poly{}, map[*nest.Var]*nest.Var{}, map[*nest.Var]*nest.Access{}, map[*nest.Expr]*nest.Expr{}}
}

// poly makes the replacements in any order, since none brings in a symbol that another replaces.
func (c *copier) poly(p poly.Poly) poly.Poly {
	for s, with := range c.symbols {
		p = p.Substitute(s, with)
	}
	return p
}

func (c *copier) variable(v *nest.Var) *nest.Var {
	if c.vars[v] != nil {
		return c.vars[v]
	}
	return v
}

func (c *copier) access(a *nest.Access) *nest.Access {
	if a == nil {
		return nil
	}
	copied := *a
	copied.Offset, copied.When = c.poly(a.Offset), c.expr(a.When)
	return &copied
}

func (c *copier) expr(e *nest.Expr) *nest.Expr {
	if e == nil || c.exprs[e] != nil {
		return c.exprs[e]
	}
	copied := *e
	copied.Poly, copied.Var, copied.Access, copied.Args = c.poly(e.Poly), c.variable(e.Var), c.access(e.Access), slices.Clone(e.Args)
	for i, arg := range e.Args {
		copied.Args[i] = c.expr(arg)
	}
	if cell := c.cells[e.Var]; cell != nil {
		copied = *nest.LoadOf(cell)
	}
	c.exprs[e] = &copied
	return &copied
}

func (c *copier) body(body []nest.Node) []nest.Node {
	copied := make([]nest.Node, len(body))
	for i, node := range body {
		switch node := node.(type) {
		case *nest.Stmt:
			s := &nest.Stmt{Var: c.variable(node.Var), Access: c.access(node.Access), Value: c.expr(node.Value)}
			if cell := c.cells[node.Var]; cell != nil {
				s.Var, s.Access = nil, cell
			}
			copied[i] = s
		case *nest.Loop:
			l := like(node, c.body(node.Body))
			l.Start = c.poly(l.Start)
			for i, limit := range l.Limits {
				l.Limits[i] = c.poly(limit)
			}
			for i, v := range l.Reductions {
				l.Reductions[i] = c.variable(v)
			}
			copied[i] = l
		}
	}
	return copied
}

// like returns a loop with another's bounds, and a given body.
func like(l *nest.Loop, body []nest.Node) *nest.Loop {
	copied := *l
	copied.Limits, copied.Reductions, copied.Body = slices.Clone(l.Limits), slices.Clone(l.Reductions), body
	return &copied
}

// replace returns a body in which some nodes stand for each loop, at any depth, that has a counter.
// It passes them the variables that are assigned before that loop, and so are not its own.
func replace(body []nest.Node, counter poly.Symbol, outer []*nest.Var, with func(*nest.Loop, []*nest.Var) []nest.Node) (replaced []nest.Node) {
	for _, node := range body {
		switch l, isLoop := node.(*nest.Loop); {
		case !isLoop:
			outer, replaced = append(outer[:len(outer):len(outer)], node.(*nest.Stmt).Var), append(replaced, node)
		case l.Counter == counter:
			replaced = append(replaced, with(l, outer)...)
		default:
			replaced = append(replaced, like(l, replace(l.Body, counter, outer, with)))
		}
	}
	return replaced
}

// ownVars returns the variables that are assigned in some nodes, but for the outer ones.
func ownVars(body []nest.Node, outer []*nest.Var) []*nest.Var {
	_, assigned := nest.Vars(body...)
	return slices.DeleteFunc(assigned, func(v *nest.Var) bool { return slices.Contains(outer, v) })
}
