package gyre_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"slices"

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
	// Under -O2, for generic x86_64.
	//
	// fill
	//   loop %loop
	//     trips           u64(%n - 1) + 1
	//     variables       %i from 0 by 1, ending at %n
	//     strides         writes %a every 4 bytes
	//     done            vectorised with 4 lanes, interleaved 2 times
	//                     try: with -mcpu=x86-64-v3: vectorised with 8 lanes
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

// Properties refine instructions, parameters and globals alike.
func ExampleValue_With() {
	m := gyre.NewModule("example", gyre.HostTriple())
	i32 := m.Int(32)
	f := m.Declare("next", i32, m.Ptr()).With(gyre.Internal, gyre.FastCC)
	p := f.Param(0).Named("p").With(gyre.NonNull)
	b := f.NewBlock("entry")
	old := b.Load(i32, p).Named("old").With(gyre.Volatile, gyre.Align(1))
	b.Ret(b.Add(old, i32.Int(1)).Named("new").With(gyre.NSW))

	fmt.Print(f)
	linkage, _ := gyre.Find[gyre.Linkage](f.Properties())
	fmt.Println(linkage, old.Has(gyre.Volatile), old.Align())
	// Output:
	// define internal fastcc i32 @next(ptr nonnull %p) {
	// entry:
	//   %old = load volatile i32, ptr %p, align 1
	//   %new = add nsw i32 %old, 1
	//   ret i32 %new
	// }
	// internal true 1
}

// A global that is declared first can hold its own address.
func ExampleModule_DeclareGlobal() {
	m := gyre.NewModule("example", gyre.HostTriple())
	node := m.NamedStruct("node").SetBody(m.Struct(m.Ptr(), m.Int(32)))
	ring := m.DeclareGlobal("ring", node, gyre.Internal, gyre.Constant)
	ring.SetInitializer(node.Aggregate(ring, m.Int(32).Int(7)))
	key := m.Global("key", m.Const().Field(node, ring, 1))

	fmt.Println(ring.Initializer())
	fmt.Println(key.Initializer())
	// Output:
	// %node { ptr @ring, i32 7 }
	// ptr getelementptr inbounds (%node, ptr @ring, i32 0, i32 1)
}

const average = `
define i32 @average(i32 %sum, i32 %count) {
entry:
  %mean = udiv i32 %sum, %count
  ret i32 %mean
}`

// Guard each division with a test of its divisor.
func ExampleValue_Split() {
	m, err := gyre.Parse("average.ll", []byte(average))
	if err != nil {
		log.Fatal(err)
	}
	f := m.Func("average")
	for v := range f.Instrs() {
		if v.Op() != gyre.OpUDiv {
			continue
		}
		head, fail := v.Block(), f.NewBlock("fail")
		fail.Intrinsic(gyre.Trap)
		fail.Unreachable()
		rest := v.Split("divide")
		head.Terminator().Erase()
		b := head.AtEnd()
		b.CondBr(b.Compare(gyre.EQ, v.Operand(1), v.Type().Zero()).Named("zero"), fail.Block(), rest)
	}
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Print(f.Entry())
	// Output:
	// entry:
	//   %zero = icmp eq i32 %count, 0
	//   br i1 %zero, label %fail, label %divide
}

// Specialise a function for one argument.
func ExampleFunc_CloneBlocks() {
	m, err := gyre.Parse("average.ll", []byte(average))
	if err != nil {
		log.Fatal(err)
	}
	i32, general := m.Int(32), m.Func("average")
	special := m.Declare("third", i32, i32)
	special.CloneBlocks(slices.Collect(general.Blocks()), gyre.Mapping{Values: map[gyre.Value]gyre.Value{
		general.Param(0): special.Param(0).Named("whole"),
		general.Param(1): i32.Int(3),
	}})
	fmt.Print(special)
	// Output:
	// define i32 @third(i32 %whole) {
	// entry:
	//   %mean = udiv i32 %whole, 3
	//   ret i32 %mean
	// }
}

func ExampleModule_Run() {
	m, err := gyre.Parse("average.ll", []byte(average))
	if err != nil {
		log.Fatal(err)
	}
	i32 := m.Int(32)
	outcome, err := m.Run(context.Background(), gyre.RunOptions{Func: "average", Args: []gyre.Value{i32.Int(84), i32.Int(2)}})
	fmt.Println(outcome.Result.Int(), err)
	_, err = m.Run(context.Background(), gyre.RunOptions{Func: "average", Args: []gyre.Value{i32.Int(84), i32.Zero()}})
	fmt.Println(errors.Is(err, gyre.ErrUndefined))
	// Output:
	// 42 <nil>
	// true
}

// Have each function that survives inlining call a hook, which the interpreter is given in Go.
func ExamplePass() {
	m, err := gyre.Parse("average.ll", []byte(average))
	if err != nil {
		log.Fatal(err)
	}
	trace := gyre.Pass{Name: "trace", At: gyre.OptimizerEarly, Func: func(f gyre.Func) error {
		m := f.Module()
		hook := m.DeclareFunc("entered", m.FuncType(m.Void()), gyre.NoUnwind)
		f.Entry().AtStart().Call(hook)
		return nil
	}}
	if err := m.Optimize(context.Background(), gyre.Options{Passes: []gyre.Pass{trace}}); err != nil {
		log.Fatal(err)
	}

	one := m.Int(32).Int(1)
	_, err = m.Run(context.Background(), gyre.RunOptions{Func: "average", Args: []gyre.Value{one, one}, Externals: map[string]gyre.HostFunc{
		"entered": func(gyre.Machine, []uint64) (uint64, error) {
			fmt.Println("entered")
			return 0, nil
		},
	}})
	if err != nil {
		log.Fatal(err)
	}
	// Output: entered
}
