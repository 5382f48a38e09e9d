package board

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// A Force behaves as a slice does, and leaves nothing behind that would upset ==.
func TestForceAgainstASlice(t *testing.T) {
	unit := rapid.Map(rapid.IntRange(1, 4), func(n int) Unit { return Unit(n) })
	rapid.Check(t, func(t *rapid.T) {
		var force Force
		var model []Unit
		t.Repeat(map[string]func(*rapid.T){
			"insert": func(t *rapid.T) {
				if len(model) < MaxForce {
					i, u := rapid.IntRange(0, len(model)).Draw(t, "place"), unit.Draw(t, "unit")
					force.Insert(i, u)
					model = slices.Insert(model, i, u)
				}
			},
			"remove": func(t *rapid.T) {
				u := unit.Draw(t, "unit")
				i := slices.Index(model, u)
				if force.Remove(u) != (i >= 0) {
					t.Fatalf("removing %d from %v", u, model)
				}
				if i >= 0 {
					model = slices.Delete(model, i, i+1)
				}
			},
			"": func(t *rapid.T) {
				if force != ForceOf(model...) || force.Sorted() != ForceOf(slices.Sorted(slices.Values(model))...) {
					t.Fatalf("%v is not %v, or does not sort like it", force, model)
				}
			},
		})
	})
}

func TestSetAtItsEdges(t *testing.T) {
	all := FirstN[Area](MaxAreas)
	if all.Len() != MaxAreas || all.First() != 0 || all.Last() != MaxAreas-1 || FirstN[Area](0) != 0 {
		t.Errorf("the set of every area is %#x", all)
	}
	if got := slices.Collect((Only[Area](63) | Only[Area](0) | Only[Area](7)).All()); !slices.Equal(got,
		[]Area{0, 7, 63}) {
		t.Errorf("a set is visited in the order %v", got)
	}
}

func TestAPlaceIsOneKindOfThing(t *testing.T) {
	for place, want := range map[Place][3]bool{
		Nowhere:         {},
		Area(0).Place(): {true, false, false}, Area(MaxAreas - 1).Place(): {true, false, false},
		Path(0).Place(): {false, true, false}, Path(MaxPaths - 1).Place(): {false, true, false},
		Planet(0).Place(): {false, false, true}, Planet(MaxPlanets - 1).Place(): {false, false, true},
	} {
		var got [3]bool
		_, got[0] = place.Area()
		_, got[1] = place.Path()
		_, got[2] = place.Planet()
		if got != want {
			t.Errorf("place %d is an area, a path, a planet: %v, want %v", place, got, want)
		}
	}
}
