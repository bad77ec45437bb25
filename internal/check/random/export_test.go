package random

// The kinds that the generator names its loops and recurrences after.
var (
	LoopKinds       = loopKinds[:]
	RecurrenceKinds = recurrenceKinds[:]
	PieceKinds      = pieceKinds[:]
)

// Generate is [Function] with some number of integer parameters.
var Generate = generate
