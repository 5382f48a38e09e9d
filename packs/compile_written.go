package packs

import (
	"invader/internal/board"
	"invader/packs/language"
	"invader/rules"
)

// compileWritten compiles all that is written in the rule language. The names that it may use must be known.
func (c *compiler) compileWritten() {
	f := c.file
	file := &language.File{
		At: f.At, Areas: f.Areas, Sets: f.Sets, Lookups: f.Lookups, Options: f.Options, Counters: f.Counters,
		Questions: f.Questions, Decks: f.Decks, Tables: f.Tables, Turn: f.Turn, Orders: f.Orders,
		Triggers: f.Triggers, Modifiers: f.Modifiers, Endings: f.Endings, Actions: f.Actions,
	}
	setting := language.Setting{
		Vocabulary: c.Vocabulary(), Board: c.HasBoard(), Citations: rules.Citations(), Inherited: inheritedOrders,
	}
	if c.HasBoard() {
		setting.Tasks = board.TaskNames
	}
	c.language = language.New(c.Checker, file, setting)
	for task, name := range setting.Tasks {
		c.Tasks[task] = c.language.Order(name)
	}
	for _, faction := range c.compiled {
		faction.compileResearch()
	}
	for i, card := range f.Deck.Cards {
		if card.Value.Do.Given() {
			c.Deck.Cards[i].Do = c.language.Rule("deck.cards."+card.ID, card.Value.At.Value())
		}
	}
	c.Adopt(c.language.Finish(), inheritedOrders)
}
