package narrate

import (
	"cmp"
	"fmt"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/rules/event"
	"invader/rules/lang"
)

// Throw says what a roll is for, as in "2d6 for Red's research".
func (v Voice) Throw(t event.Throw) string {
	if t.Written {
		return t.Dice.String() + purpose(t.Step)
	}
	what := v.Say("{research}")
	if t.Unit != board.NoUnit {
		what = v.title(t.Unit)
		if t.Support {
			what += " in support"
		}
	}
	return fmt.Sprintf("%s for %s %s", t.Dice, v.Whose(t.Side), what)
}

// purpose names the rule that a written roll or pick is for.
func purpose(s *lang.Step) string {
	switch {
	case s == nil:
		return ""
	case s.Act == lang.Roll:
		return " on the " + lang.Label(s.Name) + " table"
	}
	return " for " + RuleTitle(s.Rule.Name)
}

// Subject says what a roll or a question is about.
func (v Voice) Subject(a game.Asked) string {
	switch q := a.Question; {
	case a.IsRoll():
		return v.Throw(a.Throw)
	case q.Topic == event.WhichCard:
		return "the card from " + v.Program.Kinds[q.Of-lang.FirstOwn].Deck.PileName(lang.Undrawn)
	case q.Topic == event.WhichMember && q.Step != nil && q.Step.Act == lang.Shift:
		return "the card to lie beside" + purpose(q.Step)
	case q.Topic == event.WhichMember:
		return "the " + v.Speaker().Kind(q.Of, false) + purpose(q.Step)
	}
	return game.Subject(v.Table, a.Question)
}

// Conceals tells whether the answer to a roll or a pick would give away a hidden counter.
func (v Voice) Conceals(a game.Asked) bool { return v.secret(cmp.Or(a.Throw.Step, a.Question.Step)) }

func (v Voice) secret(s *lang.Step) bool {
	return s != nil && !v.Over() && v.Program.HasSecrets() && !builtIn(s) && s.Secret()
}

// Asked words a roll or a question with its answer and the other ones.
func (v Voice) Asked(a game.Asked) string {
	q := a.Question
	switch {
	case v.Conceals(a):
		return names.Capital(v.Subject(a)) + ": a secret."
	case a.IsRoll():
		return fmt.Sprintf("%s: %d.", v.Throw(a.Throw), a.Answer)
	}
	return names.Capital(fmt.Sprintf("%s: %s, of %s.",
		v.Subject(a), v.AnswerID(q, a.Answer), names.And(v.AnswerIDs(q))))
}
