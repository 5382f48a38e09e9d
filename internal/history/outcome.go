package history

import (
	"slices"

	"invader/internal/game"
	"invader/internal/narrate"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/lang"
)

// deed is an event as it shows on the table, without its reasons.
type deed struct {
	event.Event
	level     uint8           // that a building was raised to
	depletion rules.Depletion // that an area was brought to
	written   writtenDeed
}

// writtenDeed is what a written rule has done or asks.
type writtenDeed struct {
	kind    lang.Event
	text    string
	counter *lang.Counter
	owners  [2]lang.Value
	change  lang.Value
	cards   lang.Set
	deck    *lang.Deck
	pile    lang.Pile
}

// witness gathers the deeds of a step that the player was told of aloud.
type witness struct {
	game   *game.Game
	spoken []narrate.Entry
	deeds  []deed
}

// Hear implements event.Listener.
func (w *witness) Hear(e *event.Event) {
	d := deed{Event: *e}
	d.Rule, d.Also, d.Options, d.Proposal = 0, event.Rules{}, 0, 0
	switch e.Kind {
	case event.Raised:
		d.level = w.game.Seats[e.Side].Levels[e.Building]
	case event.Depleted:
		area, _ := e.To.Area()
		d.depletion = w.game.Depletion(area)
	}
	if slices.ContainsFunc(w.spoken, func(told narrate.Entry) bool { return told.Event == e.Kind }) {
		w.deeds = append(w.deeds, d)
	}
}

// Watch implements game.Watcher.
func (w *witness) Watch(h lang.Happening) {
	d := writtenDeed{
		kind: h.Kind, text: h.Text, counter: h.Counter, owners: h.Owners, change: h.To - h.From,
		cards: h.Cards, deck: h.Deck, pile: h.Pile,
	}
	decides := h.Kind == lang.Rolled || h.Kind == lang.Tested || h.Kind == lang.Picked
	if !decides && !h.Quiet && !h.Secret {
		w.deeds = append(w.deeds, deed{written: d})
	}
}

// outcome plays a step again on the side, to see what it does.
func (h *History) outcome(s *step) []deed {
	g, err := h.gameBefore(s)
	if err != nil {
		return nil
	}
	w := &witness{game: g, spoken: narrate.Spoken(s.Entries)}
	g.Listen(w)
	_ = g.Apply(s.exact) // if it now stops short, so does its outcome
	return append(w.deeds, deed{written: writtenDeed{text: question(g)}})
}

func (h *History) sameOutcome(a, b *step) bool { return slices.Equal(h.outcome(a), h.outcome(b)) }
