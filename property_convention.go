package gyre

import (
	"cmp"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/bitcode"
	"github.com/gyre/gyre/internal/ir"
)

// A CallConv is a calling convention's keyword; one that LLVM does not have is a mistake. Every function and call has one.
// A direct call takes its callee's, and follows when that changes. A call through a pointer must be given it.
type CallConv string

// The usual conventions.
const (
	CCC            CallConv = "ccc"
	FastCC         CallConv = "fastcc"
	ColdCC         CallConv = "coldcc"
	TailCC         CallConv = "tailcc" // a call marked Tail is sure to reuse the frame
	GHCCC          CallConv = "ghccc"
	SwiftCC        CallConv = "swiftcc"
	PreserveMostCC CallConv = "preserve_mostcc"
	PreserveAllCC  CallConv = "preserve_allcc"
	StdCallCC      CallConv = "x86_stdcallcc"
	SysVCC         CallConv = "x86_64_sysvcc"
	Win64CC        CallConv = "win64cc"
	PTXKernel      CallConv = "ptx_kernel"
	AMDGPUKernel   CallConv = "amdgpu_kernel"
	SPIRKernel     CallConv = "spir_kernel"
)

func conventionOf(keyword string) CallConv { return cmp.Or(CallConv(keyword), CCC) }

func (c CallConv) keyword() string {
	keyword, err := asm.ParseConvention(string(c))
	require(err == nil && bitcode.IsConvention(keyword), "%q is no calling convention", c)
	return keyword
}

func (c CallConv) set(m *Module, x *ir.Value, on bool) {
	keyword := when(on, c.keyword())
	if x.Op.IsCall() {
		setConvention(x, keyword)
		return
	}
	f := globalFor(c, x, ir.OpFunc).Func
	if f.CC == keyword {
		return
	}
	f.CC = keyword
	// A call by another convention than its callee's is undefined behaviour.
	for _, call := range m.directCalls(x) {
		setConvention(call, keyword)
	}
}

func setConvention(call *ir.Value, keyword string) {
	if site := *call.Site(); site.CC != keyword {
		site.CC = keyword
		call.SetSite(&site)
	}
}
