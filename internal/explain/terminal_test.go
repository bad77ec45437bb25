package explain

import "testing"

func TestLongLinesAreFolded(t *testing.T) {
	l := &Loop{Header: "%loop", Trips: Trips{Exact: "n"}, Outcomes: []Outcome{{
		Pass: "loop-vectorize", Text: "the störe to counts may touch; the same memory as the load from keys_whose_name_is_longer_than_the_room does",
		Hint: "if they never do, declare the pointers restrict",
	}}}
	p := &printer{columns: 60}
	p.loop(l, 1)
	const want = `  loop %loop
    trips           n
    not vectorised  the störe to counts may touch;
                    the same memory as the load from
                    keys_whose_name_is_longer_than_the_room
                    does
                    try: if they never do, declare the
                         pointers restrict
`
	if p.String() != want {
		t.Errorf("the text is\n%s", p.String())
	}
}
