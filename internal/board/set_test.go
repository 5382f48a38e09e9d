package board

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestPoppingASetGivesWhatVisitingItDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		set := Areas(rapid.Uint64().Draw(t, "set"))
		var popped []Area
		for left := set; left != 0; {
			if left.Several() != (left.Len() > 1) {
				t.Fatalf("%b has several: %v", left, left.Several())
			}
			popped = append(popped, left.Pop())
		}
		if want := slices.Collect(set.All()); !slices.Equal(popped, want) {
			t.Fatalf("got %v, want %v", popped, want)
		}
	})
}

func TestLesserAndGreaterAreMinAndMax(t *testing.T) {
	number := rapid.Int64Range(-1<<61, 1<<61)
	rapid.Check(t, func(t *rapid.T) {
		a, b := number.Draw(t, "a"), number.Draw(t, "b")
		if Lesser(a, b) != min(a, b) || Greater(a, b) != max(a, b) {
			t.Fatalf("of %d and %d: lesser %d, greater %d", a, b, Lesser(a, b), Greater(a, b))
		}
	})
}
