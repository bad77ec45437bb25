package gpu

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

// PromoteAllocaToVector keeps a small private array in registers, which AMDGPU can index at run time.
//
//	%a = alloca [4 x i32]
//	store %x, (gep %a, %i)       =>   %v1 = insertelement %v0, %x, %i
//	load (gep %a, %j)                 extractelement %v1, %j
//
// It is legal when the array is only loaded and stored an element at a time, or cleared as a whole. Its address then goes
// nowhere else, and each access names one lane. The vector starts as frozen poison, since a new alloca holds undef, which poison may not replace.
var PromoteAllocaToVector = &pass.Pass{
	Name:    "amdgpu-promote-alloca-to-vector",
	Summary: "keep small private arrays in vector registers",
	Func: func(f *pass.Func) {
		if !f.Target.IsAMDGPU() {
			return
		}
		room := int64(promotedBytes)
		for _, v := range slices.Collect(f.Entry().Instrs()) {
			if v.Op != ir.OpAlloca || !v.IsStaticAlloca() {
				continue
			}
			if a := asArray(v); a != nil && a.vector.Size() <= room {
				room -= a.vector.Size()
				f.AppliedAt(v, "PromotedToVector", "kept %v in registers, as %v", v, a.vector)
				a.promote()
			}
		}
	},
}

const (
	maxPromotedLanes = 32
	// promotedBytes is a quarter of a thread's registers: using more would let fewer threads run at once.
	promotedBytes = 256
)

// An array is an alloca whose accesses are all understood.
type array struct {
	alloca   *ir.Value
	vector   *ir.Type
	accesses []*ir.Value
	markers  []*ir.Value
}

func asArray(alloca *ir.Value) *array {
	elem := alloca.ElemType()
	for elem.Kind == ir.ArrayKind || elem.IsFixedVector() {
		elem = elem.Elem
	}
	size, fixed := alloca.AllocaSize()
	if !fixed || !lanes.LieAsArray(elem) || size < 2*elem.Size() || size > maxPromotedLanes*elem.Size() {
		return nil
	}
	a := &array{alloca: alloca, vector: elem.Vector(int(size / elem.Size()))}
	if !a.follow(alloca) {
		return nil
	}
	return a
}

// follow collects the accesses through a pointer to an element, and reports whether those are all its uses.
func (a *array) follow(p *ir.Value) bool {
	elem := a.vector.Elem
	for use := range p.Uses() {
		switch user := use.User(); {
		case user.Op == ir.OpGEP && user.Type.IsPtr():
			steps, ok := user.GEPSteps(nil)
			if !ok || slices.ContainsFunc(steps, func(s ir.GEPStep) bool { return bytesOf(s)%elem.Size() != 0 }) || !a.follow(user) {
				return false
			}
		case user.Intrinsic().IsLifetime():
			a.markers = append(a.markers, user)
		case user.Intrinsic() == ir.Memset && p == a.alloca && user.Arg(1).IsZero() && user.Arg(2).IsInt(a.vector.StoreSize()) && !user.IsVolatileIntrinsic(),
			(user.Op == ir.OpLoad || user.Op == ir.OpStore) && use.Index() == addressIndex(user) && user.IsSimple() && isReinterpretable(user.AccessType(), elem):
			a.accesses = append(a.accesses, user)
		default:
			return false
		}
	}
	return true
}

func isReinterpretable(t, as *ir.Type) bool {
	isNumber := func(t *ir.Type) bool { return t.IsInt() || t.IsFloat() }
	return t == as || isNumber(t) && isNumber(as) && t.Bits == as.Bits
}

// bytesOf returns a step's offset if that is constant, and otherwise its stride.
func bytesOf(s ir.GEPStep) int64 {
	if s.Index != nil && s.Index.Op == ir.OpInt {
		return s.Index.Int().Int64() * s.Stride
	}
	return s.Offset + s.Stride
}

// laneOf computes which element a pointer into the array points to. A lane that is out of range
// makes the insertelement or extractelement poison, which is legal because the access was undefined.
func (a *array) laneOf(b ir.Builder, p *ir.Value) *ir.Value {
	i32, size := p.Module().Int(32), a.vector.Elem.Size()
	lane, wraps := i32.Zero(), false
	for ; p != a.alloca; p = p.Arg(0) {
		wraps = wraps || !p.Has(ir.InBounds)
		steps, _ := p.GEPSteps(nil)
		for _, s := range steps {
			term := i32.Int(bytesOf(s) / size)
			if s.Index != nil && s.Index.Op != ir.OpInt {
				term = b.Mul(b.Resize(s.Index, i32, true), term)
			}
			lane = b.Add(lane, term)
		}
	}
	if wraps && p.Type.IndexType().Bits <= 32 {
		// An offset that wraps round the address space comes back into the array, and so must the lane.
		lane = b.Binary(ir.OpAnd, 0, lane, i32.Int(1<<p.Type.IndexType().Bits/size-1))
	}
	return lane
}

func (a *array) promote() {
	f := a.alloca.Func()
	slices.SortFunc(a.accesses, func(x, y *ir.Value) int {
		return cmp.Or(x.Block().ID()-y.Block().ID(), ir.ComparePlaces(x, y))
	})
	// Each block starts from a stand-in for the array's value, which is replaced once all blocks have said how they leave it.
	var standIns []*ir.Value
	var current *ir.Value
	whole := rewrite.NewSSAUpdater(ir.Before(a.alloca).Freeze(a.vector.Poison()).NameAfter(a.alloca, ""))
	initial := a.alloca.Prev()
	whole.Define(f.Entry(), initial)
	for i, v := range a.accesses {
		b := fold.Before(v)
		if i == 0 || a.accesses[i-1].Block() != v.Block() {
			current = initial
			if v.Block() != f.Entry() {
				current = ir.Before(v).Freeze(a.vector.Poison())
				standIns = append(standIns, current)
			}
		}
		switch v.Op {
		case ir.OpLoad:
			v.ReplaceUses(b.Cast(ir.OpBitCast, ir.Before(v).Op(ir.OpExtractElement, 0, a.vector.Elem, current, a.laneOf(b, v.Address())), v.Type))
			continue
		case ir.OpStore:
			current = ir.Before(v).Op(ir.OpInsertElement, 0, a.vector, current, b.Cast(ir.OpBitCast, v.Arg(0), a.vector.Elem), a.laneOf(b, v.Address()))
		default:
			current = a.vector.Zero()
		}
		whole.Define(v.Block(), current)
	}
	for _, standIn := range standIns {
		standIn.Replace(whole.AtStart(standIn.Block()))
	}
	for _, v := range append(a.accesses, a.markers...) {
		rewrite.Delete(v)
	}
}
