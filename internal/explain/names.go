package explain

import (
	"fmt"
	"path"
	"strings"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/scev"
)

// A namer calls things what the source calls them, for prose. Any name that a value has had will do; a formula needs a [vocabulary].
type namer struct {
	f     *pass.Func
	s     *scev.Analysis // nil in remarks, where asking could change what later passes see
	frame *ir.Node       // if not nil, a place in the function whose lines are to be given for what has been inlined there
	at    *ir.Node       // if not nil, only the variables that exist at this location will do
}

// remarkNamer returns what puts the values of a pipeline's remarks into words. It must be called before the pipeline runs.
func remarkNamer(m *ir.Module) func(*pass.Func) func(any) any {
	prepareNames(m)
	return func(f *pass.Func) func(any) any { return (&namer{f: f}).name }
}

// prepareNames adds to a copy of the module what its values will be named by.
func prepareNames(m *ir.Module) {
	keepNumbers(m)
	completeContainers(m)
}

// keepNumbers makes names of the numbers that the input has for its values and blocks, which any edit would change.
// Each also says whose it is, since it means nothing in a function that it has been inlined into.
func keepNumbers(m *ir.Module) {
	for _, f := range m.Definitions() {
		if f.Subprogram() != nil {
			continue
		}
		numbers, owner := asm.NewNamer(f), "@"+f.Name()+"@"
		keep := func(v *ir.Value) {
			if v.Name() == "" && !v.Type.IsVoid() {
				v.SetName(numbers.Operand(v)[1:] + owner)
			}
		}
		for _, param := range f.Params {
			keep(param)
		}
		for b := range f.Blocks() {
			if b.Name == "" {
				b.Name = numbers.Label(b)[1:] + owner
			}
			for v := range b.Instrs() {
				keep(v)
			}
		}
	}
}

// inputName returns a value's or a block's name as the input has it, or "".
func (n *namer) inputName(name string) string {
	if name = strings.Replace(name, "@"+n.f.Name()+"@", "", 1); name == "" || strings.Contains(name, "@") {
		return ""
	}
	return "%" + name
}

func (n *namer) label(v *ir.Value) string {
	if v.IsGlobal() {
		return v.String()
	}
	return n.inputName(v.Name())
}

func debugVariable(global *ir.Value) *ir.Node {
	return global.Global().Meta.Get(ir.MetaDbg).Field("var").Ref()
}

func globalTerm(v *ir.Value) (term, bool) {
	if v.Op != ir.OpGlobalVar {
		return term{}, false
	} else if variable := debugVariable(v); nameOf(variable) != "" {
		return term{text: nameOf(variable), typ: variable.Field("type").Ref()}, true
	}
	return term{text: demangled(v.Name())}, v.Name() != "" && v.Global().Linkage != ir.Private
}

// bestRecord returns a record of v that a reader would know: one of the function itself, or else of the user's code that has been inlined.
func (n *namer) bestRecord(v *ir.Value, suits func(*ir.Record) bool) (best *ir.Record) {
	for _, r := range v.Watchers() {
		switch {
		case r.Kind == ir.DbgLabel || isHidden(r.Variable) || !suits(r) || r.IsUnbornAt(n.at):
		case r.Loc.InlinedAt() == nil:
			return r
		case best == nil && !isInSystemFile(r.Loc):
			best = r
		}
	}
	return best
}

// termOf names a variable, or what is loaded from a place that has a name. It fails for anything else.
func (n *namer) termOf(v *ir.Value, depth int) (term, bool) {
	if n.f.Subprogram() == nil {
		return term{text: n.label(v)}, n.label(v) != ""
	}
	if r := n.bestRecord(v, func(r *ir.Record) bool { return r.Assigns() && plainValue(r) == v }); r != nil && v.Type.IsSized() {
		if t, ok := slotOf(r).term(v.Type.StoreSize()); ok {
			return t, true
		}
	}
	if v.Op != ir.OpLoad || depth == 0 {
		return term{}, false
	}
	t, ok := descent{size: v.Type.StoreSize()}.place(n, v.Address(), depth-1)
	t.text, t.holder.text = withoutGuesses(t.text), withoutGuesses(t.holder.text)
	return t, ok
}

// withoutGuesses leaves nothing of a subscript that is only partly known.
func withoutGuesses(text string) string {
	parts := strings.Split(text, "[")
	for i, part := range parts {
		if index, rest, closed := strings.Cut(part, "]"); closed && strings.Contains(index, "…") {
			parts[i] = "…]" + rest
		}
	}
	return strings.Join(parts, "[")
}

func (n *namer) pointer(v *ir.Value, depth int) (term, bool) {
	t, ok := n.termOf(v, depth)
	return t, ok && (n.f.Subprogram() != nil || v.Op != ir.OpGEP) // the IR has a name for every step on the way
}

func (n *namer) object(address *ir.Value) (term, bool) {
	if r := n.bestRecord(address, func(r *ir.Record) bool { return addressIn(r) == address || r.Address() == address }); r != nil {
		return slotOf(r).whole(), true
	}
	return globalTerm(address)
}

func (n *namer) index(v *ir.Value) sum {
	if v.Op == ir.OpInt {
		return number(v.Int().SignedBig())
	}
	for steps := 0; steps < maxNameDepth; v, steps = v.Arg(0), steps+1 {
		if t, named := n.termOf(v, 0); named {
			return atomic(valuesOf(1, false), "%s", t.text)
		} else if !v.Op.IsCast() {
			break
		}
	}
	return atomic(valuesOf(1, false), "…")
}

// arrayOf names what an address points into: an array, or a variable or field.
func (n *namer) arrayOf(address *ir.Value) string {
	text, _ := n.array(address)
	return text
}

// array also reports whether that is a name from the source, and no mere description.
func (n *namer) array(address *ir.Value) (text string, named bool) {
	alias, root := "", address
	for p, steps := address, 0; p != nil && steps < maxNameDepth; p, steps = startOf(root), steps+1 {
		root = rootOf(p)
		// A reference that a loop binds to each element in turn is no name for the array.
		if t, ok := n.termOf(root, 0); ok && root.Op == ir.OpPhi && (isReference(t.typ) || t.holder.kind == rustSequence) {
			alias = t.array()
		} else if t, ok := (descent{wantArray: true, moves: p != address || root.Op == ir.OpPhi}).place(n, p, maxNameDepth); ok {
			return t.array(), !isLibraryTable(root)
		} else if object, ok := n.object(root); ok {
			return object.text, !isLibraryTable(root)
		}
	}
	if t, ok := n.termOf(address, 0); ok {
		alias = t.array()
	}
	switch {
	case alias != "":
		return alias, true
	case root.Op == ir.OpLoad && n.f.Subprogram() != nil:
		if t, ok := (descent{wantArray: true}).place(n, root.Address(), maxNameDepth); ok {
			return "the data of " + t.array(), true
		}
	case root.Op.IsCall() && pointers.IsFresh(root):
		return "new memory", false
	case root.Op.IsCall():
		return "the result of " + n.describe(root), false
	case root.IsGlobal():
		return "a constant table", false
	case root.Op == ir.OpAlloca:
		return "a temporary", false
	}
	if _, library := userFrame(n.at); library != nil {
		return "the library's own memory", false
	}
	return "unnamed memory", false
}

func isLibraryTable(v *ir.Value) bool {
	return v.Op == ir.OpGlobalVar && isSystemFile(debugVariable(v).Field("file").Ref())
}

// rootOf takes the offsets off an address.
func rootOf(p *ir.Value) *ir.Value {
	for steps := 0; p.Opcode() == ir.OpGEP && steps < maxNameDepth; steps++ {
		p = p.Arg(0)
	}
	return p
}

// startOf returns a pointer that another comes from, or nil. For one that a loop moves, that is where it starts.
func startOf(p *ir.Value) *ir.Value {
	if p.Op != ir.OpPhi && p.Op != ir.OpSelect {
		return pointers.Source(p)
	}
	var start *ir.Value
	for _, arg := range p.Args() {
		root := rootOf(arg)
		if arg.Type == p.Type && arg.Op != ir.OpNull && root != p && (start == nil || rootOf(start).Op == ir.OpPhi && root.Op != ir.OpPhi) {
			start = arg
		}
	}
	return start
}

// shortPosition gives the user's own line, where the code has been inlined from a library.
func shortPosition(loc *ir.Node) string {
	if user, _ := userFrame(loc); user != nil {
		loc = user
	}
	if loc == nil || loc.Line == 0 {
		return ""
	}
	_, file := loc.File()
	return fmt.Sprintf("%s:%d", path.Base(file), loc.Line)
}

func (n *namer) lineOf(loc *ir.Node) string {
	for call := loc; call != nil && n.frame != nil; call = call.InlinedAt() {
		if call.InlinedAt() == n.frame.InlinedAt() {
			return shortPosition(call)
		}
	}
	return shortPosition(loc)
}

// name is for the arguments of a reason.
func (n *namer) name(arg any) any {
	switch arg := arg.(type) {
	case *ir.Value:
		if arg != nil && !arg.IsErased() {
			return n.describe(arg)
		}
	case *ir.Block:
		return n.name(arg.First())
	case *flow.Loop:
		if origin := arg.Header.Origin; origin != nil && origin.Loc != nil {
			return "the loop at " + shortPosition(usersPlace(origin))
		} else if origin != nil {
			return "the loop " + origin.Header
		}
		return "another loop"
	case *scev.Expr:
		return n.informal(arg)
	}
	return arg
}

// usersPlace returns where a loop is, or the user's call through which it has been inlined from a library.
func usersPlace(origin *ir.Origin) *ir.Node {
	if origin.From == nil {
		return origin.Loc
	}
	inner := usersPlace(origin.From)
	if user, _ := userFrame(inner); user == nil && origin.Call != nil {
		return origin.Call
	}
	return inner
}

// operationNames are the source's words for what instructions do.
var operationNames = map[ir.Op]string{
	ir.OpAdd: "addition", ir.OpFAdd: "addition", ir.OpSub: "subtraction", ir.OpFSub: "subtraction", ir.OpMul: "multiplication",
	ir.OpFMul: "multiplication", ir.OpUDiv: "division", ir.OpSDiv: "division", ir.OpFDiv: "division", ir.OpURem: "remainder",
	ir.OpSRem: "remainder", ir.OpFRem: "remainder", ir.OpShl: "shift", ir.OpLShr: "shift", ir.OpAShr: "shift", ir.OpAnd: "bitwise and",
	ir.OpOr: "bitwise or", ir.OpXor: "exclusive or", ir.OpFNeg: "negation", ir.OpICmp: "comparison", ir.OpFCmp: "comparison",
	ir.OpSelect: "choice", ir.OpGEP: "address", ir.OpAlloca: "temporary", ir.OpExtractValue: "result", ir.OpAtomicRMW: "atomic update",
	ir.OpCmpXchg: "atomic exchange", ir.OpFence: "fence",
}

func operationName(v *ir.Value) string {
	if v.Op.IsCast() {
		return "conversion"
	} else if name := operationNames[v.Op]; name != "" {
		return name
	}
	return v.Op.String()
}

func (n *namer) describe(v *ir.Value) string {
	at := n.lineOf(v.Loc)
	what := "the " + operationName(v)
	switch t, named := n.termOf(v, 0); {
	case v.Op == ir.OpInt:
		return v.Int().String()
	case v.Callee() != nil:
		what = calleeName(v.Callee()) + "()"
	case v.Op.IsCall():
		what = "through a pointer"
	case v.Address() != nil:
		what += map[bool]string{true: " from ", false: " to "}[v.Op == ir.OpLoad] + n.seenFrom(v).placeOf(v)
	case named:
		return t.text
	case v.Op.IsTerminator() && at != "":
		return at
	case v.Op.IsTerminator() && n.inputName(v.Block().Name) != "":
		return "the end of " + n.inputName(v.Block().Name)
	case v.Op.IsTerminator():
		return "a branch"
	case v.Op == ir.OpParam:
		return fmt.Sprintf("argument %d", v.ID()+1)
	case v.IsGlobal():
		return n.arrayOf(v)
	case !v.IsInstr():
		return "a constant"
	case v.Op == ir.OpPhi:
		return n.describePhi(v)
	}
	if at == "" {
		return what
	}
	return what + " (" + at + ")"
}

// calleeName gives an intrinsic the name of the function that it stands for.
func calleeName(f *ir.Func) string {
	if stem, ok := strings.CutPrefix(f.Intrinsic.String(), "llvm."); ok && f.Intrinsic.IsKnown() {
		return stem
	}
	return demangled(f.Name())
}

// seenFrom returns a namer that uses only the variables that exist where an instruction is.
func (n *namer) seenFrom(v *ir.Value) *namer { return &namer{n.f, n.s, n.frame, v.Loc} }

// placeOf names what a load or store reaches: in full if that has a size or a field's name, and else by its array.
func (n *namer) placeOf(access *ir.Value) string {
	t, ok := descent{size: access.AccessType().StoreSize()}.place(n, access.Address(), maxNameDepth)
	switch {
	case !ok || strings.HasSuffix(t.text, "]") || strings.Contains(t.text, "…"):
		return n.arrayOf(access.Address())
	case t.beyond != "":
		return t.beyond
	}
	return t.text
}

// describePhi names a merged value after what it is computed into, or else by where that happens.
func (n *namer) describePhi(phi *ir.Value) string {
	for _, arg := range phi.Args() {
		if t, named := n.termOf(arg, 0); named && arg.IsInstr() {
			return t.text
		}
	}
	if t, named := n.storedTo(phi); named {
		return t.text
	} else if phi.Type.IsPtr() && n.f.Subprogram() != nil {
		return "the position in " + n.arrayOf(phi)
	}
	for user := range phi.Users() {
		if at := n.lineOf(user.Loc); at != "" {
			return "an unnamed value (" + at + ")"
		}
	}
	return "a temporary"
}

// storedTo names a variable in memory that a loop keeps in a phi, by the store that writes it back.
func (n *namer) storedTo(phi *ir.Value) (term, bool) {
	for _, arg := range phi.Args() {
		for user := range arg.Users() {
			for _, store := range append(user.UserList(), user) {
				if store.Op == ir.OpStore && (store == user && store.Arg(0) == arg || user.Op == ir.OpPhi && store.Arg(0) == user) {
					if t, named := (descent{size: phi.Type.StoreSize()}).place(n, store.Address(), maxNameDepth); named {
						return t, true
					}
				}
			}
		}
	}
	return term{}, false
}

// informal writes an expression for a reason, in which the gist matters and wrapping does not.
func (n *namer) informal(e *scev.Expr) string {
	switch {
	case e == nil:
		return "nothing"
	case e.Kind == scev.Unknown:
		if t, named := n.termOf(e.Value, maxNameDepth); named && t.beyond == "" {
			return t.text
		}
		return n.describe(e.Value)
	case e.Type.IsPtr():
		return "a position in " + n.arrayOf(e.Base().Value)
	}
	w := &writer{namer: n}
	if text := w.sum(e, true).tidy().String(); !w.failed {
		return text
	}
	return "a computed value"
}
