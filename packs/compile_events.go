package packs

import (
	"cmp"

	"invader/rules"
)

// compileEvents needs the language, for the cards' steps.
func (c *compiler) compileEvents() {
	file, clock := &c.file.Events, &c.Clock
	for _, dealt := range file.Stages {
		clock.Stages = append(clock.Stages, rules.EventStage{Dealt: dealt})
		clock.Size += dealt
	}
	for _, e := range file.Cards {
		v := &e.Value
		card := rules.EventCard{Name: nameOf(&e, v.Name), Text: v.Text, Source: v.Source}
		switch {
		case e.ID == "none":
			c.Add(e.At, "a card cannot be called none, which scripts use; rename it")
		case v.Stage > len(file.Stages):
			c.Add(v.Key("stage"), "the event deck has no stage %d; add its size to events.stages", v.Stage)
			return
		case len(clock.Cards)+v.Copies > rules.MaxCards:
			c.Add(e.At, "there are more than %d event cards, with their copies; take some out", rules.MaxCards)
			return
		case v.Ends && v.Do.Given():
			c.Add(v.Key("do"), "an End card does nothing else; take out do, or ends")
		case v.Ends:
			card.Title = cmp.Or(v.Name, c.file.Player.EndCard)
		case v.Do.Given():
			card.Do = c.language.Rule("events.cards."+e.ID, v.Value().With(text(v.At, "source", v.Source.String())))
		}
		for range v.Copies {
			id := rules.Card(len(clock.Cards))
			clock.Stages[v.Stage-1].Cards.Add(id)
			clock.Ends.Put(id, v.Ends)
			clock.Cards = append(clock.Cards, card)
		}
	}
	for i, stage := range clock.Stages {
		if stage.Dealt > stage.Cards.Len() {
			c.Add(file.Latest("stages"), "stage %d deals %d cards, and has %d; add cards, or deal fewer",
				i+1, stage.Dealt, stage.Cards.Len())
		}
	}
}
