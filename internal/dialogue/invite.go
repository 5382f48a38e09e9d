package dialogue

import (
	"slices"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/prefs"
	"invader/packs"
)

// offerQuickStart adds a game that needs no box and no set-up to the list of games.
func (d *Dialogue) offerQuickStart(p *Prompt) {
	title, _ := packs.Describe(packs.Default)
	p.add(Option{
		ID: "now", Mark: "0", Label: "Play now, with no board", Choose: d.quickStart,
		About: title + ", dealt at once and played on this screen. It explains itself as you go.",
	})
}

// quickStart takes the default at every question of the set-up, but for the seat.
func (d *Dialogue) quickStart() error {
	s := &setup{d: d, pack: packs.Default, noBox: true, last: &prefs.Choices{Tracked: true}}
	if err := s.load(nil, nil); err != nil {
		return err
	}
	for i, f := range slices.Backward(s.rules.Factions) {
		if f.Playable {
			s.start.Setup.Player = board.Faction(i)
		}
	}
	if err := s.layOut(); err != nil {
		return err
	}
	return s.play(game.Stated{}, func() error { return nil })
}
