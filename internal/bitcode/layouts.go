package bitcode

import (
	"strconv"
	"strings"
	"sync"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// nodeLayouts says how each debug node lies in its record; the reader and the writer both follow it.
//
// A line has the node's name, its record's code, and the version bits that stand beside "distinct" in the first
// operand. Then comes a field for each further operand, as name:kind. The kind is a table of [vocabularies], or:
//
//	ref, string   1 + the id of metadata, or 0        number, signed   itself
//	size          as ref, or in older records itself   optional         1 + itself, or 0
//	bound         as ref, a constant being written as a number; "expr" is the same with a DIExpression of a constant
//
// After the kind, "!" says that the text must have the field even if it is zero, "=n" gives another default than
// zero, and "@shift.width" that it has some bits of the operand before. A field named _ has no text.
const nodeLayouts = `
DISubrange 13 4 count:bound lowerBound:bound upperBound:bound stride:bound
DIBasicType 15 2 tag:tag=0x24 name:string size:size align:number encoding:encoding flags:flags num_extra_inhabitants:number dataSize:number
DIFile 16 0 filename:string! directory:string! checksumkind:checksum checksum:string source:string
DIDerivedType 17 2 tag:tag! name:string file:ref line:number scope:ref baseType:ref! size:size align:number offset:size flags:flags extraData:ref dwarfAddressSpace:optional annotations:ref _:number ptrAuthKey:number@0.4 ptrAuthIsAddressDiscriminated:bool@4.1 ptrAuthExtraDiscriminator:number@5.16 ptrAuthIsaPointer:bool@21.1 ptrAuthAuthenticatesNullValues:bool@22.1
DICompositeType 18 6 tag:tag! name:string file:ref line:number scope:ref baseType:ref size:size align:number offset:size flags:flags elements:ref runtimeLang:language vtableHolder:ref templateParams:ref identifier:string discriminator:ref dataLocation:ref associated:ref allocated:ref rank:bound annotations:ref num_extra_inhabitants:number specification:ref enumKind:enumKind=0xffffffff bitStride:ref
DISubroutineType 19 2 flags:flags types:ref! cc:cc
DICompileUnit 20 0 language:language! file:ref! producer:string isOptimized:bool flags:string runtimeVersion:number splitDebugFilename:string emissionKind:emission enums:ref retainedTypes:ref _:number globals:ref imports:ref dwoId:number macros:ref splitDebugInlining:bool=1 debugInfoForProfiling:bool nameTableKind:nameTable rangesBaseAddress:bool sysroot:string sdk:string sourceLanguageVersion:number
DISubprogram 21 6 scope:ref name:string linkageName:string file:ref line:number type:ref scopeLine:number containingType:ref spFlags:spFlags! virtualIndex:number flags:flags unit:ref templateParams:ref declaration:ref retainedNodes:ref thisAdjustment:signed thrownTypes:ref annotations:ref targetFuncName:string keyInstructions:bool
DILexicalBlock 22 0 scope:ref! file:ref line:number column:number
DILexicalBlockFile 23 0 scope:ref! file:ref discriminator:number!
DINamespace 24 0 exportSymbols:bool@1.1 scope:ref! name:string
DITemplateTypeParameter 25 0 name:string type:ref! defaulted:bool
DITemplateValueParameter 26 0 tag:tag=0x30 name:string type:ref defaulted:bool value:ref!
DIGlobalVariable 27 4 scope:ref name:string linkageName:string file:ref line:number type:ref isLocal:bool isDefinition:bool=1 declaration:ref templateParams:ref align:number annotations:ref
DILocalVariable 28 2 scope:ref! name:string file:ref line:number type:ref arg:number flags:flags align:number annotations:ref
DIObjCProperty 30 0 name:string file:ref line:number setter:string getter:string attributes:number type:ref
DIImportedEntity 31 0 tag:tag! scope:ref! entity:ref line:number name:string file:ref elements:ref
DIModule 32 0 file:ref scope:ref! name:string! configMacros:string includePath:string apinotes:string line:number isDecl:bool
DIMacro 33 0 type:macro! line:number name:string! value:string
DIMacroFile 34 0 type:macro=3 line:number file:ref! nodes:ref
DIGlobalVariableExpression 37 0 var:ref! expr:ref!
DILabel 40 0 isArtificial:bool@1.1 scope:ref! name:string! file:ref! line:number! column:number coroSuspendIdx:number=0xffffffffffffffff
DIStringType 41 2 tag:tag=0x12 name:string stringLength:ref stringLengthExpression:ref stringLocationExpression:ref size:size align:number encoding:encoding
DICommonBlock 44 0 scope:ref! declaration:ref name:string file:ref line:number
DIGenericSubrange 45 0 count:expr lowerBound:expr upperBound:expr stride:expr
DIAssignID 47 0
DISubrangeType 48 2 name:string file:ref line:number scope:ref size:size align:number flags:flags baseType:ref lowerBound:bound upperBound:bound stride:bound bias:bound
DIFixedPointType 49 2 tag:tag=0x24 name:string size:size align:number encoding:encoding flags:flags kind:fixedPoint factor:signed
`

type layout struct {
	name          string
	code, version uint64
	fields        []fieldLayout
	places        [ir.NumLabels]uint8 // by key: 1 + the index in fields
	defaults      []uint64            // the operands of a node with no fields
	distinct      bool                // it must be
}

type fieldKind uint8

const (
	numberField fieldKind = iota // or a word of its vocabulary
	refField
	stringField
	sizeField
	boundField
	exprField
	optionalField
	signedField
	flagsField
	languageField
)

// isComputed reports whether a number in such a field is written as a reference to metadata.
func (k fieldKind) isComputed() bool { return k == sizeField || k == boundField || k == exprField }

var fieldKinds = map[string]fieldKind{
	"ref": refField, "string": stringField, "size": sizeField, "bound": boundField, "expr": exprField, "optional": optionalField,
	"signed": signedField, "flags": flagsField, "spFlags": flagsField, "language": languageField,
}

type fieldLayout struct {
	name               string
	label              ir.Label
	kind               fieldKind
	words              *names
	required, nullable bool
	bits               int // that its number may have
	fallback           uint64
	operand            int
	shift, width       int
}

// placeOf returns where a field lies, or nil if it has no operand of its own or there is no layout.
func (l *layout) placeOf(field ir.Field) *fieldLayout {
	if l == nil || l.places[field.Key()] == 0 {
		return nil
	}
	return &l.fields[l.places[field.Key()]-1]
}

func (l *layout) operandOf(name string) int { return l.placeOf(ir.RefField(name, nil)).operand }

// sizesAreRefs returns the bit of the first operand which says that sizes and offsets are metadata.
func (l *layout) sizesAreRefs() uint64 {
	if l.name == "DICompositeType" {
		return 4
	}
	return 2
}

// wideFields returns the integers of any width that follow the other operands. Each is its number of words and its width, and then those words.
func (l *layout) wideFields() []string {
	if l.name == "DIFixedPointType" {
		return []string{"numerator", "denominator"}
	}
	return nil
}

// versionedLanguage marks a compile unit's language as one of the newer names, which have a version beside them.
const versionedLanguage = 1 << 63

type layoutTable struct {
	byCode ir.Table[*layout]
	byName map[string]*layout
}

var layouts = sync.OnceValue(func() layoutTable {
	table := layoutTable{byName: map[string]*layout{}}
	number := func(text string) uint64 {
		n, _ := strconv.ParseUint(text, 0, 64) // 0 where none is given
		return n
	}
	for line := range strings.SplitSeq(strings.TrimSpace(nodeLayouts), "\n") {
		words := strings.Fields(line)
		l := &layout{name: words[0], code: number(words[1]), version: number(words[2]), distinct: asm.MustBeDistinct(words[0])}
		l.fields, l.defaults = make([]fieldLayout, 0, len(words[3:])), append(make([]uint64, 0, len(words)), l.version)
		for _, word := range words[3:] {
			name, rest, _ := strings.Cut(word, ":")
			rest, bits, shares := strings.Cut(rest, "@")
			rest, fallback, _ := strings.Cut(rest, "=")
			kind, required := strings.CutSuffix(rest, "!")
			f := fieldLayout{name: name, label: ir.LabelOf(name), kind: fieldKinds[kind], words: vocabularies()[kind], required: required}
			f.fallback, f.width = number(fallback), 64
			f.bits, f.nullable = asm.FieldLimits(l.name, name)
			if shift, width, _ := strings.Cut(bits, "."); shares {
				f.shift, f.width = int(number(shift)), int(number(width))
			} else {
				l.defaults = append(l.defaults, f.fallback)
			}
			if f.operand = len(l.defaults) - 1; name != "_" {
				l.fields = append(l.fields, f)
				l.places[f.label.Key()] = uint8(len(l.fields))
			}
		}
		*table.byCode.At(int(l.code)), table.byName[l.name] = l, l
	}
	return table
})
