package ir_test

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

func newFunc() (*ir.Func, ir.Builder) {
	m := ir.NewModule()
	f := m.NewFunc("f", m.FuncType(m.Void(), []*ir.Type{m.Int(32), m.Int(32)}, false), 0)
	f.Define()
	return f, ir.Before(ir.AtEnd(f.NewBlock("entry")).Ret())
}

func TestUseListsFollowEdits(t *testing.T) {
	f, b := newFunc()
	x, y := f.Params[0], f.Params[1]
	phi := f.Entry().NewPhi(x.Type)
	for range 20 {
		phi.AddIncoming(x, f.Entry()) // the operands move as they outgrow their array
	}
	sum := b.Add(x, x)
	phi.RemoveIncoming(3)
	x.ReplaceUses(y)
	if x.IsUsed() || y.NumUses() != 21 || sum.Arg(1) != y {
		t.Errorf("x has %d uses and y %d", x.NumUses(), y.NumUses())
	}
	for use := range y.Uses() {
		if use.User().Use(use.Index()) != use {
			t.Errorf("a use of %v has the index %d", use.User(), use.Index())
		}
	}
	if sum.Erase(); !sum.IsErased() || y.OnlyUser() != phi {
		t.Error("an erased instruction still uses its operands")
	}
}

func TestPrecedesSurvivesCrowding(t *testing.T) {
	f, b := newFunc()
	random := rand.New(rand.NewPCG(1, 2))
	anchor := b.Freeze(f.Params[0])
	for i := range 20000 {
		if v := ir.After(anchor).Freeze(f.Params[0]); i%2 == 0 || random.IntN(50) == 0 {
			anchor = v
		}
	}
	for v := f.Entry().First(); v.Next() != nil; v = v.Next() {
		if !v.Precedes(v.Next()) {
			t.Fatalf("%v does not precede the next", v)
		}
	}
}

func TestRecordsFollowTheirValue(t *testing.T) {
	f, b := newFunc()
	m, x := f.Module(), f.Params[0]
	sum := b.Add(x, x.Type.Int(5))
	last := b.Freeze(x)
	r := last.AddRecord(ir.Record{Expr: m.Expression()}.With(sum))
	if sum.IsUsed() {
		t.Error("a record counts as a use")
	}
	sum.Erase()
	last.Erase()
	if r.Values()[0] != x || r.Expr != m.Expression("DW_OP_plus_uconst", "5", "DW_OP_stack_value") || r.Before() != f.Entry().Term() {
		t.Errorf("the record has %v and %v, before %v", r.Values(), r.Expr.AllWords(), r.Before())
	}
}

func TestConcurrentInterning(t *testing.T) {
	m := ir.NewModule()
	results := make([][]*ir.Value, 4)
	var workers sync.WaitGroup
	for w := range results {
		workers.Go(func() {
			for i := range 500 {
				lane := m.Int(8 + i%70).Int(int64(i))
				results[w] = append(results[w], lane.Type.Vector(2).Aggregate(lane, lane), m.MetaArg(m.Tuple(lane.AsMeta())))
			}
		})
	}
	workers.Wait()
	for _, other := range results[1:] {
		if !slices.Equal(results[0], other) {
			t.Error("equal constants are different objects")
		}
	}
}

func TestSizes(t *testing.T) {
	m := ir.NewModule()
	var err error
	if m.Layout, err = ir.ParseLayout("e-p1:32:32:32:16-i64:64-f80:128"); err != nil {
		t.Fatal(err)
	}
	i8, i64 := m.Int(8), m.Int(64)
	for typ, want := range map[*ir.Type][3]int64{
		m.Bool(): {1, 1, 1}, m.Int(24): {3, 4, 4}, m.Int(128): {16, 16, 8}, m.Ptr(1): {4, 4, 4}, m.Ptr(2): {8, 8, 8},
		m.Primitive(ir.X86FP80Kind): {10, 16, 16}, m.Int(32).Vector(3): {12, 16, 16}, m.Int(24).Array(3): {12, 12, 4},
		m.Struct(false, i8, i64, i8): {24, 24, 8}, m.Struct(true, i8, i64): {9, 9, 1},
	} {
		if got := [3]int64{typ.StoreSize(), typ.Size(), typ.Align()}; got != want {
			t.Errorf("%v stores, takes and is aligned to %v bytes, want %v", typ, got, want)
		}
	}
	if m.Ptr(1).IndexBits() != 16 || i64.Array(1<<62).HasFixedSize() || i8.ScalableVector(4).HasFixedSize() {
		t.Error("an index width, or which sizes are fixed, is wrong")
	}
	if _, err := ir.ParseLayout("i64:63"); err == nil {
		t.Error("an alignment of 63 bits is accepted")
	}
}

func TestPredicates(t *testing.T) {
	for _, p := range ir.IntPreds {
		for i := range uint64(64) {
			x, y := apint.New(3, i), apint.New(3, i/8)
			holds := p.Holds(x, y)
			if p.Inverse().Holds(x, y) == holds || p.Swapped().Holds(y, x) != holds || p.Region(y).Contains(x) != holds {
				t.Errorf("%v %v %v", x, p, y)
			}
			for _, q := range ir.IntPreds {
				if p.Implies(q) && holds && !q.Holds(x, y) {
					t.Errorf("%v does not imply %v", p, q)
				}
			}
		}
	}
}

func TestAttributeTextsReadBack(t *testing.T) {
	for _, text := range []string{"none", "read", "argmem: readwrite", "read, argmem: write, inaccessiblemem: none"} {
		if e, ok := ir.ParseEffects(text); !ok || e.Attr().Text != text {
			t.Errorf("memory(%s) reads back as %q", text, e.Attr().Text)
		}
	}
	for _, text := range []string{"none", "address", "address_is_null, read_provenance", "ret: address, provenance"} {
		if c, ok := ir.ParseCaptures(text); !ok || c.Attr().Text != text {
			t.Errorf("captures(%s) reads back as %q", text, c.Attr().Text)
		}
	}
}
