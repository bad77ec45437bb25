package ipo

import (
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite/partial"
	"github.com/gyre/gyre/internal/target"
)

const (
	// maxStartUpWork bounds the instructions that are run, and the members that are copied, for one start-up function.
	maxStartUpWork = 1 << 16
	// maxStartUpDepth bounds its nested calls.
	maxStartUpDepth = 32
)

// runConstructors runs start-up functions, up to the first that cannot be run now, and makes their effects initial values.
//
//	@n = global i32 0
//	define void @init() { store i32 42, ptr @n … }      =>      @n = global i32 42
//
// A function's stores are kept aside until it has returned, so one that fails half-way leaves no trace.
// Those that are run come first in the module's order, but not in the program's: see [startUp.mayTouch].
func runConstructors(m *pass.Module) {
	var writes []write // by the functions that have returned
	r := startUp{memory: image{}, isClosed: sync.OnceValue(func() bool { return isClosed(m.Module) })}
	filterConstructors(m.Module, func(f *ir.Func) (drop, stop bool) {
		if f == nil || len(f.Params) > 0 {
			return false, true
		}
		r.writes, r.budget, r.isCXX = r.writes[:0], maxStartUpWork, isCXXInitialiser(f)
		if _, ok := r.call(f, nil, 0); !ok {
			return false, true
		}
		writes = append(writes, r.writes...)
		m.Count("start-up functions run", 1)
		return true, false
	})
	final, unlimited := image{}, math.MaxInt
	for _, w := range writes {
		final.store(w, &unlimited)
	}
	for g, content := range final {
		g.Init = content.constant(&unlimited)
	}
}

// A startUp runs code whose every value is a constant, and whose only memory is the module's variables.
type startUp struct {
	memory image
	writes []write // by the function in hand
	budget int
	frames [maxStartUpDepth]partial.Evaluator

	isCXX    bool // the function in hand initialises C++ objects
	isClosed func() bool
}

// mayTouch reports whether a variable may be read or written ahead of the start-up code of other modules, which a priority
// can put first. That code must be unable to reach it. But C++ lets an object be initialised early ([basic.start.static]),
// as long as its value depends on no variable that could have changed by then.
func (r *startUp) mayTouch(g *ir.Global, reads bool) bool {
	isOwn := !reads || r.memory[g] != nil
	return g.Constant || r.isCXX && isOwn || g.Linkage.IsLocal() && r.isClosed()
}

// isCXXInitialiser knows the names that clang gives, under the Itanium and the Microsoft ABI.
func isCXXInitialiser(f *ir.Func) bool {
	prefixes := []string{"_GLOBAL__sub_I_", "_GLOBAL__I_", "__cxx_global_var_init", "??__E"}
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(f.Name(), prefix) })
}

// isClosed reports whether other modules have no way into a module before its main function runs.
func isClosed(m *ir.Module) bool {
	isWayIn := func(g *ir.Global) bool {
		isListed := g.Linkage == ir.Appending && strings.HasPrefix(g.Name(), "llvm.global_")
		return g.Section != "" || !g.IsDeclaration() && !g.Linkage.IsLocal() && g.Name() != "main" && !isListed
	}
	return !ir.Any(m.Globals(), isWayIn)
}

// call runs a function to its return, with the frame at some depth. The result is nil if it is void.
func (r *startUp) call(f *ir.Func, args []*ir.Value, depth int) (result *ir.Value, ok bool) {
	if depth == maxStartUpDepth || f.IsDeclaration() || f.IsInterposable() || f.Has(ir.OptNone) || f.ValueType.Variadic {
		return nil, false
	}
	e := r.frames[depth].Reset(partial.Choose)
	for i, param := range f.Params {
		if param.ValueAttr(ir.ByVal) != nil {
			return nil, false
		}
		e.Assume(param, partial.Value{Base: args[i]})
	}
	for b := f.Entry(); ; {
		for v := b.FirstNonPhi(); v != nil; v = v.Next() {
			r.budget--
			if r.budget < 0 || !r.execute(v, depth) {
				return nil, false
			}
		}
		term := b.Term()
		next := e.Target(term)
		switch {
		case term.Op == ir.OpRet && term.NumArgs() > 0:
			return e.Constant(term.Arg(0)), true
		case term.Op == ir.OpInvoke:
			next = term.Succ(0) // the callee has returned
		case next == nil:
			return nil, term.Op == ir.OpRet
		}
		e.Enter(next, b)
		b = next
	}
}

// execute runs an instruction, and reports whether it could. Terminators are left to the caller.
func (r *startUp) execute(v *ir.Value, depth int) (ok bool) {
	e := &r.frames[depth]
	var result *ir.Value
	switch {
	case v.Op == ir.OpLoad || v.Op == ir.OpStore:
		result, ok = r.access(v, e)
	case v.Op.IsCall() && v.Intrinsic() == ir.NoIntrinsic:
		args := v.AppendArgs(nil)
		for i := range args {
			args[i] = e.Operand(args[i])
		}
		if callee := args[len(args)-1].AsFunc(); callee != nil && callee.ValueType == v.ElemType() {
			result, ok = r.call(callee, args, depth+1)
		}
	case v.Intrinsic().IsMarker():
		ok = !v.IsUsed()
	default:
		return v.Op.IsTerminator() && !v.Op.IsCall() || e.Eval(v)
	}
	e.Assume(v, partial.Value{Base: result})
	return ok
}

// access runs a load, whose result it returns, or a store.
func (r *startUp) access(v *ir.Value, e *partial.Evaluator) (loaded *ir.Value, ok bool) {
	base, offset := e.Operand(v.Address()).StripOffsets()
	g := base.Global()
	// Each thread has its own copy of a thread-local variable, and only one runs this code.
	if !v.IsSimple() || base.Op != ir.OpGlobalVar || !g.HasDefinitiveInit() || g.ThreadLocal != "" || !g.ValueType.HasFixedSize() {
		return nil, false
	} else if !r.mayTouch(g, v.Op == ir.OpLoad) {
		return nil, false
	}
	// Unless the variable is exact, the linker may keep another module's copy, which that module's start-up code may have written.
	if v.Op == ir.OpLoad {
		loaded = r.memory.load(g, v.Type, offset, &r.budget)
		return loaded, loaded != nil && (g.Constant || g.IsExact())
	}
	value := e.Constant(v.Arg(0))
	if !g.IsExact() || g.Constant || !target.CanInitialise(g) || value == nil || !target.IsLinkTimeConstant(value) {
		return nil, false
	}
	w := write{g, offset, value}
	r.writes = append(r.writes, w)
	return nil, r.memory.store(w, &r.budget)
}

// filterConstructors offers each start-up function, in the order in which they run, and drops those that it is told to.
func filterConstructors(m *ir.Module, offer func(*ir.Func) (drop, stop bool)) {
	list := m.Lookup("llvm.global_ctors")
	if list == nil || list.Init == nil || list.Init.Op != ir.OpAggregate {
		return
	}
	entries := list.Init.AppendArgs(nil)
	if slices.ContainsFunc(entries, func(e *ir.Value) bool { return e.Op != ir.OpAggregate || e.NumArgs() < 2 || e.Arg(0).Op != ir.OpInt }) {
		return
	}
	slices.SortStableFunc(entries, func(a, b *ir.Value) int { return a.Arg(0).Int().UCmp(b.Arg(0).Int()) })
	stopped := false
	kept := slices.DeleteFunc(slices.Clone(entries), func(e *ir.Value) (drop bool) {
		if !stopped {
			drop, stopped = offer(e.Arg(1).AsFunc())
		}
		return drop
	})
	switch {
	case len(kept) == 0:
		m.Remove(func(g *ir.Global) bool { return g == list })
	case len(kept) < len(entries):
		list.ValueType = list.ValueType.Elem.Array(len(kept))
		list.Init = list.ValueType.Aggregate(kept...)
	}
}
