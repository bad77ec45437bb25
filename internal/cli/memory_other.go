//go:build !linux

package cli

import "os"

func preferHugePages(int64) {}

func readRegular(path string, _ int64) ([]byte, error) { return os.ReadFile(path) }
