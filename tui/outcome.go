package tui

import (
	"fmt"
	"slices"

	"invader/internal/board"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/combat"
)

// attack asks where and with what, and shows the odds before the player commits.
func (p *play) attack() {
	p.pickArea(p.Say("{Attack}"), p.Invaded(), func(a board.Area) {
		if p.Occupant(a) == board.Nobody {
			p.move(&rules.Attack{Area: a})
			return
		}
		var army board.Force
		m := p.army(p.Say("{Attack} %s", p.ShortArea(a)), a, p.Limit(a)+p.Overrun, combat.Player, p.Garrison(a).DearestFirst(), &army)
		m.commits(p.Say("{attack}"), &army, func(army board.Force) { p.engage(&rules.Attack{Area: a, Units: army}, p.answerBattle) })
	})
}

// engage makes a move that opens a battle.
func (p *play) engage(m rules.Move, then func()) {
	p.exec(notation.SpellMove(p.game, m), func(entries []narrate.Entry) {
		p.tell(entries)
		then()
	})
}

// answerBattle asks how the open battle is to be settled, and offers the last way first.
func (p *play) answerBattle() {
	b := &p.Battle
	if b.Fight.Fought > 0 {
		p.fight()
		return
	}
	items := []item{
		{label: "Fight it here", about: "You play your cards, and the program does the rest.", do: func() { p.answer = 0; p.fight() }},
		{label: "I won on the table", do: func() { p.answer = 1; p.casualties(true) }},
		{label: "I lost on the table", do: func() { p.answer = 1; p.casualties(false) }},
	}
	if b.Attacker == combat.Invader {
		items = append(items, item{label: "It was undefended", do: func() { p.move(&rules.Outcome{}) }})
	}
	intro := fmt.Sprintf("%s %s with %s.", p.look.name(p.Table, b.Side), either(b.Attacker == combat.Invader, p.Say("{attacks}"), "defends"), p.Group(b.Invaders()))
	p.choose("Battle for "+p.ShortArea(b.Area), intro, items...).at = either(p.Undefended(), len(items)-1, p.answer)
}

// casualties takes the losses of a battle that was fought on the table.
func (p *play) casualties(won bool) {
	b, outcome := &p.Battle, &rules.Outcome{Won: won}
	m := p.form("Who died?", func() (items []item) {
		for c, losses := range [...]*board.Force{combat.Invader: &outcome.Dead, combat.Player: &outcome.Lost} {
			units := b.Fight.Teams[c].Units.DearestFirst()
			for _, u := range slices.Compact(slices.Clone(units.Units())) {
				it := p.counter(p.scene().emblem(b.SideOf(combat.Camp(c)))+" "+p.Units[u].Title, losses, u, units.Count(u))
				it.value += p.look.dim.Render(fmt.Sprint(" of ", units.Count(u)))
				items = append(items, it)
			}
		}
		return items
	})
	m.intro = fixed(p.Say("Press {a unit}'s key once for each that died."))
	m.more = []binding{keyTab.does("all of theirs", func() { outcome.Dead = *b.Invaders() })}
	m.verb, m.confirm = "done", func() {
		if wiped := outcome.Lost.Len() > 0 && outcome.Lost.Len() == b.Players().Len(); won || wiped || b.HoldsGround() {
			p.move(outcome)
			return
		}
		p.pickRefuge("nowhere", p.Say("Enter says that none of your {units} got away."), func(to board.Place) {
			outcome.Retreat = to
			p.move(outcome)
		})
	}
}

func (p *play) pickRefuge(verb, nowhere string, picked func(board.Place)) {
	p.pick("Where do you retreat?", placesOf(p.Refuges(), 0), picked).orNowhere(verb, nowhere)
}
