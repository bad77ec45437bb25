package asm

import (
	"strconv"
	"strings"
	"sync"

	"github.com/gyre/gyre/internal/ir"
)

// debugForms lists the fields of each debug node. After a field's name may come "!" if it is required, and
// then ":" and what it holds: a number of so many bits, "s" for a string, "b" for a boolean, "r" for
// a reference, "R" for one that is not null, or the prefix of its enumerators. A leading "distinct" says the node must be.
// A node that is not listed is carried along unchecked.
const debugForms = `
DILocation line:32 column:16 scope!:R inlinedAt:r isImplicitCode:b atomGroup:64 atomRank:8
DILocalVariable name:s arg:16 scope!:R file:r line:32 type:r flags:DIFlag align:32 annotations:r
DIDerivedType tag!:DW_TAG_ name:s scope:r file:r line:32 baseType!:r size align:32 offset flags:DIFlag extraData:r dwarfAddressSpace:32 annotations:r ptrAuthKey:3 ptrAuthIsAddressDiscriminated:b ptrAuthExtraDiscriminator:16 ptrAuthIsaPointer:b ptrAuthAuthenticatesNullValues:b
DISubprogram name:s linkageName:s scope:r file:r line:32 type:r isLocal:b isDefinition:b scopeLine:32 containingType:r virtuality:DW_VIRTUALITY_ virtualIndex:32 thisAdjustment flags:DIFlag spFlags:DISPFlag isOptimized:b unit:r templateParams:r declaration:r retainedNodes:r thrownTypes:r annotations:r targetFuncName:s keyInstructions:b
DILexicalBlock scope!:R file:r line:32 column:16
DILexicalBlockFile scope!:R file:r discriminator!:32
DISubroutineType flags:DIFlag cc:DW_CC_ types!:r
DICompositeType tag!:DW_TAG_ name:s scope:r file:r line:32 baseType:r size align:32 offset flags:DIFlag elements:r runtimeLang:DW_LANG_ enumKind vtableHolder:r templateParams:r identifier:s discriminator:r dataLocation:r associated:r allocated:r rank annotations:r num_extra_inhabitants:32 specification:r bitStride
DIBasicType tag:DW_TAG_ name:s size align:32 dataSize:32 encoding:DW_ATE_ num_extra_inhabitants:32 flags:DIFlag
DIFixedPointType tag:DW_TAG_ name:s size align:32 encoding:DW_ATE_ flags:DIFlag kind factor numerator denominator
DIEnumerator name!:s value! isUnsigned:b
DISubrange count lowerBound upperBound stride
DIGenericSubrange count lowerBound upperBound stride
DIFile filename!:s directory!:s checksumkind:CSK_ checksum:s source:s
DICompileUnit distinct language:DW_LANG_ sourceLanguageName:DW_LNAME_ sourceLanguageVersion:32 file!:R producer:s isOptimized:b flags:s runtimeVersion:32 splitDebugFilename:s emissionKind enums:r retainedTypes:r globals:r imports:r macros:r dwoId:64 splitDebugInlining:b debugInfoForProfiling:b nameTableKind rangesBaseAddress:b sysroot:s sdk:s
DINamespace name:s scope!:r exportSymbols:b
DITemplateTypeParameter name:s type!:r defaulted:b
DITemplateValueParameter tag:DW_TAG_ name:s type:r defaulted:b value!:r
DIGlobalVariable name:s linkageName:s scope:r file:r line:32 type:r isLocal:b isDefinition:b declaration:r templateParams:r align:32 annotations:r
DIGlobalVariableExpression var!:r expr!:r
DILabel scope!:R name!:s file!:r line!:32 column:16 isArtificial:b coroSuspendIdx:32
DIImportedEntity tag!:DW_TAG_ name:s scope!:r entity:r file:r line:32 elements:r
DIMacro type!:DW_MACINFO_ line:32 name!:s value:s
DIMacroFile type:DW_MACINFO_ line:32 file!:r nodes:r
DIAssignID distinct
GenericDINode tag!:DW_TAG_ header:s operands
`

// A nodeForm says which fields a debug node may have. The nil form allows any.
type nodeForm struct {
	name     string
	fields   []fieldRule
	required uint64
	distinct bool
}

type fieldRule struct {
	name, holds string
	bits        int // of a number
	label       ir.Label
}

// A fieldSet has a bit for each field of a form that a node has given.
type fieldSet struct {
	given uint64
	next  int // where to look first, since fields usually come in order
}

var nodeForms = sync.OnceValue(func() map[string]*nodeForm {
	forms := map[string]*nodeForm{}
	for line := range strings.SplitSeq(strings.TrimSpace(debugForms), "\n") {
		words := strings.Fields(line)
		form := &nodeForm{name: words[0], fields: make([]fieldRule, 0, len(words)-1)}
		for _, word := range words[1:] {
			name, holds, _ := strings.Cut(word, ":")
			name, required := strings.CutSuffix(name, "!")
			if required {
				form.required |= 1 << len(form.fields)
			}
			bits, _ := strconv.Atoi(holds) // 0 for anything but a number
			if name == "distinct" {
				form.distinct = true
			} else {
				form.fields = append(form.fields, fieldRule{name, holds, bits, ir.LabelOf(name)})
			}
		}
		forms[form.name] = form
	}
	return forms
})

func formOf(name string) *nodeForm { return nodeForms()[name] }

// FieldLimits returns how many bits a field of a debug node has, if it is a number, and whether it may be null, if it is a reference.
func FieldLimits(node, field string) (bits int, nullable bool) {
	if form := formOf(node); form != nil {
		for _, rule := range form.fields {
			switch {
			case rule.name != field:
			case rule.bits > 0:
				return rule.bits, true
			case rule.holds == "b":
				return 1, true
			case len(rule.holds) > 1:
				return enumeratorBits(rule.holds), true
			default:
				return 64, rule.holds != "R"
			}
		}
	}
	return 64, true
}

// MustBeDistinct reports whether every debug node of a name is distinct.
func MustBeDistinct(node string) bool { return formOf(node) != nil && formOf(node).distinct }

// admit checks that a node may have a field, and returns the rule for its value.
func (form *nodeForm) admit(label token, seen *fieldSet) *fieldRule {
	if form == nil {
		return &fieldRule{label: ir.LabelOf(label.text)}
	}
	at := seen.next
	for range form.fields {
		if at == len(form.fields) {
			at = 0
		}
		if rule := &form.fields[at]; rule.name == label.text {
			if seen.given>>at&1 != 0 {
				failAt(label.pos, "the field '%s' is given twice", rule.name)
			}
			seen.given, seen.next = seen.given|1<<at, at+1
			return rule
		}
		at++
	}
	failAt(label.pos, "%s has no field '%s'", form.name, printable(label.text))
	return nil
}

func (form *nodeForm) checkComplete(seen fieldSet, n *ir.Node, pos int) {
	if form == nil {
		return
	}
	if form.distinct && !n.Distinct {
		failAt(pos, "a %s must be distinct", form.name)
	}
	if form.name == "DICompileUnit" && seen.given&3 == 0 { // its first two fields
		failAt(pos, "a %s needs a language", form.name)
	}
	for at := 0; form.required&^seen.given != 0; at++ {
		if (form.required&^seen.given)>>at&1 != 0 {
			failAt(pos, "a %s needs the field '%s'", form.name, form.fields[at].name)
		}
	}
}

func (rule *fieldRule) check(field ir.Field, pos int) {
	want := ""
	fits := func(bits int) bool {
		if n, isSmall := field.Uint32(); isSmall {
			return n>>bits == 0
		}
		_, err := strconv.ParseUint(field.Text(), 10, bits)
		return err == nil
	}
	switch {
	case rule.holds == "":
	case rule.bits > 0:
		if !fits(rule.bits) {
			want = "an unsigned number of at most " + rule.holds + " bits"
		}
	case rule.holds == "r" || rule.holds == "R":
		if !field.IsRef() || field.Ref() == nil && rule.holds == "R" {
			want = "metadata"
		}
	case rule.holds == "s":
		if !field.IsString() {
			want = "a string"
		}
	case rule.holds == "b":
		if text := field.Text(); text != "true" && text != "false" {
			want = "true or false"
		}
	case !strings.HasPrefix(field.Text(), rule.holds) && !strings.Contains(field.Text(), "|") && !fits(enumeratorBits(rule.holds)):
		want = "a " + rule.holds + "… value"
	}
	if want != "" {
		failAt(pos, "the field '%s' holds %s", rule.name, want)
	}
}

func enumeratorBits(prefix string) int {
	if strings.HasSuffix(prefix, "Flag") {
		return 32
	}
	return 16
}
