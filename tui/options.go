package tui

import (
	"strings"

	"invader/internal/board"
	"invader/internal/prefs"
)

// What the arrows go through. The first of each is the pack's own.
var (
	palette = []string{"", "#e5534b", "#f08c2e", "#e3c23c", "#4fc36b", "#39c5bb", "#5b9cf5", "#a678f0", "#f078b8", "#b0b6c0"}
	emblems = []string{"", "★", "▲", "◆", "■", "♠", "♣", "♥", "♦", "§", "@"}
)

func (p *play) options() {
	chosen := p.prefs
	changed := func(change func(by int)) func(int) {
		return func(by int) {
			change(by)
			p.look.mix()
			p.failed(chosen.Save())
		}
	}
	p.form("Options", func() []item {
		items := []item{
			{label: "My own dice", value: p.look.tick(chosen.OwnDice), about: "You are asked for each roll.", adjust: changed(func(int) { chosen.OwnDice = !chosen.OwnDice })},
			{label: "Paper cards", value: p.look.tick(chosen.PaperCards), about: "You are asked for each action card.", adjust: changed(func(int) { chosen.PaperCards = !chosen.PaperCards })},
			{label: "Background", value: either(chosen.Background == "", "detect", string(chosen.Background)), adjust: changed(func(by int) {
				chosen.Background = cycle([]prefs.Background{"", prefs.Light, prefs.Dark}, chosen.Background, by)
			})},
		}
		for side := range (p.Sides | board.Only(board.Player)).All() {
			id, whose := p.SideID(side), either(side == board.Player, "Your", p.Whose(side))
			own := chosen.Badges[id]
			items = append(items,
				item{label: whose + " colour", value: p.look.side(p.Table, side).Render("■■■"), about: "Match your figures.", adjust: changed(func(by int) {
					chosen.Badges[id] = prefs.Badge{Colour: cycle(palette, own.Colour, by), Emblem: own.Emblem}
				})},
				item{label: whose + " emblem", value: p.scene().emblem(side), about: "Choose this to type your own.", do: func() { p.askEmblem(id) }, adjust: changed(func(by int) {
					chosen.Badges[id] = prefs.Badge{Colour: own.Colour, Emblem: cycle(emblems, own.Emblem, by)}
				})})
		}
		return append(items, item{label: "Another game…", about: "This one is saved.", do: func() { p.push(p.games()) }})
	})
}

func (p *play) askEmblem(side string) {
	p.ask("Emblem, or nothing for the pack's: ", "", func(text string) {
		own := prefs.Badge{Colour: p.prefs.Badges[side].Colour, Emblem: strings.TrimSpace(text)}
		if !p.failed(own.Check()) {
			p.pop()
			p.prefs.Badges[side] = own
			p.failed(p.prefs.Save())
		}
	})
}
