package split_test

import (
	"testing"

	"github.com/gyre/gyre/internal/passtest"
)

func TestPasses(t *testing.T) { passtest.Run(t) }
