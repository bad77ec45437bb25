// Package bitcode reads the bitcode of LLVM 14 to 22, and writes that of LLVM 22.
//
// The reader builds the IR straight from the records: first the module's tables, and then function blocks side by side.
// It checks what building needs, leaves older forms to package upgrade, and the rest of validity to package verify.
package bitcode

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/gyre/gyre/internal/abort"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
	"github.com/gyre/gyre/internal/verify"
)

const (
	magic        = "BC\xc0\xde"
	wrapperMagic = "\xde\xc0\x17\x0b"
)

// Written out in full, what a file shares may be this many times its size, and sizeAllowance more.
// It could otherwise be astronomical, and so could the time to walk it.
const (
	sizePerByte   = 400
	sizeAllowance = 16 << 20
)

// Is reports whether data starts as bitcode does, bare or in its wrapper.
func Is(data []byte) bool {
	return bytes.HasPrefix(data, []byte(magic)) || bytes.HasPrefix(data, []byte(wrapperMagic))
}

// Read decodes and verifies a module, whose strings are slices of data: that must not change afterwards.
func Read(name string, data []byte, opts asm.Options) (*ir.Module, error) {
	d := &decoder{m: ir.NewModule(), opts: opts, attrGroups: map[uint64]slotAttrs{}, metaKinds: map[uint64]ir.MetaKind{}}
	d.room.Store(min(sizePerByte*int64(len(data))+sizeAllowance, asm.MaxInput))
	d.top.decoder, d.workers = d, make([]*body, parallel.Workers(opts.Workers))
	err := try(nil, func() { d.decode(data) })
	if err == nil && !opts.SkipVerify {
		err = d.verify()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	d.m.ID = name
	return d.m, nil
}

// A decoder holds a module's tables. Once function blocks are being decoded, it is only read.
type decoder struct {
	m       *ir.Module
	opts    asm.Options
	room    atomic.Int64 // what may still be spent
	strings string

	producer string // such as LLVM14.0.6
	layout   string
	stated   *ir.Layout // the file's own, which gives the address spaces that records leave out

	types                  []*ir.Type
	attrGroups             map[uint64]slotAttrs
	attrLists              []ir.Attrs
	comdats                index[string]
	sections, collectors   []string
	bundleTags, syncScopes []string
	metaKinds              map[uint64]ir.MetaKind
	globals                []global
	definitions            []*definition
	top                    scope

	constantBlocks, metadataBlocks, functionBlocks []*cursor
	workers                                        []*body
}

// spend accounts for the size of something that is shared.
func (d *decoder) spend(size int) {
	if d.room.Add(-int64(size)) < 0 {
		fail(unreasonable)
	}
}

// try runs work on a global, or on none, and returns its fault.
func try(g *ir.Global, work func()) (err error) {
	defer abort.Catch(func(f fault) {
		if bad, ok := errors.AsType[invalidIR](f.error); ok && g != nil {
			f.error = invalidIR{placeOf(g), bad.message}
		}
		err = f.error
	})
	work()
	return nil
}

func placeOf(g *ir.Global) string {
	if g == nil || g.Name() == "" {
		return ""
	}
	return string(ir.AppendName([]byte(" in @"), g.Name()))
}

// sideBySide runs jobs, each with the scratch space of its worker. It fails as the first of them that fails.
func (d *decoder) sideBySide(n int, job func(b *body, i int) error) {
	errs := make([]error, n)
	var failed atomic.Int64 // n less the number of a job that has failed; later ones need not run
	parallel.For(n, d.opts.Workers, func(worker, i int) {
		if d.workers[worker] == nil {
			d.workers[worker] = &body{scope: scope{decoder: d, outer: &d.top}}
		}
		if int64(n-i) > failed.Load() {
			if errs[i] = job(d.workers[worker], i); errs[i] != nil {
				failed.Store(int64(n - i))
				d.workers[worker] = nil
			}
		}
	})
	if err := cmp.Or(errs...); err != nil {
		panic(fault{err})
	}
}

func unwrap(data []byte) []byte {
	const wrapperSize = 20
	if bytes.HasPrefix(data, []byte(wrapperMagic)) && len(data) >= wrapperSize {
		offset, size := uint64(binary.LittleEndian.Uint32(data[8:])), uint64(binary.LittleEndian.Uint32(data[12:]))
		if offset+size > uint64(len(data)) {
			fail("the bitcode is cut short")
		}
		data = data[offset:][:size]
	}
	if !bytes.HasPrefix(data, []byte(magic)) {
		fail("this is not LLVM bitcode")
	}
	return data
}

// open returns a cursor at a file's first block.
func open(data []byte) *cursor {
	data = unwrap(data)
	return &cursor{data: data, pos: 8 * len(magic), end: 8 * len(data), idWidth: outerIDWidth, shared: map[uint64][]abbreviation{}}
}

func (d *decoder) decode(data []byte) {
	file, hasStrings := open(data), false
	var module *cursor
	for file.pos+64 <= file.end && file.bits(outerIDWidth) == idBlock {
		switch block := file.enter(); block.block {
		case blockIdentification:
			block.each(d.identificationRecord, nil)
		case blockModule:
			if module != nil {
				fail("the file holds more than one module")
			}
			module = block
		case blockStrings:
			hasStrings = true
			block.each(func(r *record) { d.strings = textOf(r.blob) }, nil)
		}
	}
	if module == nil || !hasStrings {
		fail("the bitcode is cut short, or older than gyre can read")
	}
	module.each(d.moduleRecord, d.moduleBlock)
	d.refuseOldIntrinsics()
	d.build()
}

// moduleBlock reads a table that stands alone, or keeps a block for when the globals are known.
func (d *decoder) moduleBlock(c *cursor) {
	listOf := func(list *[]string) func(*record) { return func(r *record) { *list = append(*list, r.rest()) } }
	switch c.block {
	case blockInfo:
		c.readShared()
	case blockTypes:
		if d.types != nil {
			damaged("there is more than one table of types")
		}
		d.readTypes(c)
	case blockAttrGroups:
		c.each(d.attrGroupRecord, nil)
	case blockAttrLists:
		c.each(d.attrListRecord, nil)
	case blockConstants:
		d.constantBlocks = append(d.constantBlocks, c)
	case blockMetadata, blockMetaKinds:
		d.metadataBlocks = append(d.metadataBlocks, c)
	case blockBundleTags:
		c.each(listOf(&d.bundleTags), nil)
	case blockSyncScopes:
		c.each(listOf(&d.syncScopes), nil)
	case blockFunction:
		d.functionBlocks = append(d.functionBlocks, c)
	}
}

// build makes the module's parts, each after those that it may refer to.
func (d *decoder) build() {
	var err error
	d.stated, err = ir.ParseLayout(d.layout)
	check(cmp.Or(err, d.opts.SetTarget(d.m, d.layout)))
	for i := range d.globals {
		d.declare(&d.globals[i])
	}
	if len(d.functionBlocks) != len(d.definitions) {
		damaged("there is not one body for each function that is defined")
	}
	d.pinBlocks()
	for _, c := range d.constantBlocks {
		d.top.readConstants(c)
	}
	d.top.settleConstants(0)
	for i := range d.globals {
		if g := &d.globals[i]; g.Global != nil {
			if err := try(g.Global, func() { d.describe(g) }); err != nil {
				panic(fault{err})
			}
		}
	}
	d.readModuleMetadata()
	d.sideBySide(len(d.definitions), func(b *body, i int) error {
		return try(&d.definitions[i].f.Global, func() { b.decode(d.definitions[i], d.functionBlocks[i]) })
	})
	d.m.Commit()
}

func (d *decoder) verify() error {
	errs, nodes := make([]error, len(d.definitions)), [][]*ir.Node{d.top.made}
	for _, def := range d.definitions {
		nodes = append(nodes, def.nodes)
	}
	m, definitions, workers := d.m, d.definitions, d.opts.Workers
	d.top, d.workers = scope{}, nil
	parallel.Each(len(errs), workers, func(i int) { errs[i] = verify.Func(definitions[i].f) })
	err := cmp.Or(errs...)
	if err == nil {
		err = cmp.Or(verify.Globals(m, workers), verify.Nodes(m, slices.Concat(nodes...), workers))
	}
	if problem, ok := errors.AsType[*verify.Error](err); ok {
		return invalidIR{placeOf(problem.Global), problem.Message}
	}
	return err
}
