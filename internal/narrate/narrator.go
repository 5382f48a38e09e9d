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
	written
}

// openOrder is the invader's order that is being told.
type openOrder struct {
	open     bool
	heading  int    // its place among the entries
	reasoned bool   // its commander has given a reason aloud
	waits    string // why its commander holds back, as the end of a sentence
}

// New is a narrator for a game.
func New(g *game.Game) *Narrator {
	n := &Narrator{Voice: VoiceOf(g), game: g}
	g.Engine.Namer = n.memberTitle
	return n
}

// Take gives the entries so far, and starts afresh.
func (n *Narrator) Take() []Entry {
	n.stop()
	entries := n.entries
	markIdleOrders(entries)
	*n = *New(n.game)
	return entries
}

// Hear implements event.Listener.
func (n *Narrator) Hear(ev *event.Event) {
	n.reach(n.engine.Running())
	if n.step == nil && simulated(ev) && (len(n.told) == 0 || !simulated(&n.told[len(n.told)-1])) {
		n.closeOrder()
		n.tell(&event.Event{Kind: event.Ordered, Side: board.Player}, Heading, "The simulated player moves for you.")
	}
	n.word(ev)
}

// simulated tells whether an event is the simulated player's own move, which no rule covers.
func simulated(ev *event.Event) bool {
	moves := []event.Kind{event.Built, event.Sent, event.Raised, event.BasePlaced}
	return ev.Side == board.Player && ev.Rule == event.NoRule && slices.Contains(moves, ev.Kind)
}

// tell adds an entry for an event.
func (n *Narrator) tell(ev *event.Event, role Role, template string, args ...any) *Entry {
	if role == Title {
		n.closeOrder()
		n.closeTurn()
	}
	if role == Step || role == Note {
		n.headSection()
	}
	if role != Detail && ev.Kind != event.Counted {
		n.changes = nil
	}
	e := Entry{
		Event: ev.Kind, Role: role, Text: names.Capital(n.Say(template, args...)),
		From: n.PlaceID(ev.From), To: n.PlaceID(ev.To), Units: n.UnitIDs(ev.Units.Units()),
		Cause: cmp.Or(ev.Hindrance.String(), ev.Ending.String(), ev.Result.String(), ev.Report.String()),
	}
	if ev.Units.Len() == 0 && ev.Unit != board.NoUnit {
		e.Units = n.UnitIDs([]board.Unit{ev.Unit})
	}
	if ev.Rule != event.NoRule && n.HasBoard() {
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
	if role == Step && n.Tracked() {
		e.News, e.Chore = names.Capital(n.news(ev, e.Text)), n.isChore(ev)
	}
	if role == Detail {
		n.because(e.Text)
	} else {
		e.Why, n.reasons = n.reasons, nil
	}
	n.credit(&e)
	n.entries = append(n.entries, e)
	n.told = append(n.told, *ev)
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
			all.Units = was.Units
			n.reasons = append(n.entries[i].Why, n.reasons...)
			n.entries, n.told = slices.Delete(n.entries, i, i+1), slices.Delete(n.told, i, i+1)
		}
	}
	all.Units.Push(ev.Unit)
	return &all
}

// word tells an event. The kinds that take more than a sentence or two have a method each.
func (n *Narrator) word(ev *event.Event) {
	switch ev.Kind {
	case event.Started:
		n.started(ev)
	case event.LinedUp:
		n.tell(ev, Step, "Line up %s for %s on %s, with its active marker.",
			n.Force(ev.Units.Units()), n.Side(ev.Side), n.Place(ev.To))
	case event.RoundBegan:
		n.roundBegan(ev)
	case event.Shuffled:
		n.tell(ev, Detail, "The action deck had run out, and was shuffled.")
	case event.CardDrawn:
		n.cardDrawn(ev)
	case event.Ordered:
		n.ordered(ev)
	case event.Skipped:
		n.skipped(ev)
	case event.Regrouped:
		if n.HasBoard() {
			n.tell(ev, Title, "{Regroup} after round %d.", n.Round)
		} else {
			n.tell(ev, Title, "Round %d ends.", n.Round)
		}
	case event.BaseRemoved:
		n.baseRemoved(ev)
	case event.CardsLost:
		n.tell(ev, Step, "Give up %s.", n.resourceCards(ev.Areas))
	case event.CardsGained:
		n.tell(ev, Step, "Take %s.", n.resourceCards(ev.Areas))
	case event.Scored:
		n.scored(ev)
	case event.Ended:
		n.ended(ev)
	case event.TurnTaken:
		n.tell(ev, Title, "Turn %d.", n.Played)
		n.openTurn()

	case event.Picked:
		n.picked(ev)
	case event.Idle:
		n.idle(ev)
	case event.BasePlaced:
		n.tell(ev, Step, "Put %s {base} in %s.", n.Whose(ev.Side), n.Place(ev.To))
	case event.Built, event.Placed:
		n.built(ev)
	case event.Activated:
		n.activated(ev)
	case event.Swapped:
		n.swapped(ev)
	case event.Removed:
		n.removed(ev)
	case event.Razed:
		n.tell(ev, Step, "Remove %s {base} from %s.", n.Whose(ev.Side), n.Place(ev.From))
	case event.Awarded:
		n.awarded(ev)
	case event.Renewed:
		n.tell(ev, Step, "Clear the {depleted} mark from %s.", n.Place(ev.To))
	case event.Morphed:
		n.morphed(ev)
	case event.Fused:
		n.fused(ev)
	case event.Sent:
		n.sent(ev)
	case event.Rolled, event.Supported:
		n.rolled(ev)
	case event.Raised:
		n.raised(ev)
	case event.Depleted:
		n.depleted(ev)

	case event.Engaged:
		n.engaged(ev)
	case event.Marched:
		n.marched(ev)
	case event.Taken:
		n.tell(ev, Heading, "You take %s, where nobody defends. %s {base} there is besieged.",
			n.Place(ev.To), n.Whose(ev.Side))
	case event.Paired:
		n.paired(ev)
	case event.Skirmished:
		n.skirmished(ev)
	case event.Splashed:
		n.tell(ev, Note, "Splash takes %s %s.", n.Whose(ev.Side), n.title(ev.Unit))
	case event.Overruled:
		n.tell(ev, Note, "By your word, %s %s is %s.", n.Whose(ev.Side), n.title(ev.Unit), ev.Fate)
	case event.Decided:
		n.decided(ev)
	case event.Killed:
		n.killed(ev)
	case event.Stayed:
		n.stayed(ev)
	case event.Retreated:
		n.retreated(ev)
	case event.Destroyed:
		n.destroyed(ev)

	case event.Planned:
		n.planned(ev)
	case event.Reasoned:
		n.reasoned(ev)
	case event.Reported:
		n.aside(ev, "%s "+journalLines[ev.Report], n.Side(ev.Side), n.shortPlace(ev.To))
	case event.Alerted:
		n.tell(ev, Note, "%s is now %s.", n.Side(ev.Side), n.HQ.Corps[ev.Side].Alert)
	case event.Funded:
		n.aside(ev, "%s gains %d in funds, and has %d.", n.Side(ev.Side), ev.Funds, n.HQ.Corps[ev.Side].Funds)
	case event.Launched:
		n.launched(ev)
	case event.Operated:
		n.operated(ev)
	default:
		n.wordOwn(ev)
	}
}

// latest is the last entry of some kind so far, or nil.
func (n *Narrator) latest(kind event.Kind) *Entry {
	for i, e := range slices.Backward(n.entries) {
		if e.Event == kind {
			return &n.entries[i]
		}
	}
	return nil
}
