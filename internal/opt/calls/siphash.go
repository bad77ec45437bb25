package calls

import (
	"encoding/binary"
	"math/bits"
)

// sipHash is SipHash-2-4 (Aumasson and Bernstein) under the key that clang uses, so that a type has one token in all of a program.
func sipHash(text string) uint64 {
	const k0, k1 = 0x794a1079ebc9d4b5, 0xd48187421b8bec6f
	v := [4]uint64{k0 ^ 0x736f6d6570736575, k1 ^ 0x646f72616e646f6d, k0 ^ 0x6c7967656e657261, k1 ^ 0x7465646279746573}
	mix := func(into, from, by int) {
		v[into] += v[from]
		v[from] = bits.RotateLeft64(v[from], by) ^ v[into]
	}
	rounds := func(n int) {
		for range n {
			mix(0, 1, 13)
			mix(2, 3, 16)
			v[0] = bits.RotateLeft64(v[0], 32)
			mix(0, 3, 21)
			mix(2, 1, 17)
			v[2] = bits.RotateLeft64(v[2], 32)
		}
	}
	// The text is padded with zeros to whole words, and the last byte is its length.
	padded := make([]byte, len(text)/8*8+8)
	padded[copy(padded, text)/8*8+7] = byte(len(text))
	for ; len(padded) > 0; padded = padded[8:] {
		word := binary.LittleEndian.Uint64(padded)
		v[3] ^= word
		rounds(2)
		v[0] ^= word
	}
	v[2] ^= 0xff
	rounds(4)
	return v[0] ^ v[1] ^ v[2] ^ v[3]
}
