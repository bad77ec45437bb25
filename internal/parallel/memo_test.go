package parallel_test

import (
	"sync/atomic"
	"testing"

	"github.com/gyre/gyre/internal/parallel"
)

func TestMemoComputesEachKeyOnce(t *testing.T) {
	const keys = 10
	var squares parallel.Memo[int, int]
	var computed atomic.Int64
	parallel.Each(100*keys, 4, func(i int) {
		key := i % keys
		got := squares.Get(key, func() int {
			computed.Add(1)
			return key * key
		})
		if got != key*key {
			t.Errorf("key %d has %d", key, got)
		}
	})
	if n := computed.Load(); n != keys {
		t.Errorf("%d values were computed for %d keys", n, keys)
	}
	if n := testing.AllocsPerRun(10, func() { squares.Get(1, func() int { return int(computed.Load()) }) }); n != 0 {
		t.Errorf("a look-up allocates %v times", n)
	}
}
