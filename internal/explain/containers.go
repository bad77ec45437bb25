package explain

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// The containers of the standard libraries, and of Eigen, are spoken of by their methods, as in a.size(), and never by their private fields.

// A container is an object of one of those types.
type container struct {
	text string
	kind containerKind
	elem *ir.Node // nil if its pointer's own type has to say
}

type containerKind uint8

const (
	noContainer  containerKind = iota
	cppSequence                // a.size(), a.data(), a[i]
	rustSequence               // a.len(), a.as_ptr(), a[i]
	smartPointer               // p.get(), p->x
	wrapper                    // it is used like the iterator or the array that it holds
)

// libraries are the namespaces of the containers.
var libraries = []string{"std", "__gnu_cxx", "Eigen", "alloc"}

var containerKinds = map[string]containerKind{
	"vector": cppSequence, "basic_string": cppSequence, "basic_string_view": cppSequence, "span": cppSequence, "valarray": cppSequence,
	"initializer_list": cppSequence, "map": cppSequence, "set": cppSequence, "list": cppSequence, "unordered_map": cppSequence,
	"unordered_set": cppSequence, "unique_ptr": smartPointer, "shared_ptr": smartPointer,
	"array": wrapper, "__normal_iterator": wrapper, "__wrap_iter": wrapper, "_List_iterator": wrapper, "_List_const_iterator": wrapper,
	"_Rb_tree_iterator": wrapper, "_Rb_tree_const_iterator": wrapper,
	"Matrix": cppSequence, "Array": cppSequence, "Vec": rustSequence, "String": rustSequence, "VecDeque": rustSequence,
}

// containerOf returns the container that an object is, if its type is one.
func containerOf(object term) container {
	t := plainType(object.typ)
	name := nameOf(t)
	if isSlice := strings.HasPrefix(name, "&") || strings.HasPrefix(name, "*") || strings.HasPrefix(name, "alloc::boxed::Box<"); isSlice {
		return container{text: object.postfix(), kind: rustSequence}
	}
	root := t
	for depth := 0; root.Scope() != nil && root.Scope().Text() == "DINamespace" && depth < maxNesting; depth++ {
		root = root.Scope()
	}
	stem, _, _ := strings.Cut(name, "<")
	if library := nameOf(root); root == t || !slices.Contains(libraries, library) || stem == "vector" && strings.HasPrefix(name, "vector<bool") {
		return container{}
	}
	c := container{text: object.postfix(), kind: containerKinds[stem]}
	if c.kind == cppSequence || c.kind == rustSequence {
		c.elem = t.Field("templateParams").Ref().Op(0).Field("type").Ref()
	}
	return c
}

// field names a scalar or an array in c, by what libstdc++, libc++, Eigen and Rust's library call it.
func (c container) field(name string, t *ir.Node) (term, bool) {
	size, data := ".size()", ".data()"
	switch c.kind {
	case rustSequence:
		size, data = ".len()", ".as_ptr()"
	case smartPointer:
		data = ".get()"
	}
	if c.elem == nil {
		c.elem = baseOf(t)
	}
	start := term{text: c.text + data, typ: t, holder: c}
	switch name {
	case "_M_current", "__i_", "_M_elems", "__elems_", "_M_node":
		return term{text: c.text, typ: t}, c.kind == wrapper
	case "array":
		return term{text: c.text, typ: t}, true
	case "m_rows", "m_cols":
		return term{text: c.text + "." + name[len("m_"):] + "()", typ: t, isSize: true}, true
	case "_M_string_length", "_M_len", "_M_size", "_M_extent_value", "_M_node_count", "_M_element_count", "length", "len":
		return term{text: c.text + size, typ: t, isSize: true}, true
	case "_M_start", "__begin_", "_M_p", "_M_ptr", "_M_str", "_M_data", "_M_array", "_M_head_impl", "__ptr_", "m_data", "data_ptr", "pointer":
		return start, isPointer(t)
	case "_M_finish", "__end_":
		start.beyond = c.text + size
		return start, isPointer(t)
	case "_M_end_of_storage", "__cap_":
		start.beyond = c.text + ".capacity()"
		return start, isPointer(t)
	}
	return term{}, false
}
