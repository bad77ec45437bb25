package bitcode

import (
	"encoding/binary"
	"fmt"
)

// The abbreviation ids that every block has.
const (
	idEnd = iota
	idBlock
	idDefine
	idPlain
	idFirstDefined
)

// How an operand of an abbreviation is encoded.
const (
	literal = iota
	fixed
	variable
	array
	char6
	blob
)

// A fault is why a file cannot be read or written. It travels by a panic, which [abort.Catch] stops.
type fault struct{ error }

func fail(format string, args ...any) { panic(fault{fmt.Errorf(format, args...)}) }

func damaged(what string) { fail("the bitcode is damaged: %s", what) }

// at returns an entry of a table, given an index from the file.
func at[T any](table []T, index uint64, what string) T {
	if index >= uint64(len(table)) {
		damaged("there is no such " + what)
	}
	return table[index]
}

type encoding struct {
	kind  uint64
	value uint64 // of a literal; otherwise a width
}

type abbreviation []encoding

// A cursor reads one block of a bitstream. A copy reads on by itself.
type cursor struct {
	data     []byte
	pos, end int // in bits
	idWidth  int
	block    uint64
	defined  []abbreviation
	shared   map[uint64][]abbreviation // by block, from the BLOCKINFO block
}

// A record is read by taking its operands in order.
type record struct {
	code uint64
	ops  []uint64
	blob []byte
}

func (r *record) more() bool { return len(r.ops) > 0 }

func (r *record) next() uint64 {
	if len(r.ops) == 0 {
		damaged("a record is too short")
	}
	return r.optional()
}

// optional returns the next operand, or 0 for one that older versions did not write.
func (r *record) optional() (op uint64) {
	if len(r.ops) > 0 {
		op, r.ops = r.ops[0], r.ops[1:]
	}
	return op
}

func (r *record) take(n uint64) (ops []uint64) {
	if n > uint64(len(r.ops)) {
		damaged("a record is too short")
	}
	ops, r.ops = r.ops[:n], r.ops[n:]
	return ops
}

// rest takes the remaining operands as characters.
func (r *record) rest() string { return characters(r.take(uint64(len(r.ops)))) }

func characters(ops []uint64) string {
	text := make([]byte, len(ops))
	for i, op := range ops {
		text[i] = byte(op)
	}
	return string(text)
}

// signedOf undoes the encoding that keeps a sign in the lowest bit.
func signedOf(x uint64) int64 {
	switch {
	case x&1 == 0:
		return int64(x >> 1)
	case x == 1:
		return -1 << 63
	}
	return -int64(x >> 1)
}

// bits reads up to 32 bits.
func (c *cursor) bits(n int) uint64 {
	if c.pos+n > c.end {
		damaged("a block ends too soon")
	}
	var word uint64
	if rest := c.data[c.pos/8:]; len(rest) >= 8 {
		word = binary.LittleEndian.Uint64(rest)
	} else {
		word = binary.LittleEndian.Uint64(append(rest[:len(rest):len(rest)], 0, 0, 0, 0, 0, 0, 0, 0))
	}
	word >>= c.pos % 8
	c.pos += n
	return word & (1<<n - 1)
}

func (c *cursor) vbr(n int) (x uint64) {
	for shift := 0; shift < 64; shift += n - 1 {
		chunk, more := c.bits(n), uint64(1)<<(n-1)
		if x |= chunk &^ more << shift; chunk&more == 0 {
			return x
		}
	}
	damaged("a number is too long")
	return 0
}

// count reads how many things follow, each of at least some bits, so that a false count cannot cost memory.
func (c *cursor) count(width, bitsEach int) int {
	n := c.vbr(width)
	if n > uint64((c.end-c.pos)/bitsEach) {
		damaged("a length is larger than its block")
	}
	return int(n)
}

func (c *cursor) align() { c.pos = (c.pos + 31) &^ 31 }

// enter returns a cursor for the block that starts here, and moves c past it.
func (c *cursor) enter() *cursor {
	inner := &cursor{data: c.data, shared: c.shared, block: c.vbr(8)}
	width := c.vbr(4)
	c.align()
	words := int(c.bits(32))
	if inner.pos, inner.end = c.pos, c.pos+32*words; inner.end > c.end {
		fail("the bitcode is cut short")
	}
	if width < 2 || width > 32 {
		damaged("a block has an impossible width")
	}
	shared := c.shared[inner.block]
	c.pos, inner.idWidth, inner.defined = inner.end, int(width), shared[:len(shared):len(shared)]
	return inner
}

// each reads the block to its end. The record is only lent. Inner blocks are skipped if onBlock is nil.
func (c *cursor) each(onRecord func(*record), onBlock func(*cursor)) {
	var r record
	var scratch []uint64
	for {
		switch id := c.bits(c.idWidth); id {
		case idEnd:
			return
		case idBlock:
			if inner := c.enter(); onBlock != nil {
				onBlock(inner)
			}
		case idDefine:
			c.defined = append(c.defined, c.definition())
		default:
			r = record{ops: scratch[:0]}
			c.record(id, &r)
			scratch = r.ops
			r.code = r.next()
			onRecord(&r)
		}
	}
}

func (c *cursor) definition() (a abbreviation) {
	const longest = 1 << 8
	for range c.count(5, 4) {
		var e encoding
		if c.bits(1) == 1 {
			e.value = c.vbr(8)
		} else if e.kind = c.bits(3); e.kind == fixed || e.kind == variable {
			if e.value = c.vbr(5); e.value == 0 {
				e.kind = literal
			}
		}
		if e.kind > blob || e.kind != literal && e.value > 32 || e.kind == variable && e.value < 2 || len(a) > longest {
			damaged("an abbreviation is malformed")
		}
		a = append(a, e)
	}
	return a
}

// record reads a record's code and operands into its ops.
func (c *cursor) record(id uint64, r *record) {
	if id == idPlain {
		r.ops = append(r.ops, c.vbr(6))
		for range c.count(6, 6) {
			r.ops = append(r.ops, c.vbr(6))
		}
		return
	}
	a := at(c.defined, id-idFirstDefined, "abbreviation")
	for i, e := range a {
		switch e.kind {
		case array:
			element := at(a, uint64(i+1), "element in an abbreviation")
			for range c.count(6, 1) {
				r.ops = append(r.ops, c.scalar(element))
			}
			return
		case blob:
			n := c.count(6, 8)
			if c.align(); c.pos+8*n > c.end {
				damaged("a length is larger than its block")
			}
			r.blob = c.data[c.pos/8:][:n]
			c.pos += 8 * n
			c.align()
		default:
			r.ops = append(r.ops, c.scalar(e))
		}
	}
}

func (c *cursor) scalar(e encoding) uint64 {
	switch e.kind {
	case fixed:
		return c.bits(int(e.value))
	case variable:
		return c.vbr(int(e.value))
	case char6:
		return uint64("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"[c.bits(6)])
	}
	return e.value
}

// readShared reads a BLOCKINFO block, whose abbreviations belong to the blocks that it names.
func (c *cursor) readShared() {
	const setBlock = 1
	var target uint64
	flush := func() { c.shared[target], c.defined = append(c.shared[target], c.defined...), nil }
	c.each(func(r *record) {
		if flush(); r.code == setBlock {
			target = r.next()
		}
	}, nil)
	flush()
}
