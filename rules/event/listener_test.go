package event

import (
	"slices"
	"testing"
)

// diary notes every event under its name.
type diary struct {
	name  string
	notes *[]string
}

func (d diary) Hear(ev *Event) { *d.notes = append(*d.notes, d.name+" "+ev.Kind.String()) }

func TestListenersHearTheirKindsInTheOrderThatTheyWereAdded(t *testing.T) {
	var notes []string
	var ears Ears
	ears.Hear(&Event{Kind: Built})
	ears.Add(&Ears{Built: diary{"first", &notes}.Hear})
	ears.Add(nil)
	ears.Add(diary{"second", &notes})
	ears.Hear(&Event{Kind: Built})
	ears.Hear(&Event{Kind: Sent})
	if want := []string{"first build", "second build", "second send"}; !slices.Equal(notes, want) {
		t.Errorf("got %q, want %q", notes, want)
	}
}
