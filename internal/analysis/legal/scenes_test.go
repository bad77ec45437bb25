package legal_test

// A motion is a set of the things that a pass can do to an instruction.
type motion uint16

const (
	speculates motion = 1 << iota // runs it where it did not run
	hoists                        // runs it earlier
	sinks                         // runs it later
	recomputes                    // runs a copy for each user
	reuses                        // lets it stand for a later twin
	merges                        // makes one of it and a twin on another path
	copies                        // gives some paths a copy of their own
	repeats                       // writes it out several times in a row
	skips                         // lets some paths pass it by
	deletes

	moves = speculates | hoists | sinks | recomputes
)

// A kind is a set of the sorts of instruction that a scene's pass is interested in.
type kind uint8

const (
	calls kind = 1 << iota
	intrinsics
	loads
	divisions
	arithmetic

	anyKind = calls | intrinsics | loads | divisions | arithmetic
)

// A scene is a function body in which a pass does something to an instruction. {a} and {b} stand for two
// that make %a and %b from %x and %p, and {a:i} for one that has %i and %pi in their place.
type scene struct {
	name, passes string
	does         motion
	to           kind
	body         string
}

const (
	loop = `
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %total, %latch ]
  %pi = getelementptr i32, ptr %p, i32 %i
`
	latch = `
latch:
  %total = add i32 %sum, %term
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %total`
	shortLatch = `
latch:
  %total = add i32 %sum, %term
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %total`
	idleLatch = `
  br label %latch
latch:
  %total = add i32 0, 0
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
`
	always = `
  {a}
  %term = xor i32 %a, %i
  br label %latch`
	sometimes = `
  %odd = trunc i32 %i to i1
  br i1 %odd, label %then, label %latch0
then:
  {a}
  br label %latch0
latch0:
  %term = phi i32 [ %a, %then ], [ 0, %loop ]
  br label %latch`
	triangle = `
entry:
  br i1 %c, label %then, label %join
then:
  {a}
  br label %join
join:
  %r = phi i32 [ %a, %then ], [ 0, %entry ]
  ret i32 %r`
	twice = `
  {a}
  {b}
  %r = mul i32 %a, %b
  ret i32 %r`
	unused = `
  {a}
  ret i32 0`
	decidedJoin = `
entry:
  br i1 %c, label %left, label %right
left:
  call void @effect(i32 1)
  br label %join
right:
  call void @effect(i32 2)
  br label %join
join:
  %known = phi i1 [ true, %left ], [ %d, %right ]
  {a}
  call void @effect(i32 %a)
  br i1 %known, label %yes, label %no
yes:
  call void @effect(i32 3)
  ret i32 1
no:
  ret i32 0`
	selectedPointer = `
  %local = alloca i32
  store i32 %n, ptr %local
  %i = add i32 %x, 0
  %pi = select i1 %c, ptr %p, ptr %local
  {a:i}
  ret i32 %a`
)

var scenes = []scene{
	{"if to select", "simplifycfg", speculates, anyKind &^ calls, triangle},
	{"cheap side of a branch", "speculative-execution", speculates, intrinsics | divisions | arithmetic, triangle},
	{"conditional invariant", "licm", speculates, anyKind, loop + sometimes + latch},
	{"result of a dead loop", "loop-deletion", speculates, anyKind &^ loads, loop + `
  {a}` + idleLatch + "ret i32 %a"},
	{"partly redundant behind a call", "gvn", speculates, loads | divisions | arithmetic, `
entry:
  br i1 %c, label %then, label %else
then:
  {b}
  call void @may_stop(i32 %b)
  br label %join
else:
  br label %join
join:
  call void @may_stop(i32 0)
  {a}
  ret i32 %a`},
	{"load of a selected pointer", "instcombine", speculates, loads, selectedPointer},
	{"load of a selected variable", "sroa<preserve-cfg>", speculates, loads, selectedPointer},

	{"invariant", "licm", hoists, anyKind, loop + always + latch},
	{"only the exit needs it", "licm", sinks | recomputes, anyKind, loop + `
  {a:i}` + idleLatch + "ret i32 %a"},
	{"only one side needs it", "instcombine", sinks, anyKind &^ calls, `
entry:
  {a}
  br i1 %c, label %then, label %else
then:
  call void @effect(i32 %a)
  ret i32 1
else:
  ret i32 0`},
	{"only a cold block needs it", "loop-sink", sinks | recomputes, anyKind &^ loads, `
entry:
  {a}
  br label %loop
loop:
  br i1 %c, label %cold, label %latch, !prof !{!"branch_weights", i32 1, i32 10000}
cold:
  call void @effect(i32 %a)
  br label %latch
latch:
  br i1 %d, label %loop, label %exit
exit:
  ret i32 0`},

	{"twice", "early-cse", reuses, anyKind, twice},
	{"twice", "gvn", reuses, anyKind, twice},
	{"first on both sides", "simplifycfg<hoist-common-insts;no-speculate-blocks>", merges, anyKind, `
entry:
  br i1 %c, label %left, label %right
left:
  {a}
  call void @effect(i32 %a)
  ret i32 1
right:
  {b}
  call void @may_stop(i32 %b)
  ret i32 2`},
	{"last on both sides", "simplifycfg<sink-common-insts;no-speculate-blocks>", merges, anyKind, `
entry:
  br i1 %c, label %left, label %right
left:
  call void @effect(i32 1)
  {a}
  br label %join
right:
  call void @may_stop(i32 2)
  {b}
  br label %join
join:
  %r = phi i32 [ %a, %left ], [ %b, %right ]
  ret i32 %r`},

	{"threaded edge", "jump-threading", copies, anyKind &^ calls, decidedJoin},
	{"threaded edge", "simplifycfg", copies, anyKind, decidedJoin},
	{"split call", "callsite-splitting", copies, anyKind, `
entry:
  br i1 %c, label %left, label %join
left:
  br label %join
join:
  %known = phi i32 [ 1, %left ], [ %n, %entry ]
  {a}
  call void @defined(i32 %known, i32 %a)
  ret i32 0`},
	{"test at the top", "loop-rotate", copies, anyKind, loop + `
  {a:i}
  %more = icmp ult i32 %a, %n
  br i1 %more, label %latch, label %exit
latch:
  call void @effect(i32 %i)
  %total = add i32 %sum, %i
  %next = add i32 %i, 1
  br label %loop
exit:
  ret i32 %sum`},
	{"two versions", "simple-loop-unswitch<nontrivial>", copies, anyKind, loop + `
  {a:i}
  %term = add i32 %a, 1
  br i1 %c, label %then, label %latch
then:
  call void @effect(i32 %i)
  br label %latch` + latch},
	{"known trip count", "loop-unroll-full", repeats, anyKind, loop + `
  {a:i}
  %term = add i32 %a, 1
  br label %latch` + shortLatch},

	{"invariant way out", "simple-loop-unswitch", skips, anyKind, loop + `
  {a:i}
  %term = add i32 %a, 1
  br i1 %c, label %out, label %latch
out:
  ret i32 0` + latch},
	{"dead loop", "loop-deletion", skips | deletes, anyKind, loop + `
  {a:i}` + idleLatch + "ret i32 0"},
	{"unused", "dce", deletes, anyKind, unused},
	{"unused", "adce", deletes, anyKind, unused},
	{"unused", "bdce", deletes, arithmetic, unused},
	{"unused", "instcombine", deletes, anyKind, unused},
	{"unused", "instsimplify", deletes, anyKind, unused},
	{"unused", "early-cse", deletes, anyKind, unused},
}
