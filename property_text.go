package gyre

import (
	"fmt"
	"strings"
)

// The properties that are no number, keyword or name print themselves much as IR text has them.

// String returns "key"="value".
func (a StringAttr) String() string { return fmt.Sprintf("%q=%q", a.Key, a.Value) }

// String returns the attribute as in IR text, such as "byval(%point)".
func (a TypeAttr) String() string { return fmt.Sprintf("%v(%v)", a.Kind, a.Type) }

// String returns the position and the attribute, such as "argument 0: nonnull".
func (a OnArg) String() string { return fmt.Sprintf("argument %d: %v", a.Index, a.Attr) }

// String returns the attribute, as in "result: nonnull".
func (a OnResult) String() string { return fmt.Sprintf("result: %v", a.Attr) }

// String returns the ordering, as in "on failure: acquire".
func (o OnFailure) String() string { return fmt.Sprintf("on failure: %v", Ordering(o)) }

// String returns the bounds as in IR text, such as "inrange(-16, 24)".
func (r InRange) String() string { return fmt.Sprintf("inrange(%d, %d)", r.Start, r.End) }

// String returns the name and the selection, such as "comdat($f) any".
func (c Comdat) String() string {
	return strings.TrimSpace(fmt.Sprintf("comdat%s %v", when(c.Name != "", "($"+c.Name+")"), c.Selection))
}

// String returns the routine, as in "personality ptr @f".
func (p Personality) String() string { return fmt.Sprint("personality ", Value(p)) }

// String returns the constant, as in "prefix i32 1".
func (p Prefix) String() string { return fmt.Sprint("prefix ", Value(p)) }

// String returns the constant, as in "prologue i8 -112".
func (p Prologue) String() string { return fmt.Sprint("prologue ", Value(p)) }

// String returns the kind, and then the node as [Metadata.String] has it.
func (a Attachment) String() string { return fmt.Sprintf("!%s %v", a.Kind, a.Node) }
