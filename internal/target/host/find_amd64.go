package host

func cpuid(leaf, subleaf uint32) (a, b, c, d uint32)

func xgetbv() uint32

// Find describes this machine, if it can.
func Find() (Processor, bool) {
	ask := func(leaf, subleaf uint32) [4]uint32 {
		a, b, c, d := cpuid(leaf, subleaf)
		return [4]uint32{a, b, c, d}
	}
	const osxsave = 1 << 27 // XGETBV may be used
	var saved uint32
	if ask(1, 0)[2]&osxsave != 0 {
		saved = xgetbv()
	}
	return describeX86(ask, saved), true
}
