package explain

import (
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// completeContainers describes the vectors and strings that clang has only declared, as it does a class whose constructor
// lies in another file. It edits the module's debug types in place, which is for a copy that will not be written.
func completeContainers(m *ir.Module) {
	methods := map[*ir.Node]map[string]*ir.Func{}
	for _, f := range m.Definitions() {
		if class := f.Subprogram().Scope(); isRecord(class) {
			if methods[class] == nil {
				methods[class] = map[string]*ir.Func{}
			}
			methods[class][nameOf(f.Subprogram())] = f
		}
	}
	for class := range methods {
		if !strings.Contains(class.Field("flags").Text(), "FwdDecl") || class.Field("elements").Ref() != nil {
			continue
		}
		elem := elementOf(m, class, methods)
		switch kind, name := containerOf(term{typ: class}).kind, nameOf(class); {
		case elem == nil:
		case kind == cppSequence && strings.HasPrefix(name, "vector<"): // all libraries keep these three
			complete(m, class, elem, 3, "_M_start", "_M_finish", "_M_end_of_storage")
		case kind == cppSequence && strings.HasPrefix(name, "basic_string<") && nameOf(class.Scope()) == "__cxx11":
			complete(m, class, elem, 4, "_M_p", "_M_string_length")
		}
	}
}

// elementOf finds a container's type of element in the signatures of the methods that are used, or at least its size in what size() divides by.
func elementOf(m *ir.Module, class *ir.Node, methods map[*ir.Node]map[string]*ir.Func) *ir.Node {
	resultOf := func(class *ir.Node, method string) *ir.Node {
		if f := methods[plainType(class)][method]; f != nil {
			return f.Subprogram().Field("type").Ref().Field("types").Ref().Op(0)
		}
		return nil
	}
	for _, method := range [...]string{"operator[]", "at", "data", "c_str", "front", "back"} {
		if result := resultOf(class, method); isPointer(result) {
			return baseOf(result)
		}
	}
	if result := resultOf(resultOf(class, "begin"), "operator*"); isPointer(result) {
		return baseOf(result)
	}
	size := methods[class]["size"]
	if size == nil {
		return nil
	}
	bytes := int64(1)
	for v := range size.Instrs() {
		if v.Op == ir.OpSDiv && v.Arg(1).Op == ir.OpInt {
			bytes = v.Arg(1).Int().Int64()
		}
	}
	return m.Special("DIBasicType", bitsField("size", bytes))
}

// complete gives a class of so many words its first fields. Those whose names say "length" are numbers, and the others point at elements.
func complete(m *ir.Module, class, elem *ir.Node, words int64, fields ...string) {
	word := m.Ptr(0).StoreSize()
	var members []*ir.Node
	for i, name := range fields {
		t := m.Special("DIDerivedType", ir.WordField("tag", "DW_TAG_pointer_type"), ir.RefField("baseType", elem), bitsField("size", word))
		if strings.Contains(name, "length") {
			t = m.Special("DIBasicType", bitsField("size", word), ir.WordField("encoding", "DW_ATE_unsigned"))
		}
		members = append(members, m.Special("DIDerivedType", ir.WordField("tag", "DW_TAG_member"), m.StringField("name", name),
			ir.RefField("baseType", t), bitsField("offset", int64(i)*word)))
	}
	if class.SetField(ir.RefField("elements", m.Tuple(members...))); sizeOf(class) == 0 {
		class.SetField(bitsField("size", words*word))
	}
}

func bitsField(name string, bytes int64) ir.Field {
	return ir.NumberField(name, 8*bytes)
}
