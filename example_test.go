package gyre_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/gyre/gyre"
)

// Build a function that adds up 0 to n-1, and let the optimiser find the formula.
func Example() {
	m := gyre.NewModule("example", gyre.HostTriple())
	i64 := m.Int(64)
	f := m.Declare("triangle", i64)
	entry, loop, done := f.NewBlock("entry"), f.NewBlock("loop"), f.NewBlock("done")
	entry.Br(loop.Block())

	i, sum := loop.Phi(i64), loop.Phi(i64)
	total, next := loop.Add(sum, i), loop.Add(i, i64.Int(1))
	loop.CondBr(loop.Compare(gyre.ULT, next, i64.Int(1000)), loop.Block(), done.Block())
	i.AddIncoming(i64.Zero(), entry.Block())
	i.AddIncoming(next, loop.Block())
	sum.AddIncoming(i64.Zero(), entry.Block())
	sum.AddIncoming(total, loop.Block())
	done.Ret(total)

	if err := m.Optimize(context.Background(), gyre.Options{Pipeline: "indvars,loop-deletion,simplifycfg"}); err != nil {
		log.Fatal(err)
	}
	fmt.Print(f)
	// Output:
	// define i64 @triangle() {
	// entry:
	//   ret i64 499500
	// }
}

const fill = `
target triple = "x86_64-pc-linux-gnu"

define void @fill(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr %a, i64 %i
  store i32 7, ptr %p
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}`

func ExampleFunc_Loops() {
	m, err := gyre.Parse("fill.ll", []byte(fill))
	if err != nil {
		log.Fatal(err)
	}
	for l := range m.Func("fill").Loops() {
		count, _ := l.Backedges()
		fmt.Println("goes round", count, "times")
		for v := range l.Header().Instrs() {
			if start, step, ok := l.Recurrence(v); ok {
				fmt.Println(v.Name(), "starts at", start, "and steps by", step)
			}
		}
	}
	// Output:
	// goes round (-1 + %n) times
	// i starts at 0 and steps by 1
	// p starts at %a and steps by 4
	// next starts at 1 and steps by 1
}

func ExampleModule_Explain() {
	m, err := gyre.Parse("fill.ll", []byte(fill))
	if err != nil {
		log.Fatal(err)
	}
	if err := m.Explain(context.Background(), os.Stdout, "text", gyre.Options{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// fill
	//   loop %loop
	//     trips           u64(%n - 1) + 1
	//     variables       %i from 0 by 1, ending at %n
	//     strides         writes %a every 4 bytes
	//     done            vectorised with 4 lanes, interleaved 2 times
	//
	// The names are the IR's. Compile with -g to see the source's lines and variables.
}

func ExampleParse() {
	_, err := gyre.Parse("bad.ll", []byte("define i32 @f() {\n  ret i64 0\n}\n"))
	fmt.Println(err)
	// Output:
	// bad.ll:2:3: error: this returns i64, but the function returns i32
	//   ret i64 0
	//   ^
}
