package target

import (
	"fmt"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target/host"
	"github.com/gyre/gyre/internal/triple"
)

// Native stands on the command line for the processor that gyre runs on. No back end knows the word.
const Native = "native"

// AnnotateNative gives the host's processor, and its features, to the functions that name no processor.
// A function's own features still win, so that a version for another machine keeps its instructions.
func AnnotateNative(m *ir.Module) error {
	name, features, err := NativeProcessor(m.Triple)
	if err != nil {
		return err
	}
	for _, f := range m.Funcs {
		attrs := f.Attrs()
		if _, own := attrs.Fn.Lookup("target-cpu"); own || f.Intrinsic != ir.NoIntrinsic {
			continue
		}
		attrs.Fn = m.WithAttrs(attrs.Fn, ir.Attr{Kind: ir.StringAttr, Name: "target-cpu", Text: name})
		own, _ := attrs.Fn.Lookup("target-features")
		if all := strings.Trim(features+","+own, ","); all != "" {
			attrs.Fn = m.WithAttrs(attrs.Fn, ir.Attr{Kind: ir.StringAttr, Name: "target-features", Text: all})
		}
		f.SetAttrs(attrs)
	}
	return nil
}

// NativeProcessor returns this machine's processor and its features, with commas between, if it can run code for a triple.
func NativeProcessor(forTriple string) (name, features string, err error) {
	here, found := host.Find()
	if !found {
		return "", "", fmt.Errorf("-mcpu=%s knows only x86-64 and AArch64 machines; name the processor", Native)
	}
	if on := triple.Of(forTriple); on.Arch != here.Arch && forTriple != "" {
		return "", "", fmt.Errorf("-mcpu=%s means this machine's %s, which cannot run code for %s", Native, here.Name, on.Machine)
	}
	return here.Name, here.Features, nil
}
