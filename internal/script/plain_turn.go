package script

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/rules"
)

// turn waits while the player gives an order, and then has a card drawn or the round ended.
func (d *dialogue) turn() error {
	v := d.voice()
	if EndIsDue(v.Table) {
		d.say(v.Say("The next {regroup} ends the game. If that card was played in the {regroup} just gone, type end."))
	}
	if v.Dealt < v.OrdersPerRound {
		d.say(v.InReach()...)
	}
	question, step := v.Say("Your order %d of %d. Enter draws the card.", v.Dealt+1, v.OrdersPerRound), func() error { return d.do("draw") }
	if v.Dealt >= v.OrdersPerRound {
		question, step = v.EndsSoFar()+" If you play one now, type endcard. Enter ends the round.", func() error { return d.do("regroup") }
	} else if d.prefs.PaperCards {
		return d.paperCard()
	}
	return d.ask(question, func(answer notation.Line) error {
		if !answer.Blank() {
			return unknownAnswer(answer)
		}
		return step()
	})
}

// paperCard asks for the card that the player drew from their own deck.
func (d *dialogue) paperCard() error {
	v := d.voice()
	example := v.Faction(v.Sides.First()).Title + " " + v.Say("{builds}")
	question := fmt.Sprintf("Your order %d of %d. Then draw a card and type its orders, as in: %s. Enter draws one for you.", v.Dealt+1, v.OrdersPerRound, example)
	return d.ask(question, func(answer notation.Line) error {
		if answer.Blank() {
			return d.do("draw")
		}
		if slices.ContainsFunc(v.Deck.Cards, func(c rules.ActionCard) bool { return c.ID == answer.String() }) {
			return d.do("draw card=%s", answer)
		}
		card := notation.Line{Words: append([]string{"card"}, toOrders(v.Book, answer.Words)...), Options: answer.Options}
		err := d.check(card)
		if err == nil && v.Deck.Letters > 1 {
			card, err = d.askOption(card, "letter", "Its letter? Enter leaves it to chance.", spelledOut)
		}
		if err == nil && v.Deck.Buildings > 0 {
			card, err = d.askOption(card, "buildings", v.Say("Its {building} %s? Enter leaves that to chance.", either(v.Deck.Buildings == 1, "letter", "letters")), spelledOut)
		}
		if err != nil {
			return err
		}
		return d.run(card)
	})
}

// toOrders reads "red builds and blue attacks" as "red:build blue:attack".
func toOrders(b *rules.Book, words []string) (orders []string) {
	l := lexicon{}
	for _, f := range b.Factions {
		for _, task := range board.TaskNames {
			for _, said := range []string{task, b.Words.Say("{" + task + "}"), b.Words.Say("{" + task + "s}")} {
				l[names.Fold(f.Title+" "+said)], l[names.Fold(f.ID+" "+said)] = f.ID+":"+task, f.ID+":"+task
			}
		}
	}
	return slices.DeleteFunc(l.join(words), func(word string) bool { return word == "and" })
}

// spelledOut reads "ac" and "a and c" as "a c".
func spelledOut(words []string) []string {
	words = slices.DeleteFunc(words, func(word string) bool { return word == "and" })
	return strings.Split(strings.Join(words, ""), "")
}

// check tries a move on a spare game.
func (d *dialogue) check(move notation.Line) error {
	g := d.History.Game.Fork()
	c, err := notation.Parse(g, move)
	if err == nil {
		err = g.Apply(c)
	}
	return err
}

// askOption asks for one more option of a move that lacks it, until the move works with it.
func (d *dialogue) askOption(move notation.Line, key, question string, read func([]string) []string) (longer notation.Line, err error) {
	if move.Values(key) != nil {
		return move, nil
	}
	err = d.ask(question, func(answer notation.Line) error {
		if answer.Options != nil {
			return unknownAnswer(answer)
		}
		longer = move.With(key, read(answer.Words)...)
		return d.check(longer)
	})
	return longer, err
}

// afterGame has a defeat confirmed, since it rests on what the program has been told.
func (d *dialogue) afterGame() error {
	v := d.voice()
	if d.defeated() {
		yes, err := d.confirm("By my record the game is over. " + v.Verdict() + " Is that so on your table?")
		if err != nil {
			return err
		}
		if !yes {
			return d.reprieve("Tell me what I have missed, with take, base, score or set.")
		}
	}
	return d.ask("The game is over. Type new for another, or undo to go back. Enter quits.", func(answer notation.Line) error {
		if answer.Blank() {
			return errQuit
		}
		return unknownAnswer(answer)
	})
}

func (d *dialogue) defeated() bool {
	h := d.History
	return h != nil && h.Game.Over() && !h.Game.Won() && h.CanUndo()
}

// reprieve goes back to before a defeat.
func (d *dialogue) reprieve(first string) error {
	for d.defeated() {
		if err := d.do("undo"); err != nil {
			return err
		}
	}
	d.say(first + " Then take that step again: the luck stays the same.")
	return nil
}

// correctDefeat puts a correction in before a defeat, as one made after it would not lift it.
func (d *dialogue) correctDefeat(set notation.Line) error {
	if err := d.check(set); err != nil {
		return err
	}
	err := d.reprieve("The correction goes in first.")
	if err == nil {
		err = d.run(set)
	}
	d.complain(err)
	return errMovedOn
}
