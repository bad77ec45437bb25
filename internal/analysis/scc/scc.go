// Package scc finds the strongly connected components of a graph (Tarjan, "Depth-first search and linear graph algorithms").
package scc

import (
	"math"
	"slices"
)

// Components returns those that some roots reach, each after the ones that it leads to.
// A node's index is below size, or negative if the node is to be left out.
func Components[N any](roots []N, size int, index func(N) int, edges func(N) []N) (groups [][]N) {
	// low has the least number of an unfinished node that each is known to lead to: 0 until it is entered, and done once it is in a group.
	const done = math.MaxInt
	low, count := make([]int, size), 0
	var finished []N
	var visit func(n N) int
	visit = func(n N) int {
		i := index(n)
		if i < 0 {
			return done
		}
		if low[i] != 0 {
			return low[i]
		}
		count++
		number, mark := count, len(finished)
		low[i] = number
		for _, next := range edges(n) {
			low[i] = min(visit(next), low[i])
		}
		finished = append(finished, n)
		if low[i] == number {
			groups = append(groups, slices.Clone(finished[mark:]))
			for _, member := range finished[mark:] {
				low[index(member)] = done
			}
			finished = finished[:mark]
		}
		return low[i]
	}
	for _, root := range roots {
		visit(root)
	}
	return groups
}
