package narrate

import (
	"cmp"
	"fmt"
	"slices"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/rules"
)

// LookAtOwn describes what the tracked player has beside their figures.
func (v Voice) LookAtOwn() []string {
	if !v.Tracked() {
		return nil
	}
	lines := []string{
		v.WhyBanked(v.Seats[board.Player].Faction), v.orders(&v.Own.Plan), "You have " + v.MeansText() + ".",
		v.Say("Your {building} levels: %s.", cmp.Or(names.And(v.levels(board.Player)), "none")),
	}
	if v.Worked() {
		piles := &v.Own.Piles
		lines = append(lines, v.workforce(), v.holdings(),
			fmt.Sprintf("Of your combat cards, the deck has %d, the discards %d and your hand %d.",
				piles.Deck().Len(), piles.Discards.Len(), piles.Hand.Len()))
		for c := range piles.Hand.All() {
			lines = append(lines, "You hold "+v.CombatCard(c)+".")
		}
	}
	if v.Own.Events.Kept || v.Worked() {
		lines = append(lines, v.clock())
	}
	lines = append(lines, slices.Compact(names.Each(v.Own.Events.Held.All(), v.EventCard))...)
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

// orders says which of a round's orders are still to be given.
func (v Voice) orders(plan *rules.Plan) string {
	switch waiting := plan.Waiting(); {
	case plan.Lapsed || plan.Fixed && waiting == 0:
		return "You have no order left this round."
	case waiting == 0:
		return fmt.Sprintf("You have given %d of the round's %d orders.", plan.Given.Len(), v.OrdersPerRound)
	}
	token := func(i uint8) string { return v.Token(plan.Tokens[i]) }
	return "Your orders to come: " + names.And(names.Each(plan.Waiting().All(), token)) + "."
}

func (v Voice) workforce() string {
	w := &v.Own.Workers
	mining := w.Total() - int(w.Pool) - int(w.Unavailable)
	text := fmt.Sprintf("Of your %s, you have %d on cards and %d unavailable.",
		workers(w.Total()), mining, w.Unavailable)
	if v.Cards == 0 {
		return text
	}
	return text + " You have " + v.resourceCards(v.Cards) + "."
}

// holdings is the player's transports, modules and technologies.
func (v Voice) holdings() string {
	var routes, modules []string
	for from := range v.Planets.All() {
		for to := range (v.Transports(from) &^ board.FirstN[board.Planet](int(from))).All() {
			routes = append(routes, v.planet(from)+" to "+v.planet(to))
		}
	}
	for id, module := range v.Kit().Modules {
		if n := v.Modules(rules.ModuleID(id)); n > 0 {
			modules = append(modules, fmt.Sprint(n, " ", module.Title))
		}
	}
	title := func(id rules.TechnologyID) string { return v.Kit().Technologies[id].Title }
	list := func(items []string) string { return cmp.Or(names.And(items), "none") }
	return fmt.Sprintf("Transports: %s. Modules: %s. Technologies: %s.",
		list(routes), list(modules), list(names.Each(v.Own.Technologies.All(), title)))
}

// clock says how far the event deck has run.
func (v Voice) clock() string {
	events := &v.Own.Events
	text := "You have drawn " + eventCards(int(events.Drawn))
	if !events.Kept {
		return text + "."
	}
	text += fmt.Sprintf(" of %d.", v.Clock.Size)
	safe := v.Calm()
	if int(events.Drawn) < safe && safe < v.Clock.Size {
		text += fmt.Sprintf(" None of the first %d is %s.", safe, v.Credits.EndCard)
	}
	return text
}

func eventCards(n int) string { return names.Count(n, "event card", "event cards") }

// ownFact is Fact for the tracked player's side.
func (v Voice) ownFact(fact notation.Settable) string {
	has := map[bool]string{true: "you have", false: "you do not have"}
	switch f := fact.(type) {
	case notation.SeatFact:
		if f {
			return "the program keeps your side."
		}
		return "you keep your own side."
	case *notation.OrdersFact:
		return v.orders(&f.Plan)
	case *notation.WorkersFact:
		return v.workersFact(f)
	case *notation.BankedFact:
		return "you have " + v.Resources[f.Resource].Count(f.N) + "."
	case *notation.TransportFact:
		return has[f.There] + " a transport between " + v.planet(f.From) + " and " + v.planet(f.To) + "."
	case *notation.ModuleFact:
		title := v.Kit().Modules[f.Module].Title
		return "you have " + names.Count(f.N, title+" module", title+" modules") + "."
	case *notation.TechnologyFact:
		return has[f.Owned] + " " + v.Kit().Technologies[f.Technology].Title + "."
	case notation.EventsFact:
		return "you have drawn " + eventCards(int(f)) + " in all."
	case notation.HandFact:
		return v.pile(notation.Hand)
	case *notation.CardsFact:
		return v.pile(f.Pile)
	}
	return ""
}

func (v Voice) workersFact(f *notation.WorkersFact) string {
	place := "in your pool"
	switch {
	case f.Card != board.Nowhere:
		place = "on the card of " + v.Place(f.Card)
	case f.Permanent != 0:
		place = "on your permanent card for " + v.Resources[f.Permanent.First()].Title
	case f.Unavailable:
		place = "unavailable"
	}
	return "you have " + workers(f.N) + " " + place + "."
}

// pile says what one of the player's piles holds now.
func (v Voice) pile(pile notation.OwnPile) string {
	switch pile {
	case notation.Hand:
		return "your hand has " + v.cardBriefs(v.Own.Piles.Hand) + "."
	case notation.Discards:
		return "your discards have " + v.cardBriefs(v.Own.Piles.Discards) + "."
	case notation.EventsHeld:
		return "you hold " + v.eventTitles(v.Own.Events.Held) + ", face up."
	}
	return "you hold " + eventCards(v.Unread()) + ", face down."
}

// putBackCards says how one hand of the player's becomes the present one.
func (v Voice) putBackCards(was rules.Cards) string {
	var steps []string
	if gone := was &^ v.Own.Piles.Hand; gone != 0 {
		steps = append(steps, "Take "+v.cardBriefs(gone)+" out of your hand.")
	}
	if back := v.Own.Piles.Hand &^ was; back != 0 {
		steps = append(steps, "Put "+v.cardBriefs(back)+" in your hand.")
	}
	return sentences(steps...)
}

// restoreOwn rewords a step of a Restore where the change says more than the fact, and marks the chores.
func (v Voice) restoreOwn(e *Entry, fact notation.Settable, from *rules.Position) {
	switch f := fact.(type) {
	case *notation.WorkersFact:
		e.Chore = *f != notation.WorkersFact{N: f.N}
	case *notation.CardsFact:
		e.Chore = f.Pile == notation.Discards || f.Pile == notation.EventsRead
		if f.Pile == notation.Hand {
			e.News, e.Text = e.Text, v.putBackCards(from.Own.Piles.Hand)
		}
	}
}
