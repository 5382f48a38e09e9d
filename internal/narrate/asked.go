package narrate

import (
	"fmt"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/rules/event"
)

// Throw says what a roll is for, as in "2d6 for Red's research".
func (v Voice) Throw(t event.Throw) string {
	what := v.Say("{research}")
	if t.Unit != board.NoUnit {
		what = v.title(t.Unit)
		if t.Support {
			what += " in support"
		}
	}
	return fmt.Sprintf("%s for %s %s", t.Dice, v.Whose(t.Side), what)
}

// Asked words a roll or a question with its answer and the other ones.
func (v Voice) Asked(a game.Asked) string {
	if a.IsRoll() {
		return fmt.Sprintf("%s: %d.", v.Throw(a.Throw), a.Answer)
	}
	q := a.Question
	return names.Capital(fmt.Sprintf("%s: %s, of %s.",
		game.Subject(v.Table, q), v.AnswerID(q, a.Answer), names.And(v.AnswerIDs(q))))
}
