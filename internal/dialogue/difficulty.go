package dialogue

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/names"
	"invader/packs"
	"invader/rules/lang"
)

// onlyDifficulties tells whether the player has one overlay to choose at most, which a plain list asks best.
func (s *setup) onlyDifficulties() bool {
	other := func(o packs.Overlay) bool { return !o.IsLevel() || o.Needs != "" }
	return len(s.overlays) > 0 && !slices.ContainsFunc(s.overlays, other)
}

func (s *setup) askDifficulty(then func() error) error {
	p := listPrompt(s.rules.Name + ": how hard?")
	add := func(o packs.Overlay, with ...string) {
		if slices.Equal(with, s.last.With) {
			p.Default = len(p.Options)
		}
		tally := s.levelTally(strings.Join(with, ""))
		p.add(rated(o.Challenge, Option{ID: o.ID, Label: o.Title, About: o.About, Value: tally, Choose: func() error {
			s.last.With = with
			if err := s.load(with, nil); err != nil {
				return err
			}
			return then()
		}}))
	}
	add(packs.Overlay{ID: "normal", Title: "Normal", About: "The game as its rules stand."})
	for _, o := range s.overlays {
		add(o, o.ID)
	}
	s.advise(&p)
	return s.d.ask(p)
}

// rated adds what is known of a choice's difficulty to its option.
func rated(c packs.Challenge, o Option) Option {
	if c.Rating == packs.Unrated {
		return o
	}
	rating := inWords(c.Rating)
	sentence := names.Capital(rating) + "."
	if c.Measured {
		sentence = fmt.Sprintf("%s: simulated wins go from %d%% to %d%%.", names.Capital(rating), c.Usual, c.Wins)
	}
	o.Aside = strings.TrimPrefix(o.Aside+", "+rating, ", ")
	o.About = strings.TrimSpace(o.About + " " + sentence)
	return o
}

func inWords(r packs.Rating) string { return lang.Noun(r.Names()[r]) }

// commanderLine fits a commander's name, difficulty and ways on one line.
func commanderLine(c packs.Commander) string {
	if c.Challenge.Rating == packs.Unrated {
		return c.Title + ": " + c.About
	}
	return fmt.Sprintf("%s (%s): %s", c.Title, inWords(c.Challenge.Rating), c.About)
}
