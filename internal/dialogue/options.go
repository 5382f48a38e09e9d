package dialogue

import (
	"cmp"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/prefs"
)

// What a side's looks go through. The first of each is the pack's own.
var (
	palette = []string{
		"", "#e5534b", "#f08c2e", "#e3c23c", "#4fc36b", "#39c5bb", "#5b9cf5", "#a678f0", "#f078b8", "#b0b6c0",
	}
	emblems = []string{"", "★", "▲", "◆", "■", "♠", "♣", "♥", "♦", "§", "@"}
)

// Options is the player's habits, any lines of a front end's own, and the sides' looks.
func (d *Dialogue) Options(own ...Option) Prompt {
	p := Prompt{Title: "Options", Options: slices.Concat(d.Habits(), own)}
	if v := d.Voice; v.HasBoard() {
		for side := range (v.Sides | board.Only(board.Player)).All() {
			p.add(d.looks(side)...)
		}
	}
	if d.Game != nil {
		p.add(d.seatLines()...)
		p.add(d.lessonLines()...)
	}
	p.add(option("Another game…", "This one is saved.", d.AskGame))
	return p
}

func (d *Dialogue) looks(side board.Side) []Option {
	id, whose, shown := d.Voice.SideID(side), names.Capital(d.Voice.Whose(side)), d.name(side).Badge
	own := d.Prefs.Badges[id]
	wear := func(colour, emblem string) error {
		d.Prefs.Badges[id] = prefs.Badge{Colour: colour, Emblem: emblem}
		return d.Prefs.Save()
	}
	return []Option{{
		Label: whose + " colour", Value: Span{Badge: prefs.Badge{Colour: shown.Colour, Emblem: "■■■"}},
		About:  "Match your figures.",
		Adjust: func(by int) error { return wear(Cycle(palette, own.Colour, by), own.Emblem) },
	}, {
		Label: whose + " emblem", Value: Span{Badge: shown}, About: "Choose this to type your own.",
		Choose: func() error { return d.askEmblem(id) },
		Adjust: func(by int) error { return wear(own.Colour, Cycle(emblems, own.Emblem, by)) },
	}}
}

func (d *Dialogue) askEmblem(side string) error {
	return d.ask(Prompt{Kind: Text, Title: "Emblem, or nothing for the pack's: ", Type: func(text string) error {
		own := prefs.Badge{Colour: d.Prefs.Badges[side].Colour, Emblem: strings.TrimSpace(text)}
		if err := own.Check(); err != nil {
			return err
		}
		d.Prefs.Badges[side] = own
		return cmp.Or(d.Back(), d.Prefs.Save())
	}})
}
