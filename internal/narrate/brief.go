package narrate

import (
	"cmp"
	"slices"
	"strings"

	"invader/rules/event"
)

// Spoken leaves out the rolls and picks, which Explain gives.
func Spoken(entries []Entry) []Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Role == Detail })
}

// drawnCard parts a deck's name from its card's, where one is drawn.
const drawnCard = " card: "

// FoldDraws puts a drawn card under the "why" of the step that follows, where that step names it anyway.
func FoldDraws(entries []Entry) (folded []Entry) {
	for _, e := range Spoken(entries) {
		if last := len(folded) - 1; last >= 0 && folded[last].Event == event.Drew && e.Role == Step {
			draw := folded[last].Text
			_, card, drawn := strings.Cut(draw, drawnCard)
			if drawn && strings.Contains(e.Text, "the "+strings.TrimSuffix(card, ".")) {
				e.Why, folded = slices.Concat([]string{draw}, e.Why), folded[:last]
			}
		}
		folded = append(folded, e)
	}
	return folded
}

// mostTucked keeps a rule that loops from burying the other reasons.
const mostTucked = 60

// tuck puts the last entry, a detail that nothing follows from, under the "why" of the
// order that it belongs to. After a battle that is the battle's outcome.
func (n *Narrator) tuck() {
	last := len(n.entries) - 1
	reasons := n.reasons
	n.reasons = nil
	for i := last - 1; i >= 0; i-- {
		if e := &n.entries[i]; e.Role == Heading || e.Role == Title {
			if len(e.Why) < mostTucked {
				e.absorb(slices.Concat(n.entries[last].Why, reasons), n.entries[last].Rules)
			}
			return
		}
	}
}

// absorb adds reasons and rules that an entry does not have yet.
func (e *Entry) absorb(reasons, rules []string) {
	for _, reason := range reasons {
		if !slices.Contains(e.Why, reason) {
			e.Why = append(e.Why, reason)
		}
	}
	for _, rule := range rules {
		if !slices.Contains(e.Rules, rule) {
			e.Rules = append(e.Rules, rule)
		}
	}
}

// closeOrder makes one short line of an order that has given the hands nothing to do.
func (n *Narrator) closeOrder() {
	order := n.order
	n.order = openOrder{}
	if !order.open || slices.ContainsFunc(n.entries[order.heading:], func(e Entry) bool { return e.Role == Step }) {
		return
	}
	heading := &n.entries[order.heading]
	heading.Text = strings.TrimSuffix(heading.Text, ".") + cmp.Or(order.waits, ": nothing changes.")
}

// markIdleOrders says so of each order of the player's that nothing followed from.
func markIdleOrders(entries []Entry) {
	for i := range entries {
		if entries[i].Event != event.OrderBegan {
			continue
		}
		rest := Spoken(entries[i+1:])
		if len(rest) == 0 || rest[0].Event != event.Engaged && (rest[0].Role == Title || rest[0].Role == Heading) {
			entries[i].Text += " Nothing changes."
		}
	}
}

// foldSkirmishes moves a battle's blows under the "why" of its outcome, the last entry. They
// are in the same list only when the program has fought them itself, with no cards to play.
func (n *Narrator) foldSkirmishes() {
	last := len(n.entries) - 1
	var blows []string
	for i := range last {
		e, told := &n.entries[i], &n.told[i]
		blow := told.Kind == event.Skirmished || told.Kind == event.Splashed
		if e.Role != Detail && (blow || told.Rule == event.P11 || told.Kind == event.Modified) {
			e.Role = Detail
			if blow {
				blows = slices.Concat(blows, e.Why, []string{e.Text})
				n.entries[last].absorb(nil, e.Rules)
			}
		}
	}
	n.entries[last].Why = append(blows, n.entries[last].Why...)
}

var opensStop = []event.Kind{
	event.OrderBegan, event.CardDrawn, event.TurnTaken, event.CardsPlayed, event.Decided, event.EventsRead,
	event.Regrouped,
}

// Stops parts a simulated turn where a game at the table would stop for the player:
// around their order, at each battle, its cards and its result, and before the regroup.
func Stops(entries []Entry) (stops [][]Entry) {
	from := 0
	for i, e := range entries {
		if i > from && (slices.Contains(opensStop, e.Event) || entries[i-1].Event == event.Engaged) {
			stops = append(stops, entries[from:i])
			from = i
		}
	}
	return append(stops, entries[from:])
}
