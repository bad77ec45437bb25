// Package ir holds LLVM IR in memory: modules, types, constants, instructions,
// attributes, metadata and the data layout.
//
// # Ownership
//
// Types, constants, attribute sets and uniqued metadata are immutable and
// interned per module: compare them with ==, and make them from any goroutine.
// A function, with its blocks and instructions, belongs to one goroutine at a
// time. Only instructions and parameters have use lists, so editing one
// function never writes to anything that another can reach.
//
// # Edits
//
// Every edit goes through a method, which keeps the use lists and predecessor
// lists right and notes the edit in the function's journal (see [Edit]).
// Analyses read the journal to learn what to forget.
//
// # Determinism
//
// The ids of constants and metadata nodes depend on which goroutine came
// first, so they must never decide an order: use [CompareConsts]. The ids of
// instructions and blocks, and the order of uses and predecessors, depend only
// on the edits made to their function.
package ir
