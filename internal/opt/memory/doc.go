// Package memory holds the smaller passes that remove, merge and move memory accesses.
package memory
