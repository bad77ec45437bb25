// Package spell finds what a mistyped name was meant to be.
package spell

// Nearest returns the candidate that takes the fewest insertions, deletions, substitutions and swaps to reach from word.
func Nearest(word string, candidates []string) string {
	best, least := "", 0
	for i, candidate := range candidates {
		if d := distance(word, candidate); i == 0 || d < least {
			best, least = candidate, d
		}
	}
	return best
}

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
