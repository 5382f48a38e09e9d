package sim

import (
	"slices"

	"invader/internal/ai/estimate"
	"invader/internal/board"
	"invader/internal/history"
	"invader/internal/narrate"
	"invader/rules"
	"invader/rules/event"
)

// armyPrice is the price of the units that the player is thought to have in an area.
type armyPrice struct{ worth, battles int }

// lookBack bounds how many steps of a long game are read.
const lookBack = 120

// clash is a past battle as its entries tell it. Worths are prices.
type clash struct {
	faced, killed int
	won           bool
}

// estimateArmy starts from the usual starting force, and moves half-way toward what
// each battle suggests: a win, a force near the invader's or better; a loss, a weaker one.
func estimateArmy(h *history.History) armyPrice {
	t := h.Game.Table()
	e := armyPrice{worth: estimate.UsualWorth(t)}
	for _, c := range clashes(h, t) {
		e.battles++
		if c.won {
			e.worth = (e.worth + max(e.worth, (c.faced+1)/2+c.killed) + 1) / 2
		} else {
			e.worth = max(1, (e.worth+min(e.worth, c.faced/3)+c.killed)/2)
		}
	}
	return e
}

func clashes(h *history.History, t rules.Table) (all []clash) {
	var steps [][]narrate.Entry
	for step := range h.Steps {
		steps = append(steps, step.Entries)
		if len(steps) == lookBack {
			break
		}
	}
	slices.Reverse(steps)
	prices := map[string]int{}
	for side := range t.Sides.All() {
		for _, u := range t.Faction(side).Units {
			prices[t.Units[u].ID] = t.Units[u].Price
		}
	}
	you, faced := t.SideID(board.Player), 0
	for _, e := range slices.Concat(steps...) {
		worth := 0
		for _, id := range e.Units {
			worth += prices[id]
		}
		switch {
		case e.Event == event.Engaged:
			faced = max(faced, worth)
		case e.Event == event.Decided && faced > 0:
			all, faced = append(all, clash{faced: faced, won: e.Side == you}), 0
		case e.Event == event.Killed && e.Side != you && all != nil:
			all[len(all)-1].killed = max(all[len(all)-1].killed, worth)
		}
	}
	return all
}
