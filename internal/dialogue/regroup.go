package dialogue

import (
	"cmp"
	"fmt"
	"slices"

	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/event"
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

// discarding listens to a regroup on a spare game, for the hand as it is when the player discards.
type discarding struct {
	piles          *rules.Piles
	hand, proposed rules.Cards
}

// Hear implements event.Listener.
func (h *discarding) Hear(ev *event.Event) {
	if ev.Kind == event.Discarded {
		h.proposed = rules.Cards(ev.Options)
		h.hand = h.piles.Hand | h.proposed
	}
}

// handAfter is the hand with any cards that an event draws, and those that the program would discard.
// If the regroup stops before that, it is the hand as it is now.
func (d *Dialogue) handAfter(played *rules.EventCard) (hand, proposed rules.Cards) {
	g := d.Game.Fork()
	heard := discarding{&g.Own.Piles, g.Own.Piles.Hand, g.Table().LeastMissed()}
	g.Listen(&heard)
	_ = g.Do(rules.Regroup{Event: played}) // the real one will tell of any failure
	return heard.hand, heard.proposed
}

// askDiscards asks which cards go, if the hand will be over its limit, and then regroups.
func (d *Dialogue) askDiscards(played *rules.EventCard, told []narrate.Entry) error {
	v := d.Voice
	hand, proposed := d.handAfter(played)
	cards, surplus := proposed, proposed.Len()
	if surplus == 0 {
		return d.regroupWith(rules.Regroup{Event: played}, told)
	}
	message := fmt.Sprintf("You keep %d. I propose those that you would miss least.", v.Kit().HandLimit)
	if drawn := hand &^ v.Own.Piles.Hand; drawn != 0 {
		message = fmt.Sprintf("With the %d that you draw. %s", drawn.Len(), message)
	}
	discard := func() error {
		if cards.Len() != surplus {
			return d.refuse("you have chosen %d; choose %s", cards.Len(), names.Count(surplus, "card", "cards"))
		}
		return d.regroupWith(rules.Regroup{Event: played, Discard: cards}, told)
	}
	return d.Ask(func() Prompt {
		p := d.cardsForm("Discard "+names.Count(surplus, "card", "cards"), hand, &cards)
		p.Message, p.Accept = []Span{faint(message)}, accept("discard", discard)
		for i, c := range slices.Collect(hand.All()) {
			p.Options[i].Flips, p.Options[i].Value.Text = true, "keep"
			if cards.Has(c) {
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
			d.speakDiscards(&p, slices.Collect(hand.All()), &cards)
		}
		return p
	})
}

// speakDiscards has one line name all the cards that go.
func (d *Dialogue) speakDiscards(p *Prompt, hand []rules.Card, cards *rules.Cards) {
	options, discard := p.Options, p.Accept.Do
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
