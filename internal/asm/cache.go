package asm

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// cacheSize is the number of slots in each direct-mapped cache.
const cacheSize = 1 << 9

// caches let a worker share what instructions have in common, without a lock or an allocation.
type caches struct {
	attrSets    map[string]*ir.AttrSet // by their text
	noUndef     *ir.AttrSet
	expressions map[string]*ir.Node // DIExpressions, by their text
	shared      *ir.Cache
	nodeSlab    []*ir.Node
	fieldSlab   []ir.Field
}

func (p *parser) cachedAttrs(text string, attrs []ir.Attr) *ir.AttrSet {
	set := p.attrSets[text]
	if set == nil {
		set = p.m.AttrSet(attrs...)
		if p.attrSets[text] = set; text == "noundef" {
			p.noUndef = set
		}
	}
	return set
}

// keep copies scratch items into a slab, which spares an allocation for each of many short lists.
func keep[T any](slab *[]T, items []T) []T {
	const largest = 4096
	if len(items) == 0 {
		return nil
	}
	if cap(*slab)-len(*slab) < len(items) {
		*slab = make([]T, 0, max(min(2*cap(*slab), largest), len(items), 16))
	}
	start := len(*slab)
	*slab = append(*slab, items...)
	return slices.Clip((*slab)[start:])
}
