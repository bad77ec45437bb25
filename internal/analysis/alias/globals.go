package alias

import (
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
)

// Globals summarises the module's confined variables: those that no other module can name, and whose address is
// never stored or passed on. Only code that names such a variable can access it. A nil summary knows nothing.
type Globals struct {
	confined map[*ir.Value]int // each one's number
	// For each function whose callees are all known: bit 2n if it may read variable n, and the next if it may write it.
	accesses map[*ir.Func]ir.Set
}

// maxConfined bounds the variables that are tracked, and so the size of each function's summary.
const maxConfined = 2048

// SummariseGlobals finds the confined variables of a module, given those whose address is taken, and
// the cycles of the call graph from the bottom up. Function passes and inlining keep the result true.
func SummariseGlobals(m *ir.Module, isTaken func(*ir.Global) bool, cycles func() [][]*ir.Func) *Globals {
	gs := &Globals{confined: map[*ir.Value]int{}, accesses: map[*ir.Func]ir.Set{}}
	for _, g := range m.Vars {
		if g.Linkage.IsLocal() && !g.Constant && len(gs.confined) < maxConfined && !isTaken(g) {
			gs.confined[g.Value] = len(gs.confined)
		}
	}
	if len(gs.confined) == 0 {
		return nil
	}
	for _, cycle := range cycles() {
		gs.summarise(cycle)
	}
	return gs
}

func (gs *Globals) summarise(cycle []*ir.Func) {
	accesses, known := make(ir.Set, (2*len(gs.confined)+63)/64), true
	for _, f := range cycle {
		gs.accesses[f] = accesses
		known = known && f.IsExact()
	}
	for _, f := range cycle {
		for v := range f.Instrs() {
			known = known && gs.include(&accesses, v)
			if !known {
				break
			}
		}
	}
	if !known {
		for _, f := range cycle {
			delete(gs.accesses, f)
		}
	}
}

// include adds what an instruction may do, and reports whether that is known.
func (gs *Globals) include(accesses *ir.Set, v *ir.Value) bool {
	access := v.Access()
	if access == ir.NoAccess {
		return true
	}
	for _, arg := range v.Args() {
		if !arg.Type.IsPtr() {
			continue
		}
		object := pointers.Object(arg)
		if pointers.Source(object) != nil {
			return false // it is too far away to tell
		}
		if n, ok := gs.confined[object]; ok {
			accesses.Add(2 * n)
			if access&ir.Write != 0 {
				accesses.Add(2*n + 1)
			}
		}
	}
	if !v.Op.IsCall() {
		return v.Ordering() <= ir.Monotonic // else another thread's writes may appear
	}
	callee, known := gs.accesses[v.Callee()]
	for i, word := range callee {
		(*accesses)[i] |= word
	}
	return known || staysOutside(v)
}

// staysOutside reports whether a call can neither run the module's code nor wait for a thread that does.
func staysOutside(call *ir.Value) bool {
	callee := call.Callee()
	return call.CallEffects().On(ir.OtherMem) == ir.NoAccess ||
		callee != nil && callee.IsDeclaration() && call.HasFnAttr(ir.NoCallback) && call.HasFnAttr(ir.NoSync)
}

// hides reports whether a variable is confined, and a pointer came by a way that its address never takes.
func (gs *Globals) hides(variable, pointer *ir.Value) bool {
	if gs == nil {
		return false
	}
	if _, ok := gs.confined[variable]; !ok {
		return false
	}
	if pointer.Op == ir.OpLoad {
		// Passes may build a table of the addresses that a switch chooses from.
		return !pointers.IsConstantObject(pointers.Object(pointer.Arg(0)))
	}
	return pointer.Op == ir.OpParam || pointer.Op.IsCall() && pointers.ComesFromOutside(pointer)
}

// accessBy returns what an instruction may do to a variable other than through its operands.
func (gs *Globals) accessBy(v, variable *ir.Value) ir.Access {
	if gs == nil || !v.Op.IsCall() {
		return ir.ReadWrite
	}
	n, ok := gs.confined[variable]
	if !ok {
		return ir.ReadWrite
	}
	accesses, known := gs.accesses[v.Callee()]
	switch {
	case !known && !staysOutside(v) || accesses.Has(2*n+1):
		return ir.ReadWrite
	case accesses.Has(2 * n):
		return ir.Read
	}
	return ir.NoAccess
}
