package narrate

import (
	"slices"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/lang"
)

// Restore lists what to change on the table to get from one game to another of
// the same set-up, as after an undo.
func Restore(from, to *game.Game) (entries []Entry) {
	v := VoiceOf(to)
	add := func(role Role, text string, place board.Place) {
		entries = append(entries, Entry{Event: event.Restored, Role: role, Text: text, To: v.PlaceID(place)})
	}
	for _, change := range notation.Changes(from, to) {
		if text, place := v.Fact(change.To); text != "" {
			add(Step, names.Capital(text), place)
			v.restoreOwn(&entries[len(entries)-1], change.To, from.Position)
		}
	}
	for _, text := range v.putBack(from.Store()) {
		add(Step, text, board.Nowhere)
	}
	if question := v.OpenQuestion(); question != "" && from.Turn.Rest != to.Turn.Rest {
		add(Note, "The open question is: "+question, board.Nowhere)
	}
	was, now := &from.Battle, &to.Battle
	switch {
	case now.Open && (!was.Open || was.Area != now.Area || *was.Invaders() != *now.Invaders()):
		text := v.Say("The battle for %s is open, against %s.", v.Area(now.Area), v.Group(now.Invaders()))
		if to.Tracked() && !now.AtHome() {
			text = sentences(text, v.Say("You {attack} with %s.", v.Group(now.Players())))
		}
		add(Step, text, now.Area.Place())
	case was.Open && !now.Open:
		add(Note, v.Say("There is no battle for %s.", v.Area(was.Area)), was.Area.Place())
	}
	if to.Over() && !from.Over() {
		add(Note, v.Verdict(), board.Nowhere)
	}
	if entries == nil {
		add(Note, "Nothing moves on the table.", board.Nowhere)
	}
	return entries
}

var depletions = [...]string{
	rules.Fresh: "not {depleted}.", rules.PartlyDepleted: "partly {depleted}.", rules.FullyDepleted: "{depleted}.",
}

// Fact says how the table looks when a fact is true, and where. It is "" for
// what the table does not show.
func (v Voice) Fact(fact notation.Settable) (string, board.Place) {
	switch f := fact.(type) {
	case *notation.LineFact:
		if f.Side == board.Nobody {
			return v.Say("%s is empty.", v.Path(f.Path)), f.Path.Place()
		}
		return v.Say("%s has, from the front, %s.", v.Path(f.Path), v.Force(f.Units.Units())), f.Path.Place()
	case *notation.AreaFact:
		if f.Side == board.Nobody {
			return v.Say("%s has no {units}.", v.Area(f.Area)), f.Area.Place()
		}
		return v.Say("%s has %s.", v.Area(f.Area), v.theirs(&event.Event{Side: f.Side, Units: f.Units})), f.Area.Place()
	case *notation.BaseFact:
		if f.Side == board.Nobody {
			return v.Say("%s has no {base}.", v.Area(f.Area)), f.Area.Place()
		}
		return v.Say("%s has %s {base}.", v.Area(f.Area), v.Whose(f.Side)), f.Area.Place()
	case *notation.DepletedFact:
		return v.Say("%s is "+depletions[f.Depletion], v.Area(f.Area)), f.Area.Place()
	case *notation.SiteFact:
		return v.Say("%s gives %s, and holds %d.", v.ShortArea(f.Area), v.Yield(f.Site), f.Site.Limit), f.Area.Place()
	case *notation.RouteFact:
		template := "no {route} joins %s and %s."
		if f.Joined {
			template = "{a route} joins %s and %s."
		}
		return v.Say(template, v.planet(f.From), v.planet(f.To)), board.Nowhere
	case *notation.ActiveFact:
		return v.Say("%s active marker is on %s.", v.Whose(f.Side), v.Path(f.Path)), f.Path.Place()
	case *notation.BuildingFact:
		return v.Say("%s %s is at level %d.",
			v.Whose(f.Side), v.Faction(f.Side).Buildings[f.Building].Title, f.Level), board.Nowhere
	case *notation.IncomeFact:
		if !v.ResourceCards && !v.Worked() {
			return "", board.Nowhere
		}
		if f.Held {
			return v.Say("you have %s.", v.resourceCards(board.Only(f.Area))), board.Nowhere
		}
		return v.Say("you do not have %s.", v.resourceCards(board.Only(f.Area))), board.Nowhere
	case *notation.ShieldFact:
		return v.shield(f.On), board.Nowhere
	case *notation.OperationFact, *notation.TallyFact, *notation.CaptiveFact:
		return v.corpsFact(f)
	case *notation.CountFact:
		return v.count(f), board.Nowhere
	}
	return v.ownFact(fact), board.Nowhere
}

func (v Voice) count(f *notation.CountFact) string {
	switch f.Counter {
	case notation.Points:
		return v.Say("you have %s.", v.Words.Count(f.N, "point"))
	case notation.Round:
		return v.Say("it is round %d.", f.N)
	case notation.Ends:
		return v.Say("%s cards played: %d of %d.", v.Credits.EndCard, f.N, v.EndCards)
	}
	return ""
}

// Noted is the entry for a fact that the player has set.
func (v Voice) Noted(fact notation.Settable) Entry {
	text, place := v.Fact(fact)
	switch f := fact.(type) {
	case *notation.CounterFact:
		text = "the secret " + f.Counter.Noun() + " is corrected."
		if !f.Counter.Hidden {
			text = v.counterLines(func(c *lang.Counter) bool { return c == f.Counter })[0]
		}
	case *notation.PileFact:
		text = v.LookAtDeck(f.Deck)
	}
	if text == "" {
		text = "set " + fact.Text(v.Table) + "."
	}
	switch fact.(type) {
	case *notation.CountFact, *notation.DepletedFact:
		text = sentences(text, v.LostCause())
	}
	return Entry{Event: event.Corrected, Role: Note, Text: names.Capital(text), To: v.PlaceID(place)}
}

// Retraced heads a Restore with what was undone, redone or replayed.
func Retraced(done string, step []Entry, from, to *game.Game) []Entry {
	title := Entry{Event: event.Retraced, Role: Title, Text: done + "."}
	i := slices.IndexFunc(step, func(e Entry) bool { return e.Role == Title })
	if i < 0 || step[i].Event == event.Ended {
		i = slices.IndexFunc(step, func(e Entry) bool { return e.Role != Detail })
	}
	if i >= 0 {
		title.Text = done + ": " + step[i].Text
	}
	return append([]Entry{title}, Restore(from, to)...)
}

func (v Voice) shield(on bool) string {
	if on {
		return v.Say("you have {shield}.")
	}
	return v.Say("you have no {shield}.")
}
