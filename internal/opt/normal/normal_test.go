package normal_test

import (
	"testing"

	"github.com/gyre/gyre/internal/passtest"
)

func TestCases(t *testing.T) { passtest.Run(t) }
