package abort_test

import (
	"testing"

	"github.com/gyre/gyre/internal/abort"
)

func TestCatchStopsOnlyItsOwnType(t *testing.T) {
	var number int
	var text string
	run := func(cause any) {
		defer abort.Catch(func(s string) { text = s })
		defer abort.Catch(func(n int) { number = n })
		panic(cause)
	}
	run(7)
	run("passed on")
	if number != 7 || text != "passed on" {
		t.Errorf("caught %d and %q", number, text)
	}
}
