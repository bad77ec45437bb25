package bitcode

import (
	"math"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// A bodyEncoder is one worker's state and scratch space. It writes one function block at a time.
type bodyEncoder struct {
	*encoder
	stream
	f              *ir.Func
	values, blocks []uint64 // their numbers, by id
	next           uint64   // the number that the instruction in hand would have
	ops            []uint64
	namer          *asm.Namer

	wrapped   ir.Table[uint64] // by value: 1 + its id as metadata
	lists     map[*ir.Record]uint64
	numNodes  uint64
	lastPlace *ir.Node
}

func (b *bodyEncoder) encode(e *encoder, f *ir.Func) string {
	b.encoder, b.f, b.stream, b.lastPlace = e, f, stream{out: b.out[:0], width: idWidth}, nil
	b.block(blockFunction, b.write)
	return string(b.out)
}

func (b *bodyEncoder) write() {
	numBlocks := b.number()
	if b.record(instrBlockCount, numBlocks); b.f.HasRecords() {
		b.block(blockMetadata, b.wrapLocals)
	}
	b.next = b.numValues + uint64(len(b.f.Params))
	for v := range b.f.Instrs() {
		b.ops = b.ops[:0]
		code := b.instr(v)
		if b.record(code, b.ops...); !v.Type.IsVoid() {
			b.next++
		}
		b.location(v.Loc)
		for _, r := range v.Records() {
			b.debugRecord(r)
		}
	}
	b.block(blockSymbols, b.names)
	b.block(blockAttachments, b.attachments)
}

func (b *bodyEncoder) number() (numBlocks uint64) {
	b.values, b.blocks = ir.Zeroed(b.values, b.f.NumValues()), ir.Zeroed(b.blocks, b.f.NumBlocks())
	next := b.numValues
	for _, param := range b.f.Params {
		b.values[param.ID()], next = next, next+1
	}
	for block := range b.f.Blocks() {
		b.blocks[block.ID()], numBlocks = numBlocks, numBlocks+1
		for v := range block.Instrs() {
			if !v.Type.IsVoid() {
				b.values[v.ID()], next = next, next+1
			}
		}
	}
	return numBlocks
}

// wrapLocals makes metadata of the locals that debug records refer to, and of their lists.
func (b *bodyEncoder) wrapLocals() {
	b.numNodes, b.lists, b.wrapped = uint64(len(b.texts)+len(b.nodes)), map[*ir.Record]uint64{}, ir.Zeroed(b.wrapped, b.f.NumValues())
	for v := range b.f.Instrs() {
		for _, r := range v.Records() {
			for _, value := range r.Values() {
				b.wrap(value)
			}
			if b.wrap(r.Address()); r.ArgList {
				ops := make([]uint64, len(r.Values()))
				for i, value := range r.Values() {
					ops[i] = b.asMetadata(value)
				}
				b.record(metaArgList, ops...)
				b.lists[r], b.numNodes = b.numNodes, b.numNodes+1
			}
		}
	}
}

func (b *bodyEncoder) wrap(v *ir.Value) {
	if isLive(v) && b.wrapped.Get(v.ID()) == 0 {
		b.record(metaValue, b.typ(v.Type), b.id(v))
		b.numNodes++
		b.wrapped.Set(v.ID(), b.numNodes)
	}
}

func (b *bodyEncoder) asMetadata(v *ir.Value) uint64 {
	if isLive(v) {
		return b.wrapped[v.ID()] - 1
	}
	return b.nodeID(b.fixed[v])
}

func (b *bodyEncoder) debugRecord(r *ir.Record) {
	ops := append(make([]uint64, 0, 8), b.nodeID(r.Loc), b.nodeID(r.Variable))
	switch {
	case r.Kind == ir.DbgLabel:
	case r.ArgList:
		ops = append(ops, b.nodeID(r.Expr), b.lists[r])
	default:
		ops = append(ops, b.nodeID(r.Expr), b.asMetadata(ir.Table[*ir.Value](r.Values()).Get(0)))
	}
	if r.Kind == ir.DbgAssign {
		ops = append(ops, b.nodeID(r.AssignID()), b.nodeID(r.AddressExpr()), b.asMetadata(r.Address()))
	}
	b.record(recordCodes[r.Kind], ops...)
}

func (b *bodyEncoder) location(n *ir.Node) {
	switch {
	case n == nil || n.Kind != ir.LocationNode: // only a module whose debug info is ignored can have anything else
	case ir.SameLocation(n, b.lastPlace):
		b.record(instrLocationAgain)
	default:
		b.lastPlace = n
		b.ops = b.appendLocation(b.ops[:0], n, 0)
		b.record(instrLocation, b.ops...)
	}
}

// names writes the names that the text would have, since LLVM's must be unique.
func (b *bodyEncoder) names() {
	isReady := false
	name := func(code, id uint64, has bool, text func() string) {
		if has {
			if b.namer == nil {
				b.namer = asm.NewNamer(b.f)
			} else if !isReady {
				b.namer.Reset(b.f)
			}
			isReady = true
			b.ops = appendChars(append(b.ops[:0], id), text())
			b.record(code, b.ops...)
		}
	}
	value := func(v *ir.Value) {
		name(valueEntry, b.values[v.ID()], v.Name() != "", func() string { return b.namer.Name(v) })
	}
	for _, param := range b.f.Params {
		value(param)
	}
	for block := range b.f.Blocks() {
		name(blockEntry, b.blocks[block.ID()], block.Name != "", func() string { return b.namer.BlockName(block) })
		for v := range block.Instrs() {
			value(v)
		}
	}
}

func (b *bodyEncoder) attachments() {
	if b.f.Meta != nil {
		b.record(metaAttachment, b.appendAttachments(nil, b.f.Meta)...)
	}
	position := uint64(0)
	for v := range b.f.Instrs() {
		if v.Attachments() != nil {
			b.record(metaAttachment, b.appendAttachments(append(b.ops[:0], position), v.Attachments())...)
		}
		position++
	}
}

func (b *bodyEncoder) id(v *ir.Value) uint64 {
	switch {
	case v.IsLocal():
		return b.values[v.ID()]
	case v.Op == ir.OpMetadata:
		return b.nodeID(v.Node())
	}
	return b.constant(v)
}

func (b *bodyEncoder) add(ops ...uint64) { b.ops = append(b.ops, ops...) }

// plain adds an operand as its distance back.
func (b *bodyEncoder) plain(v *ir.Value) { b.add((b.next - b.id(v)) & math.MaxUint32) }

// pair adds an operand, and its type if it is still to come.
func (b *bodyEncoder) pair(v *ir.Value) {
	if b.plain(v); b.id(v) >= b.next {
		b.add(b.typ(v.Type))
	}
}

func (b *bodyEncoder) pairs(v *ir.Value, first, end int) {
	for i := first; i < end; i++ {
		b.pair(v.Arg(i))
	}
}

func (b *bodyEncoder) labels(blocks ...*ir.Block) {
	for _, block := range blocks {
		b.add(b.blocks[block.ID()])
	}
}
