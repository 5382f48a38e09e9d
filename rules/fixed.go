package rules

import "cmp"

// ScenarioFixes refuses a choice that the rules have made.
const ScenarioFixes Reason = "these rules have their own %s; leave out %s="

// fix gives a set-up the choices that the rules make, and refuses others. A last round may be named all the same.
func (b *Book) fix(s *Setup) error {
	f := &b.Fixed
	s.Rounds = cmp.Or(s.Rounds, f.Rounds)
	if f.HomeSite > 0 {
		if s.HomeSite > 0 && (s.HomeTile != f.HomeTile || s.HomeSite != f.HomeSite) {
			return b.Refuse(ScenarioFixes, "home", "home")
		}
		s.HomeTile, s.HomeSite = f.HomeTile, f.HomeSite
	}
	if !b.FixesGalaxy() {
		return nil
	}
	if len(s.Tiles.Tiles()) > 0 && s.Tiles != f.Tiles {
		return b.Refuse(ScenarioFixes, b.Words.Say("{galaxy}"), "planets")
	}
	s.Tiles = f.Tiles
	if !s.Routed {
		s.Routes, s.Routed = f.Routes, f.Routed
	}
	for p := range (f.Stated &^ s.Stated).All() {
		s.Paths[p] = f.Paths[p]
		s.Stated.Add(p)
	}
	return nil
}

// FixesGalaxy tells whether the rules name their own planets.
func (b *Book) FixesGalaxy() bool { return len(b.Fixed.Tiles.Tiles()) > 0 }

// EndsByCards tells whether End cards and the event deck end the game. They do not if the rules name a last round.
func (b *Book) EndsByCards() bool { return b.Fixed.Rounds == 0 }
