package dialogue

import (
	"cmp"
	"fmt"
	"slices"

	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
)

// ownRegroup reads the round's event cards, and asks whatever the player may choose (P10).
func (d *Dialogue) ownRegroup() error {
	if d.Voice.Unread() == 0 {
		return d.askEvent(nil)
	}
	return d.play(rules.ReadEvents{}, d.askEvent)
}

// askEvent asks which event card to play, unless none would do anything, or an End card leaves no choice.
func (d *Dialogue) askEvent(read []narrate.Entry) error {
	v := d.Voice
	p := Prompt{Title: "Play which event card?", Message: []Span{faint("The others are discarded.")}}
	var proposed *rules.EventCard
	if v.Playable() != 0 {
		proposed = d.proposedEvent()
	}
	for c := range v.Playable().All() {
		card := &v.Clock.Cards[c]
		listed := slices.ContainsFunc(p.Options, func(o Option) bool { return o.ID == card.ID })
		if listed || card.Do == nil && card.Text == "" {
			continue
		}
		if proposed != nil && proposed.ID == card.ID {
			p.Default = len(p.Options)
		}
		choose := func() error { return d.askDiscards(card, nil) }
		p.add(Option{ID: card.ID, Label: v.EventCard(c), Choose: choose})
	}
	if p.Options == nil {
		return d.askDiscards(nil, read)
	}
	p.add(Option{ID: "keep", Label: "Play none", Mark: "0", Choose: func() error { return d.askDiscards(nil, nil) }})
	return d.ask(p)
}

// askDiscards asks which cards go, if the hand is over its limit, and then regroups.
func (d *Dialogue) askDiscards(event *rules.EventCard, told []narrate.Entry) error {
	v := d.Voice
	surplus, proposed := v.Surplus(), v.LeastMissed()
	cards := proposed
	if surplus == 0 {
		return d.regroupWith(event, told)
	}
	discard := func() error {
		if cards.Len() != surplus {
			return d.refuse("you have chosen %d; choose %s", cards.Len(), names.Count(surplus, "card", "cards"))
		}
		return d.play(rules.Discard{Cards: cards}, func(entries []narrate.Entry) error {
			return d.regroupWith(event, slices.Concat(told, entries))
		})
	}
	return d.Ask(func() Prompt {
		p := d.cardsForm("Discard "+names.Count(surplus, "card", "cards"), v.Own.Piles.Hand, &cards)
		const keep = "You keep %d. I propose those that you would miss least."
		p.Message, p.Accept = []Span{faint(fmt.Sprintf(keep, v.Kit().HandLimit))}, accept("discard", discard)
		for i, c := range slices.Collect(v.Own.Piles.Hand.All()) {
			if p.Options[i].Value.Text = "keep"; cards.Has(c) {
				p.Options[i].Value.Text = "discard"
			}
			if !cards.Has(c) && cards.Len() == surplus { // it takes the place of a proposed one
				p.Options[i].Adjust = func(int) error {
					cards.Remove(cmp.Or(cards&proposed, cards).First())
					cards.Add(c)
					return nil
				}
			}
		}
		if d.style.Lines {
			d.speakDiscards(&p, &cards)
		}
		return p
	})
}

// speakDiscards has one line name all the cards that go.
func (d *Dialogue) speakDiscards(p *Prompt, cards *rules.Cards) {
	hand, options, discard := slices.Collect(d.Voice.Own.Piles.Hand.All()), p.Options, p.Accept.Do
	var proposed []string
	for i, c := range hand {
		p.Before = append(p.Before, fmt.Sprint(i+1, " ", options[i].Label, "."))
		if cards.Has(c) {
			proposed = append(proposed, fmt.Sprint(i+1))
		}
	}
	p.Line = p.Title + ". Give the places in that list. Enter for " + names.And(proposed) + ", which I propose."
	p.read = func(line notation.Line) error {
		picked, err := pick(options, line)
		if err != nil {
			return err
		}
		was := *cards
		if !line.Blank() {
			*cards = 0
		}
		for _, i := range picked {
			cards.Add(hand[i])
		}
		if err = discard(); err != nil {
			*cards = was
		}
		return err
	}
}
