package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// maxReplay is the most iterations that are run to find a count or a value by brute force.
const maxReplay = 128

// A run steps through a system whose inputs are all constants.
type run struct {
	state
	y      *system
	env    Env
	values []apint.Int
	n      uint64
}

// startRun returns a run at the first iteration of what some unfolded expressions depend on, or nil.
func (y *system) startRun(exprs ...*Expr) *run {
	st, ok := y.stateOf(exprs...)
	if !ok || !allConst(st.starts) {
		return nil
	}
	r := &run{state: st, y: y}
	r.env = Env{Value: r.value, Iteration: func(l *flow.Loop) (uint64, bool) { return r.n, l == y.loop }}
	for _, start := range st.starts {
		r.values = append(r.values, start.Int)
	}
	return r
}

func (r *run) value(v *ir.Value) (apint.Int, bool) {
	if i := slices.IndexFunc(r.vars, func(x *Expr) bool { return x.Value == v }); i >= 0 {
		return r.values[i], true
	}
	if v.Op != ir.OpLoad || !r.y.loop.Defines(v) {
		return apint.Int{}, false
	}
	address := r.y.unfold(r.y.s.Of(v.Arg(0)))
	table := address.Base().Value
	offset, ok := r.env.Eval(r.y.s.Offset(address))
	if !ok || !offset.IsInt64() {
		return apint.Int{}, false
	}
	return element(table.Global().Init, offset.Int64(), v.Type)
}

// element returns the integer of a type that starts at an offset in a constant.
func element(c *ir.Value, offset int64, t *ir.Type) (apint.Int, bool) {
	for c != nil && c.Type.IsAggregate() && c.Type.HasFixedSize() && 0 <= offset && offset < c.Type.Size() {
		var i int
		if c.Type.Kind == ir.StructKind {
			i = c.Type.FieldAt(offset)
		} else {
			i = int(offset / c.Type.Elem.Size())
		}
		c, offset = c.Member(i), offset-c.Type.Offset(i)
	}
	if c == nil || c.Type != t || offset != 0 {
		return apint.Int{}, false
	}
	return c.AsInt()
}

// step goes on to the next iteration, and reports whether all its values are known.
func (r *run) step() bool {
	next := make([]apint.Int, len(r.values))
	for i, update := range r.nexts {
		value, ok := r.env.Eval(update)
		if !ok {
			return false
		}
		next[i] = value
	}
	r.values = next
	r.n++
	return true
}

// replay returns e on an early iteration, if it is a constant there; or nil.
func (s *Analysis) replay(e *Expr, l *flow.Loop, n *Expr) *Expr {
	y := s.newSystem(l)
	y.keepsLoads = true
	e = y.unfold(e)
	if e == nil || e.Type.IsPtr() || n.Int.Clamp(maxReplay+1) > maxReplay {
		return nil
	}
	r := y.startRun(e)
	if r == nil {
		return nil
	}
	for range n.Int.Uint64() {
		if !r.step() {
			return nil
		}
	}
	if x, ok := r.env.Eval(e); ok {
		return s.Const(x)
	}
	return nil
}

// byReplay counts a test of unfolded expressions by running it.
func (y *system) byReplay(t test) Count {
	r := y.startRun(t.x, t.y)
	for r != nil && r.n <= maxReplay {
		a, okA := r.env.Eval(t.x)
		b, okB := r.env.Eval(t.y)
		if okA && okB && !t.pred.Holds(a, b) {
			return Count{Exact: y.s.Const(apint.New(32, r.n))}
		}
		if !okA || !okB || !r.step() {
			break
		}
	}
	return Count{}
}

// readsTable reports whether v loads an integer from a constant global.
func (s *Analysis) readsTable(v *ir.Value) bool {
	if v.Op != ir.OpLoad || !v.IsSimple() || !v.Type.IsInt() {
		return false
	}
	g := s.Of(v.Arg(0)).Base().Value.Global()
	return g != nil && g.Constant && g.HasDefinitiveInit()
}
