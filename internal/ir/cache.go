package ir

import "slices"

// cacheSize is the number of slots in each table of a [Cache].
const cacheSize = 1 << 9

// A Cache lets one worker of a reader share what instructions have in common, without a lock. The zero Cache is empty.
type Cache struct {
	sites       [cacheSize]*CallSite
	attachments [cacheSize]*Attachments
}

// Site returns a call site like the given one, whose slices are scratch space.
func (c *Cache) Site(site CallSite) *CallSite {
	id := func(s *AttrSet) uint {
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
		attrs := Attrs{Fn: site.Attrs.Fn, Ret: site.Attrs.Ret, Params: slices.Clone(site.Attrs.Params)}
		*slot = &CallSite{Attrs: attrs, CC: site.CC, Bundles: site.Bundles}
	}
	return *slot
}

// Attachments returns a list like the given one, which is scratch space.
func (c *Cache) Attachments(list []Attachment) *Attachments {
	var hash uint
	for _, a := range list {
		hash = hash*31 + uint(a.Node.ID())
	}
	slot := &c.attachments[hash%cacheSize]
	if !slices.Equal((*slot).List(), list) {
		*slot = new(Attachments(slices.Clone(list)))
	}
	return *slot
}
