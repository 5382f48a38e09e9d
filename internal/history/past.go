package history

import (
	"slices"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/narrate"
	"invader/internal/save"
	"invader/rules/event"
)

// Mark is how the player stood as a round ended.
type Mark = save.Mark

// MarkOf is how the player stands now, at the end of a round.
func MarkOf(g *game.Game, round int) Mark {
	t := g.Table()
	m := Mark{Round: round, Score: t.Score}
	if t.HasBoard() {
		m.Held, m.Income = t.Held(board.Player), t.Points(t.Scoring())
	}
	if standing, ok := g.Engine.Standing(); ok {
		m.Standing = standing
	}
	return m
}

// marker makes a Mark whenever a round gives way to the next, as one step may play many.
type marker struct {
	game  *game.Game
	marks []Mark
}

// Hear implements event.Listener.
func (m *marker) Hear(e *event.Event) {
	if e.Kind == event.RoundBegan {
		m.marks = append(m.marks, MarkOf(m.game, m.game.Round-1))
	}
}

func (m *marker) take() (marks []Mark) {
	marks, m.marks = m.marks, nil
	return marks
}

// Past is the steps that led to a position. It shares nothing that changes, so it may be read while play goes on.
type Past struct {
	Game  *game.Game // at that position
	steps []step     // the latest first
}

// Past copies the line of steps that the game stands on.
func (h *History) Past() *Past {
	p := &Past{Game: h.Game.Fork()}
	for s := h.head(); s != nil; s = s.parent {
		p.steps = append(p.steps, step{Step: s.Step, saved: s.saved})
	}
	return p
}

// Steps visits those that can be read, the earliest first. One from a save that kept no marks has its own made.
func (p *Past) Steps(yield func(Step) bool) {
	g := p.Game.Fork()
	opensRound := func(e narrate.Entry) bool { return e.Event == event.RoundBegan }
	for i := range slices.Backward(p.steps) {
		s := &p.steps[i]
		if s.read() != nil {
			continue
		}
		if s.Marks == nil && s.saved != nil && slices.ContainsFunc(s.Entries, opensRound) && s.restore(g) == nil {
			s.Marks = []Mark{MarkOf(g, g.Round-1)}
		}
		if !yield(s.Step) {
			return
		}
	}
}
