package pipeline

import "github.com/gyre/gyre/internal/pass"

func loopPasses() []*pass.Pass {
	return []*pass.Pass{}
}
