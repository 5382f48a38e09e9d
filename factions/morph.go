package factions

import "invader/internal/event"

// Morph turns a unit that waits in a line into another (B5, B7).
type Morph struct {
	From   event.Unit
	Into   []event.Unit // by the card's letter
	Source event.Source
}

// Fusion turns a waiting unit into another when a certain unit comes to join it (B6).
type Fusion struct {
	Comes, Waits, Into event.Unit
	Source             event.Source
}

// Change is a unit of a line becoming another in place.
type Change struct {
	Place int
	Into  event.Unit
}

// Morphing finds the foremost unit of a line that can morph.
func (c *Catalogue) Morphing(morphs []Morph, s *Stock, line *event.Force, letter event.Letter) (Change, bool) {
	if len(morphs) == 0 {
		return Change{}, false
	}
	for place, u := range line.Units() {
		for i := range morphs {
			if morphs[i].From != u {
				continue
			}
			if into := byLetter(morphs[i].Into, letter); c.Left(s, into) > 0 {
				return Change{place, into}, true
			}
		}
	}
	return Change{}, false
}

// Fusing finds the unit of a line that the newcomer would fuse with.
func (c *Catalogue) Fusing(f *Faction, s *Stock, line *event.Force, comes event.Unit) (Change, bool) {
	for _, fusion := range f.Fusions {
		if fusion.Comes != comes || c.Left(s, fusion.Into) == 0 {
			continue
		}
		if place := line.Index(fusion.Waits); place >= 0 {
			return Change{place, fusion.Into}, true
		}
	}
	return Change{}, false
}
