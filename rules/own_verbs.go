package rules

import (
	"invader/internal/board"
	"invader/rules/event"
	"invader/rules/lang"
)

// ownVerbs is what written rules may give the player. Where the program does not keep it, they are only told.
var ownVerbs = []lang.Verb{
	{Name: "hire", Args: []lang.Type{lang.Number}, Phrase: "add {1} to your pool of workers", Do: hire},
	{Name: "draw-cards", Args: []lang.Type{lang.Number}, Phrase: "draw {1} of your combat cards", Do: drawIntoHand},
}

func hire(h lang.Host, s *lang.Step, args []lang.Value) bool {
	e, n := engineOf(h), int(min(max(args[0], 0), MaxWorkers))
	if w := &e.Own.Workers; e.Worked() {
		n = max(0, min(n, e.Economy.Workers.Most-w.Total()))
		w.Pool += uint8(n)
	}
	if n > 0 {
		e.Emit(event.Event{
			Kind: event.Hired, Rule: cited(s, event.NoRule), Side: board.Player, Total: int16(n), Extra: true,
		})
	}
	return false
}

func drawIntoHand(h lang.Host, s *lang.Step, args []lang.Value) bool {
	e, n := engineOf(h), int(min(max(args[0], 0), MaxCards))
	if e.Worked() {
		e.drawCards(cited(s, event.NoRule), n)
	} else if n > 0 {
		e.Emit(event.Event{Kind: event.CardsDrawn, Rule: cited(s, event.NoRule), Side: board.Player, Total: int16(n)})
	}
	return false
}
