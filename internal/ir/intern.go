package ir

import (
	"hash/maphash"
	"math/bits"
	"sync"
)

// An internTable keeps one copy of each distinct item. It is sharded so that workers rarely wait.
type internTable[T any] struct {
	shards [32]internShard[T]
}

type internShard[T any] struct {
	sync.Mutex
	slots []internSlot[T] // open addressing; the length is a power of two
	count int
	_     [24]byte // one cache line each
}

type internSlot[T any] struct {
	hash hash
	item *T
}

// get returns the item that has this hash and matches, creating it if there is none.
// The callbacks run under a lock, so they must not intern.
func (t *internTable[T]) get(h hash, matches func(*T) bool, create func() *T) *T {
	s := &t.shards[h>>59]
	s.Lock()
	defer s.Unlock()
	return s.get(h, matches, create)
}

func (s *internShard[T]) get(h hash, matches func(*T) bool, create func() *T) *T {
	if s.count*2 >= len(s.slots) {
		s.grow()
	}
	mask := hash(len(s.slots) - 1)
	for i := h & mask; ; i = (i + 1) & mask {
		switch slot := &s.slots[i]; {
		case slot.item == nil:
			*slot = internSlot[T]{h, create()}
			s.count++
			return slot.item
		case slot.hash == h && matches(slot.item):
			return slot.item
		}
	}
}

func (s *internShard[T]) grow() {
	old := s.slots
	s.slots = make([]internSlot[T], max(16, 2*len(old)))
	mask := hash(len(s.slots) - 1)
	for _, slot := range old {
		if slot.item != nil {
			i := slot.hash & mask
			for s.slots[i].item != nil {
				i = (i + 1) & mask
			}
			s.slots[i] = slot
		}
	}
}

type hash uint64

var stringSeed = maphash.MakeSeed()

func (h hash) int(x uint64) hash {
	high, low := bits.Mul64(uint64(h)^x^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15)
	return hash(high ^ low)
}

func (h hash) string(s string) hash {
	if s == "" {
		return h
	}
	return h.int(maphash.String(stringSeed, s))
}

func (h hash) typ(t *Type) hash {
	if t == nil {
		return h
	}
	return h.int(uint64(t.id))
}
