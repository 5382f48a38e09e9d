package tui

import (
	"regexp"
	"slices"
	"testing"
	"time"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/narrate"
	"invader/internal/sim"
	"invader/packs"
	"invader/rules"
	"invader/rules/event"
)

var nonEvent = regexp.MustCompile(`(?i)cannot|nothing|skipped|holds back`)

// A battle parts a card, since the table stops there too. The regroup is no part of one.
func TestReportedCardsAreQuietAndFitThePage(t *testing.T) {
	freshUser(t)
	r, err := packs.Load(game.Recipe{})
	if err != nil {
		t.Fatal(err)
	}
	_, width := split(minWidth)
	var cards, long, orders, noisy int
	for seed := range 30 {
		start := game.Start{Seed: uint64(seed), Setup: rules.Setup{Player: board.Faction(seed % 3)}}
		h, _, err := history.Start(r, game.Command{Move: &start})
		if err != nil {
			t.Fatal(err)
		}
		m := &sim.Match{History: h}
		s := newWatch(m, time.Second).top().(*watch).scene()
		for !m.Over() {
			entries, err := m.Step()
			if err != nil {
				t.Fatal(err)
			}
			entries = narrate.Spoken(entries)
			cards++
			if slices.ContainsFunc(narrate.Stops(entries), func(stop []narrate.Entry) bool {
				list := dialogue.NewChecklist(stop)
				return stop[0].Event != event.Regrouped && !s.fits(&list, width, minHeight-2-s.at.Sides.Len())
			}) {
				long++
			}
			told, withNoise := countOrders(entries)
			orders, noisy = orders+told, noisy+withNoise
		}
	}
	t.Logf("%d of %d cards need a second page; %d of %d orders mix an instruction with a non-event", long, cards, noisy,
		orders)
	if long*100 > cards || noisy*10 > orders || orders == 0 {
		t.Error("want at most 1 card in 100, and 1 order in 10")
	}
}

// countOrders counts the invaders' orders, and those that give an instruction and tell of what did not happen.
func countOrders(entries []narrate.Entry) (orders, noisy int) {
	for i, e := range entries {
		if e.Event != event.Ordered || e.Side == "player" {
			continue
		}
		instructs, mentions := false, nonEvent.MatchString(e.Text)
		for _, next := range entries[i+1:] {
			if next.Event == e.Event || next.Role == narrate.Title {
				break
			}
			instructs = instructs || next.Role == narrate.Step
			mentions = mentions || nonEvent.MatchString(next.Text)
		}
		orders++
		if instructs && mentions {
			noisy++
		}
	}
	return orders, noisy
}
