// Package spell finds what a mistyped name was meant to be.
package spell

import "fmt"

// Hint returns "; did you mean X?" if some candidate is a slip of the fingers away from word, and otherwise "":
// a distant name would send the user to something that does another job. format says how to write the candidate.
func Hint(format, word string, candidates []string) string {
	if best, found := Nearest(word, candidates); found {
		return "; did you mean " + fmt.Sprintf(format, best) + "?"
	}
	return ""
}

// Nearest returns the candidate that [Hint] would offer.
func Nearest(word string, candidates []string) (string, bool) {
	best, least := "", allowedSlips(word)+1
	for _, candidate := range candidates {
		// No slip adds more than a letter, and a long word is spared the search.
		if len(word) >= len(candidate)+least {
			continue
		}
		if d := distance(word, candidate); d < least {
			best, least = candidate, d
		}
	}
	return best, best != ""
}

func allowedSlips(word string) int {
	switch {
	case len(word) < 2:
		return 0
	case len(word) < 8:
		return 1
	}
	return 2
}

// distance counts the insertions, deletions, substitutions and swaps that turn a into b.
func distance(a, b string) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range len(b) {
			row[j+1] = min(old[j+1], row[j], old[j]) + 1
			if a[i] == b[j] {
				row[j+1] = min(row[j+1], old[j])
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
