package pipeline

import "github.com/gyre/gyre/internal/pass"

func scalarPasses() []*pass.Pass {
	return []*pass.Pass{}
}
