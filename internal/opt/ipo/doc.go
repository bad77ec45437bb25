// Package ipo holds the passes that look across functions: they infer attributes,
// change signatures, and simplify and delete globals.
package ipo
