package verify

import (
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// inlineAsm checks the constraints of inline assembly against its call. Outputs come first, and clobbers last.
func (c *checker) inlineAsm(v *ir.Value) {
	var outputs, inputs, labels, clobbers int
	var constraints []string
	if all := v.Called().Asm().Constraints; all != "" {
		constraints = strings.Split(all, ",")
	}
	pastOutputs := false
	for i, constraint := range constraints {
		if !isConstraint(constraint, constraints[:i]) {
			c.fail("%q is no constraint of inline assembly here", constraint)
		}
		isOutput, indirect := constraint[0] == '=', strings.HasPrefix(strings.TrimLeft(constraint, "=&%"), "*")
		c.require(!isOutput || !pastOutputs, "the outputs of inline assembly come before its other constraints")
		c.require(clobbers == 0 || constraint[0] == '~', "the clobbers of inline assembly come after its other constraints")
		pastOutputs = !isOutput
		switch {
		case constraint[0] == '~':
			clobbers++
		case constraint[0] == '!':
			labels++
		case isOutput && !indirect:
			outputs++
		case inputs < v.NumCallArgs():
			c.require(indirect == v.Site().Attrs.Param(inputs).Has(ir.ElementType), "exactly the indirect operands of inline assembly need an elementtype")
			fallthrough
		default:
			inputs++
		}
	}
	gives := outputs == 1
	if v.Type.IsVoid() {
		gives = outputs == 0
	} else if v.Type.Kind == ir.StructKind {
		gives = outputs > 1 && outputs == len(v.Type.Fields)
	}
	c.require(inputs == v.NumCallArgs() && gives && !v.ElemType().Variadic, "the constraints of this inline assembly do not match its type")
	c.require(v.Op == ir.OpCallBr && labels == len(v.Blocks())-1 || v.Op != ir.OpCallBr && labels == 0, "a callbr has one label constraint for each indirect target")
}

// isConstraint reports whether a constraint has a code, closes its braces, and is tied only to one of the earlier that is an output.
func isConstraint(constraint string, earlier []string) bool {
	code := strings.TrimLeft(constraint, "=~!*&%")
	if code == "" || strings.LastIndexByte(code, '{') > strings.LastIndexByte(code, '}') || constraint[0] == '~' && code[0] != '{' {
		return false
	}
	tied, err := strconv.ParseUint(code, 10, 31)
	return err != nil || constraint[0] != '=' && int(tied) < len(earlier) && earlier[tied][0] == '='
}
