// Package annotation knows what the optional parts of an instruction promise: its flags, its metadata and, for
// a call, the attributes of its arguments and result. One table says what breaking each promise means, and that
// decides what becomes of it when the instruction is moved:
//
//	                  speculated    stands in for a later twin    merged with a twin on another path
//	hint              kept          kept                          kept if both have it
//	approximation     kept          kept if both have it          kept if both have it
//	poison            kept          kept if both have it          kept if both have it
//	undefined         dropped       kept                          kept if both have it
//
// A speculated instruction may give poison, since nothing uses its result on the new paths, but must not be
// undefined. One that stays where it is still keeps its own promises, but must not pass poison on to new users.
//
// Passes do not apply the table themselves: rewrite.Hoist, Sink and Merge do.
package annotation

import "github.com/gyre/gyre/internal/ir"

// A breach is what follows when an annotation is false.
type breach uint8

const (
	undefined     breach = iota // the behaviour is undefined; also assumed of whatever the table lacks
	poison                      // the result is poison
	approximation               // it cannot be false, but it permits a less exact result
	hint                        // at worst the code is slower
)

// A rule describes one kind of metadata.
type rule struct {
	breach breach
	// generalise returns a node that is true wherever either of two is, or nil. Without it, nodes that differ are dropped.
	generalise func(m *ir.Module, a, b *ir.Node) *ir.Node
	// ofBytes says that it describes the memory and not the value, and so holds for any access of some of the same bytes.
	ofBytes bool
	// aliasing says that it tells which other accesses may touch the same memory.
	aliasing bool
	// operand says that the back end reads it as part of the instruction, so it can be neither dropped nor exchanged.
	operand bool
}

var metadata = map[ir.MetaKind]rule{
	ir.MetaRange:   {breach: poison},
	ir.MetaNonNull: {breach: poison},
	ir.MetaAlign:   {breach: poison},
	"nofpclass":    {breach: poison},

	ir.MetaNoUndef:               {breach: undefined},
	ir.MetaDereferenceable:       {breach: undefined},
	ir.MetaDereferenceableOrNull: {breach: undefined},
	ir.MetaInvariantLoad:         {breach: undefined},
	ir.MetaAccessGroup:           {breach: undefined, aliasing: true, ofBytes: true},
	ir.MetaTBAA:                  {breach: undefined, aliasing: true, generalise: commonTag},
	ir.MetaTBAAStruct:            {breach: undefined, aliasing: true},
	ir.MetaAliasScope:            {breach: undefined, aliasing: true, ofBytes: true, generalise: eitherScope},
	ir.MetaNoAlias:               {breach: undefined, aliasing: true, ofBytes: true, generalise: bothScopes},

	ir.MetaFPMath: {breach: approximation},

	ir.MetaProf:                  {breach: hint},
	ir.MetaUnpredictable:         {breach: hint},
	ir.MetaNonTemporal:           {breach: hint, ofBytes: true},
	"llvm.preserve.access.index": {breach: hint, operand: true},
}

// The attributes of a call's arguments and result that are promises. The others say how a value is passed.
var (
	poisonAttrs    = []ir.AttrKind{ir.NonNull, ir.Align, ir.RangeAttr, ir.NoFPClass}
	undefinedAttrs = []ir.AttrKind{
		ir.NoUndef, ir.Dereferenceable, ir.DereferenceableOrNull, ir.ReadOnly, ir.ReadNone, ir.WriteOnly, ir.CapturesAttr,
	}
)

// The flags that are promises or permissions. The others, such as volatile, are part of the operation.
const (
	poisonFlags   = ir.PoisonFlags
	optionalFlags = ir.OptionalFlags
)
