package sim

import (
	"fmt"
	"strings"
)

func (w *writer) writePlay() {
	goes := cardsName(w.legend.Deck)
	if !w.legend.Board {
		w.Lead = append(w.Lead, fmt.Sprintf("A game lasts %.1f %s.", ratio(w.Cards, w.Games), goes))
		return
	}
	w.add("In a game").Says = []string{
		w.words.Say("%.1f %s, %.1f battles and %.1f {invader} orders, of which %s did nothing.",
			ratio(w.Cards, w.Games), goes, ratio(w.Battles, w.Games), ratio(w.Orders, w.Games),
			percent(ratio(w.IdleOrders, w.Orders))),
		w.words.Say("The first attack on the player comes in round %.1f, and the game is decided in round %.1f. "+
			"At the end %.1f {areas} are {depleted}, and the {invaders} have %.1f {bases}.",
			w.FirstAttack, w.MeanDecided, w.Depleted, w.Bases),
	}
}

func (w *writer) writeWritten() {
	w.perGame("Written rules fired, a game", w.Written).Minor = len(w.Written) > mostRoom
	if w.detail == WithRows && w.Written != nil {
		w.inAll("Written rules fired in all", w.Written)
	}
	if w.legend.Board && w.detail == Brief {
		return
	}
	w.perGame("Counters at the end", w.Counters)
	if w.Modifiers == nil {
		return
	}
	s := w.add("Modifiers, by the share of %s during which each held", cardsName(w.legend.Deck))
	for _, m := range w.Modifiers {
		s.Items = append(s.Items, item{m.Name, Percent(float64(m.Count) / float64(max(1, w.Cards)))})
	}
}

func (w *writer) writeOperations() {
	if w.Missions == nil {
		return
	}
	t := &table{Head: []string{"", "in games", "launched a game", "beaten a game"}}
	mean := func(n int64) string { return fmt.Sprintf("%.2f", ratio(n, w.Games)) }
	for _, m := range w.Missions {
		t.Rows = append(t.Rows, row{Cells: []string{m.Name, w.share(m.Games), mean(m.Launches), mean(m.Beaten)}})
	}
	w.add("Missions").Table = t
	t = &table{Head: []string{"", "until it is beaten", "afterwards"}}
	over := func(rate, rounds float64) string {
		if rounds == 0 {
			return "never so"
		}
		return fmt.Sprintf("%.2f in %.0f rounds", rate, rounds)
	}
	for _, a := range w.Aftermaths {
		cells := []string{a.Launches, over(a.Before, a.RoundsBefore), over(a.After, a.RoundsAfter)}
		t.Rows = append(t.Rows, row{Cells: cells})
	}
	w.add("One {invader}'s launches a round, once it has started an operation").Table = t
	w.perGame("What came of operations, a game", w.Results).Minor = true
	w.perGame("Journal lines, a game", w.Journal).Minor = true
}

func (w *writer) writeFirings() {
	w.perGame("Why a part of an order did nothing, a game", w.Nothings).Minor = true
	w.perGame("{Units} built by {invaders}, a game", w.Built).Minor = true
	w.perGame("{Units} fielded by the player, a game", w.Bought).Minor = true
	w.perGame("Events, a game", w.Events).Minor = true
	w.perGame("Rules fired, a game", w.Rules).Minor = true
	if w.detail == WithRows {
		for _, t := range w.Tables {
			w.inAll("Rows fired in all: "+t.Name, t.Rows)
		}
	}
}

func (w *writer) writeUnfired() {
	if w.Never.Written != nil {
		w.list("Written rules that never fired", w.Never.Written)
	}
	if !w.legend.Board {
		return
	}
	var rows []string
	for _, t := range w.Tables {
		if none := unfired(t.Rows); len(none) == len(t.Rows) {
			rows = append(rows, t.Name+" (all)")
		} else if len(none) > 0 {
			rows = append(rows, t.Name+" "+strings.Join(none, "/"))
		}
	}
	w.list("Rules that never fired", w.Never.Rules)
	if rows != nil || w.detail > Brief {
		w.list("Table rows that never fired", rows)
	}
	if len(w.Never.Units) > 0 || w.detail > Brief {
		w.list("{Units} that no {invader} built", w.Never.Units)
	}
}
