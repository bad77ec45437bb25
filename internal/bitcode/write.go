package bitcode

import (
	"bufio"
	"cmp"
	"io"
	"math/bits"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/abort"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
)

// Write writes a valid module as LLVM 22 would. It fails if the module has something that only text can say.
func Write(w io.Writer, m *ir.Module, workers int) error {
	pieces, err := encode(m, workers)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(w, 1<<16)
	for _, piece := range pieces {
		if _, err := out.WriteString(piece); err != nil {
			return err
		}
	}
	return out.Flush()
}

// systemScope is the number of the scope that an atomic operation has unless it names one.
const systemScope = 1

// An index numbers things in the order in which they are first asked for.
type index[T comparable] struct {
	list    []T
	numbers map[T]uint64
}

func (x *index[T]) of(item T) uint64 {
	n, ok := x.numbers[item]
	if !ok {
		if x.numbers == nil {
			x.numbers = map[T]uint64{}
		}
		n, x.list = uint64(len(x.list)), append(x.list, item)
		x.numbers[item] = n
	}
	return n
}

// optional is 1 + of, or 0 for the zero item.
func (x *index[T]) optional(item T) uint64 {
	var none T
	if item == none {
		return 0
	}
	return x.of(item) + 1
}

// An encoder writes a module. The tables that must come first in the file are
// filled as the rest is encoded, so the rest is encoded first, into a stream of its own.
type encoder struct {
	stream
	m *ir.Module

	strings     []string // the pieces of the string table
	stringsSize int

	types      []*ir.Type
	attrGroups index[slotAttrs]
	attrLists  index[string] // each is the ids of its groups, packed
	comdats    index[*ir.Comdat]

	sections, collectors, bundleTags, syncScopes, metaKinds index[string]

	ids       ir.Table[uint32] // of types, constants and metadata nodes: 1 + their numbers
	numValues uint64
	constants []constant
	asms      map[constant]uint64
	sites     map[*ir.CallSite]siteCodes
	metaTable
}

func (e *encoder) numberOf(id int) uint64     { return uint64(e.ids.Get(id)) }
func (e *encoder) setNumber(id int, n uint64) { e.ids.Set(id, uint32(n)) }

func encode(m *ir.Module, workers int) (pieces []string, err error) {
	defer abort.Catch(func(f fault) { err = f.error })
	e := &encoder{m: m, asms: map[constant]uint64{}, sites: map[*ir.CallSite]siteCodes{}, ids: make([]uint32, m.NumIDs(), m.NumIDs()+m.NumIDs()/8)}
	e.numbers, e.fixed = map[uint64]*ir.Node{}, map[*ir.Value]*ir.Node{}
	e.syncScopes.of("singlethread")
	e.syncScopes.of("") // systemScope
	e.enumerate()
	part := func(write func()) []byte {
		e.stream = stream{width: idWidth}
		write()
		return e.out
	}
	// Each part ends with a block, and so on a whole word.
	rest := part(func() {
		for g := range m.Globals() {
			e.global(g)
		}
		e.block(blockConstants, e.writeConstants)
	})
	metadata, funcs := e.largeBlocks(workers)
	attrs := part(e.writeAttrs)
	e.stream = stream{out: []byte(magic), width: outerIDWidth}
	e.block(blockIdentification, func() {
		e.text(identificationProducer, "gyre")
		e.record(identificationEpoch, 0)
	})
	var gap int // where the large blocks belong
	e.block(blockModule, func() {
		e.record(moduleVersion, 2)
		e.block(blockTypes, e.writeTypes)
		e.out = append(e.out, attrs...)
		e.writeHead()
		e.out = append(e.out, rest...)
		gap, e.omitted = len(e.out), sizeOf(metadata)+sizeOf(funcs)
	})
	e.block(blockStrings, func() { e.blob(1, e.strings) })
	return slices.Concat([]string{textOf(e.out[:gap])}, metadata, funcs, []string{textOf(e.out[gap:])}), nil
}

// largeBlocks encodes the metadata and each function side by side. All that they refer to has its number by now, so they only read the tables.
func (e *encoder) largeBlocks(workers int) (metadata, blocks []string) {
	funcs, encoders := e.m.Definitions(), make([]bodyEncoder, parallel.Workers(workers))
	batches := make([]stream, (len(e.nodes)+nodesInBatch-1)/nodesInBatch)
	blocks, errs := make([]string, len(funcs)), make([]error, len(funcs)+len(batches))
	parallel.For(len(errs), workers, func(worker, i int) {
		errs[i] = try(nil, func() {
			if i < len(funcs) {
				blocks[i] = encoders[worker].encode(e, funcs[i])
			} else {
				batches[i-len(funcs)] = encoders[worker].encodeNodes(e, i-len(funcs))
			}
		})
	})
	if err := cmp.Or(errs...); err != nil {
		panic(fault{err})
	}
	return e.metadataBlock(batches), blocks
}

func (e *encoder) writeHead() {
	list := func(code uint64, texts ...string) {
		for _, text := range texts {
			e.text(code, text)
		}
	}
	list(moduleTriple, e.m.Triple)
	list(moduleLayout, e.m.Layout.Text)
	list(moduleSource, e.m.SourceName)
	if lines := e.m.InlineAsmLines; len(lines) > 0 {
		list(moduleAsm, strings.Join(lines, "\n")+"\n")
	}
	list(moduleSection, e.sections.list...)
	list(moduleGC, e.collectors.list...)
	for _, c := range e.comdats.list {
		e.record(moduleComdat, append(e.symbol(c.Name), code(selections[:], c.Selection))...)
	}
	e.block(blockMetaKinds, func() {
		for id, kind := range e.metaKinds.list {
			e.text(metaKind, kind, uint64(id))
		}
	})
	e.block(blockBundleTags, func() { list(1, e.bundleTags.list...) })
	e.block(blockSyncScopes, func() { list(1, e.syncScopes.list...) })
}

// code returns the number that a list gives to one of its entries.
func code[T comparable](list []T, entry T) uint64 { return uint64(slices.Index(list, entry)) }

func alignCode(align int64) uint64 { return uint64(bits.Len64(uint64(align))) }

func (e *encoder) symbol(name string) []uint64 {
	if name != "" {
		e.strings, e.stringsSize = append(e.strings, name), e.stringsSize+len(name)
	}
	return []uint64{uint64(e.stringsSize - len(name)), uint64(len(name))}
}

func (e *encoder) optionalValue(c *ir.Value) uint64 {
	if c == nil {
		return 0
	}
	return e.constant(c) + 1
}

func (e *encoder) global(g *ir.Global) {
	ops := append(e.symbol(g.Name()), e.typ(g.ValueType))
	link, space, local := linkageCodes[g.Linkage], uint64(g.Value.Type.AddrSpace), bit(g.DSOLocal)
	visible, dll := code(visibilities[:], g.Visibility), code(dllStorages[:], g.DLLStorage)
	tls, unnamed := code(threadModels[:], g.ThreadLocal), code(unnamedAddrs[:], g.UnnamedAddr)
	align, section, comdat, partition := alignCode(g.Align), e.sections.optional(g.Section), e.comdats.optional(g.Comdat), e.symbol(g.Partition)
	switch f := g.Func; g.Value.Op {
	case ir.OpGlobalVar:
		var sanitizers uint64
		for _, word := range g.Sanitizers {
			sanitizers |= 1 << code(sanitizerBits[:], word)
		}
		const typed = 2
		e.record(moduleVariable, append(ops, space<<2|typed|bit(g.Constant), e.optionalValue(g.Init), link, align, section, visible, tls, unnamed,
			bit(g.ExternallyInitialized), dll, comdat, e.attrList(ir.Attrs{Fn: g.VarAttrs}), local, partition[0], partition[1],
			sanitizers, code(codeModels[:], g.CodeModel))...)
	case ir.OpFunc:
		e.record(moduleFunction, append(ops, conventionCode(f.CC), bit(f.IsDeclaration()), link, e.attrList(f.Attrs()), align, section, visible,
			e.collectors.optional(f.GC), unnamed, e.optionalValue(f.Prologue), dll, comdat, e.optionalValue(f.Prefix),
			e.optionalValue(f.Personality), local, space, partition[0], partition[1])...)
	case ir.OpAlias:
		e.record(moduleAlias, append(ops, space, e.constant(g.Init), link, visible, dll, tls, unnamed, local, partition[0], partition[1])...)
	default:
		e.record(moduleIFunc, append(ops, space, e.constant(g.Init), link, visible, local, partition[0], partition[1])...)
	}
}

// typ numbers a type after its parts.
func (e *encoder) typ(t *ir.Type) uint64 {
	if n := e.numberOf(t.ID()); n != 0 {
		return n - 1
	}
	if t.Elem != nil {
		e.typ(t.Elem)
	}
	for _, field := range t.Fields {
		e.typ(field)
	}
	e.types = append(e.types, t)
	e.setNumber(t.ID(), uint64(len(e.types)))
	return uint64(len(e.types) - 1)
}

func (e *encoder) writeTypes() {
	e.record(typeCount, uint64(len(e.types)))
	for _, t := range e.types {
		withFields := func(ops ...uint64) []uint64 {
			for _, field := range t.Fields {
				ops = append(ops, e.typ(field))
			}
			return ops
		}
		if t.Name != "" {
			e.text(typeName, t.Name)
		}
		switch {
		case t.IsInt():
			e.record(typeInt, uint64(t.Bits))
		case t.IsPtr():
			e.record(typePointer, uint64(t.AddrSpace))
		case t.IsVector():
			e.record(typeVector, uint64(t.Len), e.typ(t.Elem), bit(t.Scalable))
		case t.Kind == ir.ArrayKind:
			e.record(typeArray, uint64(t.Len), e.typ(t.Elem))
		case t.Kind == ir.FuncKind:
			e.record(typeFunction, withFields(bit(t.Variadic), e.typ(t.Elem))...)
		case t.Kind == ir.TargetKind:
			ops := withFields(uint64(len(t.Fields)))
			for _, n := range t.Ints {
				ops = append(ops, uint64(n))
			}
			e.record(typeTarget, ops...)
		case t.Opaque:
			e.record(typeOpaque, 0)
		case t.Identified:
			e.record(typeNamed, withFields(bit(t.Packed))...)
		case t.Kind == ir.StructKind:
			e.record(typeLiteral, withFields(bit(t.Packed))...)
		default:
			e.record(primitiveCodes[t.Kind])
		}
	}
}
