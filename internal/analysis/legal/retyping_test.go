package legal_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/passtest"
)

const typeTags = `
!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"old", !1, i64 0}
!3 = !{!"new", !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{!3, !3, i64 0}`

// A retyping is a body whose accesses marked NEW may give the memory of those marked OLD another type. A pass
// may make the change that the pattern finds only if that cannot be: if the tags are the same, or else if %q is noalias.
type retyping struct {
	name, passes, body, change string
}

// These delete a store of the bits that its memory already holds.
var idleStores = []retyping{
	{"after a store", "early-cse", "store i32 0, ptr %p OLD\n%v = load i8, ptr %q\nstore i32 0, ptr %p NEW\nstore i8 %v, ptr %r", `load i8.*\n  store i8`},
	{"after a load", "early-cse", "%v = load i32, ptr %p OLD\nstore i32 %v, ptr %p NEW", `load.*\n  ret`},
	{"after a load", "instcombine", "%v = load i32, ptr %p OLD\nstore i32 %v, ptr %p NEW", `\{\n  ret`},
	{"after a load", "dse", "%v = load i32, ptr %p OLD\nstore i32 %v, ptr %p NEW", `\{\n  ret`},
	{"after a store", "dse", "store i32 0, ptr %p OLD\n%v = load volatile i8, ptr %q\nstore i32 0, ptr %p NEW", `volatile.*\n  ret`},
	{"after a test", "dse", `%v = load i32, ptr %p OLD
		%same = icmp eq i32 %v, 5
		br i1 %same, label %then, label %end
		then: store i32 5, ptr %p NEW
		br label %end
		end:`, `then:.*\n  br`},
	{"of the other lanes", "vector-combine", `%v = load <4 x i32>, ptr %p OLD
		%w = insertelement <4 x i32> %v, i32 1, i32 0
		store <4 x i32> %w, ptr %p NEW`, `store i32`},
}

func counted(body string) string {
	return `br label %loop
		loop: %i = phi i64 [ 0, %0 ], [ %next, %loop ]
		%pi = getelementptr inbounds i32, ptr %p, i64 %i
		%qi = getelementptr inbounds i32, ptr %q, i64 %i
		%x = trunc i64 %i to i32
		` + body + `
		%next = add nuw nsw i64 %i, 1
		%more = icmp ult i64 %next, 1000
		br i1 %more, label %loop, label %exit
		exit:`
}

// These let a store overtake an earlier access.
var reorderings = []retyping{
	{"fills", "memcpyopt", `store i64 0, ptr %p OLD
		store i64 1, ptr %q NEW
		%p8 = getelementptr i8, ptr %p, i64 8
		store i64 0, ptr %p8 OLD`, `memset`},
	{"aggregate", "memcpyopt", "%v = load [4 x i32], ptr %p OLD\nstore i32 1, ptr %q NEW\nstore [4 x i32] %v, ptr %r", `@llvm.mem`},
	{"diamond", "mldst-motion", `br i1 %c, label %left, label %right
		left: store i32 1, ptr %p OLD
		store i32 2, ptr %q NEW
		br label %join
		right: store i32 3, ptr %p OLD
		br label %join
		join:`, `phi`},
	{"store to the exit", "licm", counted("store i32 %x, ptr %p OLD\nstore i32 7, ptr %qi NEW"), `store i32 %x[^\n]*\n  ret`},
	{"conditional overwriter", "licm", strings.Replace(counted(`store i32 %x, ptr %p OLD
		br i1 %c, label %then, label %latch
		then: store i32 7, ptr %qi NEW
		br label %latch
		latch:`), "%next, %loop", "%next, %latch", 1), `(?s)exit:.*store`},
	{"load to the exit", "licm", counted("%v = load i32, ptr %pi OLD\nstore i32 7, ptr %qi NEW") + "store i32 %v, ptr %r", `(?s)exit:.*load`},
	{"fill before the loop", "loop-idiom", counted("store i32 %x, ptr %pi OLD\nstore i32 0, ptr %qi NEW"), `memset`},
	{"two stores", "loop-vectorize", counted("store i32 %x, ptr %pi OLD\nstore i32 7, ptr %qi NEW"), `(?s)^[^:]*\{\s+(br label|br i1 (true|false)).*x i32>`},
	{"neighbours", "slp-vectorizer", `store i64 1, ptr %p OLD
		store i64 7, ptr %q NEW
		%p8 = getelementptr i8, ptr %p, i64 8
		store i64 2, ptr %p8 OLD`, `x i64>`},
	{"bytes of a word", "aggressive-instcombine", `%low = load i8, ptr %p OLD
		store i8 7, ptr %q NEW
		%p1 = getelementptr i8, ptr %p, i64 1
		%high = load i8, ptr %p1 OLD
		%a = zext i8 %low to i16
		%b = zext i8 %high to i16
		%up = shl i16 %b, 8
		%word = or i16 %up, %a
		store i16 %word, ptr %r`, `load i16`},
	{"one lane", "vector-combine", `%v = load <4 x i32>, ptr %p OLD
		store i32 7, ptr %q NEW
		%lane = extractelement <4 x i32> %v, i32 1
		store i32 %lane, ptr %r`, `load i32`},
}

func (r retyping) check(t *testing.T, newTag, attr string, wanted bool) {
	t.Helper()
	body := strings.NewReplacer(" OLD", ", !tbaa !4", " NEW", ", !tbaa "+newTag).Replace(r.body)
	source := "define void @f(ptr %p, ptr " + attr + " %q, ptr noalias %r, i1 %c) {\n" + body + "\nret void\n}" + typeTags
	result := passtest.Case{Source: source, Passes: r.passes, Flags: []string{"-mtriple=x86_64-linux-gnu"}}.Optimise(t)
	if output := asm.FuncText(result.Module.Lookup("f").Func); regexp.MustCompile(r.change).MatchString(output) != wanted {
		t.Errorf("with the tag %s and %q, the change should be made: %v\n%s", newTag, attr, wanted, output)
	}
}

func TestAStoreOfANewTypeIsNotIdle(t *testing.T) {
	for _, r := range idleStores {
		t.Run(r.passes+"/"+r.name, func(t *testing.T) {
			r.check(t, "!4", "", true)
			r.check(t, "!5", "", false)
		})
	}
}

func TestNoStoreOvertakesOnTheWordOfItsTag(t *testing.T) {
	for _, r := range reorderings {
		t.Run(r.passes+"/"+r.name, func(t *testing.T) {
			r.check(t, "!5", "noalias", true)
			r.check(t, "!5", "", false)
		})
	}
}
