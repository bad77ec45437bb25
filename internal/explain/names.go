package explain

import (
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/scev"
)

// maxNameDepth bounds how many loads and types a name is followed through.
const maxNameDepth = 8

// A namer calls things what the source calls them.
type namer struct {
	f *pass.Func
	s *scev.Analysis // nil in remarks, where asking could change what later passes see
}

// remarkNamer returns what puts the values of a pipeline's remarks into words. It must be called before the pipeline runs.
func remarkNamer(*ir.Module) func(*pass.Func) func(any) any {
	return func(f *pass.Func) func(any) any { return (&namer{f: f}).name }
}

// variableOf returns the description of a source variable that holds exactly v, or nil. It prefers one of the function itself.
func variableOf(v *ir.Value) (variable *ir.Node) {
	if v.IsGlobal() {
		return v.Global().Meta.Get(ir.MetaDbg).Field("var").Ref
	}
	for _, r := range v.Watchers() {
		if r.Address == v || len(r.Values) == 1 && r.Expr != nil && len(r.Expr.Fields) == 0 {
			name := r.Variable.Field("name").Unquoted()
			if name == "" || strings.HasPrefix(name, "__vla") {
				continue
			} else if r.Loc.InlinedAt() == nil {
				return r.Variable
			} else if variable == nil {
				variable = r.Variable
			}
		}
	}
	return variable
}

// plainType looks through typedefs and qualifiers.
func plainType(t *ir.Node) *ir.Node {
	for range maxNameDepth {
		switch t.Field("tag").Text {
		case "DW_TAG_typedef", "DW_TAG_const_type", "DW_TAG_volatile_type", "DW_TAG_restrict_type":
			t = t.Field("baseType").Ref
		}
	}
	return t
}

// A term is a value as the source would write it.
type term struct {
	text string
	typ  *ir.Node // its type in the source, or nil
}

// isSigned reports how the source reads the term, if that is known.
func (t term) isSigned() (signed, known bool) {
	encoding := plainType(t.typ).Field("encoding").Text
	return strings.HasPrefix(encoding, "DW_ATE_signed"), encoding != ""
}

// termOf names a variable, or what is loaded from one. It fails for anything else.
func termOf(v *ir.Value, depth int) (term, bool) {
	if variable := variableOf(v); variable != nil {
		return term{variable.Field("name").Unquoted(), variable.Field("type").Ref}, true
	} else if v.IsGlobal() && v.Name() != "" {
		return term{text: demangled(v.Name())}, true
	} else if v.Op != ir.OpLoad || depth == 0 {
		return term{}, false
	}
	return placeOf(v.Address(), depth-1)
}

// termOfPhi names a loop's variable as the source does, or without debug info as the IR does.
func (n *namer) termOfPhi(phi *ir.Value) (term, bool) {
	if n.f.Subprogram() == nil {
		return term{text: n.f.Namer().Operand(phi)}, true
	}
	return termOf(phi, 0)
}

// placeOf names the memory at a fixed offset from a pointer that has a name.
func placeOf(address *ir.Value, depth int) (term, bool) {
	base, offset := address.StripOffsets()
	owner, ok := termOf(base, depth)
	if !ok {
		return term{}, false
	}
	object, dot := plainType(owner.typ), "."
	isVariable := base.Op == ir.OpAlloca || base.IsGlobal()
	if !isVariable {
		object, dot = plainType(object.Field("baseType").Ref), "->"
	}
	for i, members := 0, object.Field("elements").Ref; members.Op(i) != nil; i++ {
		member := members.Op(i)
		if at, _ := strconv.ParseInt(member.Field("offset").Text, 10, 64); at == 8*offset && member.Field("tag").Text == "DW_TAG_member" {
			return term{owner.text + dot + member.Field("name").Unquoted(), member.Field("baseType").Ref}, true
		}
	}
	switch size, _ := strconv.ParseInt(object.Field("size").Text, 10, 64); {
	case isVariable:
		return owner, offset == 0 && object.Field("elements").Ref == nil
	case size >= 8 && offset%(size/8) == 0 && object.Field("elements").Ref == nil:
		return term{fmt.Sprintf("%s[%d]", owner.text, offset/(size/8)), object}, true
	}
	return term{}, false
}

// arrayOf names what an address points into.
func (n *namer) arrayOf(address *ir.Value) string {
	for p, steps := address, 0; p != nil && steps < maxNameDepth; p, steps = pointers.Source(p), steps+1 {
		if t, ok := termOf(p, maxNameDepth); ok {
			return t.text
		}
	}
	if object := pointers.SoleObject(address); object.Op == ir.OpLoad && n.f.Subprogram() != nil {
		return "a pointer from memory"
	} else if t, ok := termOf(object, maxNameDepth); ok {
		return t.text
	} else if n.f.Subprogram() == nil {
		return n.f.Namer().Operand(object)
	}
	return "a temporary"
}

func shortPosition(loc *ir.Node) string {
	if loc == nil || loc.Line == 0 {
		return ""
	}
	_, file := loc.File()
	return fmt.Sprintf("%s:%d", path.Base(file), loc.Line)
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
			return "the loop at " + shortPosition(origin.Loc)
		}
		return "the loop " + n.f.Namer().Label(arg.Header)
	case *scev.Expr:
		return n.informal(arg)
	}
	return arg
}

func (n *namer) describe(v *ir.Value) string {
	at := shortPosition(v.Loc)
	what := "the " + v.Op.String()
	switch t, named := termOf(v, 0); {
	case v.Op == ir.OpInt:
		return v.Int().String()
	case v.Callee() != nil:
		what = demangled(v.Callee().Name()) + "()"
	case v.Op.IsCall():
		what = "through a pointer"
	case v.Address() != nil:
		what += map[bool]string{true: " from ", false: " to "}[v.Op == ir.OpLoad] + n.arrayOf(v.Address())
	case named:
		return t.text
	case v.Op.IsTerminator() && at != "":
		return at
	case v.Op.IsTerminator():
		return "the end of " + n.f.Namer().Label(v.Block())
	case v.Op == ir.OpParam && n.f.Subprogram() != nil:
		return fmt.Sprintf("argument %d", v.ID()+1)
	case n.f.Subprogram() == nil || !v.IsInstr():
		return n.f.Namer().Operand(v)
	case v.Op == ir.OpPhi:
		return n.describePhi(v)
	}
	if at == "" {
		return what
	}
	return what + " (" + at + ")"
}

// describePhi names a merged value after what it is computed into, or else by where that happens.
func (n *namer) describePhi(phi *ir.Value) string {
	for _, arg := range phi.Args() {
		if t, named := termOf(arg, 1); named && arg.IsLocal() {
			return t.text
		}
	}
	// A variable in memory that a loop keeps in a register is stored back after it.
	for _, arg := range phi.Args() {
		for user := range arg.Users() {
			for _, store := range append(user.UserList(), user) {
				if store.Op == ir.OpStore && (store == user || user.Op == ir.OpPhi) {
					if t, named := placeOf(store.Address(), maxNameDepth); named {
						return t.text
					}
				}
			}
		}
	}
	for user := range phi.Users() {
		if at := shortPosition(user.Loc); at != "" {
			return "the value used at " + at
		}
	}
	return "a temporary"
}

// informal writes an expression for a reason, in which the gist matters and wrapping does not.
func (n *namer) informal(e *scev.Expr) string {
	if e == nil {
		return "nothing"
	} else if e.Kind == scev.Unknown {
		return n.describe(e.Value)
	}
	return (&writer{namer: n, loose: true}).sum(e, true).String()
}
