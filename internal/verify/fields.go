package verify

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// A class is a set of kinds of debug node.
type class uint32

const (
	plainType class = 1 << iota // any but the next three
	derivedType
	compositeType
	subroutineType
	file
	compileUnit
	subprogram
	lexicalBlock
	namespace // or a module, or a common block
	localVariable
	globalVariable
	globalExpression
	label
	importedEntity
	templateParameter
	subrange
	otherEntity
	macro
	expression
	location
	constant
	tuple

	list // beside other bits: a tuple of those
	null // beside list: a member may be null

	dataType   = plainType | derivedType | compositeType
	anyType    = dataType | subroutineType
	localScope = subprogram | lexicalBlock
	scope      = anyType | localScope | file | compileUnit | namespace
	entity     = scope | localVariable | globalVariable | label | importedEntity | templateParameter | subrange | otherEntity
	computed   = constant | localVariable | globalVariable | expression
	anything   = list - 1
)

// classOf returns a node's class. A node that gyre does not know may be anything.
func classOf(n *ir.Node) class {
	switch n.Kind {
	case ir.TupleNode:
		return tuple
	case ir.StringNode:
		return 0
	case ir.ConstNode:
		return constant
	case ir.LocationNode:
		return location
	case ir.ExprNode:
		return expression
	}
	switch n.Text() {
	case "DIBasicType", "DIStringType", "DISubrangeType", "DIFixedPointType":
		return plainType
	case "DIDerivedType":
		return derivedType
	case "DICompositeType":
		return compositeType
	case "DISubroutineType":
		return subroutineType
	case "DIFile":
		return file
	case "DICompileUnit":
		return compileUnit
	case "DISubprogram":
		return subprogram
	case "DILexicalBlock", "DILexicalBlockFile":
		return lexicalBlock
	case "DINamespace", "DIModule", "DICommonBlock":
		return namespace
	case "DILocalVariable":
		return localVariable
	case "DIGlobalVariable":
		return globalVariable
	case "DIGlobalVariableExpression":
		return globalExpression
	case "DILabel":
		return label
	case "DIImportedEntity":
		return importedEntity
	case "DITemplateTypeParameter", "DITemplateValueParameter":
		return templateParameter
	case "DISubrange", "DIGenericSubrange":
		return subrange
	case "DIEnumerator", "DIObjCProperty", "GenericDINode":
		return otherEntity
	case "DIMacro", "DIMacroFile":
		return macro
	}
	return anything
}

// expected returns what a field may refer to, in a node of some class, and how to say that; or 0 if there is no rule.
func expected(owner class, field string) (class, string) {
	switch field {
	case "scope":
		if owner&(lexicalBlock|localVariable|label) != 0 {
			return localScope, "a subprogram or a lexical block"
		}
		return scope, "a scope"
	case "file":
		return file, "a DIFile"
	case "type":
		switch owner {
		case subprogram:
			return subroutineType, "a DISubroutineType"
		case localVariable:
			return dataType, "the type of an object"
		}
		return anyType, "a type"
	case "baseType", "vtableHolder", "containingType":
		return anyType, "a type"
	case "types":
		return list | null | anyType, "a list of types"
	case "thrownTypes":
		return list | anyType, "a list of types"
	case "elements":
		return list | anything, "a list with no null"
	case "templateParams":
		return list | templateParameter, "a list of template parameters"
	case "retainedNodes":
		return list | localVariable | label | importedEntity | anyType, "a list of local variables, labels and imported entities"
	case "unit":
		return compileUnit, "a DICompileUnit"
	case "declaration":
		switch owner {
		case subprogram:
			return subprogram, "a DISubprogram"
		case globalVariable:
			return derivedType, "a static member"
		}
		return globalVariable, "a DIGlobalVariable"
	case "enums":
		return list | compositeType, "a list of enumeration types"
	case "retainedTypes":
		return list | anyType | subprogram, "a list of types"
	case "globals":
		return list | globalExpression, "a list of DIGlobalVariableExpression"
	case "imports":
		return list | importedEntity, "a list of imported entities"
	case "macros", "nodes":
		return list | macro, "a list of macros"
	case "var":
		return globalVariable, "a DIGlobalVariable"
	case "expr":
		return expression, "a DIExpression"
	case "entity":
		return entity, "a debug node"
	case "discriminator":
		return derivedType, "a member"
	case "count", "lowerBound", "upperBound", "stride":
		if owner == subrange {
			return computed, "a constant, a variable or an expression"
		}
	}
	return 0, ""
}

func (want class) admits(n *ir.Node) bool {
	if want&list == 0 {
		return classOf(n)&want != 0
	}
	return isTuple(n) && !slices.ContainsFunc(n.Ops(), func(member *ir.Node) bool {
		return member == nil && want&null == 0 || member != nil && want&anything != anything && classOf(member)&want == 0
	})
}

// nodeProblem says what is wrong with one node, or returns "".
func nodeProblem(n *ir.Node) string {
	switch {
	case n.Kind == ir.LocationNode && (n.Scope() == nil || !localScope.admits(n.Scope())):
		return "a location's scope is a subprogram or a lexical block"
	case n.Kind == ir.LocationNode && n.InlinedAt() != nil && !location.admits(n.InlinedAt()):
		return "a location is inlined at a location"
	case n.Kind == ir.ExprNode:
		return expressionProblem(n)
	case n.Kind != ir.SpecialNode:
		return ""
	}
	owner := classOf(n)
	if owner == anything {
		return ""
	}
	for _, field := range n.Fields() {
		if field.Ref() == nil {
			if problem := valueProblem(n, owner, field); problem != "" {
				return problem
			}
		} else if want, words := expected(owner, field.Name()); want != 0 && !want.admits(field.Ref()) && !isUnchecked(n, field.Name()) {
			return fmt.Sprintf("the field '%s' of a %s holds %s", field.Name(), n.Text(), words)
		}
	}
	return shapeProblem(n, owner)
}

// isUnchecked reports whether LLVM lets a field hold anything in this node, though not in others.
func isUnchecked(n *ir.Node, field string) bool {
	switch n.Text() {
	case "DIModule":
		return true
	case "DIImportedEntity":
		return field == "file" || field == "elements"
	case "DILexicalBlock", "DILexicalBlockFile", "DICommonBlock":
		return field == "file"
	case "DISubrangeType":
		return field != "baseType"
	}
	return n.Text() == "DIGlobalVariable" && field == "templateParams"
}

// hasTag reports whether a node's tag is among some, which are given less their prefix. One that is written as a number passes.
func hasTag(n *ir.Node, tags ...string) bool {
	tag, named := strings.CutPrefix(n.Field("tag").Text(), "DW_TAG_")
	return !named || slices.Contains(tags, tag)
}

func hasField(n *ir.Node, name string) bool {
	field := n.Field(name)
	return field.Ref() != nil || field.Name() != "" && !field.IsRef()
}

// valueProblem checks a field that is no reference.
func valueProblem(n *ir.Node, owner class, field ir.Field) string {
	switch field.Name() {
	case "tag":
		if !suitsTag(n) {
			return "a " + n.Text() + " cannot have the tag " + field.Text()
		}
	case "flags":
		if owner&(compositeType|subroutineType|subprogram) != 0 && strings.Contains(field.Text(), "LValueRef") && strings.Contains(field.Text(), "RValueRef") {
			return "nothing is both an lvalue and an rvalue reference"
		}
		if owner == compositeType && strings.Contains(field.Text(), "PassByValue") && strings.Contains(field.Text(), "PassByReference") {
			return "a type is not passed both by value and by reference"
		}
	case "dwarfAddressSpace":
		if !hasTag(n, "pointer_type", "reference_type", "rvalue_reference_type") {
			return "only a pointer or reference type has an address space"
		}
	case "count":
		if n.Text() == "DISubrange" && strings.HasPrefix(field.Text(), "-") && field.Text() != "-1" {
			return "a subrange's count is at least -1"
		}
	}
	return ""
}

func suitsTag(n *ir.Node) bool {
	switch n.Text() {
	case "DIDerivedType":
		return hasTag(n, "member", "pointer_type", "typedef", "const_type", "reference_type", "rvalue_reference_type", "inheritance", "variable",
			"volatile_type", "restrict_type", "atomic_type", "immutable_type", "ptr_to_member_type", "LLVM_ptrauth_type", "friend", "set_type",
			"template_alias")
	case "DICompositeType":
		return hasTag(n, "structure_type", "class_type", "array_type", "union_type", "enumeration_type", "variant_part", "variant", "namelist")
	case "DIBasicType":
		return hasTag(n, "base_type", "unspecified_type", "string_type")
	case "DIFixedPointType":
		return hasTag(n, "base_type")
	case "DITemplateValueParameter":
		return hasTag(n, "template_value_parameter", "GNU_template_template_param", "GNU_template_parameter_pack")
	case "DIImportedEntity":
		return hasTag(n, "imported_declaration", "imported_module")
	}
	return true
}

// shapeProblem checks the fields of a node against each other.
func shapeProblem(n *ir.Node, owner class) string {
	switch owner {
	case plainType:
		encoding := n.Field("encoding").Text()
		if n.Text() == "DIFixedPointType" && (encoding == "" || strings.HasPrefix(encoding, "DW_ATE_") && !strings.HasSuffix(encoding, "signed_fixed")) {
			return "a fixed-point type is encoded as DW_ATE_signed_fixed or DW_ATE_unsigned_fixed"
		}
	case compositeType:
		for _, field := range n.Fields() {
			switch field.Name() {
			case "dataLocation", "associated", "allocated", "rank":
				if hasField(n, field.Name()) && !hasTag(n, "array_type") {
					return "only an array type has the field '" + field.Name() + "'"
				}
			case "discriminator":
				if field.Ref() != nil && !hasTag(n, "variant_part") {
					return "only a variant part has a discriminator"
				}
			}
		}
	case subprogram:
		if !n.Distinct && isDefinition(n) {
			return "a DISubprogram that is a definition must be distinct"
		}
	case subrange:
		counted, bounded := hasField(n, "count"), hasField(n, "upperBound")
		if counted && bounded {
			return "a subrange has a count or an upper bound, and not both"
		} else if n.Text() == "DIGenericSubrange" && (!hasField(n, "lowerBound") || !hasField(n, "stride")) {
			return "a generic subrange needs a lower bound and a stride"
		}
	}
	return ""
}

func isDefinition(sub *ir.Node) bool {
	if flags := sub.Field("spFlags").Text(); flags != "" {
		return strings.Contains(flags, "DISPFlagDefinition")
	}
	return sub.Field("isDefinition").Text() != "false"
}

// expressionProblem checks that each operator of a DIExpression has its operands, and stands where it may.
func expressionProblem(n *ir.Node) string {
	words := n.AllWords()
	for i := 0; i < len(words); {
		op, named := strings.CutPrefix(words[i], "DW_OP_")
		if !named {
			return "" // written as a number
		}
		next := i + 1 + ir.OperatorArity(words[i])
		isLast := next == len(words)
		switch {
		case next > len(words):
			return words[i] + " lacks an operand"
		case op == "LLVM_fragment" && !isLast:
			return "a fragment comes last in its expression"
		case op == "stack_value" && !isLast && strings.HasPrefix(words[next], "DW_OP_") && words[next] != "DW_OP_LLVM_fragment":
			return "only a fragment can follow DW_OP_stack_value"
		case op == "swap" && len(words) == 1:
			return "DW_OP_swap needs two values"
		case op == "entry_value":
			return "in IR, an entry value is written DW_OP_LLVM_entry_value"
		case op == "LLVM_entry_value":
			isFirst := i == 0 || i == 2 && words[0] == "DW_OP_LLVM_arg" && words[1] == "0"
			if !isFirst || words[i+1] != "1" {
				return "an entry value comes first in its expression, and covers one operation"
			}
			return ""
		}
		i = next
	}
	return ""
}
