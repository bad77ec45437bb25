//go:build !amd64 && !arm64

package host

// Find describes this machine, if it can.
func Find() (Processor, bool) { return Processor{}, false }
