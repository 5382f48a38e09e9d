package narrate

import (
	"invader/internal/event"
	"invader/internal/names"
	"invader/rules"
)

// Narrator listens to a game and words what it hears.
type Narrator struct {
	Voice
	entries []Entry
	reasons []string    // for the next entry that is not a detail
	last    event.Event // what the last entry was made from
	roll    int         // the last research roll
}

// New is a narrator for a table.
func New(t rules.Table) *Narrator { return &Narrator{Voice: Voice{t}} }

// Take gives the entries so far, and starts afresh.
func (n *Narrator) Take() []Entry {
	entries := n.entries
	*n = Narrator{Voice: n.Voice}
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
	event.Ended: (*Narrator).ended,
}

// Hear implements event.Listener.
func (n *Narrator) Hear(ev *event.Event) { tellers[ev.Kind](n, ev) }

// tell adds an entry for an event.
func (n *Narrator) tell(ev *event.Event, role Role, template string, args ...any) *Entry {
	e := Entry{
		Event: ev.Kind.String(), Role: role, Text: names.Capital(n.Say(template, args...)),
		From: n.PlaceID(ev.From), To: n.PlaceID(ev.To), Units: n.UnitIDs(ev.Units.Units()), Cause: ev.Cause.String(),
	}
	if ev.Rule != event.NoRule {
		e.Rules, e.Source = []string{ev.Rule.String()}, n.Credits.Rules[ev.Rule].Source.String()
	}
	for rule := range (ev.Also &^ event.Only(ev.Rule)).All() {
		e.Rules = append(e.Rules, rule.String())
	}
	if ev.Side != event.Nobody {
		e.Side = n.SideID(ev.Side)
	}
	if role == Detail {
		n.because(e.Text)
	} else {
		e.Why, n.reasons = n.reasons, nil
	}
	n.entries, n.last = append(n.entries, e), *ev
	return &n.entries[len(n.entries)-1]
}

// because adds a reason to the next entry.
func (n *Narrator) because(reason string) { n.reasons = append(n.reasons, reason) }

// follows tells whether the last entry was a like event, and if so takes it back, keeping its reasons.
func (n *Narrator) follows(ev *event.Event) bool {
	like := len(n.entries) > 0 && n.last.Kind == ev.Kind && n.last.Side == ev.Side && n.last.To == ev.To && n.last.Cause == ev.Cause
	if like {
		last := len(n.entries) - 1
		n.entries, n.reasons = n.entries[:last], append(n.entries[last].Why, n.reasons...)
	}
	return like
}

// gather is an event's unit, added to those of the like events just before it.
func (n *Narrator) gather(ev *event.Event) *event.Event {
	all := *ev
	if n.last.Units.Len() < event.MaxForce && n.follows(ev) {
		all.Units = n.last.Units
	}
	all.Units.Push(ev.Unit)
	return &all
}
