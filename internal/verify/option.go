package verify

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// options checks the attributes of a function that tell the back end how to compile it.
func (r *reporter) options(f *ir.Func) {
	var chosen [len(alternatives)]string
	for _, a := range f.Attrs().Fn.List() {
		if a.Kind == ir.StringAttr || a.Kind == ir.OtherAttr {
			r.choose(&chosen, a.Name)
		}
		if a.Kind == ir.StringAttr && !suitsOption(a.Name, a.Text) {
			r.fail("the attribute %q cannot be %q", a.Name, a.Text)
		}
		r.require(a.Kind != ir.OtherAttr || a.Name != "jumptable" || f.UnnamedAddr == ir.GlobalUnnamedAddr, "a jumptable function must be unnamed_addr")
	}
	if kind := f.Attrs().Fn.Get(ir.AllocKind); kind != nil {
		words, roles := strings.Split(strings.Trim(kind.Text, `"`), ","), 0
		for _, word := range words {
			r.require(slices.Contains([]string{"alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"}, word), "allockind has an unknown word")
			if word == "alloc" || word == "realloc" || word == "free" {
				roles++
			}
		}
		r.require(roles == 1, "allockind needs exactly one of alloc, realloc and free")
		r.require(!slices.Contains(words, "zeroed") || !slices.Contains(words, "uninitialized"), "memory cannot be both zeroed and uninitialized")
	}
	if count := f.Meta.Get(ir.MetaProf); count != nil {
		r.require(count.Op(0).AsString() != "" && len(count.Ops()) >= 2 || count.Op(0).AsString() == "unknown", "a function's !prof is a name and a count")
		r.require(count.Op(0).AsString() != "branch_weights", "a function has an entry count, and no branch weights")
		r.require(!f.IsDeclaration(), "a declaration has no !prof")
	}
}

// alternatives are the groups of attributes of which a function may have one.
var alternatives = [...][]string{
	{"sanitize_realtime", "sanitize_realtime_blocking"},
	{"aarch64_pstate_sm_enabled", "aarch64_pstate_sm_compatible"},
	{"aarch64_new_za", "aarch64_in_za", "aarch64_out_za", "aarch64_inout_za", "aarch64_preserves_za", "aarch64_za_state_agnostic"},
	{"aarch64_new_zt0", "aarch64_in_zt0", "aarch64_out_zt0", "aarch64_inout_zt0", "aarch64_preserves_zt0", "aarch64_za_state_agnostic"},
}

func (r *reporter) choose(chosen *[len(alternatives)]string, name string) {
	if !strings.HasPrefix(name, "aarch64_") && !strings.HasPrefix(name, "sanitize_") {
		return
	}
	for i, group := range &alternatives {
		if slices.Contains(group, name) {
			if chosen[i] != "" {
				r.fail("the attributes %s and %s exclude each other", chosen[i], name)
			}
			chosen[i] = name
		}
	}
}

func suitsOption(name, value string) bool {
	oneOf := func(value string, choices ...string) bool { return slices.Contains(choices, value) }
	switch name {
	case "frame-pointer":
		return oneOf(value, "all", "non-leaf", "non-leaf-no-reserve", "none", "reserved")
	case "patchable-function-entry", "patchable-function-prefix", "warn-stack-size":
		_, err := strconv.ParseUint(value, 10, 32)
		return err == nil
	case "no-jump-tables", "no-inline-line-tables", "no-infs-fp-math", "no-nans-fp-math", "no-signed-zeros-fp-math", "less-precise-fpmad", "use-sample-profile":
		return oneOf(value, "", "true", "false")
	case "sign-return-address":
		return oneOf(value, "none", "all", "non-leaf")
	case "denormal-fp-math", "denormal-fp-math-f32":
		modes := []string{"", "ieee", "preserve-sign", "positive-zero", "dynamic"}
		output, input, _ := strings.Cut(value, ",")
		return oneOf(output, modes...) && oneOf(input, modes...)
	}
	return true
}
