package cli

import "testing"

func TestHeapGrowsToTheFloorAndThenInProportion(t *testing.T) {
	const floor = 100 << 20
	for live, want := range map[int64]int{10 << 20: 800, 45 << 20: 100, 80 << 20: leastGrowth, 4 << 30: leastGrowth} {
		if got := growthFor(live, floor); got != want {
			t.Errorf("%d live bytes may grow by %d%%, and not %d%%", live, got, want)
		}
	}
}
