package target

import (
	"slices"
	"strings"
)

// A featureSet holds the features that are known to be on or off. One that is missing has the processor's default.
type featureSet map[string]bool

// apply turns features such as "+a,-b" on and off, in order. A chain lists features that each need the one before.
func (s featureSet) apply(features string, chains ...string) {
	links := make([][]string, len(chains))
	for i, chain := range chains {
		links[i] = strings.Fields(chain)
	}
	for word := range strings.SplitSeq(features, ",") {
		if word != "" {
			s.set(strings.TrimLeft(word, "+-"), word[0] != '-', links)
		}
	}
}

// set turns on a feature and all that it needs, or turns off a feature and all that need it.
func (s featureSet) set(name string, on bool, chains [][]string) {
	if was, stated := s[name]; stated && was == on {
		return
	}
	s[name] = on
	for _, chain := range chains {
		switch i := slices.Index(chain, name); {
		case on && i > 0:
			s.set(chain[i-1], on, chains)
		case !on && i >= 0 && i+1 < len(chain):
			s.set(chain[i+1], on, chains)
		}
	}
}

// isOff reports whether a feature was turned off, which is more than not being known to be on.
func (s featureSet) isOff(name string) bool {
	on, stated := s[name]
	return stated && !on
}

// A core is a row of a table of processors.
type core struct {
	names      string // separated by spaces
	features   string
	loopBuffer int
}

func (c core) has(feature string) bool {
	return slices.Contains(strings.Split(c.features, ","), feature)
}

func findCore(cores []core, name string) (core, bool) {
	for _, c := range cores {
		if name != "" && strings.Contains(" "+c.names+" ", " "+name+" ") {
			return c, true
		}
	}
	return cores[0], false
}
