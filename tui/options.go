package tui

import (
	"strings"

	"invader/internal/event"
)

// What the arrows go through. The first of each is the pack's own.
var (
	palette = []string{"", "#e5534b", "#f08c2e", "#e3c23c", "#4fc36b", "#39c5bb", "#5b9cf5", "#a678f0", "#f078b8", "#b0b6c0"}
	emblems = []string{"", "★", "▲", "◆", "■", "♠", "♣", "♥", "♦", "§", "@"}
)

func (p *play) options() {
	prefs := p.prefs
	changed := func(change func(by int)) func(int) {
		return func(by int) {
			change(by)
			p.look.mix()
			p.failed(prefs.save())
		}
	}
	p.form("Options", func() []item {
		items := []item{
			{label: "My own dice", value: p.look.tick(prefs.OwnDice), about: "You are asked for each roll.", adjust: changed(func(int) { prefs.OwnDice = !prefs.OwnDice })},
			{label: "Paper cards", value: p.look.tick(prefs.PaperCards), about: "You are asked for each action card.", adjust: changed(func(int) { prefs.PaperCards = !prefs.PaperCards })},
			{label: "Background", value: either(prefs.Background == "", "detect", string(prefs.Background)), adjust: changed(func(by int) {
				prefs.Background = cycle([]background{"", lightBackground, darkBackground}, prefs.Background, by)
			})},
		}
		for side := range (p.Sides | event.Only(event.Player)).All() {
			id, whose := p.SideID(side), either(side == event.Player, "Your", p.Whose(side))
			own := prefs.Badges[id]
			items = append(items,
				item{label: whose + " colour", value: p.look.side(p.Table, side).Render("■■■"), about: "Match your figures.", adjust: changed(func(by int) {
					prefs.Badges[id] = badge{cycle(palette, own.Colour, by), own.Emblem}
				})},
				item{label: whose + " emblem", value: p.scene().emblem(side), about: "Choose this to type your own.", do: func() { p.askEmblem(id) }, adjust: changed(func(by int) {
					prefs.Badges[id] = badge{own.Colour, cycle(emblems, own.Emblem, by)}
				})})
		}
		return append(items, item{label: "Another game…", about: "This one is saved.", do: func() { p.push(p.games()) }})
	})
}

func (p *play) askEmblem(side string) {
	p.ask("Emblem, or nothing for the pack's: ", "", func(text string) {
		own := badge{p.prefs.Badges[side].Colour, strings.TrimSpace(text)}
		if !p.failed(own.check()) {
			p.pop()
			p.prefs.Badges[side] = own
			p.failed(p.prefs.save())
		}
	})
}
