package history

import (
	"slices"

	"invader/internal/game"
	"invader/internal/narrate"
	"invader/rules"
	"invader/rules/event"
)

// deed is an event as it shows on the table, without its reasons.
type deed struct {
	event.Event
	level     uint8           // that a building was raised to
	depletion rules.Depletion // that an area was brought to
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

// outcome plays a step again on the side, to see what it does.
func (h *History) outcome(s *step) []deed {
	g, err := h.gameBefore(s)
	if err != nil {
		return nil
	}
	w := &witness{game: g, spoken: narrate.Spoken(s.Entries)}
	g.Listen(w)
	_ = g.Apply(s.exact) // if it now stops short, so does its outcome
	return w.deeds
}

func (h *History) sameOutcome(a, b *step) bool { return slices.Equal(h.outcome(a), h.outcome(b)) }
