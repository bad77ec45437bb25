package bitcode

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/abort"
)

// The records of the identification block.
const (
	identificationProducer = 1
	identificationEpoch    = 2
)

const (
	oldestLLVM = 14 // older ones lay out debug info differently, and nothing but the version says so
	// oldestAppleClang is the first of Apple's compilers, which have numbers of their own, that is built on LLVM 14.
	oldestAppleClang = 1400
	// oldestRISCVVectors is the LLVM in which RISC-V's vector intrinsics got their operands for policy and rounding.
	oldestRISCVVectors = 17
)

// Producer returns what wrote some bitcode, such as "LLVM22.1.8"; or "" if it does not say, or is no bitcode.
func Producer(data []byte) (producer string) {
	defer abort.Catch(func(fault) {})
	if file := open(data); file.bits(outerIDWidth) == idBlock {
		if block := file.enter(); block.block == blockIdentification {
			block.each(func(r *record) {
				if r.code == identificationProducer {
					producer = r.rest()
				}
			}, nil)
		}
	}
	return producer
}

// isOlder reports whether the file's producer is a prefix and then a version below a given one.
func (d *decoder) isOlder(prefix string, than int) bool {
	rest, named := strings.CutPrefix(d.producer, prefix)
	major, _, _ := strings.Cut(rest, ".")
	version, err := strconv.Atoi(major)
	return named && err == nil && version < than
}

func (d *decoder) identificationRecord(r *record) {
	switch r.code {
	case identificationEpoch:
		if r.next() != 0 {
			fail("the bitcode is of a newer epoch than gyre can read")
		}
	case identificationProducer:
		d.producer = r.rest()
		if d.isOlder("LLVM", oldestLLVM) || d.isOlder("APPLE_1_", oldestAppleClang) {
			fail("the bitcode was written by %q, and gyre reads that of LLVM %d and later; upgrade it with a newer opt", d.producer, oldestLLVM)
		}
	}
}

// refuseOldIntrinsics refuses the intrinsics that LLVM 22 cannot read as the file's producer wrote them, and that their types do not give away.
func (d *decoder) refuseOldIntrinsics() {
	if !d.isOlder("LLVM", oldestRISCVVectors) {
		return
	}
	for _, g := range d.globals {
		rest, isRISCV := strings.CutPrefix(g.name, "llvm.riscv.")
		operation, _, _ := strings.Cut(rest, ".")
		isUnchanged := slices.Contains([]string{"vsetvli", "vsetvlimax", "vle", "vse"}, operation)
		if isRISCV && strings.HasPrefix(operation, "v") && !isUnchanged {
			fail("@%s, as %q wrote it, cannot be upgraded; compile the source with LLVM %d or later", g.name, d.producer, oldestRISCVVectors)
		}
	}
}
