package check

import (
	"encoding/binary"
	"math"
	"sync"
)

// A style says what kind of data fills a buffer.
type style uint8

const (
	smallWords style = iota
	smallInts
	smallBytes
	noise
	doubles
	floats
	text
	numStyles
)

func (in *input) style(d *dice) style {
	if in.tame {
		return pick(d, smallWords, smallWords, smallInts)
	}
	return pick(d, smallWords, smallInts, smallInts, smallBytes, noise, noise, doubles, floats, text)
}

// word makes eight bytes of a style from random bits.
func (s style) word(x uint64) uint64 {
	switch s {
	case smallWords:
		return x % 6
	case smallInts:
		return x & 0x7_0000_0007
	case smallBytes:
		return x & 0x0303_0303_0303_0303
	case doubles:
		return math.Float64bits(float64(x%19) - 6)
	case floats:
		return uint64(math.Float32bits(float32(x%19)-6))<<32 | uint64(math.Float32bits(float32(x>>32%19)-6))
	case text:
		return (x&0x0f0f_0f0f_0f0f_0f0f | 0x6060_6060_6060_6060) >> (x >> 62 / 3 * 8)
	}
	return x
}

// patternSize is more than the largest buffer, so that no buffer repeats itself.
const patternSize = 2 * largeAfter

// patterns has the data of each style, in each byte order. Every run fills its buffers anew, so that must be a mere copy.
var patterns [numStyles][2]struct {
	once sync.Once
	data []byte
}

func (s style) pattern(bigEndian bool) []byte {
	p, order := &patterns[s][0], binary.AppendByteOrder(binary.LittleEndian)
	if bigEndian {
		p, order = &patterns[s][1], binary.BigEndian
	}
	p.once.Do(func() {
		p.data = make([]byte, 0, patternSize)
		for d := dice(s); len(p.data) < patternSize; {
			p.data = order.AppendUint64(p.data, s.word(d.next()))
		}
	})
	return p.data
}

// fill writes the bytes at an offset of endless data: the style's pattern, read round and round from a word that the seed picks.
func (s style) fill(data []byte, seed dice, offset int64, bigEndian bool) {
	pattern := s.pattern(bigEndian)
	for at := (8*seed.next() + uint64(offset)) % patternSize; len(data) > 0; at = 0 {
		data = data[copy(data, pattern[at:]):]
	}
}
