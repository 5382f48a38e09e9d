package narrate

import (
	"slices"

	"invader/internal/event"
)

// Spoken leaves out the rolls and picks, which Explain gives.
func Spoken(entries []Entry) []Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Role == Detail })
}

// Condensed makes one line of all that came to nothing in an order, since none of it needs the player's hands.
// Explain gives the rest.
func Condensed(entries []Entry) (short []Entry) {
	at, first := -1, ""
	for _, e := range entries {
		idle := e.Event == event.Idle.String()
		switch {
		case e.Role == Title || e.Role == Heading:
			at = -1
		case idle && at < 0:
			at, first = len(short), e.Text
		case idle:
			if all := &short[at]; e.Text != first && !slices.Contains(all.Why, e.Text) {
				all.Text, all.Why = first+" (And more; see why.)", slices.Concat(all.Why, []string{e.Text}, e.Why)
				all.Rules = slices.Concat(all.Rules, slices.DeleteFunc(slices.Clone(e.Rules), func(r string) bool { return slices.Contains(all.Rules, r) }))
			}
			continue
		}
		short = append(short, e)
	}
	return short
}
