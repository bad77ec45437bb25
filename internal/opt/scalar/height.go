package scalar

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/frequency"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// ControlHeight tests at once a row of branches that a profile says nearly always go one way (control height reduction).
//
//	if (a) x; if (b) y; z      =>      if (a && b) { x; y } else { if (a) x; if (b) y }; z
//
// The later conditions must be computable before the first branch, and the code between must allow a copy.
// They are frozen, since the program might never have come to branch on them.
var ControlHeight = &pass.Pass{
	Name:    "chr",
	Summary: "in hot functions, test a row of strongly biased branches at once",
	Func: func(f *pass.Func) {
		count, profiled := frequency.EntryCount(f.Func)
		if !profiled || !f.Profile().IsHot(count) || f.OptimizesForSize() {
			return
		}
		var taken ir.Set
		var rows []branchRow
		for _, b := range f.Flow.RPO() {
			if taken.Has(b.ID()) {
				continue
			}
			if row := rowFrom(f, b); len(row.branches) > 1 {
				rows = append(rows, row)
				for _, member := range row.blocks {
					taken.Add(member.ID())
				}
			}
		}
		for _, row := range rows {
			f.AppliedAt(row.branches[0].term, "BranchesMerged", "merged %d biased branches into one", len(row.branches))
			row.merge()
		}
	},
}

const (
	minBias       = 0.99
	maxRowBlocks  = 64 // that are copied for one row
	maxHoistDepth = 4  // of the instructions that are hoisted for one condition
)

// A biasedBranch nearly always goes to one successor.
type biasedBranch struct {
	term   *ir.Value
	usual  int
	chance float64
}

func biasOf(term *ir.Value) (biasedBranch, bool) {
	weights := term.BranchWeights()
	if term.Op != ir.OpCondBr || len(weights) != 2 || weights[0] == weights[1] || term.Succ(0) == term.Succ(1) {
		return biasedBranch{}, false
	}
	usual := slices.Index(weights, slices.Max(weights))
	chance := float64(weights[usual]) / (float64(weights[0]) + float64(weights[1]))
	return biasedBranch{term, usual, chance}, chance >= minBias
}

// A branchRow is branches of which each stands where the paths from the one before meet again.
type branchRow struct {
	branches []biasedBranch
	blocks   []*ir.Block // after the first branch and before the last one's join, each after its dominators
}

// rowFrom returns the longest row that starts at the end of a block, and hoists its conditions to there.
func rowFrom(f *pass.Func, first *ir.Block) (row branchRow) {
	for head := first; ; {
		branch, biased := biasOf(head.Term())
		if !biased {
			return row
		}
		join := f.Flow.PostDom().IDom(head)
		blocks, ok := regionBetween(f, head, join, maxRowBlocks-len(row.blocks))
		if head != first {
			blocks = slices.Insert(blocks, 0, head)
		}
		if !ok || !canVersion(blocks) || !canHoist(f, branch.term.Arg(0), first.Term(), maxHoistDepth) {
			return row
		}
		hoistTree(f, branch.term.Arg(0), first.Term())
		row.branches, row.blocks = append(row.branches, branch), append(row.blocks, blocks...)
		head = join
	}
}

// regionBetween returns the blocks between a branch and its join, if nothing else enters them or the join, and they do not lead back.
func regionBetween(f *pass.Func, head, join *ir.Block, limit int) ([]*ir.Block, bool) {
	region := []*ir.Block{head}
	for i := 0; i < len(region); i++ {
		for _, succ := range region[i].Succs() {
			if succ == head || join == nil || len(region) > limit {
				return nil, false
			} else if succ != join && !slices.Contains(region, succ) {
				region = append(region, succ)
			}
		}
	}
	isOutside := func(b *ir.Block) bool { return !slices.Contains(region, b) }
	hasSideEntry := func(b *ir.Block) bool { return slices.ContainsFunc(b.Preds(), isOutside) }
	if hasSideEntry(join) || join.IsPad() || slices.ContainsFunc(region[1:], hasSideEntry) {
		return nil, false
	}
	return slices.SortedFunc(slices.Values(region[1:]), f.Dom().Compare), true
}

func canVersion(blocks []*ir.Block) bool {
	return rewrite.CanClone(blocks) && ir.All(slices.Values(blocks), func(b *ir.Block) bool { return ir.All(b.Instrs(), legal.CanCopy) })
}

func canHoist(f *pass.Func, v, before *ir.Value, depth int) bool {
	if f.Dom().Available(v, before) {
		return true
	}
	return depth > 0 && v.Op != ir.OpPhi && legal.CanSpeculate(v) && !v.MayRead() &&
		v.AllArgs(func(arg *ir.Value) bool { return canHoist(f, arg, before, depth-1) })
}

func hoistTree(f *pass.Func, v, before *ir.Value) {
	if f.Dom().Available(v, before) {
		return
	}
	for _, arg := range v.Args() {
		hoistTree(f, arg, before)
	}
	rewrite.Hoist(v, before, rewrite.Speculative)
}

// merge copies the row for the rare cases, and decides the original's branches.
func (row branchRow) merge() {
	const scale = 1 << 20
	top := row.branches[0].term.Block()
	blocks := slices.Insert(row.blocks, 0, rewrite.SplitBlock(top.Term(), ".usual"))
	rare := rewrite.Cloner{Suffix: ".rare"}
	rare.Blocks(blocks, blocks[len(blocks)-1])
	rare.JoinExits(blocks)

	b, chance := ir.AtEnd(top), 1.0
	var allUsual *ir.Value
	for _, branch := range row.branches {
		isUsual := b.Freeze(branch.term.Arg(0))
		if branch.usual == 1 {
			isUsual = b.Not(isUsual)
		}
		if allUsual != nil {
			isUsual = b.And(allUsual, isUsual)
		}
		allUsual, chance = isUsual, chance*branch.chance
	}
	b.CondBr(allUsual, blocks[0], rare.Block(blocks[0])).SetBranchWeights(uint64(chance*scale), uint64((1-chance)*scale)+1)

	rewrite.ConfineRecords(blocks, &rare)
	joinValues(blocks, &rare)
	for _, branch := range row.branches {
		branch.term.SetArg(0, allUsual.Type.Bool(branch.usual == 0)) // simplifycfg deletes the other side
	}
}

// joinValues makes the code after some blocks take each of their values from whichever version ran.
func joinValues(blocks []*ir.Block, twin *rewrite.Cloner) {
	for _, b := range blocks {
		for _, v := range b.List() {
			var later []*ir.Use
			for use := range v.Uses() {
				if !slices.Contains(blocks, use.Block()) {
					later = append(later, use)
				}
			}
			if len(later) == 0 {
				continue
			}
			variable := rewrite.NewSSAUpdater(v)
			variable.Define(b, v)
			variable.Define(twin.Block(b), twin.Value(v))
			for _, use := range later {
				variable.Rewrite(use)
			}
		}
	}
}
