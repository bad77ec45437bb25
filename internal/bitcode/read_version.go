package bitcode

import (
	"strconv"
	"strings"
)

// The records of the identification block.
const (
	identificationProducer = 1
	identificationEpoch    = 2
)

// oldestProducers has, for each way in which a producer starts its name, the first version that is read.
// Older ones lay out debug info differently, and nothing but the name says so. Apple's clang 1400 is built on LLVM 14.
var oldestProducers = [...]struct {
	prefix  string
	version int
}{{"LLVM", 14}, {"APPLE_1_", 1400}}

// checkProducer refuses a file that an LLVM before 14 wrote, or one that has broken with the format.
func checkProducer(r *record) {
	if r.code == identificationEpoch && r.next() != 0 {
		fail("the bitcode is of a newer epoch than gyre can read")
	}
	if r.code != identificationProducer {
		return
	}
	producer := r.rest()
	for _, oldest := range oldestProducers {
		rest, named := strings.CutPrefix(producer, oldest.prefix)
		major, _, _ := strings.Cut(rest, ".")
		if version, err := strconv.Atoi(major); named && err == nil && version < oldest.version {
			fail("the bitcode was written by %q, and gyre reads that of LLVM 14 and later; upgrade it with a newer opt", producer)
		}
	}
}
