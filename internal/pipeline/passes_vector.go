package pipeline

import (
	"github.com/gyre/gyre/internal/opt/vector"
	"github.com/gyre/gyre/internal/opt/vector/slp"
	"github.com/gyre/gyre/internal/opt/vector/vectorize"
	"github.com/gyre/gyre/internal/pass"
)

func vectorPasses() []*pass.Pass {
	return []*pass.Pass{
		vectorize.Pass, slp.Pass, vector.Combine,
		vector.Distribute, vector.LoadElim, vector.InjectMappings, vector.PrintAccesses,
	}
}
