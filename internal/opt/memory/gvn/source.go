package gvn

import (
	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/memssa"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/reinterpret"
)

// A source says how to get what some memory holds without reading it.
type source struct {
	value  *ir.Value // nil if there is no way
	offset int64     // of the wanted bytes in value
	repeat bool      // value is a byte that fills the memory
	loaded bool      // value is an earlier load of the memory
}

// sourceIn returns what an access reveals of the t at a location.
func sourceIn(a *memssa.Access, loc *alias.Location, t *ir.Type) source {
	switch v := a.Instr; {
	case v.Op == ir.OpLoad || v.Op == ir.OpStore:
		if v.Has(ir.Volatile) || v.Ordering() > ir.Unordered {
			return source{}
		}
		return sourceInAccess(v, a.Location(), loc, t)
	case v.Intrinsic().IsMemOp():
		if touches := a.Footprint().Touches(); len(touches) > 0 && touches[0].Access&ir.Write != 0 && !v.IsVolatileIntrinsic() {
			if offset, ok := alias.Within(loc, &touches[0].Location); ok {
				return sourceInMemOp(v, offset, t)
			}
		}
	case v.Intrinsic().IsLifetime():
		if v.Arg(0) == loc.Object() {
			return source{value: t.Undef()}
		}
	case v == loc.Object():
		return source{value: pointers.InitialValue(v, t)}
	}
	return source{}
}

func sourceInAccess(v *ir.Value, accessed, loc *alias.Location, t *ir.Type) source {
	if accessed.Base() != loc.Base() {
		return source{}
	}
	s := source{value: v, loaded: v.Op == ir.OpLoad}
	if !s.loaded {
		s.value = v.Arg(0)
	}
	if s.value.Type == t {
		if distance, ok := alias.Distance(accessed, loc); ok && distance == 0 {
			return s
		}
		return source{}
	}
	var within bool
	s.offset, within = alias.Within(loc, accessed)
	switch {
	case !within:
	case s.value.IsConst() && s.value.Type.IsAggregate():
		return source{value: fold.Read(t, s.value, s.offset)}
	case s.loaded && !isWholeLanes(t, s.offset, v.Type) && v.Meta(ir.MetaNoUndef) == nil:
		// Poison in the other bytes would have spread.
	case reinterpret.IsPlain(t) && reinterpret.IsPlain(s.value.Type) && s.value.Type.BitSize()%8 == 0:
		return s
	}
	return source{}
}

// isWholeLanes reports whether each scalar of a t, at an offset into a wider value, is made of whole scalars of that.
func isWholeLanes(t *ir.Type, offset int64, wider *ir.Type) bool {
	lane := max(wider.Scalar().StoreSize(), 1)
	return offset%lane == 0 && t.Scalar().StoreSize()%lane == 0
}

func sourceInMemOp(call *ir.Value, offset int64, t *ir.Type) source {
	if call.Intrinsic().IsMemTransfer() {
		if init, start := fold.ConstantMemory(call.Arg(1)); init != nil {
			return source{value: fold.Read(t, init, start+offset)}
		}
	} else if reinterpret.IsPlain(t) || call.Arg(1).IsZero() && t.Kind != ir.TargetKind && t.Kind != ir.X86AMXKind {
		return source{value: call.Arg(1), repeat: true}
	}
	return source{}
}

// valueFor builds the value that a source stands for, in place of a load.
func (s source) valueFor(load *ir.Value, b ir.Builder) *ir.Value {
	b.Fold = fold.Fold
	if s.repeat {
		return reinterpret.Repeat(b, s.value, load.Type)
	}
	if s.loaded && s.value != load {
		rewrite.MergeLater(s.value, load)
	}
	if s.value.Type == load.Type {
		return s.value
	}
	return reinterpret.Extract(b, s.value, s.offset, load.Type)
}
