package bitcode

import (
	"encoding/binary"
	"slices"
)

// idWidth is the width of abbreviation ids in each block that is written, and outerIDWidth outside them.
const (
	idWidth      = 3
	outerIDWidth = 2
)

// A stream is a bitstream being written.
type stream struct {
	out     []byte
	pending uint64
	filled  int
	width   int
	omitted int // the bytes that belong in the open block, and are written from elsewhere
}

func (s *stream) bits(x uint64, n int) {
	s.pending |= x << (s.filled & 63)
	if s.filled += n; s.filled >= 32 {
		s.out = binary.LittleEndian.AppendUint32(s.out, uint32(s.pending))
		s.pending, s.filled = s.pending>>32, s.filled-32
	}
}

func (s *stream) vbr(x uint64, n int) {
	for more := uint64(1) << ((n - 1) & 63); x >= more; x >>= (n - 1) & 63 {
		s.bits(x&(more-1)|more, n)
	}
	s.bits(x, n)
}

func (s *stream) align() { s.bits(0, -s.filled&31) }

// block writes a block around what fill writes.
func (s *stream) block(id uint64, fill func()) {
	s.bits(idBlock, s.width)
	s.vbr(id, 8)
	s.vbr(idWidth, 4)
	s.align()
	s.bits(0, 32)
	start, outer := len(s.out), s.width
	s.width = idWidth
	fill()
	s.bits(idEnd, idWidth)
	s.align()
	s.width = outer
	binary.LittleEndian.PutUint32(s.out[start-4:], uint32((len(s.out)-start+s.omitted)/4))
	s.omitted = 0
}

func (s *stream) record(code uint64, ops ...uint64) {
	s.bits(idPlain, s.width)
	s.vbr(code, 6)
	s.vbr(uint64(len(ops)), 6)
	// This loop writes most of a file, so it keeps the stream in registers.
	pending, filled := s.pending, s.filled
	for _, op := range ops {
		width := 6
		switch {
		case op < 1<<5:
		case op < 1<<10:
			op, width = op&31|op>>5<<6|0o40, 12
		case op < 1<<15:
			op, width = op&31|op>>5&31<<6|op>>10<<12|0o4040, 18
		case op < 1<<20:
			op, width = op&31|op>>5&31<<6|op>>10&31<<12|op>>15<<18|0o404040, 24
		default:
			s.pending, s.filled = pending, filled
			s.vbr(op, 6)
			pending, filled = s.pending, s.filled
			continue
		}
		pending |= op << (filled & 63)
		if filled += width; filled >= 32 {
			s.out = binary.LittleEndian.AppendUint32(s.out, uint32(pending))
			pending, filled = pending>>32, filled-32
		}
	}
	s.pending, s.filled = pending, filled
}

// splice appends all that another stream holds.
func (s *stream) splice(other *stream) {
	for words := other.out; len(words) > 0; words = words[4:] {
		s.bits(uint64(binary.LittleEndian.Uint32(words)), 32)
	}
	s.bits(other.pending, other.filled)
}

// text writes a record of some operands and then characters.
func (s *stream) text(code uint64, text string, ops ...uint64) {
	s.record(code, appendChars(ops, text)...)
}

func appendChars(ops []uint64, text string) []uint64 {
	for i := range len(text) {
		ops = append(ops, uint64(text[i]))
	}
	return ops
}

// blob writes a record of operands and the bytes of some pieces.
func (s *stream) blob(code uint64, pieces []string, ops ...uint64) {
	size := sizeOf(pieces)
	s.startBlob(code, size, ops...)
	s.out = slices.Grow(s.out, size+8)
	for _, piece := range pieces {
		s.out = append(s.out, piece...)
	}
	s.endBlob(size)
}

func sizeOf(pieces []string) (size int) {
	for _, piece := range pieces {
		size += len(piece)
	}
	return size
}

// startBlob writes all that comes before the bytes. That takes an abbreviation, which must be the block's first.
func (s *stream) startBlob(code uint64, size int, ops ...uint64) {
	s.bits(idDefine, s.width)
	s.vbr(uint64(len(ops)+2), 5)
	s.bits(1, 1)
	s.vbr(code, 8)
	for range ops {
		s.bits(variable<<1, 4)
		s.vbr(6, 5)
	}
	s.bits(blob<<1, 4)
	s.bits(idFirstDefined, s.width)
	for _, op := range ops {
		s.vbr(op, 6)
	}
	s.vbr(uint64(size), 6)
	s.align()
}

func (s *stream) endBlob(size int) { s.out = append(s.out, make([]byte, -size&3)...) }

func withSign(x int64) uint64 {
	if x < 0 {
		return -uint64(x)<<1 | 1
	}
	return uint64(x) << 1
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}
