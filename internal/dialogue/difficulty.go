package dialogue

import (
	"slices"
	"strings"

	"invader/packs"
)

// onlyDifficulties tells whether the player has one overlay to choose at most, which a plain list asks best.
func (s *setup) onlyDifficulties() bool {
	other := func(o packs.Overlay) bool { return !o.IsLevel() || o.Needs != "" }
	return len(s.overlays) > 0 && !slices.ContainsFunc(s.overlays, other)
}

func (s *setup) askDifficulty(then func() error) error {
	p := listPrompt(s.rules.Name + ": how hard?")
	add := func(id, label, about string, with ...string) {
		if slices.Equal(with, s.last.With) {
			p.Default = len(p.Options)
		}
		tally := s.levelTally(strings.Join(with, ""))
		p.add(Option{ID: id, Label: label, About: about, Value: tally, Choose: func() error {
			s.last.With = with
			if err := s.load(with, nil); err != nil {
				return err
			}
			return then()
		}})
	}
	add("normal", "Normal", "The game as its rules stand.")
	for _, o := range s.overlays {
		add(o.ID, o.Title, o.About, o.ID)
	}
	s.advise(&p)
	return s.d.ask(p)
}
