package rewrite

import (
	"maps"
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
)

// A Cloner copies code within a function, and remembers what stands for each value and block.
type Cloner struct {
	Suffix string // for the names of the copies
	// Fold, if set, may give an existing value to stand for a new copy without side effects. It does not see phis.
	Fold func(*ir.Value) *ir.Value

	values map[*ir.Value]*ir.Value
	blocks map[*ir.Block]*ir.Block
	scopes map[*ir.Node]*ir.Node
	early  map[*ir.Value][]recordCopy // the records that were copied before a value that they name
}

type recordCopy struct{ original, made *ir.Record }

// Map says what stands for a value. An instruction that is mapped beforehand is not copied.
func (c *Cloner) Map(v, to *ir.Value) {
	if c.values == nil {
		c.values = map[*ir.Value]*ir.Value{}
	}
	c.values[v] = to
	for _, r := range c.early[v] {
		mapped := r.original.Mapped(c.Value)
		r.made.SetValues(mapped.Values()...)
	}
	delete(c.early, v)
}

// Value returns what stands for v in the copy, which is v itself if it was not copied.
func (c *Cloner) Value(v *ir.Value) *ir.Value {
	if v.IsLocal() {
		if to, ok := c.values[v]; ok {
			return to
		}
	}
	return v
}

// Block returns the copy of b, or b itself if it was not copied.
func (c *Cloner) Block(b *ir.Block) *ir.Block {
	if to, ok := c.blocks[b]; ok {
		return to
	}
	return b
}

// CanClone reports whether the blocks may be copied as a group.
func CanClone(blocks []*ir.Block) bool {
	for _, b := range blocks {
		if b.IsPinned() || !ir.All(b.Instrs(), legal.CanRepeat) {
			return false
		}
	}
	return true
}

// Blocks copies some blocks, each given after its dominators, to follow after in the text, and returns the copies.
// Edges among them lead to the copies. The caller must see to the phi entries for edges into and out of the group.
func (c *Cloner) Blocks(blocks []*ir.Block, after *ir.Block) []*ir.Block {
	if c.blocks == nil {
		c.blocks = make(map[*ir.Block]*ir.Block, len(blocks))
	}
	c.makeRoom(blocks)
	copies := make([]*ir.Block, len(blocks))
	for i, b := range blocks {
		after = after.NewAfter("")
		after.Name, after.Origin = "", b.Origin
		if b.Name != "" {
			after.Name = b.Name + c.Suffix
		}
		copies[i], c.blocks[b] = after, after
		c.RenewScopes(b)
	}
	var phis []*ir.Value
	for i, b := range blocks {
		for v := range b.Instrs() {
			if _, mapped := c.values[v]; v.Op != ir.OpPhi {
				c.Instr(v, ir.Builder{Block: copies[i]})
			} else if !mapped {
				// Its operands are mapped at the end, when those along back edges exist.
				phi := b.Func.Clone(v, nil, c.Block).SetName("").NameAfter(v, c.Suffix)
				copies[i].Append(phi)
				c.Map(v, phi)
				phis = append(phis, phi)
			}
		}
	}
	for _, phi := range phis {
		for i, arg := range phi.Args() {
			phi.SetArg(i, c.Value(arg))
		}
	}
	return copies
}

// makeRoom spares the map of values most of its growing.
func (c *Cloner) makeRoom(blocks []*ir.Block) {
	size := 0
	for _, b := range blocks {
		size += b.Len()
	}
	if size > 2*len(c.values) {
		values := make(map[*ir.Value]*ir.Value, len(c.values)+size)
		maps.Copy(values, c.values)
		c.values = values
	}
}

// Instr copies an instruction that is no phi, and its debug records, to where the builder is, and returns what stands for it.
func (c *Cloner) Instr(v *ir.Value, at ir.Builder) *ir.Value {
	result, mapped := c.values[v]
	if mapped && len(v.Records()) == 0 {
		return result
	}
	clone := v.Func().Clone(v, c.Value, c.Block).SetName("").NameAfter(v, c.Suffix)
	at.Loc = nil
	at.Insert(clone)
	c.copyRecords(v, clone)
	c.remapScopes(clone)
	if !mapped && c.Fold != nil && !clone.Type.IsVoid() && !clone.HasSideEffects() {
		result = c.Fold(clone)
	}
	if result == nil || result == clone {
		result = clone
	} else {
		clone.Erase() // its records stay
	}
	if !v.Type.IsVoid() {
		c.Map(v, result)
	}
	return result
}

// copyRecords allows for a record that stands before its value, as one does whose phi has been replaced by an instruction
// after the phis. Left as it is, its copy would show what the original computed: in an unrolled loop, on another trip.
func (c *Cloner) copyRecords(from, to *ir.Value) {
	for _, r := range from.Records() {
		made := to.AddRecord(r.Mapped(c.Value))
		for _, v := range r.Values() {
			if v.IsInstr() && c.values[v] == nil && (v.Block() == from.Block() || c.blocks[v.Block()] != nil) {
				if c.early == nil {
					c.early = map[*ir.Value][]recordCopy{}
				}
				c.early[v] = append(c.early[v], recordCopy{r, made})
			}
		}
	}
}

// RenewScopes gives later copies their own versions of the noalias scopes that b declares,
// since a scope's promise holds within one execution of its declaration. [Cloner.Blocks] calls it.
func (c *Cloner) RenewScopes(b *ir.Block) {
	for v := range b.Instrs() {
		if v.Intrinsic() != ir.NoAliasScopeDecl || v.Arg(0).Op != ir.OpMetadata || v.Arg(0).Node() == nil {
			continue
		}
		if c.scopes == nil {
			c.scopes = map[*ir.Node]*ir.Node{}
		}
		for _, scope := range v.Arg(0).Node().Ops() {
			if scope.Op(1) != nil && c.scopes[scope] == nil {
				c.scopes[scope] = v.Module().SelfTuple(scope.Ops()[1:]...)
			}
		}
	}
}

// Rescope gives a block's own instructions new versions of the noalias scopes that it declares.
func Rescope(b *ir.Block) {
	var c Cloner
	c.RenewScopes(b)
	for v := range b.Instrs() {
		c.remapScopes(v)
	}
}

func (c *Cloner) remapScopes(v *ir.Value) {
	if c.scopes == nil {
		return
	}
	remap := func(list *ir.Node) *ir.Node {
		if list == nil || !slices.ContainsFunc(list.Ops(), func(scope *ir.Node) bool { return c.scopes[scope] != nil }) {
			return list
		}
		ops := slices.Clone(list.Ops())
		for i, scope := range ops {
			if renewed := c.scopes[scope]; renewed != nil {
				ops[i] = renewed
			}
		}
		return v.Module().Tuple(ops...)
	}
	v.SetMeta(ir.MetaAliasScope, remap(v.Meta(ir.MetaAliasScope)))
	v.SetMeta(ir.MetaNoAlias, remap(v.Meta(ir.MetaNoAlias)))
	if v.Intrinsic() == ir.NoAliasScopeDecl && v.Arg(0).Op == ir.OpMetadata {
		v.SetArg(0, v.Module().MetaArg(remap(v.Arg(0).Node())))
	}
}

// JoinExits is [JoinExits] for one copy.
func (c *Cloner) JoinExits(originals []*ir.Block) { JoinExits(originals, c) }

// JoinExits adds, to the phis of the blocks that the originals branch out to, an entry for each edge from each copy of them.
// In LCSSA form that is all that a copy of a loop needs on its way out.
func JoinExits(originals []*ir.Block, copies ...*Cloner) {
	ConfineRecords(originals, copies...)
	var seen ir.Set
	for _, b := range originals {
		for _, exit := range b.Succs() {
			if copies[0].Block(exit) != exit || !seen.Add(exit.ID()) {
				continue
			}
			for phi := range exit.Phis() {
				entries := phi.NumArgs()
				for _, c := range copies {
					for i := range entries {
						if from := phi.Incoming(i); c.Block(from) != from {
							phi.AddIncoming(c.Value(phi.Arg(i)), c.Block(from))
						}
					}
				}
			}
		}
	}
}
