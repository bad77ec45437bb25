package calls

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// OpenMP merges repeated queries of OpenMP's runtime, and deletes parallel regions that have no effect.
//
//	a = omp_get_level(); …; b = omp_get_level()   =>   a = omp_get_level(); …; b = a
//
// A parallel region is a function of its own, so the answers hold throughout a function, unless it runs a region in place.
var OpenMP = &pass.Pass{
	Name:         "openmp-opt",
	Summary:      "merge repeated OpenMP queries, and delete parallel regions with no effect",
	KnowsRuntime: true,
	Func:         optimiseOpenMP,
}

// OpenMPBottomUp is [OpenMP] as a step of the bottom-up phase, where the attributes of the regions are known.
var OpenMPBottomUp = &pass.Pass{
	Name:         "openmp-opt-cgscc",
	Summary:      "run openmp-opt bottom-up",
	KnowsRuntime: true,
	CGSCC: func(u *pass.Unit) {
		for _, f := range u.Funcs {
			optimiseOpenMP(f)
		}
	},
}

func optimiseOpenMP(f *pass.Func) {
	if f.Module().Flag("openmp") == nil {
		return
	}
	var queries, forks []*ir.Value
	for _, b := range f.Flow.RPO() {
		for v := range b.Instrs() {
			switch name := runtimeName(v); {
			case name == "__kmpc_serialized_parallel" || name == "__kmpc_omp_task_begin_if0" || strings.HasPrefix(name, "__kmpc_push_"):
				return // these change the answers, or the meaning of the next region
			case v.Op == ir.OpCall && name == "__kmpc_fork_call":
				forks = append(forks, v)
			case v.Op == ir.OpCall && isQuery(name):
				queries = append(queries, v)
			}
		}
	}
	mergeQueries(f, queries)
	for _, fork := range forks {
		const region = 2 // after the location and the number of shared variables
		if fork.NumCallArgs() > region && !fork.IsUsed() && isIdle(fork.Arg(region).AsFunc(), f.Func) {
			f.AppliedAt(fork, "RegionDeleted", "deleted a parallel region that has no effect")
			fork.Erase()
		}
	}
}

func runtimeName(v *ir.Value) string {
	if callee := v.Callee(); callee != nil && callee.IsDeclaration() {
		return callee.Name()
	}
	return ""
}

// isQuery reports whether a function has no effect, and an answer that does not depend on its arguments or change within a region.
func isQuery(name string) bool {
	switch strings.TrimPrefix(name, "omp_") {
	case "__kmpc_global_thread_num", "get_num_threads", "in_parallel", "get_cancellation", "get_supported_active_levels", "get_level",
		"get_active_level", "in_final", "get_proc_bind", "get_num_places", "get_num_procs", "get_partition_num_places":
		return strings.HasPrefix(name, "omp_") || strings.HasPrefix(name, "__kmpc_")
	}
	return false
}

// mergeQueries moves the first of each kind up to where it dominates the rest, and replaces those.
func mergeQueries(f *pass.Func, queries []*ir.Value) {
	for i, first := range queries {
		if first.IsErased() || slices.ContainsFunc(first.AppendArgs(nil), (*ir.Value).IsLocal) || len(first.Site().Bundles) > 0 {
			continue
		}
		for _, later := range queries[i+1:] {
			if later.IsErased() || later.Callee() != first.Callee() {
				continue
			}
			if !f.Dom().Available(first, later) {
				rewrite.Hoist(first, f.Entry().Term(), rewrite.Speculative)
			}
			later.Replace(first)
			f.Count("queries merged", 1)
		}
	}
}

// isIdle reports whether running a region makes no difference: it ends, and writes nothing.
func isIdle(region, reader *ir.Func) bool {
	if region == nil {
		return false
	}
	attrs := region.AttrsSeenBy(reader).Fn
	return attrs.Has(ir.WillReturn) && attrs.Effects().Anywhere()&ir.Write == 0
}
