package game

import (
	"slices"
	"strconv"

	"invader/rules"
	"invader/rules/event"
	"invader/rules/lang"
)

// Names gives each of some members a name of its own, in order. Where several share an id, as the copies of
// a card do, the second is ID:2, and so on.
func Names(members lang.Set, id func(int) string) (all []string) {
	met := map[string]int{}
	for member := range members.All() {
		name := id(int(member))
		met[name]++
		if n := met[name]; n > 1 {
			name += ":" + strconv.Itoa(n)
		}
		all = append(all, name)
	}
	return all
}

func optionNames(t rules.Table, q event.Question) []string {
	return Names(q.Options, func(option int) string { return t.AnswerID(q, option) })
}

// Name spells the answer to a question as it is stated.
func (a Asked) Name(t rules.Table) string {
	q := a.Question
	if q.Topic != event.WhichMember && q.Topic != event.WhichCard {
		return t.AnswerID(q, a.Answer)
	}
	return optionNames(t, q)[slices.Index(slices.Collect(q.Options.All()), uint8(a.Answer))]
}

// HasCounters tells whether each of a deck's cards has counters of its own, so that copies are not alike.
func HasCounters(p *lang.Program, cards lang.Type) bool {
	return slices.ContainsFunc(p.Counters, func(c *lang.Counter) bool { return slices.Contains(c.Per, cards) })
}

// firstCopy takes the first of a drawn card's copies for it, so that its id alone states the draw.
func firstCopy(p *lang.Program, q event.Question, card int) int {
	if HasCounters(p, q.Of) {
		return card
	}
	faces := p.Kinds[q.Of-lang.FirstOwn].Deck.Cards
	for option := range q.Options.All() {
		if faces[option] == faces[card] {
			return int(option)
		}
	}
	return card
}
