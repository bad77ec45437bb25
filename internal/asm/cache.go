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
	sites       [cacheSize]*ir.CallSite
	attachments [cacheSize]*ir.Attachments
	nodeSlab    []*ir.Node
	fieldSlab   []ir.Field
	valueSlab   []*ir.Value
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

// cachedSite returns a call site like the given one, whose slices are scratch space.
func (c *caches) cachedSite(site ir.CallSite) *ir.CallSite {
	id := func(s *ir.AttrSet) uint {
		if s == nil {
			return 0
		}
		return uint(s.ID())
	}
	hash := id(site.Attrs.Fn)*31 + id(site.Attrs.Ret)
	for _, s := range site.Attrs.Params {
		hash = hash*31 + id(s)
	}
	slot := &c.sites[hash%cacheSize]
	if *slot == nil || !(*slot).Equal(&site) {
		attrs := ir.Attrs{Fn: site.Attrs.Fn, Ret: site.Attrs.Ret, Params: slices.Clone(site.Attrs.Params)}
		*slot = &ir.CallSite{Attrs: attrs, CC: site.CC, Bundles: site.Bundles}
	}
	return *slot
}

func (c *caches) cachedAttachments(list []ir.Attachment) *ir.Attachments {
	var hash uint
	for _, a := range list {
		hash = hash*31 + uint(a.Node.ID())
	}
	slot := &c.attachments[hash%cacheSize]
	if !slices.Equal((*slot).List(), list) {
		*slot = new(ir.Attachments(slices.Clone(list)))
	}
	return *slot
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
