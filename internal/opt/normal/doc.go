// Package normal holds the passes that put IR into a plainer form for a reader, an analyser or a simple back end.
// None makes a program faster, and no level runs them.
package normal
