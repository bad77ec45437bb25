package host

import "syscall"

// Find describes this machine, if it can.
func Find() (Processor, bool) {
	brand, _ := syscall.Sysctl("machdep.cpu.brand_string") // without it, the processor is the oldest
	return describeApple(brand), true
}
