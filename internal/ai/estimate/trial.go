package estimate

import (
	"invader/dice"
	"invader/internal/ai/belief"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/headquarters"
)

// Trial is a copy of a position on which moves are tried, with luck of its own and every choice left to the book.
type Trial struct {
	Luck dice.Stream
	copy *belief.Copy
}

// Of starts the trial afresh from an engine's position. Every engine that it is given has the same rules.
func (t *Trial) Of(e *rules.Engine, luck dice.Stream) *rules.Engine {
	hq := rules.HookOf[*headquarters.Headquarters](e)
	if t.copy == nil {
		t.copy = belief.NewCopy(e.Table, hq)
		t.copy.Engine.Decider = t
	}
	t.copy.Take(&e.Position, hq)
	t.Luck = luck
	forgetSecrets(&t.copy.Engine)
	return &t.copy.Engine
}

// forgetSecrets takes each hidden counter to be as it started, so that nothing which is tried can give it away.
func forgetSecrets(e *rules.Engine) {
	if !e.Program.HasSecrets() {
		return
	}
	store := e.Store()
	for _, c := range e.Program.Counters {
		for owner := 0; c.Hidden && owner < e.Program.Owners(c); owner++ {
			store[c.Cell+owner] = int16(c.StartOf(owner))
		}
	}
	e.Kept = e.Program.Keep(store, e.Kept)
	e.Reckon()
}

// Draw implements event.Decider.
func (t *Trial) Draw(deck *dice.Deck) int {
	if deck == nil {
		return 0
	}
	return deck.Pick(&t.Luck)
}

// Roll implements event.Decider.
func (t *Trial) Roll(throw event.Throw) int { return throw.Dice.Roll(&t.Luck) }

// Pick implements event.Decider.
func (t *Trial) Pick(q *event.Question) int { return q.Draw(&t.Luck) }

// Choose implements event.Decider.
func (*Trial) Choose(event.Question) (int, bool) { return 0, false }
