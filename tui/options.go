package tui

import (
	"cmp"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/names"
	"invader/internal/prefs"
)

// What the arrows go through. The first of each is the pack's own.
var (
	palette = []string{
		"", "#e5534b", "#f08c2e", "#e3c23c", "#4fc36b", "#39c5bb", "#5b9cf5", "#a678f0", "#f078b8", "#b0b6c0",
	}
	emblems = []string{"", "★", "▲", "◆", "■", "♠", "♣", "♥", "♦", "§", "@"}
)

// options is the dialogue's own switches, and the looks.
func (a *app) options() dialogue.Prompt {
	v, chosen := a.talk.Voice, a.talk.Prefs
	saves := func(change func(by int)) func(int) error {
		return func(by int) error {
			change(by)
			a.look.mix()
			return chosen.Save()
		}
	}
	options := append(a.talk.Habits(), dialogue.Option{
		Label: "Background", Value: dialogue.Span{Text: string(cmp.Or(chosen.Background, "detect"))},
		Adjust: saves(func(by int) {
			chosen.Background = dialogue.Cycle([]prefs.Background{"", prefs.Light, prefs.Dark}, chosen.Background, by)
		}),
	})
	for _, side := range a.seated() {
		id, whose, s := v.SideID(side), names.Capital(v.Whose(side)), a.scene()
		own := chosen.Badges[id]
		options = append(options, dialogue.Option{
			Label: whose + " colour", Value: dialogue.Span{Text: s.side(side).Render("■■■")},
			About: "Match your figures.",
			Adjust: saves(func(by int) {
				chosen.Badges[id] = prefs.Badge{Colour: dialogue.Cycle(palette, own.Colour, by), Emblem: own.Emblem}
			}),
		}, dialogue.Option{
			Label: whose + " emblem", Value: dialogue.Span{Text: s.emblem(side)},
			About:  "Choose this to type your own.",
			Choose: func() error { return a.askEmblem(id) },
			Adjust: saves(func(by int) {
				chosen.Badges[id] = prefs.Badge{Colour: own.Colour, Emblem: dialogue.Cycle(emblems, own.Emblem, by)}
			}),
		})
	}
	another := dialogue.Option{Label: "Another game…", About: "This one is saved.", Choose: a.talk.AskGame}
	return dialogue.Prompt{Title: "Options", Options: append(options, another)}
}

// seated is the player and the invaders, or nobody in a game with no board.
func (a *app) seated() []board.Side {
	if v := a.talk.Voice; v.HasBoard() {
		return slices.Collect((v.Sides | board.Only(board.Player)).All())
	}
	return nil
}

func (a *app) askEmblem(side string) error {
	chosen := a.talk.Prefs
	p := dialogue.Prompt{Kind: dialogue.Text, Title: "Emblem, or nothing for the pack's: "}
	p.Type = func(text string) error {
		own := prefs.Badge{Colour: chosen.Badges[side].Colour, Emblem: strings.TrimSpace(text)}
		if err := own.Check(); err != nil {
			return err
		}
		chosen.Badges[side] = own
		return cmp.Or(a.talk.Back(), chosen.Save())
	}
	return a.talk.Ask(func() dialogue.Prompt { return p })
}
