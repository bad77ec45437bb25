// Package alias tells whether two accesses may touch the same bytes, and what an instruction may do to some bytes.
//
// It combines four kinds of evidence: how the addresses are computed (address.go), which objects they point
// into and whether those have escaped (escape.go, globals.go), and type-based and scoped metadata (tags.go).
//
// An answer is about two locations whose SSA values are the same in both. To compare accesses in different
// iterations of a loop, see [Analysis.InAnyIteration].
package alias

import (
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// An Analysis answers alias queries in one function. It costs nothing to make. A pass may keep it while
// it edits, as long as it does not let an object escape earlier than before.
type Analysis struct {
	f       *ir.Func
	globals *Globals
	onGPU   bool

	passing *Footprint // for a single query

	escapes map[*ir.Value]*escape
	edges   int // the length of the journal's edges when the escapes were found

	loop     *flow.Loop
	declared map[*ir.Node]bool // the scopes that loop declares
}

// New returns the analysis of a function. globals may be nil.
func New(f *ir.Func, globals *Globals) *Analysis {
	return &Analysis{f: f, globals: globals, onGPU: isGPU(f.Module())}
}

// MayAlias reports whether two locations may share a byte.
func (aa *Analysis) MayAlias(a, b *Location) bool {
	if a.Size == 0 || b.Size == 0 {
		return false
	}
	if a.base == b.base {
		return mayOverlap(a, b)
	}
	if a.excludes(&b.tags) || aa.onGPU && inSeparateSpaces(a, b) {
		return false
	}
	for _, x := range a.objects[:a.numObjects] {
		for _, y := range b.objects[:b.numObjects] {
			if x == y || !aa.apart(x, y, b.Size) && !aa.apart(y, x, a.Size) {
				return true
			}
		}
	}
	return a.numObjects == 0 || b.numObjects == 0
}

// mayOverlap is MayAlias for two offsets from one base. Where the distance and the sizes are constants it
// does not ask the metadata: programs do pun types through one pointer, and expect what the machine does.
func mayOverlap(a, b *Location) bool {
	sized := a.Size > 0 && b.Size > 0
	if sized && a.numTerms+b.numTerms == 0 {
		offset := a.offsetFrom(&b.address)
		return -a.Size < offset && offset < b.Size
	}
	distance, known := a.minus(&b.address)
	isPlain := sized && known && distance.numTerms == 0
	return (isPlain || !a.excludes(&b.tags)) && (!known || !distance.separates(a.Size, b.Size))
}

// apart reports whether an access of size bytes that is based on other cannot touch an object.
func (aa *Analysis) apart(object, other *ir.Value, size int64) bool {
	if object.Op == ir.OpNull {
		return !aa.f.NullIsValid(object.Type.AddrSpace)
	}
	if !pointers.IsIdentified(object) {
		return false
	}
	if pointers.IsIdentified(other) {
		return true
	}
	// An access lies wholly within one object, so not in one that is too small for it.
	if room, ok := pointers.ObjectSize(object); ok && room < size {
		return true
	}
	if object.IsGlobal() {
		return aa.globals.hides(object, other)
	}
	// The object is private. Parameters and constants were fixed without knowledge of it, and a
	// pointer that is loaded or returned can only be to it once its address has been let out.
	return other.Op == ir.OpParam || other.IsConst() || pointers.ComesFromOutside(other) && !aa.EscapedBy(object, other)
}

// InAnyIteration returns what a location may be in any iteration of a loop, as seen from any other.
// An address that varies becomes its whole object, and the scopes that each iteration declares afresh are dropped.
func (aa *Analysis) InAnyIteration(loc *Location, l *flow.Loop) Location {
	general := *loc
	if loc.HasScopes() {
		if aa.loop != l {
			aa.loop, aa.declared = l, map[*ir.Node]bool{}
			for v := range l.Instrs() {
				if scope := DeclaredScope(v); scope != nil {
					aa.declared[scope] = true
				}
			}
		}
		general = loc.WithoutScopes(func(scope *ir.Node) bool { return aa.declared[scope] })
	}
	if loc.DependsOn(func(v *ir.Value) bool { return v.IsErased() || l.Defines(v) }) {
		general.Size = Anywhere
	}
	return general
}

// DeclaredScope returns the noalias scope that an instruction begins, or nil.
func DeclaredScope(v *ir.Value) *ir.Node {
	if v.Intrinsic() != ir.NoAliasScopeDecl || v.Arg(0).Op != ir.OpMetadata {
		return nil
	}
	return v.Arg(0).Node().Op(0)
}
