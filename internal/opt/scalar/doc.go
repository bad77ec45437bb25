// Package scalar holds the small passes that clean up a function's values and branches.
// The large ones are packages under it.
package scalar
