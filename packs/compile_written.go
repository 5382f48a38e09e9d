package packs

import (
	"invader/internal/board"
	"invader/internal/names"
	"invader/packs/language"
	"invader/rules"
	"invader/rules/lang"
)

// compileWritten compiles all that is written in the rule language. The names that it may use must be known.
func (c *compiler) compileWritten() {
	f := c.file
	setting := language.Setting{
		Vocabulary: c.Vocabulary(), Board: c.HasBoard(), Citations: rules.Citations(), Inherited: inheritedRules,
	}
	if c.HasBoard() {
		setting.Tasks = board.TaskNames
	}
	c.language = language.New(c.Checker, &f.File, setting)
	for task, name := range setting.Tasks {
		c.Tasks[task] = c.language.Order(name)
	}
	for _, faction := range c.compiled {
		faction.compileResearch()
	}
	for i := range c.Deck.Cards {
		card, file := &c.Deck.Cards[i], &f.Deck.Cards[i].Value
		if file.Do.Given() {
			step := file.Value().With(text(file.At, "source", card.Source.String()))
			card.Do = c.language.Rule("deck.cards."+card.ID, step)
		}
	}
	c.compileEvents()
	if c.HasBoard() {
		c.compileOwnRules()
	}
	if f.Turn.Given() && len(c.Deck.Cards) > 0 {
		c.Doubt(f.Turn.At, "[turn] takes the place of the action deck, so its %s never drawn; "+
			`to add to each card use a trigger with on = "card", or drop them with replace = true under [deck.cards]`,
			names.Count(len(c.Deck.Cards), "card is", "cards are"))
	}
	c.language.Standing(f.Game.Standing.Value())
	c.Adopt(c.language.Finish())
}

// compileOwnRules compiles those written rules of the player's side that the pack has a use for.
func (c *compiler) compileOwnRules() {
	const areas = lang.Area | lang.SetOf
	p := &c.file.Player
	c.KeepsCards = c.language.Formula("keeps_cards", p.KeepsCards.Value(), areas)
	c.GainsCards = c.language.Formula("gains_cards", p.GainsCards.Value(), areas)
	for cue := range rules.Cues {
		if c.Economy.ByWorkers || cue == rules.YourRound && c.Clock.Size > 0 {
			c.Cued[cue] = c.language.Aside(cue.Order())
		}
	}
}
