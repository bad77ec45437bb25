package pipeline

import "github.com/gyre/gyre/internal/pass"

func lsrPasses() []*pass.Pass {
	return []*pass.Pass{}
}
