package ir

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/apint"
)

// A MetaKind is the name under which metadata is attached, without its "!".
type MetaKind string

// The kinds that gyre reads. An instruction's !dbg is its Loc instead.
const (
	MetaDbg                   MetaKind = "dbg"
	MetaTBAA                  MetaKind = "tbaa"
	MetaTBAAStruct            MetaKind = "tbaa.struct"
	MetaProf                  MetaKind = "prof"
	MetaFPMath                MetaKind = "fpmath"
	MetaRange                 MetaKind = "range"
	MetaInvariantLoad         MetaKind = "invariant.load"
	MetaAliasScope            MetaKind = "alias.scope"
	MetaNoAlias               MetaKind = "noalias"
	MetaNonTemporal           MetaKind = "nontemporal"
	MetaNonNull               MetaKind = "nonnull"
	MetaDereferenceable       MetaKind = "dereferenceable"
	MetaDereferenceableOrNull MetaKind = "dereferenceable_or_null"
	MetaUnpredictable         MetaKind = "unpredictable"
	MetaAlign                 MetaKind = "align"
	MetaLoop                  MetaKind = "llvm.loop"
	MetaAccessGroup           MetaKind = "llvm.access.group"
	MetaNoUndef               MetaKind = "noundef"
	MetaOutsideFrame          MetaKind = "coro.outside.frame"
	MetaAnnotation            MetaKind = "annotation"
	MetaAssignID              MetaKind = "DIAssignID"
)

// An Attachment is metadata on an instruction or global.
type Attachment struct {
	Kind MetaKind
	Node *Node
}

// Attachments are an immutable list, which instructions may share. The empty list is nil.
type Attachments []Attachment

// List returns the attachments. It is read-only.
func (a *Attachments) List() []Attachment {
	if a == nil {
		return nil
	}
	return *a
}

// Get returns the first node of a kind, or nil.
func (a *Attachments) Get(kind MetaKind) *Node {
	for _, attachment := range a.List() {
		if attachment.Kind == kind {
			return attachment.Node
		}
	}
	return nil
}

// With returns a list in which a kind has the given node, or none if that is nil.
func (a *Attachments) With(kind MetaKind, n *Node) *Attachments {
	if a.Get(kind) == n {
		return a
	}
	rest := a.filter(func(k MetaKind) bool { return k != kind })
	if n == nil {
		return rest
	}
	return new(Attachments(append(slices.Clip(rest.List()), Attachment{kind, n})))
}

func (a *Attachments) filter(keep func(MetaKind) bool) *Attachments {
	drop := func(attachment Attachment) bool { return !keep(attachment.Kind) }
	if !slices.ContainsFunc(a.List(), drop) {
		return a
	}
	if kept := slices.DeleteFunc(slices.Clone(*a), drop); len(kept) > 0 {
		return new(kept)
	}
	return nil
}

// Attachments returns an instruction's metadata, apart from its location.
func (v *Value) Attachments() *Attachments { return v.meta }

// SetAttachments replaces an instruction's metadata.
func (v *Value) SetAttachments(a *Attachments) {
	// Assignment ids are debug info, which must not count as a change: -g would alter what runs next.
	code := func(kind MetaKind) bool { return kind != MetaAssignID }
	if v.meta != a && v.block != nil && !slices.Equal(v.meta.filter(code).List(), a.filter(code).List()) {
		v.changed()
		v.weakened()
	}
	if a != nil && !v.Module().HasTypeTags() && (a.Get(MetaTBAA) != nil || a.Get(MetaTBAAStruct) != nil) {
		v.Module().typeTagged.Store(true)
	}
	v.meta = a
}

// HasTypeTags reports whether any instruction of the module has ever had !tbaa or !tbaa.struct.
func (m *Module) HasTypeTags() bool { return m.typeTagged.Load() }

// Meta returns an instruction's metadata of a kind, or nil.
//
// An llvm.loop node that only says where its loop is in the source counts as none. A front end adds
// those under -g, and a pass that could see one could act on it. [Attachments.Get] does return it.
func (v *Value) Meta(kind MetaKind) *Node {
	if kind == MetaLoop {
		return v.loopHints()
	}
	return v.meta.Get(kind)
}

func (v *Value) loopHints() *Node {
	loop := v.meta.Get(MetaLoop)
	isHint := func(n *Node) bool { return n != loop && (n == nil || n.Kind != LocationNode) }
	if loop == nil || !slices.ContainsFunc(loop.Ops(), isHint) {
		return nil
	}
	return loop
}

// SetMeta attaches metadata to an instruction; nil detaches it.
func (v *Value) SetMeta(kind MetaKind, n *Node) { v.SetAttachments(v.meta.With(kind, n)) }

// FilterMeta keeps only the kinds for which keep holds.
func (v *Value) FilterMeta(keep func(MetaKind) bool) { v.SetAttachments(v.meta.filter(keep)) }

// CopyMeta gives v another instruction's metadata of the given kinds.
func (v *Value) CopyMeta(from *Value, kinds ...MetaKind) {
	for _, kind := range kinds {
		v.SetMeta(kind, from.meta.Get(kind))
	}
}

// AutoInit is the annotation of the writes that -ftrivial-auto-var-init adds.
const AutoInit = "auto-init"

// Annotations yields the name of each entry of an instruction's !annotation.
func (v *Value) Annotations() iter.Seq[string] {
	return func(yield func(string) bool) {
		list := v.Meta(MetaAnnotation)
		for i := 0; list.Op(i) != nil; i++ {
			entry := list.Op(i) // a string, or a tuple that starts with one
			if !yield(entry.AsString() + entry.Op(0).AsString()) {
				return
			}
		}
	}
}

// BranchWeights returns the weight of each successor of a terminator, or of a select's two arms; or nil.
func (v *Value) BranchWeights() []uint64 {
	prof := v.Meta(MetaProf)
	if prof.Op(0).AsString() != "branch_weights" {
		return nil
	}
	var weights []uint64
	for _, op := range prof.Ops() {
		if weight, ok := op.AsUint(); ok {
			weights = append(weights, weight)
		}
	}
	return weights
}

// SetBranchWeights attaches branch weights, scaled down to 32 bits.
func (v *Value) SetBranchWeights(weights ...uint64) {
	m := v.Module()
	excess := bits.Len64(slices.Max(weights) &^ math.MaxUint32 >> 32)
	ops := []*Node{m.MetaString("branch_weights")}
	for _, weight := range weights {
		ops = append(ops, m.Int(32).Int(int64(weight>>excess)).AsMeta())
	}
	v.SetMeta(MetaProf, m.Tuple(ops...))
}

// StatedRange returns the range that an integer value's metadata and attributes promise. Outside it, the value is poison.
func (v *Value) StatedRange() apint.Range {
	width := v.Type.Scalar().Bits
	stated := apint.Full(width)
	narrow := func(r apint.Range, ok bool) {
		if ok && r.Width() == width {
			stated = stated.Intersect(r)
		}
	}
	if v.Op == OpParam {
		narrow(v.Func().attrs.Param(v.ID()).Range())
	} else if v.Op.IsCall() {
		narrow(v.Site().Attrs.Ret.Range())
		narrow(v.CalleeAttrs().Ret.Range())
	}
	narrow(v.Meta(MetaRange).ranges(width))
	return stated
}

// ranges returns the union of the pairs of a !range.
func (n *Node) ranges(width int) (apint.Range, bool) {
	union := apint.Empty(width)
	isBound := func(op *Node) bool {
		return op != nil && op.Kind == ConstNode && op.Value().Op == OpInt && op.Value().Type.Bits == width
	}
	for i := 0; n.Op(i) != nil; i += 2 {
		if !isBound(n.Op(i)) || !isBound(n.Op(i+1)) {
			return union, false
		}
		union = union.Union(apint.HalfOpen(n.Ops()[i].Value().Int(), n.Ops()[i+1].Value().Int()))
	}
	return union, !union.IsEmpty()
}
