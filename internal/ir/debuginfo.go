package ir

import (
	"slices"
	"strings"
)

// maxScopeWalk bounds a walk outwards through scopes and inlined calls.
const maxScopeWalk = 256

// Scope returns the scope of a location, lexical block or variable.
func (n *Node) Scope() *Node {
	switch {
	case n == nil:
		return nil
	case n.Kind == LocationNode:
		return n.locationOps()[0]
	}
	for _, field := range n.Fields() {
		if field.key == scopeLabel.key {
			return field.Ref()
		}
	}
	return nil
}

var scopeLabel = LabelOf("scope")

// InlinedAt returns the call that a location was inlined into, or nil.
func (n *Node) InlinedAt() *Node {
	if n == nil || n.Kind != LocationNode {
		return nil
	}
	return n.locationOps()[1]
}

// Location returns a debug location.
func (m *Module) Location(line, column uint32, scope, inlinedAt *Node) *Node {
	var key Node
	key.SetLocation(line, column, scope, inlinedAt, Step{})
	return m.Unique(&key)
}

// SameLocation reports whether two locations, which may be nil, are one. The readers and the inliner
// make too many to look for an equal one each time, so their addresses do not tell.
func SameLocation(a, b *Node) bool {
	return a == b || a != nil && b != nil && !a.Distinct && !b.Distinct && a.SameContent(b)
}

// Subprogram returns f's debug description, or nil.
func (f *Func) Subprogram() *Node { return f.Meta.Get(MetaDbg) }

// ForbidDebuggerCalls says in f's debug description that it does not take its arguments as the source says.
// It edits the description in place, as every location in f refers to it; so only a module pass may call it.
func (f *Func) ForbidDebuggerCalls() {
	sub := f.Subprogram()
	if t := sub.Field("type").Ref(); t != nil && sub.Distinct {
		fields := []Field{t.Field("flags"), WordField("cc", "DW_CC_nocall"), t.Field("types")}
		fields = slices.DeleteFunc(fields, func(field Field) bool { return field.Name() == "" })
		sub.SetField(RefField("type", f.Module().Special(t.Text(), fields...)))
	}
}

// UnknownLocation returns a location at line 0 of f, or nil if f has no debug info.
// A call needs at least this in a function that has.
func (f *Func) UnknownLocation() *Node {
	if f.Subprogram() == nil {
		return nil
	}
	return f.Module().Location(0, 0, f.Subprogram(), nil)
}

// A frame is a scope in one inlined copy of its function, and the line that has been reached in that function.
type frame struct {
	scope, inlinedAt *Node
	line             uint32
}

// frames yields the scopes around a location, from the innermost to the function that it was last inlined into.
func (n *Node) frames(yield func(frame) bool) {
	budget := maxScopeWalk
	for loc := n; loc != nil; loc = loc.InlinedAt() {
		for scope := loc.Scope(); scope != nil; scope = scope.Scope() {
			budget--
			if budget == 0 || !yield(frame{scope, loc.InlinedAt(), loc.Line}) {
				return
			}
			if scope.Text() == "DISubprogram" {
				break
			}
		}
	}
}

// MergeLocations returns the location for one instruction that does the work of two: the innermost scope around both, at line 0 unless they share a line.
func (f *Func) MergeLocations(a, b *Node) *Node {
	if SameLocation(a, b) {
		return a
	}
	around := slices.AppendSeq(make([]frame, 0, 16), a.frames)
	for theirs := range b.frames {
		at := slices.IndexFunc(around, func(ours frame) bool { return ours.scope == theirs.scope && ours.inlinedAt == theirs.inlinedAt })
		if at < 0 {
			continue
		}
		// A line is one of its own scope's file, which need not be that of an outer scope.
		if around[at].line != theirs.line || a.Scope() != b.Scope() || a.InlinedAt() != b.InlinedAt() {
			theirs.line = 0
		}
		return f.Module().Location(theirs.line, 0, theirs.scope, theirs.inlinedAt)
	}
	return f.UnknownLocation()
}

// IsUnbornAt reports whether r's variable is known not to exist yet at a location, which is outside its scope or above its declaration.
func (r *Record) IsUnbornAt(loc *Node) bool {
	if loc == nil || loc.Line == 0 {
		return false
	}
	scope, outermost := r.Variable.Scope(), false
	for around := range loc.frames {
		if around.scope == scope && around.inlinedAt == r.Loc.InlinedAt() {
			declared, _ := r.Variable.Field("line").Uint32()
			isParam := r.Variable.Field("arg").Name() != ""
			return !isParam && around.line != 0 && around.line < declared
		}
		outermost = around.inlinedAt == nil && around.scope.Text() == "DISubprogram"
	}
	return outermost
}

// Expression returns the DIExpression of the given operators and numbers.
func (m *Module) Expression(words ...string) *Node {
	var key Node
	key.SetExpression(words)
	return m.Unique(&key)
}

// Words returns the operators and numbers of a DIExpression, which are read-only: the computation, and any closing fragment.
func (n *Node) Words() (computation, fragment []string) {
	words := n.AllWords()
	if at := slices.Index(words, "DW_OP_LLVM_fragment"); at >= 0 {
		return words[:at:at], words[at:]
	}
	return words, nil
}

// OperatorArity returns how many numbers follow an operator in a DIExpression.
func OperatorArity(word string) int {
	switch word = strings.TrimPrefix(word, "DW_OP_"); word {
	case "LLVM_convert", "LLVM_fragment", "LLVM_extract_bits_sext", "LLVM_extract_bits_zext", "bregx":
		return 2
	case "constu", "consts", "deref_size", "plus_uconst", "LLVM_tag_offset", "LLVM_entry_value", "LLVM_arg", "regx":
		return 1
	}
	if strings.HasPrefix(word, "breg") {
		return 1
	}
	return 0
}
