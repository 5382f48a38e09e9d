package factions

import "invader/internal/board"

// Morph turns a unit that waits in a line into another (B5, B7).
type Morph struct {
	From   board.Unit
	Into   []board.Unit // by the card's letter
	Source board.Source
}

// Fusion turns a waiting unit into another when a certain unit comes to join it (B6).
type Fusion struct {
	Comes, Waits, Into board.Unit
	Source             board.Source
}

// Change is a unit of a line becoming another in place.
type Change struct {
	Place int
	Into  board.Unit
}

// Morphing finds the foremost unit of a line that can morph.
func (c *Catalogue) Morphing(morphs []Morph, s *Stock, line *board.Force, letter board.Letter) (Change, bool) {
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
func (c *Catalogue) Fusing(f *Faction, s *Stock, line *board.Force, comes board.Unit) (Change, bool) {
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
