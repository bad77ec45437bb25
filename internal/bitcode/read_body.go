package bitcode

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/upgrade"
)

// A definition is a function that has a body.
type definition struct {
	f         *ir.Func
	addresses map[uint64]*ir.Value // of blocks, by their numbers
	nodes     []*ir.Node           // its own metadata
}

// pin makes a block whose address is taken, so that any worker can refer to it.
func (def *definition) pin(index uint64) {
	if def.addresses == nil {
		def.addresses = map[uint64]*ir.Value{}
	}
	if def.addresses[index] == nil {
		def.addresses[index] = def.f.NewBlock("").Address()
	}
}

// addressed reads a blockaddress.
func (d *decoder) addressed(r *record) (*definition, uint64) {
	def := at(d.globals, typedID(r), "global").definition
	if def == nil {
		invalid("a blockaddress needs a function that is defined here")
	}
	return def, r.next()
}

// pinBlocks looks for a blockaddress among the constants that open each function.
func (d *decoder) pinBlocks() {
	var r record
	var pool []uint64
	for _, function := range d.functionBlocks {
		c := *function
		for inner, ok := c.step(&r, &pool); ok && (inner != nil || r.code == instrBlockCount); inner, ok = c.step(&r, &pool) {
			if pool = pool[:0]; inner == nil || inner.block != blockConstants {
				continue
			}
			for r := range inner.records(&r, &pool) {
				if pool = pool[:0]; r.code == constBlockAddress {
					def, index := d.addressed(r)
					def.pin(index)
				}
			}
		}
	}
}

// A body is one worker's state and scratch space. It decodes one function block at a time.
type body struct {
	scope
	nodeMaker
	shared ir.Cache

	f         *ir.Func
	items     []item
	blocks    ir.Table[*ir.Block] // by number; each is made at its first mention
	maxBlocks uint64
	numBlocks int         // that have been started
	block     *ir.Block   // the last of those
	instrs    []*ir.Value // by number; nil for a call that has become a debug record
	place     *ir.Node    // the last location

	standIns map[*ir.Value]uint64 // for values that are still to come, with their ids
	waiting  []*ir.Value          // the instructions that use them
	expanded []*ir.Value          // the old constant expressions of the last instruction
	fixups   []func()             // upgrades that need the whole body
	records  []pendingRecord
	bundles  [][]uint64 // that await their call

	args     []*ir.Value
	params   []*ir.AttrSet
	attached []ir.Attachment
}

// An item is a record of a function, or an inner block.
type item struct {
	code  uint64
	ops   []uint64
	inner *cursor
}

// enter empties the scope, which then follows the module's.
func (b *body) enter() {
	b.firstValue, b.firstNode = uint64(len(b.outer.values)), uint64(len(b.outer.nodes))
	b.values, b.nodes, b.made, b.pool = b.values[:0], b.nodes[:0], nil, b.pool[:0]
	b.sources = b.sources.Emptied()
}

func (b *body) decode(def *definition, c *cursor) {
	b.enter()
	b.f, b.blocks, b.numBlocks, b.block, b.instrs, b.place = def.f, b.blocks[:0], 0, nil, b.instrs[:0], nil
	b.standIns, b.waiting, b.fixups, b.records, b.bundles = nil, b.waiting[:0], b.fixups[:0], b.records[:0], b.bundles[:0]
	b.readItems(c)
	for _, param := range b.f.Params {
		b.values = append(b.values, value{made: param})
	}
	for index, address := range def.addresses {
		b.blocks.Set(b.blockIndex(index), address.AddressedBlock())
	}
	for _, it := range b.items {
		if it.inner != nil {
			b.innerBlock(it.inner)
		} else {
			b.functionRecord(&record{code: it.code, ops: it.ops})
		}
	}
	b.finish()
	def.nodes = b.made
}

// readItems unpacks a function's records, which tells how much room it needs.
func (b *body) readItems(c *cursor) {
	b.items = b.items[:0]
	r, instrs, operands, blocks := &b.current, 0, 0, 0
	for inner, ok := c.step(r, &b.pool); ok; inner, ok = c.step(r, &b.pool) {
		if b.items = append(b.items, item{r.code, r.ops, inner}); inner == nil && isInstruction(r.code) {
			instrs, operands, blocks = instrs+1, operands+usualOperands(r), blocks+int(bit(isTerminator(r.code)))
		}
	}
	b.maxBlocks = uint64(blocks)
	b.f.Reserve(instrs, operands, blocks)
}

func isInstruction(code uint64) bool {
	switch code {
	case instrBlockCount, instrAddressUsers, instrLocation, instrLocationAgain, instrBundle, instrSimpleRecord:
		return false
	}
	return code < recordCodes[ir.DbgValue] || !slices.Contains(recordCodes[:], code)
}

func isTerminator(code uint64) bool {
	switch code {
	case instrRet, instrBr, instrSwitch, instrInvoke, instrUnreachable, instrIndirectBr, instrResume,
		instrCleanupRet, instrCatchRet, instrCatchSwitch, instrCallBr:
		return true
	}
	return false
}

// usualOperands estimates how many operands an instruction is made with.
func usualOperands(r *record) int {
	switch r.code {
	case instrPhi, instrUnreachable:
		return 0
	case instrBr:
		return len(r.ops) / 3
	case instrLoad, instrAlloca, instrCast, instrRet, instrSwitch, instrExtractValue, instrResume, instrLandingPad:
		return 1
	case instrGEP:
		return max(len(r.ops)-2, 0)
	case instrCall:
		return max(len(r.ops)-3, 0)
	case instrInvoke:
		return max(len(r.ops)-5, 0)
	case instrSelect, instrInsertElement, instrShuffle, instrCmpXchg:
		return 3
	}
	return 2
}

func (b *body) innerBlock(c *cursor) {
	switch c.block {
	case blockConstants:
		from := len(b.values)
		b.readConstants(c)
		b.settleConstants(from)
	case blockMetadata:
		b.readLocalMetadata(c)
	case blockAttachments:
		for r := range c.records(&b.current, &b.pool) {
			b.attachmentRecord(r)
		}
	case blockSymbols:
		for r := range c.records(&b.current, &b.pool) {
			b.symbolRecord(r)
		}
	}
}

func (b *body) functionRecord(r *record) {
	switch {
	case isInstruction(r.code):
		b.statement(r)
	case r.code == instrLocation:
		b.place = b.location(r)
		b.locate()
	case r.code == instrLocationAgain:
		b.locate()
	case r.code == instrBundle:
		b.bundles = append(b.bundles, r.ops)
	case r.code != instrBlockCount && r.code != instrAddressUsers:
		b.debugRecord(r)
	}
}

func (b *body) last() *ir.Value { return at(b.instrs, uint64(len(b.instrs)-1), "instruction") }

// locate gives the last location to the last instruction.
func (b *body) locate() {
	v := b.last()
	if v == nil {
		b.records[len(b.records)-1].place = b.place
		return
	}
	v.Loc = b.place
	for _, part := range b.expanded {
		part.Loc = b.place
	}
}

func (b *body) blockIndex(n uint64) int {
	if n >= b.maxBlocks {
		damaged("there is no such block")
	}
	return int(n)
}

func (b *body) blockAt(n uint64) *ir.Block {
	slot := b.blocks.At(b.blockIndex(n))
	if *slot == nil {
		*slot = b.f.NewBlock("")
	}
	return *slot
}

// statement reads an instruction, and appends it.
func (b *body) statement(r *record) {
	if b.block == nil || b.block.Term() != nil {
		next := b.blockAt(uint64(b.numBlocks))
		next.PlaceAfter(b.block)
		b.block, b.numBlocks = next, b.numBlocks+1
	}
	b.expanded = b.expanded[:0]
	known := len(b.standIns)
	v := b.instruction(r)
	if b.instrs = append(b.instrs, v); v == nil {
		return
	}
	if len(b.standIns) > known {
		b.waiting = append(b.waiting, v)
	}
	for _, part := range b.expanded {
		b.block.Append(part)
	}
	if b.block.Append(v); !v.Type.IsVoid() {
		b.values = append(b.values, value{made: v})
	}
}

// finish does what needs all of the function's values.
func (b *body) finish() {
	if b.block == nil {
		invalid("a function's body needs at least one block")
	}
	for _, user := range b.waiting {
		for i, arg := range user.Args() {
			if arg.IsErased() {
				user.SetArg(i, b.arrived(b.standIns[arg], arg.Type))
			}
		}
	}
	b.placeRecords()
	for _, fix := range b.fixups {
		fix()
	}
	b.account()
}

// arrived returns a value that was used before its definition.
func (b *body) arrived(id uint64, t *ir.Type) *ir.Value {
	v := b.use(id)
	if v.source != nil {
		return mustHave(v.constant(), t)
	}
	return mustHave(v.made, t)
}

func (b *body) attachmentRecord(r *record) {
	if len(r.ops)%2 == 0 {
		b.attachToGlobal(&b.f.Global, r)
		return
	}
	v := at(b.instrs, r.next(), "instruction")
	if v == nil {
		return
	}
	for b.attached = b.attached[:0]; r.more(); {
		b.attached = upgrade.Attach(b.attached, v, b.metaKind(r), b.node(r.next()))
	}
	if len(b.attached) > 0 {
		v.SetAttachments(b.shared.Attachments(b.attached))
	}
}

func (b *body) symbolRecord(r *record) {
	id, name := r.next(), b.scratch
	for _, op := range r.ops {
		if byte(op) != 0 {
			name = append(name, byte(op))
		}
	}
	switch index := id - b.firstValue; {
	case r.code == valueEntry && index < uint64(len(b.values)) && b.values[index].source == nil:
		b.values[index].made.SetName(b.keep(name))
	case r.code == blockEntry && id < uint64(b.numBlocks):
		b.blocks[id].Name = b.keep(name)
	}
}
