package dialogue

import (
	"cmp"
	"strings"

	"invader/internal/game"
	"invader/internal/notation"
	"invader/internal/prefs"
	"invader/internal/record"
	"invader/internal/share"
	"invader/packs"
)

// offerCode adds a friend's code to the list of games. By lines, the code itself is an answer too.
func (d *Dialogue) offerCode(p *Prompt) {
	ask := Prompt{
		Kind: Text, Title: "The code: ", Line: "What is the code? Type cancel to leave it.", Backdrop: Start,
		Type: d.SetUpCode,
	}
	p.add(Option{
		ID: "friend", Label: "A friend's game", Value: faint("by its code"),
		About: "Every game ends with a code, which starts it anywhere.", Choose: func() error { return d.ask(ask) },
	})
	p.read = func(answer notation.Line) error {
		_, err := pick(p.Options, answer)
		if typed := answer.String(); err != nil && (share.IsCode(typed) || strings.Count(typed, "-") > 1) {
			return d.SetUpCode(typed)
		}
		return pickOne(p.Options, answer)
	}
}

// SetUpCode starts the game of a code. On a screen, the player may take another seat than its sender.
func (d *Dialogue) SetUpCode(code string) error {
	given, err := share.Read(code)
	if err != nil {
		return err
	}
	s := d.setUpAs(given)
	if d.style.Lines || !s.rules.HasBoard() {
		return s.playGiven()
	}
	d.Notice = s.rules.Name + ": " + record.RungOf(s.rules, given.Start.Setup.Player).String() + "."
	s.last.Tracked = s.last.Tracked || d.Prefs.NoBox
	return s.askSeat()
}

// setUpAs is a set-up whose choices are all made. They are not remembered as the player's own.
func (d *Dialogue) setUpAs(given *share.Game) *setup {
	return &setup{
		d: d, pack: cmp.Or(given.Rules.Pack, packs.Default), rules: given.Rules, given: given,
		last: &prefs.Choices{Tracked: given.Start.Setup.Tracked},
	}
}

func (s *setup) playGiven() error {
	seated := *s.given
	seated.Seat(s.last.Tracked)
	s.start = seated.Start
	return s.play(game.Stated{Picks: seated.Command().Luck.Picks}, func() error { return nil })
}
