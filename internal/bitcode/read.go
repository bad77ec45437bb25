// Package bitcode reads the bitcode of LLVM 14 to 22, and writes that of LLVM 22.
//
// The reader decodes to text, function blocks side by side, and hands that to package asm. So there is one
// place that upgrades older forms and one that refuses invalid IR, and a damaged file can never build a broken module.
package bitcode

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/gyre/gyre/internal/abort"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
)

const (
	magic        = "BC\xc0\xde"
	wrapperMagic = "\xde\xc0\x17\x0b"
)

// The text of a file may be this many times its size, and textAllowance more. Sharing could otherwise make it astronomical.
const (
	textPerByte   = 400
	textAllowance = 16 << 20
)

// Is reports whether data starts as bitcode does, bare or in its wrapper.
func Is(data []byte) bool {
	return bytes.HasPrefix(data, []byte(magic)) || bytes.HasPrefix(data, []byte(wrapperMagic))
}

// Read decodes and verifies a module.
func Read(name string, data []byte, opts asm.Options) (*ir.Module, error) {
	d := &decoder{scratch: ir.NewModule(), workers: opts.Workers}
	d.room.Store(min(textPerByte*int64(len(data))+textAllowance, asm.MaxInput))
	text, err := d.decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	m, err := asm.Parse(name, text, opts)
	if invalid, ok := errors.AsType[*asm.Error](err); ok {
		return nil, fmt.Errorf("%s: the bitcode holds invalid IR%s: %s", name, enclosing(text, invalid.Line), invalid.Message)
	} else if err != nil {
		return nil, err
	}
	funcs := m.Definitions()
	parallel.Each(len(funcs), opts.Workers, func(i int) { d.bodies[i].applyNames(funcs[i]) })
	return m, nil
}

// enclosing names the global that a line of the decoded text belongs to, if it belongs to one.
func enclosing(text []byte, line int) (place string) {
	for current := range bytes.Lines(text) {
		if current[0] != ' ' && current[0] != '$' {
			if _, name, ok := bytes.Cut(current, []byte("@")); !ok || current[0] == '!' {
				place = ""
			} else if end := bytes.IndexAny(name, " (\n"); end >= 0 {
				place = " in @" + string(name[:end])
			}
		}
		if line--; line == 0 {
			break
		}
	}
	return place
}

// A decoder holds a module's tables. Once function blocks are being decoded, it is only read.
type decoder struct {
	scratch *ir.Module // for working out types
	workers int
	room    atomic.Int64 // the text that may still be made
	strings []byte

	producer string // such as LLVM14.0.6

	head                   strings.Builder
	types                  []*ir.Type
	attrGroups             map[uint64]attrGroup
	attrLists              []attrList
	sections, collectors   []string
	comdats                []string
	bundleTags, syncScopes []string
	metaKinds              map[uint64]string
	globals                []*global
	bodies                 []*body
	functionBlocks         []*cursor
	unnamed                int
	nodeNumbers            atomic.Int64
	top                    scope
}

// spend accounts for text.
func (d *decoder) spend(size int) {
	if d.room.Add(-int64(size)) < 0 {
		fail("the bitcode unfolds to an unreasonable size")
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

func (d *decoder) decode(data []byte) (text []byte, err error) {
	defer abort.Catch(func(f fault) { err = f.error })
	file := open(data)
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
			d.strings = []byte{}
			block.each(func(r *record) { d.strings = r.blob }, nil)
		}
	}
	if module == nil || d.strings == nil {
		fail("the bitcode is cut short, or older than gyre can read")
	}
	d.top.decoder, d.attrGroups, d.metaKinds = d, map[uint64]attrGroup{}, map[uint64]string{}
	module.each(d.moduleRecord, d.moduleBlock)
	d.refuseOldIntrinsics()
	return d.assemble()
}

func (d *decoder) moduleBlock(c *cursor) {
	listOf := func(list *[]string) func(*record) { return func(r *record) { *list = append(*list, r.rest()) } }
	switch c.block {
	case blockInfo:
		c.readShared()
	case blockTypes:
		d.readTypes(c)
	case blockAttrGroups:
		c.each(d.attrGroupRecord, nil)
	case blockAttrLists:
		c.each(d.attrListRecord, nil)
	case blockConstants:
		d.top.readConstants(c)
	case blockMetadata, blockMetaKinds:
		c.each(d.top.metadataRecord, nil)
	case blockBundleTags:
		c.each(listOf(&d.bundleTags), nil)
	case blockSyncScopes:
		c.each(listOf(&d.syncScopes), nil)
	case blockFunction:
		d.functionBlocks = append(d.functionBlocks, c)
	}
}

func (d *decoder) assemble() ([]byte, error) {
	if len(d.functionBlocks) != len(d.bodies) {
		damaged("there is not one body for each function that is defined")
	}
	d.top.settle()
	errs := make([]error, len(d.bodies))
	parallel.Each(len(d.bodies), d.workers, func(i int) {
		defer abort.Catch(func(f fault) { errs[i] = f.error })
		d.bodies[i].decode(d.functionBlocks[i])
	})
	if err := cmp.Or(errs...); err != nil {
		return nil, err
	}
	pieces := [][]byte{[]byte(d.head.String())}
	for _, t := range d.scratch.Structs {
		pieces = append(pieces, append(t.AppendBody(append(t.Append(nil), " = type "...)), '\n'))
	}
	for _, g := range d.globals {
		if pieces = append(pieces, []byte(d.globalText(g))); g.body != nil {
			pieces = append(pieces, g.body.text)
		}
	}
	return slices.Concat(append(pieces, d.attrGroupsText(), d.top.definitions)...), nil
}

func quote(text string) string { return string(ir.AppendQuoted(nil, text)) }

func number(n uint64) string { return strconv.FormatUint(n, 10) }

// joined lists the text of each id, with commas between.
func joined(ids []uint64, text func(id uint64) string) string {
	items := make([]string, len(ids))
	for i, id := range ids {
		items[i] = text(id)
	}
	return strings.Join(items, ", ")
}

// words joins those that are not empty.
func words(list ...string) string {
	return strings.Join(slices.DeleteFunc(list, func(word string) bool { return word == "" }), " ")
}

func wordIf(set uint64, word string) string {
	if set == 0 {
		return ""
	}
	return word
}
