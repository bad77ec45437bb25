package bpf

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// Peephole removes llvm.stacksave and llvm.stackrestore, which BPF lacks.
//
//	%sp = call ptr @llvm.stacksave();  %a = alloca i32, i32 8;  call void @llvm.stackrestore(ptr %sp)      =>      %a = alloca i32, i32 8
//
// It is legal because BPF's stack pointer never moves: the back end refuses an alloca whose size has not become a constant.
var Peephole = &pass.Pass{
	Name:     "bpf-ir-peephole",
	Summary:  "remove the saving and restoring of the stack pointer, which BPF lacks",
	Required: true,
	Func:     dropStackSaves,
}

func dropStackSaves(f *pass.Func) {
	for _, v := range slices.Collect(f.Instrs()) {
		switch v.Intrinsic() {
		case ir.StackRestore:
			v.Erase()
		case ir.StackSave:
			v.Replace(v.Type.Zero())
		}
	}
}
