package calls

import (
	"crypto/md5"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// PromoteIndirect calls directly the functions that a profile shows an indirect call to reach often, so that they can be inlined.
//
//	p(x)   =>   if (p == f) f(x); else p(x);
//
// It is legal when the call may be copied, and is of the function's own type.
var PromoteIndirect = &pass.Pass{
	Name:    "pgo-icall-prom",
	Summary: "test an indirect call for its profiled targets, and call those directly",
	Module: func(m *pass.Module) {
		funcs, byHash := m.Definitions(), map[uint64]*ir.Func{}
		for _, f := range funcs {
			byHash[profileHash(f)] = f
		}
		m.Each(funcs, func(f *pass.Func) {
			for _, v := range slices.Collect(f.Instrs()) {
				if isPromotable(v) && !f.OptimizesForSize() {
					promoteTargets(f, v, byHash)
				}
			}
		})
	},
}

// profileHash returns the number by which a profile knows a function. A local function's name there starts with that of its source.
func profileHash(f *ir.Func) uint64 {
	name := strings.TrimPrefix(f.Name(), "\x01")
	if stated := f.Meta.Get("PGOFuncName").Op(0).AsString(); stated != "" {
		name = stated
	} else if f.Linkage.IsLocal() {
		name = f.Module().SourceName + ";" + name
	}
	sum := md5.Sum([]byte(name))
	return binary.LittleEndian.Uint64(sum[:])
}

func isPromotable(v *ir.Value) bool {
	isSigned := func(b ir.Bundle) bool { return b.Tag == "ptrauth" } // such a pointer equals no function
	return v.Op.IsCall() && v.Called().IsLocal() && !v.Has(ir.MustTail) && !slices.ContainsFunc(v.Site().Bundles, isSigned) && legal.CanCopy(v)
}

func promoteTargets(f *pass.Func, call *ir.Value, byHash map[uint64]*ir.Func) {
	hot, rest := hotValues(call, targetProfile, func(hash uint64) bool {
		callee := byHash[hash]
		return callee != nil && callee.ValueType == call.ElemType() && callee.Value.Type == call.Called().Type && callee.CC == call.Site().CC
	})
	if len(hot) == 0 {
		return
	}
	f.AppliedAt(call, "Promoted", "made %d direct versions of %v for common targets", len(hot), call)
	call.SetMeta(ir.MetaProf, nil)
	var join *ir.Block
	if call.Op == ir.OpInvoke {
		join = rewrite.SplitEdge(call.Block(), call.Succ(0))
	} else {
		join = rewrite.SplitForJoin(call.Next(), ".end")
	}
	var directs []*ir.Value
	for i, target := range hot {
		others := rest
		for _, later := range hot[i+1:] {
			others += later.count
		}
		directs = append(directs, addDirectCall(call, byHash[target.value], join, target.count, others))
	}
	if call.IsUsed() {
		result := join.NewPhi(call.Type)
		call.ReplaceUses(result)
		for _, version := range append(directs, call) {
			result.AddIncoming(version, version.Block())
		}
	}
}

// addDirectCall puts before an indirect call a test for one callee, and a call of that which goes on to join.
func addDirectCall(call *ir.Value, callee *ir.Func, join *ir.Block, hits, misses uint64) *ir.Value {
	head := call.Block()
	indirect := rewrite.SplitBlock(call, ".indirect")
	b := ir.Builder{Block: head.NewAfter(".direct"), Loc: call.Loc}
	test := ir.AtEnd(head)
	test.CondBr(test.Cmp(ir.EQ, call.Called(), callee.Value), b.Block, indirect).SetBranchWeights(hits, misses)
	direct := b.Insert(call.Func().Clone(call, nil, nil))
	direct.SetArg(direct.NumArgs()-1, callee.Value)
	if direct.Loc == nil { // a call that can be inlined needs a location
		direct.Loc = call.Func().UnknownLocation()
	}
	if call.Op == ir.OpInvoke {
		call.Succ(1).CopyInPhis(indirect, b.Block)
	} else {
		b.Br(join)
	}
	return direct
}
