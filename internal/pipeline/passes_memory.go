package pipeline

import (
	"github.com/gyre/gyre/internal/opt/ipo"
	"github.com/gyre/gyre/internal/opt/ipo/inline"
	"github.com/gyre/gyre/internal/opt/memory/gvn"
	"github.com/gyre/gyre/internal/opt/memory/licm"
	"github.com/gyre/gyre/internal/opt/memory/sroa"
	"github.com/gyre/gyre/internal/pass"
)

func memoryPasses() []*pass.Pass {
	return []*pass.Pass{
		sroa.Mem2Reg, sroa.Pass, gvn.Pass, licm.Pass,
		inline.Always, inline.Pass, ipo.GlobalDCE, ipo.FunctionAttrs, ipo.InferAttrs, ipo.RPOFunctionAttrs, ipo.ForceAttrs, ipo.StripDeadPrototypes,
	}
}
