package ir_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gyre/gyre/internal/ir"
)

// leaveGaps uses up ids of values and of blocks.
func leaveGaps(f *ir.Func) {
	for range 70 {
		ir.Before(f.Entry().Term()).Freeze(f.Params[0]).Erase()
		f.NewBlock("gone").Erase()
	}
}

func TestRenumberClosesGapsAndKeepsOrder(t *testing.T) {
	f, b := newFunc()
	values, blocks := append(slices.Clone(f.Params), f.Entry().Term()), []*ir.Block{f.Entry()}
	for range 3 {
		leaveGaps(f)
		block := f.NewBlock("kept")
		values, blocks = append(values, b.Freeze(f.Params[1]), ir.AtEnd(block).Unreachable()), append(blocks, block)
	}
	f.Renumber()
	if f.NumValues() != len(values) || f.NumBlocks() != len(blocks) {
		t.Errorf("there are ids for %d values and %d blocks", f.NumValues(), f.NumBlocks())
	}
	for i, v := range append(values, b.Freeze(f.Params[0])) {
		if v.ID() != i {
			t.Errorf("value %d has the id %d", i, v.ID())
		}
	}
	for i, block := range append(blocks, f.NewBlock("new")) {
		if block.ID() != i {
			t.Errorf("block %d has the id %d", i, block.ID())
		}
	}
}

func TestRenumberKeepsRecords(t *testing.T) {
	f, b := newFunc()
	x, y := f.Params[0], f.Params[1]
	leaveGaps(f)
	sum := b.Add(x, y)
	leaveGaps(f)
	last := b.Freeze(x)
	r := last.AddRecord(ir.Record{Expr: f.Module().Expression()}.With(sum))
	f.Renumber()
	if only := []*ir.Record{r}; !slices.Equal(last.Records(), only) || !slices.Equal(sum.Watchers(), only) {
		t.Fatal("the record has lost its place or its value")
	}
	if sum.Replace(y); r.Values()[0] != y {
		t.Errorf("the record has %v", r.Values())
	}
	for range 200 {
		if v := b.Freeze(x); len(v.Records())+len(v.Watchers()) > 0 {
			t.Fatalf("the id %d came with a record", v.ID())
		}
	}
}

func TestCompactMovesAllThatPointsAtAnInstruction(t *testing.T) {
	f, b := newFunc()
	x, loop := f.Params[0], f.NewBlock("loop")
	sum := b.Add(x, x)
	leaveGaps(f)
	f.Entry().Term().Erase()
	ir.AtEnd(f.Entry()).Br(loop)
	phi := loop.NewPhi(x.Type)
	phi.AddIncoming(sum, f.Entry())
	phi.AddIncoming(phi, loop)
	product := ir.AtEnd(loop).Mul(phi, sum)
	ir.AtEnd(loop).Br(loop)
	r := product.AddRecord(ir.Record{Expr: f.Module().Expression()}.With(sum))

	describe := func() (text string) {
		for v := range f.Instrs() {
			text += fmt.Sprintln(v, v.Prev() == nil, v.AppendArgs(nil), v.UserList(), v.Blocks(), len(v.Records()), len(v.Watchers()))
		}
		return text + fmt.Sprintln(x.UserList(), loop.FirstNonPhi(), loop.Last(), r.Before(), r.Values())
	}
	before := describe()
	f.Compact()
	if !sum.IsErased() || !phi.IsErased() {
		t.Fatal("nothing has moved")
	}
	if after := describe(); after != before {
		t.Errorf("before:\n%safter:\n%s", before, after)
	}
	sum, phi = f.Entry().First(), loop.First()
	sum.Replace(x)
	phi.SetArg(1, x)
	if x.NumUses() != 3 || len(x.UserList()) != 3 || len(phi.UserList()) != 1 || r.Values()[0] != x {
		t.Errorf("the use lists cannot be edited:\n%s", describe())
	}
}

func TestRenumberKeepsBlockAddresses(t *testing.T) {
	f, _ := newFunc()
	leaveGaps(f)
	target := f.NewBlock("target")
	ir.AtEnd(target).Unreachable()
	address := target.Address()
	f.Renumber()
	if target.Address() != address || target.ID() >= f.NumBlocks() || f.NumValues() != len(f.Params)+f.Len() {
		t.Error("a block has two addresses, or ids are wrong")
	}
}

func TestGlobalUsesFollowEdits(t *testing.T) {
	f, b := newFunc()
	m, x := f.Module(), f.Params[0]
	g, h := m.NewVar("g", x.Type, 0).Value, m.NewVar("h", x.Type, 0).Value
	slot, other := b.Alloca(x.Type, 4), f.NewBlock("other")
	store, load := b.Store(g, slot, 8), b.Load(x.Type, slot, 4)
	phi := other.NewPhi(g.Type)
	ir.AtEnd(other).Unreachable()
	for _, step := range []struct {
		name string
		edit func()
	}{
		{"nothing", func() {}},
		{"SetArg", func() { load.SetArg(0, h) }},
		{"SwapArgs", func() { store.SwapArgs(0, 1) }},
		{"MoveBefore", func() { load.MoveBefore(store) }},
		{"Insert", func() { b.Load(x.Type, g, 4) }},
		{"AddIncoming", func() {
			for range 9 {
				phi.AddIncoming(h, f.Entry())
			}
		}},
		{"RemoveIncoming", func() { phi.RemoveIncoming(0) }},
		{"ReplaceUses", func() { slot.ReplaceUses(h) }},
		{"Erase", load.Erase},
		{"a new block", func() { ir.AtEnd(f.NewBlock("last")).Load(x.Type, g, 4) }},
		{"moving a block", func() { other.PlaceAfter(f.LastBlock()) }},
		{"erasing a block", other.Erase},
		{"DeleteBody", f.DeleteBody},
	} {
		step.edit()
		var want []*ir.Use
		for v := range f.Instrs() {
			for i, arg := range v.Args() {
				if arg.IsGlobal() {
					want = append(want, v.Use(i))
				}
			}
		}
		if got := f.GlobalUses(); !slices.Equal(got, want) {
			t.Errorf("after %s there are %d uses, which are not the %d in the text", step.name, len(got), len(want))
		}
	}
}

func TestArenaGivesZeroedSeparatePieces(t *testing.T) {
	var arena ir.Arena[int]
	for _, sizes := range [][]int{{1, 15, 1, 0, 300, 2}, {40, 1, 1000, 16, 3}, {2, 2, 2}} {
		var pieces [][]int
		for i, n := range sizes {
			piece := arena.Take(n)
			if !slices.Equal(piece, make([]int, n)) || cap(piece) != n {
				t.Fatalf("a piece of %d is %v, with room for %d", n, piece, cap(piece))
			}
			copy(piece, slices.Repeat([]int{i + 1}, n))
			pieces = append(pieces, piece)
		}
		for i, piece := range pieces {
			if !slices.Equal(piece, slices.Repeat([]int{i + 1}, len(piece))) {
				t.Fatalf("piece %d of %v overlaps another", i, sizes)
			}
		}
		arena = arena.Emptied()
	}
	if allocations := testing.AllocsPerRun(10, func() { arena = arena.Emptied(); arena.Take(1000) }); allocations > 0 {
		t.Error("an emptied arena does not use its memory again")
	}
}

func TestReusedTablesForget(t *testing.T) {
	if got := ir.Zeroed([]int{1, 2, 3}[:1], 3); !slices.Equal(got, []int{0, 0, 0}) {
		t.Errorf("Zeroed gives %v", got)
	}
	table := ir.Table[int]{1, 2, 3}[:0]
	if table.Set(2, 7); !slices.Equal(table, ir.Table[int]{0, 0, 7}) {
		t.Errorf("an emptied table grows to %v", table)
	}
}
