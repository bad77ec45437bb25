//go:build !darwin

package host

import "os"

// Find describes this machine, if it can.
func Find() (Processor, bool) {
	cpuinfo, _ := os.ReadFile("/proc/cpuinfo") // without it, the processor is the generic one
	return describeARM(string(cpuinfo)), true
}
