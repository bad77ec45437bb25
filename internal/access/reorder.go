package access

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
)

// KeptByTags returns the pairs, the earlier first, that do not depend on each other only as long as they stay in that order.
// Their type tags differ, but the later is a store, which may be reusing the memory.
func (info *Loop) KeptByTags(aa *alias.Analysis) [][2]*Access {
	return slices.DeleteFunc(slices.Clone(info.apart), func(pair [2]*Access) bool {
		return !aa.MayAlias(new(pair[0].location.Untyped()), &pair[1].location)
	})
}

// MayOverwriteLoaded reports whether a store may touch what a load does, on any trip, even once the run-time check has passed.
func (info *Loop) MayOverwriteLoaded(aa *alias.Analysis) bool {
	hasLoad := func(pair [2]*Access) bool { return !pair[0].Writes() || !pair[1].Writes() }
	return slices.ContainsFunc(info.Dependences, func(d Dependence) bool { return hasLoad([2]*Access{d.Earlier, d.Later}) }) ||
		slices.ContainsFunc(info.Overlaps, func(o Overlap) bool { return slices.ContainsFunc(o.Pairs, hasLoad) }) ||
		slices.ContainsFunc(info.KeptByTags(aa), hasLoad)
}

// Reorder takes the accesses to be made in another order. That may turn round no dependence that is Forward, and no pair of [Loop.KeptByTags].
// An overlap that it turns round is checked for being wholly apart, and a backward dependence becomes a forward one.
func (info *Loop) Reorder(order []*Access) {
	info.Accesses = order
	for i, a := range order {
		a.Index = i
	}
	for i, d := range info.Dependences {
		if d.Earlier.Index > d.Later.Index {
			info.Dependences[i] = Dependence{Earlier: d.Later, Later: d.Earlier, Forward: true, Known: d.Known}
		}
	}
	for i, o := range info.Overlaps {
		for k, pair := range o.Pairs {
			if pair[0].Index > pair[1].Index {
				o.Pairs[k], info.Overlaps[i].Wholly = [2]*Access{pair[1], pair[0]}, true
			}
		}
	}
}

// Source returns the store that wrote, some trips before, exactly what a load reads; or nil. Both happen on every trip, and no
// other store touches those bytes, provided that the load's overlaps are wholly apart.
func (info *Loop) Source(load *Access) (store *Access, trips int64) {
	for _, d := range info.Dependences {
		switch {
		case d.Earlier != load && d.Later != load:
		case store != nil:
			return nil, 0
		case d.Earlier == load:
			store = d.Later
		default:
			store = d.Earlier
		}
	}
	if load.Writes() || store == nil || !load.Always || !store.Always || !load.isConsecutive() || store.Instr.AccessType() != load.Instr.Type {
		return nil, 0
	}
	stride, _ := load.Stride()
	if distance, inStep := info.Distance(load, store); inStep && distance%stride == 0 && distance/stride > 0 {
		return store, distance / stride
	}
	return nil, 0
}

// KeepWhollyApart makes the run-time check rule out any overlap with an access, and not just a near one.
func (info *Loop) KeepWhollyApart(a *Access) {
	for i, o := range info.Overlaps {
		info.Overlaps[i].Wholly = o.Wholly || o.Involves(a)
	}
}

// Involves reports whether an access is in one of the overlap's pairs.
func (o Overlap) Involves(a *Access) bool {
	return slices.ContainsFunc(o.Pairs, func(pair [2]*Access) bool { return pair[0] == a || pair[1] == a })
}
