package gyre_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gyre/gyre"
)

// The blocks of @triangle are out of order, so that operands come after their users.
const triangle = `
declare void @llvm.donothing()
define i32 @triangle(i32 %n) !dbg !3 {
entry:
  br label %loop
done:
  tail call void @llvm.donothing(), !dbg !5, !noalias !{}
  ret i32 %total
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %next = add i32 %i, 1, !dbg !5
    #dbg_value(i32 %next, !6, !DIExpression(), !5)
  %total = add i32 %sum, %next
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done, !llvm.loop !7
}
define i32 @main() !dbg !4 {
  %result = call i32 @triangle(i32 4), !dbg !DILocation(line: 9, scope: !4)
  ret i32 %result
}
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "t.c", directory: "")
!3 = distinct !DISubprogram(name: "triangle", file: !2, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !1)
!4 = distinct !DISubprogram(name: "main", file: !2, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !1)
!5 = !DILocation(line: 2, scope: !3)
!6 = !DILocalVariable(name: "i", scope: !3)
!7 = distinct !{!7, !5, !{!"llvm.loop.mustprogress"}}`

func requireStatus(t *testing.T, m *gyre.Module, want int) {
	t.Helper()
	if outcome, err := m.Run(t.Context(), gyre.RunOptions{}); err != nil || outcome.Status != want {
		t.Errorf("got %d and %v, want %d, from\n%v", outcome.Status, err, want, m)
	}
}

func TestInliningByHand(t *testing.T) {
	m := parse(t, triangle)
	callee, caller := m.Func("triangle"), m.Func("main")
	call := caller.Entry().Terminator().Prev()
	rest := call.Split("rest")
	copied := caller.CloneBlocks(slices.Collect(callee.Blocks()), gyre.Mapping{Values: map[gyre.Value]gyre.Value{callee.Param(0): call.Args()[0]}})
	caller.Entry().SetSuccessor(0, copied.Blocks[callee.Entry()])
	for v := range callee.Instrs() {
		if ret, from := copied.Values[v], copied.Blocks[v.Block()]; v.Op() == gyre.OpRet {
			call.ReplaceUses(ret.Operand(0))
			ret.Erase()
			from.AtEnd().Br(rest)
		}
	}
	call.Erase()
	callee.Address().Erase()
	requireStatus(t, m, 10)
	requireText(t, m, "mustprogress")
	for _, stale := range []string{"tail call", "!noalias", "#dbg_value", "line: 2"} {
		if strings.Contains(m.String(), stale) {
			t.Errorf("%s has come along into another function:\n%v", stale, m)
		}
	}
}

func TestCloningALoop(t *testing.T) {
	m := parse(t, triangle)
	f := m.Func("triangle")
	blocks := slices.Collect(f.Blocks())
	done, loop := blocks[1], blocks[2]
	copied := f.CloneBlocks([]gyre.Block{loop, done}, gyre.Mapping{Values: map[gyre.Value]gyre.Value{f.Param(0): m.Int(32).Int(5)}})
	f.Entry().Terminator().Erase()
	f.Entry().AtEnd().CondBr(m.Bool(true), copied.Blocks[loop], loop)
	requireStatus(t, m, 15)
	requireText(t, m, "#dbg_value(i32 %next,", "#dbg_value(i32 %next1,")
}
