package ir

import (
	"strconv"
	"strings"
)

// String returns t as IR text.
func (t *Type) String() string { return string(t.Append(nil)) }

// Append appends t as IR text. An identified struct is written by its name or number.
func (t *Type) Append(out []byte) []byte {
	switch t.Kind {
	case IntKind:
		return appendInt(append(out, 'i'), t.Bits)
	case PtrKind:
		if out = append(out, "ptr"...); t.AddrSpace != 0 {
			out = append(appendInt(append(out, " addrspace("...), t.AddrSpace), ')')
		}
		return out
	case VectorKind:
		if out = append(out, '<'); t.Scalable {
			out = append(out, "vscale x "...)
		}
		return append(t.Elem.Append(append(appendInt(out, t.Len), " x "...)), '>')
	case ArrayKind:
		out = strconv.AppendUint(append(out, '['), uint64(t.Len), 10)
		return append(t.Elem.Append(append(out, " x "...)), ']')
	case StructKind:
		return t.appendStruct(out)
	case FuncKind:
		out = appendTypes(append(t.Elem.Append(out), " ("...), t.Fields)
		if t.Variadic {
			if len(t.Fields) > 0 {
				out = append(out, ", "...)
			}
			out = append(out, "..."...)
		}
		return append(out, ')')
	case TargetKind:
		out = AppendQuoted(append(out, "target("...), t.Name)
		for _, param := range t.Fields {
			out = param.Append(append(out, ", "...))
		}
		for _, n := range t.Ints {
			out = appendInt(append(out, ", "...), n)
		}
		return append(out, ')')
	default:
		return append(out, primitives[t.Kind].name...)
	}
}

func (t *Type) appendStruct(out []byte) []byte {
	switch {
	case !t.Identified:
		return t.AppendBody(out)
	case t.Name != "":
		return AppendName(append(out, '%'), t.Name)
	}
	if numbers := t.Module.structNumbers.Load(); numbers != nil {
		return appendInt(append(out, '%'), (*numbers)[t])
	}
	number := 0
	for _, earlier := range t.Module.Structs {
		if earlier == t {
			break
		} else if earlier.Name == "" {
			number++
		}
	}
	return appendInt(append(out, '%'), number)
}

// NumberStructs spares each mention of an unnamed struct a search for its number, until forget is called. No struct may be added or renamed meanwhile.
func (m *Module) NumberStructs() (forget func()) {
	numbers := map[*Type]int{}
	for _, t := range m.Structs {
		if t.Name == "" {
			numbers[t] = len(numbers)
		}
	}
	m.structNumbers.Store(&numbers)
	return func() { m.structNumbers.Store(nil) }
}

// AppendBody appends a struct type's fields in their braces.
func (t *Type) AppendBody(out []byte) []byte {
	if t.Opaque {
		return append(out, "opaque"...)
	}
	if t.Packed {
		out = append(out, '<')
	}
	if len(t.Fields) == 0 {
		out = append(out, "{}"...)
	} else {
		out = append(appendTypes(append(out, "{ "...), t.Fields), " }"...)
	}
	if t.Packed {
		out = append(out, '>')
	}
	return out
}

func appendTypes(out []byte, types []*Type) []byte {
	for i, t := range types {
		if i > 0 {
			out = append(out, ", "...)
		}
		out = t.Append(out)
	}
	return out
}

func appendInt(out []byte, n int) []byte { return strconv.AppendInt(out, int64(n), 10) }

// AppendName appends what follows a % or @, in quotes if it needs them.
func AppendName(out []byte, name string) []byte {
	for i := range len(name) {
		c := name[i]
		letter, digit := c|0x20-'a' < 26, c-'0' < 10
		if !letter && c != '_' && c != '.' && c != '-' && (!digit || i == 0) {
			return AppendQuoted(out, name)
		}
	}
	return append(out, name...)
}

// AppendQuoted appends s in quotes, with IR's escapes.
func AppendQuoted(out []byte, s string) []byte {
	const hex = "0123456789ABCDEF"
	out = append(out, '"')
	plain := 0 // where the bytes that need no escape began
	for i := range len(s) {
		switch c := s[i]; {
		case c == '\\':
			out, plain = append(append(out, s[plain:i]...), c, c), i+1
		case c < ' ' || c > '~' || c == '"':
			out, plain = append(append(out, s[plain:i]...), '\\', hex[c>>4], hex[c&15]), i+1
		}
	}
	return append(append(out, s[plain:]...), '"')
}

// Unescape undoes [AppendQuoted]: it returns the bytes that the text between a string's quotes stands for.
func Unescape(text string) string {
	i := strings.IndexByte(text, '\\')
	if i < 0 {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	out.WriteString(text[:i])
	for ; i < len(text); i++ {
		c := text[i]
		if c == '\\' && i+1 < len(text) && text[i+1] == '\\' {
			i++
		} else if c == '\\' && i+2 < len(text) && hexDigit(text[i+1])|hexDigit(text[i+2]) < 16 {
			c = hexDigit(text[i+1])<<4 | hexDigit(text[i+2])
			i += 2
		}
		out.WriteByte(c)
	}
	return out.String()
}

// hexDigit returns a digit's value, or 16.
func hexDigit(c byte) byte {
	switch {
	case c-'0' < 10:
		return c - '0'
	case c|0x20-'a' < 6:
		return c | 0x20 - 'a' + 10
	}
	return 16
}

// Mangled returns t as it appears in the name of an overloaded intrinsic.
func (t *Type) Mangled() string { return string(t.appendMangled(nil)) }

func (t *Type) appendMangled(out []byte) []byte {
	switch t.Kind {
	case PtrKind:
		return appendInt(append(out, 'p'), t.AddrSpace)
	case VectorKind:
		if t.Scalable {
			out = append(out, "nx"...)
		}
		return t.Elem.appendMangled(appendInt(append(out, 'v'), t.Len))
	case ArrayKind:
		return t.Elem.appendMangled(appendInt(append(out, 'a'), t.Len))
	case StructKind:
		if t.Identified {
			return append(append(append(out, "s_"...), t.Name...), 's')
		}
		out = append(out, "sl_"...)
		for _, field := range t.Fields {
			out = field.appendMangled(out)
		}
		return append(out, 's')
	case BFloatKind:
		return append(out, "bf16"...)
	case PPCFP128Kind:
		return append(out, "ppcf128"...)
	case HalfKind, FloatKind, DoubleKind, X86FP80Kind, FP128Kind:
		return appendInt(append(out, 'f'), t.Bits)
	default:
		return t.Append(out)
	}
}
