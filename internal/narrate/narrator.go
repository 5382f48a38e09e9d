package narrate

import (
	"cmp"
	"slices"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/rules/event"
)

// Narrator listens to a game and words what it hears.
type Narrator struct {
	Voice
	game    *game.Game
	entries []Entry
	reasons []string      // for the next entry that is not a detail
	told    []event.Event // what each entry was made from
	roll    int           // the last research roll
	order   openOrder
}

// openOrder is the invader's order that is being told.
type openOrder struct {
	open     bool
	heading  int    // its place among the entries
	reasoned bool   // its commander has given a reason aloud
	waits    string // why its commander holds back, as the end of a sentence
}

// New is a narrator for a game.
func New(g *game.Game) *Narrator { return &Narrator{Voice: VoiceOf(g), game: g} }

// Take gives the entries so far, and starts afresh.
func (n *Narrator) Take() []Entry {
	n.closeOrder()
	entries := n.entries
	*n = *New(n.game)
	return entries
}

// tellers words each kind of event.
var tellers = [event.KindCount]func(*Narrator, *event.Event){
	event.Started: (*Narrator).started, event.LinedUp: (*Narrator).linedUp, event.Shuffled: (*Narrator).shuffled,
	event.CardDrawn: (*Narrator).cardDrawn, event.Ordered: (*Narrator).ordered, event.Skipped: (*Narrator).skipped,
	event.Picked: (*Narrator).picked, event.Rolled: (*Narrator).rolled, event.Supported: (*Narrator).rolledInBattle,
	event.Idle: (*Narrator).idle, event.BasePlaced: (*Narrator).basePlaced, event.Built: (*Narrator).built,
	event.Activated: (*Narrator).activated, event.Morphed: (*Narrator).morphed, event.Fused: (*Narrator).fused,
	event.Sent: (*Narrator).sent, event.Engaged: (*Narrator).engaged, event.Taken: (*Narrator).taken,
	event.Paired: (*Narrator).paired, event.Skirmished: (*Narrator).skirmished, event.Splashed: (*Narrator).splashed,
	event.Overruled: (*Narrator).overruled, event.Decided: (*Narrator).decided, event.Killed: (*Narrator).killed,
	event.Stayed: (*Narrator).stayed, event.Retreated: (*Narrator).retreated, event.Destroyed: (*Narrator).destroyed,
	event.Raised: (*Narrator).raised, event.Depleted: (*Narrator).depleted, event.Regrouped: (*Narrator).regrouped,
	event.BaseRemoved: (*Narrator).baseRemoved, event.Scored: (*Narrator).scored, event.RoundBegan: (*Narrator).roundBegan,
	event.Ended: (*Narrator).ended, event.Planned: (*Narrator).planned, event.Reasoned: (*Narrator).reasoned,
	event.Reported: (*Narrator).reported, event.Alerted: (*Narrator).alerted, event.Funded: (*Narrator).funded,
	event.Launched: (*Narrator).launched, event.Operated: (*Narrator).operated,
	event.Marched: (*Narrator).marched, event.CardsLost: (*Narrator).cardsLost, event.CardsGained: (*Narrator).cardsGained,
}

// Hear implements event.Listener.
func (n *Narrator) Hear(ev *event.Event) {
	if simulated(ev) && (len(n.told) == 0 || !simulated(&n.told[len(n.told)-1])) {
		n.closeOrder()
		n.tell(&event.Event{Kind: event.Ordered, Side: board.Player}, Heading, "The simulated player moves for you.")
	}
	tellers[ev.Kind](n, ev)
}

// simulated tells whether an event is the simulated player's own move, which no rule covers.
func simulated(ev *event.Event) bool { return ev.Side == board.Player && ev.Rule == event.NoRule }

// tell adds an entry for an event.
func (n *Narrator) tell(ev *event.Event, role Role, template string, args ...any) *Entry {
	e := Entry{
		Event: ev.Kind, Role: role, Text: names.Capital(n.Say(template, args...)),
		From: n.PlaceID(ev.From), To: n.PlaceID(ev.To), Units: n.UnitIDs(ev.Units.Units()),
		Cause: cmp.Or(ev.Hindrance.String(), ev.Ending.String(), ev.Result.String(), ev.Report.String()),
	}
	if ev.Rule != event.NoRule {
		e.Rules, e.Source = []string{ev.Rule.String()}, n.Credits.Rules[ev.Rule].Source.String()
	}
	for _, rule := range slices.Sorted(slices.Values(ev.Also[:])) {
		if rule != event.NoRule && rule != ev.Rule {
			e.Rules = append(e.Rules, rule.String())
		}
	}
	if ev.Side != board.Nobody {
		e.Side = n.SideID(ev.Side)
	}
	if role == Title {
		n.closeOrder()
	}
	if role == Detail {
		n.because(e.Text)
	} else {
		e.Why, n.reasons = n.reasons, nil
	}
	n.entries, n.told = append(n.entries, e), append(n.told, *ev)
	return &n.entries[len(n.entries)-1]
}

// because adds a reason to the next entry.
func (n *Narrator) because(reason string) { n.reasons = append(n.reasons, reason) }

// aside adds a detail that is no reason for what follows it.
func (n *Narrator) aside(ev *event.Event, template string, args ...any) *Entry {
	reasons := n.reasons
	e := n.tell(ev, Detail, template, args...)
	n.reasons = reasons
	return e
}

// gather is an event's unit, added to those of the last like event, whose entry it takes
// back. Only units that were not made may lie between, so that the units of one
// production are one step for the hands.
func (n *Narrator) gather(ev *event.Event) *event.Event {
	all := *ev
	i := len(n.told) - 1
	for i >= 0 && n.told[i].Kind == event.Idle && n.told[i].Unit != board.NoUnit {
		i--
	}
	if i >= 0 {
		was := &n.told[i]
		if was.Kind == ev.Kind && was.Side == ev.Side && was.To == ev.To && was.Units.Len() < board.MaxForce {
			all.Units, n.reasons = was.Units, append(n.entries[i].Why, n.reasons...)
			n.entries, n.told = slices.Delete(n.entries, i, i+1), slices.Delete(n.told, i, i+1)
		}
	}
	all.Units.Push(ev.Unit)
	return &all
}
