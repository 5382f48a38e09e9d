package tui

import (
	"fmt"
	"math"
	"slices"

	"invader/internal/board"
	"invader/internal/notation"
	"invader/internal/sim"
	"invader/rules/combat"
	"invader/rules/event"
)

// counter is a menu line that counts one kind of unit into a force. Its key adds one, and past the most goes back to none.
func (p *play) counter(label string, force *board.Force, u board.Unit, most int) item {
	n := force.Count(u)
	adjust := func(by int) {
		if by > 0 && n < most {
			force.Push(u)
		} else if by < 0 {
			force.Remove(u)
		}
	}
	return item{label: label, value: either(n > 0, p.look.title.Render(fmt.Sprint(n)), p.look.frame.Render("·")), adjust: adjust, do: func() {
		adjust(1)
		for n >= most && force.Remove(u) {
		}
	}}
}

// compose opens a form that fills a force with up to limit of some kinds of unit.
func (p *play) compose(title string, force *board.Force, kinds []board.Unit, limit int) *menu {
	m := p.form(title, func() (items []item) {
		for _, u := range kinds {
			items = append(items, p.counter(p.Units[u].Title, force, u, min(limit, board.MaxForce)-force.Len()+force.Count(u)))
		}
		return items
	})
	m.intro = func() string { return p.Say("%d of at most %s.", force.Len(), p.Words.Count(limit, "unit")) }
	m.more = []binding{keyErase.does("clear", func() { *force = board.Force{} })}
	return m
}

// admitted is a side's kinds of unit that may enter an area.
func (p *play) admitted(side board.Side, a board.Area) []board.Unit {
	return slices.DeleteFunc(slices.Clone(p.Faction(side).Units), func(u board.Unit) bool { return !p.Admits(a, u) })
}

// army opens a form for the player's units in a battle, with the odds as they change.
func (p *play) army(title string, a board.Area, limit int, attacker combat.Camp, foes board.Force, army *board.Force) *menu {
	var offered board.Force
	if army.Len() == 0 {
		offered = p.LikelyArmy(a, limit)
		*army = offered
	}
	m := p.compose(title, army, p.admitted(board.Player, a), limit)
	var odds oddsMemo
	m.intro = func() string {
		text := p.Say("Against %s. ", p.Group(&foes))
		if barred := p.Barred(a); barred != "" && attacker == combat.Player {
			text = p.look.bad.Render(barred) + " " + text
		}
		if army.Len() == 0 {
			return text + p.look.dim.Render(p.Say("List your {units} to see the odds."))
		}
		var fight combat.Fight
		fight.Begin(&foes, army)
		p.Combat.Pair(&fight)
		return text + odds.of(p, &fight, attacker) + either(*army == offered, p.look.dim.Render(" As last time; "+keyErase.label+" clears."), "")
	}
	return m
}

// chance is an exact probability, rid of the error that adding fractions leaves.
func chance(p float64) string { return sim.Percent(math.Round(p*1e9) / 1e9) }

// commits has an army's form open a battle, with the units as listed or with none listed.
func (m *menu) commits(verb string, army *board.Force, open func(board.Force)) {
	m.verb, m.confirm = verb, func() { open(*army) }
	m.more = slices.Insert(m.more, 0, keyTab.does(verb+" unlisted", func() { open(board.Force{}) }))
}

// oddsMemo keeps the odds of the last fight that it was asked about.
type oddsMemo struct {
	fight combat.Fight
	odds  combat.Odds
}

func (m *oddsMemo) of(p *play, fight *combat.Fight, attacker combat.Camp) string {
	if m.fight != *fight {
		m.fight, m.odds = *fight, p.Combat.Odds(fight, attacker)
	}
	return p.look.title.Render(chance(m.odds.Win)+" to win") +
		fmt.Sprintf("; you lose %.1f and kill %.1f on average.", m.odds.Losses[combat.Player], m.odds.Losses[combat.Invader])
}

// reorder opens a form that moves the units of a line.
func (p *play) reorder(path board.Path) {
	line, from := *p.Line(path), p.top()
	var m *menu
	m = p.form(p.Say("Reorder {path} %d", int(path)+1), func() (items []item) {
		for i, u := range line.Units() {
			moveTo := func(to int) {
				m.at = clamp(to, 0, line.Len()-1)
				line.Insert(m.at, line.Take(i))
			}
			items = append(items, item{label: p.Units[u].Title, value: either(i == 0, "front", ""), do: func() { moveTo(0) }, adjust: func(by int) { moveTo(i + by) }})
		}
		return items
	})
	m.intro = fixed(p.Say("{A unit}'s key sends it to the front, and %s move it one place.", keyLeftRight.label))
	m.verb, m.confirm = "done", func() {
		p.backTo(from)
		p.amend(&notation.LineFact{Path: path, Side: p.Liner(path), Units: line})
	}
}

// reorderKey is offered while the checklist has units returning to a line (A10).
func (p *play) reorderKey() []binding {
	for _, e := range slices.Backward(p.list.entries) {
		if e.Event != event.Retreated {
			continue
		}
		if path, ok := p.scene().placeOf(e.To).Path(); ok && p.Line(path).Len() > 1 {
			return []binding{keyReorder.does(p.Say("reorder {line}"), func() { p.reorder(path) })}
		}
	}
	return nil
}
