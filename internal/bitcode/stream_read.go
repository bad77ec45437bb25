package bitcode

import (
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"slices"
	"unsafe"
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

func damage(what string) fault { return fault{errors.New("the bitcode is damaged: " + what)} }

func damaged(what string) { panic(damage(what)) }

// These are made beforehand, so that what checks for them is small enough to be inlined.
var endsTooSoon, tooShort = damage("a block ends too soon"), damage("a record is too short")

// invalid refuses bitcode that is well formed, for what it says.
func invalid(format string, args ...any) {
	panic(fault{invalidIR{message: fmt.Sprintf(format, args...)}})
}

func check(err error) {
	if err != nil {
		invalid("%v", err)
	}
}

type invalidIR struct{ place, message string }

func (e invalidIR) Error() string { return "the bitcode holds invalid IR" + e.place + ": " + e.message }

const unreasonable = "the bitcode unfolds to an unreasonable size"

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
	surplus  int // how many more operands have been read than their bits warrant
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
		panic(tooShort)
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
		panic(tooShort)
	}
	ops, r.ops = r.ops[:n], r.ops[n:]
	return ops
}

// rest takes the remaining operands as characters.
func (r *record) rest() string { return characters(r.take(uint64(len(r.ops)))) }

// textOf returns bytes that will not change as a string, without copying them.
func textOf(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }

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

// peek returns the next 56 bits or more, with zeros past the end of the file.
func (c *cursor) peek() uint64 {
	if at := c.pos >> 3; at+8 <= len(c.data) {
		return binary.LittleEndian.Uint64(c.data[at:]) >> (c.pos & 7)
	}
	var last [8]byte
	copy(last[:], c.data[min(c.pos>>3, len(c.data)):])
	return binary.LittleEndian.Uint64(last[:]) >> (c.pos & 7)
}

func (c *cursor) skip(n int) {
	if c.pos += n; c.pos > c.end {
		panic(endsTooSoon)
	}
}

// bits reads up to 32 bits.
func (c *cursor) bits(n int) uint64 {
	word := c.peek()
	c.skip(n)
	return word & (1<<(n&63) - 1)
}

// vbr reads a number in chunks of 2 to 32 bits, whose top bits say whether more follow.
func (c *cursor) vbr(n int) (x uint64) {
	more := uint64(1) << ((n - 1) & 63)
	for shift := 0; shift < 64; shift += n - 1 {
		chunk := c.peek()
		c.skip(n)
		if x |= chunk & (more - 1) << (shift & 63); chunk&more == 0 {
			return x
		}
	}
	damaged("a number is too long")
	return 0
}

// appendVBR6 reads n numbers in chunks of 6 bits, which are most of a file. It takes many chunks from each word.
func (c *cursor) appendVBR6(ops []uint64, n int) []uint64 {
	const chunksInWord = 9
	var x uint64
	for shift := 0; n > 0; {
		word, used := c.peek(), 0
		for ; used < chunksInWord && n > 0; used, word = used+1, word>>6 {
			if x |= word & 31 << (shift & 63); word&32 == 0 {
				ops, x, shift, n = append(ops, x), 0, 0, n-1
			} else if shift += 5; shift >= 64 {
				damaged("a number is too long")
			}
		}
		c.skip(6 * used)
	}
	return ops
}

// count reads how many things follow, each of at least some bits, so that a false count cannot cost memory.
func (c *cursor) count(width, bitsEach int) int {
	n := c.vbr(width)
	if n > uint64(c.end) || int(n)*bitsEach > c.end-c.pos {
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

// step reads a record, whose operands it appends to the pool, or else moves past an inner block. At the block's end it returns false.
func (c *cursor) step(r *record, pool *[]uint64) (inner *cursor, ok bool) {
	// An abbreviation can make operands of no bits at all, but a true file has few of those.
	const usual, mostPerBit, allowance = 64, 2, 1 << 10
	for {
		switch id := c.bits(c.idWidth); id {
		case idEnd:
			return nil, false
		case idBlock:
			return c.enter(), true
		case idDefine:
			c.defined = append(c.defined, c.definition())
		default:
			if cap(*pool)-len(*pool) < usual { // earlier records keep the old one
				*pool = make([]uint64, 0, min(2*cap(*pool)+2*usual, 1<<16))
			}
			start, from := len(*pool), c.pos
			*pool, r.blob = c.record(id, *pool)
			if c.surplus += len(*pool) - start - mostPerBit*(c.pos-from+c.idWidth); c.surplus > allowance {
				fail(unreasonable)
			}
			r.ops = (*pool)[start:]
			r.code = r.next()
			return nil, true
		}
	}
}

// each reads the block to its end. The record is only lent. Inner blocks are skipped if onBlock is nil.
func (c *cursor) each(onRecord func(*record), onBlock func(*cursor)) {
	var r record
	var pool []uint64
	for inner, ok := c.step(&r, &pool); ok; inner, ok = c.step(&r, &pool) {
		if pool = pool[:0]; inner == nil {
			onRecord(&r)
		} else if onBlock != nil {
			onBlock(inner)
		}
	}
}

// records yields the block's records, and skips its inner blocks. Each record is lent, but its operands stay in the pool.
func (c *cursor) records(r *record, pool *[]uint64) iter.Seq[*record] {
	return func(yield func(*record) bool) {
		for inner, ok := c.step(r, pool); ok && (inner != nil || yield(r)); {
			inner, ok = c.step(r, pool)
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

// record appends a record's code and operands, and returns any blob too.
func (c *cursor) record(id uint64, ops []uint64) (_ []uint64, data []byte) {
	if id == idPlain {
		ops = append(ops, c.vbr(6))
		return c.appendVBR6(ops, c.count(6, 6)), nil
	}
	a := at(c.defined, id-idFirstDefined, "abbreviation")
	for i, e := range a {
		switch e.kind {
		case array:
			element, n := at(a, uint64(i+1), "element in an abbreviation"), c.count(6, 1)
			if element == (encoding{variable, 6}) {
				return c.appendVBR6(ops, n), data
			}
			ops = slices.Grow(ops, n)
			for range n {
				ops = append(ops, c.scalar(element))
			}
			return ops, data
		case blob:
			n := c.count(6, 8)
			if c.align(); c.pos+8*n > c.end {
				damaged("a length is larger than its block")
			}
			data = c.data[c.pos/8:][:n]
			c.pos += 8 * n
			c.align()
		case literal:
			ops = append(ops, e.value)
		case variable:
			ops = append(ops, c.vbr(int(e.value)))
		default:
			ops = append(ops, c.scalar(e))
		}
	}
	return ops, data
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
