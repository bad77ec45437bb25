package pipeline

import "github.com/gyre/gyre/internal/pass"

func memoryPasses() []*pass.Pass {
	return []*pass.Pass{}
}
