package ir

import (
	"math"
	"slices"
	"strconv"
	"unsafe"
)

// fieldNames lists, in order, the names that a [Field] holds in one byte. The first stands for all others.
var fieldNames = [...]string{
	"",
	"align", "allocated", "annotations", "apinotes", "arg", "associated", "attributes", "baseType", "bias", "bitStride", "cc",
	"checksum", "checksumkind", "column", "configMacros", "containingType", "coroSuspendIdx", "count", "dataLocation", "dataSize",
	"debugInfoForProfiling", "declaration", "defaulted", "denominator", "directory", "discriminator", "dwarfAddressSpace", "dwoId",
	"elements", "emissionKind", "encoding", "entity", "enumKind", "enums", "exportSymbols", "expr", "extraData", "factor", "file",
	"filename", "flags", "getter", "globals", "header", "identifier", "imports", "includePath", "isArtificial", "isDecl",
	"isDefinition", "isLocal", "isOptimized", "isUnsigned", "keyInstructions", "kind", "language", "line", "linkageName",
	"lowerBound", "macros", "name", "nameTableKind", "nodes", "num_extra_inhabitants", "numerator", "offset", "operands", "producer",
	"ptrAuthAuthenticatesNullValues", "ptrAuthExtraDiscriminator", "ptrAuthIsAddressDiscriminated", "ptrAuthIsaPointer",
	"ptrAuthKey", "rangesBaseAddress", "rank", "retainedNodes", "retainedTypes", "runtimeLang", "runtimeVersion", "scope",
	"scopeLine", "sdk", "setter", "size", "source", "sourceLanguageName", "sourceLanguageVersion", "spFlags", "specification",
	"splitDebugFilename", "splitDebugInlining", "stride", "stringLength", "stringLengthExpression", "stringLocationExpression",
	"sysroot", "tag", "targetFuncName", "templateParams", "thisAdjustment", "thrownTypes", "type", "types", "unit", "upperBound",
	"value", "var", "virtualIndex", "virtuality", "vtableHolder",
}

// NumLabels is a bound on [Label.Key].
const NumLabels = len(fieldNames)

// A Label is a field's name, looked up once for those who make many fields.
type Label struct {
	name string
	key  uint8
}

// LabelOf returns the label of any name.
func LabelOf(name string) Label {
	if at, isKnown := slices.BinarySearch(fieldNames[:], name); isKnown {
		return Label{name, uint8(at)}
	}
	return Label{name: name}
}

// Key returns a small number for a name that LLVM's debug nodes have, or 0 for any other.
func (l Label) Key() int { return int(l.key) }

// A Field is one argument of a specialised node: a reference, a string, a number, or words as they are written.
// The zero Field is one that is absent.
type Field struct {
	_ [0]func() // equal words may lie at different addresses: see [Field.Equal]
	fieldHead
	data unsafe.Pointer
}

// A fieldHead is a struct of its own because the compiler keeps none of more than four fields in registers.
type fieldHead struct {
	key    uint8
	form   fieldForm
	number uint32 // or the length of the words
}

type fieldForm uint8

const (
	absentField fieldForm = iota
	refField              // data is a node, or nil
	stringField           // data is a string node
	numberField
	wordsField   // data is their bytes; a number that is negative or too large for numberField is a word
	unknownField // data is an [unknown]
)

// An unknown is a field whose name has no key.
type unknown struct {
	name string
	Field
}

func (l Label) field(form fieldForm, number uint32, data unsafe.Pointer) Field {
	f := Field{fieldHead: fieldHead{l.key, form, number}, data: data}
	if l.key == 0 {
		return Field{fieldHead: fieldHead{form: unknownField}, data: unsafe.Pointer(&unknown{l.name, f})}
	}
	return f
}

// Ref returns a field that refers to a node, or is null.
func (l Label) Ref(n *Node) Field { return l.field(refField, 0, unsafe.Pointer(n)) }

// Quoted returns a field that holds the text of a [StringNode].
func (l Label) Quoted(text *Node) Field { return l.field(stringField, 0, unsafe.Pointer(text)) }

// Number returns a field that holds a number.
func (l Label) Number(n uint64) Field {
	if n > math.MaxUint32 {
		return l.Words(strconv.FormatUint(n, 10))
	}
	return l.field(numberField, uint32(n), nil)
}

// Words returns a field that holds an enumerator, flags or any number, as that is written.
func (l Label) Words(text string) Field {
	if text != "" && '0' <= text[0] && text[0] <= '9' {
		if n, err := strconv.ParseUint(text, 10, 32); err == nil {
			return l.field(numberField, uint32(n), nil)
		}
	}
	return l.field(wordsField, uint32(len(text)), unsafe.Pointer(unsafe.StringData(text)))
}

// RefField is [Label.Ref] by name.
func RefField(name string, n *Node) Field { return LabelOf(name).Ref(n) }

// WordField is [Label.Words] by name.
func WordField(name, text string) Field { return LabelOf(name).Words(text) }

// NumberField returns a field that holds a number of either sign.
func NumberField[N int | int64](name string, n N) Field {
	return WordField(name, strconv.FormatInt(int64(n), 10))
}

// StringField returns a field that holds a string.
func (m *Module) StringField(name, text string) Field {
	return LabelOf(name).Quoted(m.MetaString(text))
}

// content returns a field with f's value that is no [unknownField].
func (f Field) content() Field {
	if f.form == unknownField {
		return (*unknown)(f.data).Field
	}
	return f
}

// Key returns the [Label.Key] of the field's name.
func (f Field) Key() int { return int(f.key) }

// Name returns the field's name, or "" if it is absent.
func (f Field) Name() string {
	if f.form == unknownField {
		return (*unknown)(f.data).name
	}
	return fieldNames[f.key]
}

// Node returns the node that a field refers to or that holds its string, or nil.
func (f Field) Node() *Node {
	if f = f.content(); f.form != refField && f.form != stringField {
		return nil
	}
	return (*Node)(f.data)
}

func (f Field) withNode(n *Node) Field {
	return Label{f.Name(), f.key}.field(f.content().form, 0, unsafe.Pointer(n))
}

// IsRef reports whether a field refers to a node, or is null.
func (f Field) IsRef() bool { return f.content().form == refField }

// Ref returns the node that a field refers to, or nil.
func (f Field) Ref() *Node {
	if f = f.content(); f.form != refField {
		return nil
	}
	return (*Node)(f.data)
}

// IsString reports whether a field holds a string.
func (f Field) IsString() bool { return f.content().form == stringField }

// Unquoted returns the content of a field that is a string, or "".
func (f Field) Unquoted() string {
	if !f.IsString() {
		return ""
	}
	return f.Node().Text()
}

// Uint32 returns the number in a field, and whether it holds one of that range.
func (f Field) Uint32() (uint32, bool) {
	if f = f.content(); f.form != numberField {
		return 0, false
	}
	return f.number, true
}

// Text returns a number, a quoted string or words as they are written; or "" for a reference.
func (f Field) Text() string {
	switch f = f.content(); f.form {
	case wordsField:
		return unsafe.String((*byte)(f.data), f.number)
	case numberField, stringField:
		return string(f.AppendText(make([]byte, 0, 32)))
	}
	return ""
}

// AppendText appends [Field.Text].
func (f Field) AppendText(out []byte) []byte {
	switch f = f.content(); f.form {
	case numberField:
		return strconv.AppendUint(out, uint64(f.number), 10)
	case stringField:
		return AppendQuoted(out, f.Unquoted())
	}
	return append(out, f.Text()...)
}

// Equal reports whether two fields have the same name and value.
func (f Field) Equal(o Field) bool {
	if f.Name() != o.Name() {
		return false
	}
	switch f, o = f.content(), o.content(); {
	case f.form != o.form || f.number != o.number:
		return false
	case f.form == stringField:
		return f.Unquoted() == o.Unquoted()
	case f.form == wordsField:
		return f.Text() == o.Text()
	}
	return f.data == o.data
}

func (h hash) field(f Field) hash {
	switch f = f.content(); f.form {
	case stringField:
		return h.string(f.Unquoted())
	case wordsField:
		return h.string(f.Text())
	}
	return h.int(uint64(f.number)).node(f.Ref())
}

// Field returns a specialised node's field, or the zero Field. It accepts null.
func (n *Node) Field(name string) Field {
	if n != nil {
		for _, field := range n.Fields() {
			if field.Name() == name {
				return field
			}
		}
	}
	return Field{}
}

// SetField replaces a field, or adds it, in a node that is distinct or that nothing else sees yet.
func (n *Node) SetField(field Field) {
	if at := slices.IndexFunc(n.Fields(), func(old Field) bool { return old.Name() == field.Name() }); at >= 0 {
		n.Fields()[at] = field
	} else {
		n.SetSpecial(n.Text(), append(n.Fields(), field))
	}
}
