package pipeline

import "github.com/gyre/gyre/internal/pass"

func scevPasses() []*pass.Pass {
	return []*pass.Pass{}
}
