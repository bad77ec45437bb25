package parallel

import "sync"

// A Memo keeps one value for each key, for any number of goroutines. The zero Memo is empty.
type Memo[K comparable, V any] struct{ entries sync.Map }

type memoEntry[V any] struct {
	once  sync.Once
	value V
}

// Get returns a key's value. The first to ask for it computes it, and any others wait.
func (m *Memo[K, V]) Get(key K, compute func() V) V {
	found, ok := m.entries.Load(key)
	if !ok {
		found, _ = m.entries.LoadOrStore(key, new(memoEntry[V]))
	}
	entry := found.(*memoEntry[V])
	entry.once.Do(func() { entry.value = compute() })
	return entry.value
}
