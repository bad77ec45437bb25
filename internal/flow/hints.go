package flow

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// An llvm.loop node stands on a loop's latches. A branch that closes two loops at once can carry only one node, and that is the inner loop's.

// Meta returns the llvm.loop node that all of l's latches carry, or nil.
func (l *Loop) Meta() *ir.Node {
	var meta *ir.Node
	for _, pred := range l.Header.Preds() {
		if l.Contains(pred) {
			n := pred.Term().Attachments().Get(ir.MetaLoop)
			if n == nil || n.Op(0) != n || meta != nil && n != meta || l.isInnerLatch(pred) {
				return nil
			}
			meta = n
		}
	}
	return meta
}

// isInnerLatch reports whether a block also closes a loop in l, whose metadata it then carries.
func (l *Loop) isInnerLatch(b *ir.Block) bool {
	for inner := l.owner.Of(b); inner != l && inner != nil; inner = inner.Parent {
		if slices.Contains(b.Succs(), inner.Header) {
			return true
		}
	}
	return false
}

// SetMeta puts an llvm.loop node on those of l's latches that close no inner loop.
func (l *Loop) SetMeta(n *ir.Node) {
	for _, latch := range l.Latches() {
		if !l.isInnerLatch(latch) {
			latch.Term().SetMeta(ir.MetaLoop, n)
		}
	}
}

// Hints returns the operands of l's metadata: its source range, and tuples that start with a name.
func (l *Loop) Hints() []*ir.Node {
	if meta := l.Meta(); meta != nil {
		return meta.Ops()[1:]
	}
	return nil
}

// Hint returns the tuple of a name such as "llvm.loop.unroll.count", or nil.
func (l *Loop) Hint(name string) *ir.Node {
	for _, hint := range l.Hints() {
		if hint.Op(0).AsString() == name {
			return hint
		}
	}
	return nil
}

// IntHint returns the number that follows a hint's name. A hint with none counts as 1.
func (l *Loop) IntHint(name string) (int, bool) {
	hint := l.Hint(name)
	if hint != nil && len(hint.Ops()) == 1 {
		return 1, true
	}
	n, ok := hint.Op(1).AsUint()
	return int(min(n, 1<<31)), ok
}

// HasHint reports whether a hint is there and is not turned off by a zero.
func (l *Loop) HasHint(name string) bool {
	n, _ := l.IntHint(name)
	return n != 0
}

// ReplaceHints gives l new metadata, without the hints whose names start with prefix and with the given ones.
func (l *Loop) ReplaceHints(prefix string, add ...*ir.Node) {
	kept := slices.DeleteFunc(slices.Clone(l.Hints()), func(hint *ir.Node) bool {
		return strings.HasPrefix(hint.Op(0).AsString(), prefix)
	})
	l.SetMeta(l.Header.Func.Module().SelfTuple(append(kept, add...)...))
}

// NewHint returns a hint with an i32 for each number.
func NewHint(m *ir.Module, name string, numbers ...int) *ir.Node {
	ops := []*ir.Node{m.MetaString(name)}
	for _, n := range numbers {
		ops = append(ops, m.Int(32).Int(int64(n)).AsMeta())
	}
	return m.Tuple(ops...)
}

// MustProgress reports whether running l for ever without a side effect is undefined behaviour.
func (l *Loop) MustProgress() bool {
	return l.Header.Func.Has(ir.MustProgress) || l.HasHint("llvm.loop.mustprogress")
}
