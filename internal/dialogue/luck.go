package dialogue

import (
	"errors"
	"fmt"
	"slices"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/rules/lang"
)

// own is some luck, with the rest left to the player's own dice and cards if they use them.
func (d *Dialogue) own(luck game.Stated) game.Stated {
	if !d.OnScreen() {
		luck.OwnDice, luck.OwnCards = d.Prefs.OwnDice, d.Prefs.PaperCards
	}
	return luck
}

// askLuck asks for the roll or the card that a command failed for want of, and tries again with it.
// Any other failure stands.
func (d *Dialogue) askLuck(failure error, g *game.Game, luck game.Stated, again func(game.Stated) error) error {
	retry := func(luck game.Stated) error {
		d.open = d.open[:len(d.open)-1]
		return again(luck)
	}
	var p Prompt
	if need, ok := errors.AsType[*game.NeedRoll](failure); ok {
		if narrate.VoiceOf(g).Conceals(game.Asked{Throw: need.Throw}) { // the player must not see this one
			luck.Rolls = append(slices.Clip(luck.Rolls), need.Seeded)
			return again(luck)
		}
		p = rollPrompt(narrate.VoiceOf(g), need, luck, retry)
	} else if need, ok := errors.AsType[*game.NeedCard](failure); ok {
		p = drawPrompt(g, need, luck, retry)
	} else {
		return failure
	}
	if g != d.Game { // it is being set up
		p.Backdrop = Start
	}
	return d.ask(p)
}

func rollPrompt(v narrate.Voice, need *game.NeedRoll, luck game.Stated, again func(game.Stated) error) Prompt {
	dice, what := need.Dice, "Roll "+v.Throw(need.Throw)
	return Prompt{
		Kind: Roll, Title: "Your dice", Message: message(what + "."), Low: dice.Min(), High: dice.Max(),
		Line: what + ", and type the total. Enter leaves the rolling to me.",
		Accept: accept("roll for me", func() error {
			luck.OwnDice = false
			return again(luck)
		}),
		Type: func(text string) error {
			total, ok := number(text, dice.Min(), dice.Max())
			if !ok {
				const wrong = "%s cannot roll %s; type a total from %d to %d"
				return v.Words.Refuse(wrong, dice, text, dice.Min(), dice.Max())
			}
			luck.Rolls = append(slices.Clip(luck.Rolls), total)
			return again(luck)
		},
	}
}

// drawPrompt asks which card has come from a paper deck, even if only one could have: the player must still draw it.
func drawPrompt(g *game.Game, need *game.NeedCard, luck game.Stated, again func(game.Stated) error) Prompt {
	what := "Draw from the " + lang.Noun(need.Deck.ID) + " deck."
	if n := len(luck.Cards); n > 0 {
		what = fmt.Sprintf("After %s, draw from the %s deck.", names.Title(luck.Cards[n-1]), lang.Noun(need.Deck.ID))
	}
	p := Prompt{Title: "Your card", Message: message(what + " Which card is it?"), Listed: true}
	p.Line = what + " Give the card's name, or its number here. Enter draws one for you."
	for _, card := range distinct(g, need.Question) {
		id, next := game.Asked{Question: need.Question, Answer: card}.Name(g.Table()), luck
		next.Cards = append(slices.Clip(luck.Cards), id)
		p.add(Option{ID: id, Label: names.Title(id), Choose: func() error { return again(next) }})
	}
	forMe := func() error {
		luck.OwnCards = false
		return again(luck)
	}
	p.offer(Other, "draw for me", "draw for me", forMe)
	p.read = orElse(p.Options, forMe)
	return p
}
