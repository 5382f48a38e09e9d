package narrate

import (
	"fmt"
	"strings"

	"invader/internal/event"
	"invader/internal/names"
)

func (n *Narrator) started(ev *event.Event) {
	var invaders, planets, routes, forces []string
	for side := range n.Sides.All() {
		name := n.Side(side)
		if p := n.game.Commander(side); p != nil {
			name += " (" + p.Name + ")"
		}
		invaders = append(invaders, name)
	}
	n.tell(&event.Event{Kind: ev.Kind, Rule: event.S1}, Title, "%s: you play %s against %s, with seed %d.", n.Name, n.Faction(event.Player).Title, names.And(invaders), n.game.Luck.Seed)
	for p := range n.Planets.All() {
		world := &n.Worlds[p]
		var numbers []string
		for path := range world.Paths.All() {
			numbers = append(numbers, fmt.Sprint(int(path)+1))
		}
		paths := n.Say([]string{"no {path}%s", "{path} %s", "{paths} %s"}[min(2, len(numbers))], names.And(numbers))
		planets = append(planets, fmt.Sprintf("%s (%s)", n.Tile(p).Title, paths))
		for q := range (world.Routes &^ event.FirstN[event.Planet](int(p))).All() {
			routes = append(routes, n.Tile(p).Title+" to "+n.Tile(q).Title)
		}
	}
	layout := &event.Event{Kind: ev.Kind, Rule: event.S2}
	n.tell(layout, Step, "Lay out %s.", names.And(planets))
	if routes != nil {
		n.tell(layout, Step, "Lay {routes} from %s.", names.And(routes))
	}
	for _, leader := range n.Faction(event.Player).Leaders {
		forces = append(forces, fmt.Sprintf("%s has %s", leader.Title, n.Force(leader.Units.Units())))
	}
	if forces != nil {
		n.because(strings.Join(forces, "; ") + ".")
	}
	own := &event.Event{Kind: ev.Kind, Rule: event.S5, Side: event.Player, To: ev.To}
	n.tell(own, Step, "Put your {base} in %s, with your starting {units}.", n.Place(ev.To))
	for _, step := range n.Credits.SetUp {
		n.tell(&event.Event{Kind: ev.Kind, Rule: event.S5}, Step, "%s", step)
	}
}

func (n *Narrator) linedUp(ev *event.Event) {
	n.tell(ev, Step, "Line up %s for %s on %s, with its active marker.", n.Force(ev.Units.Units()), n.Side(ev.Side), n.Place(ev.To))
}

func (n *Narrator) roundBegan(ev *event.Event) {
	n.tell(ev, Title, "Round %d.", n.Round)
	if n.Credits.Round != "" {
		n.tell(ev, Step, "%s", n.Credits.Round)
	}
}

func (n *Narrator) shuffled(ev *event.Event) {
	n.tell(ev, Note, "The action deck has run out, and is shuffled.")
}

func (n *Narrator) cardDrawn(ev *event.Event) {
	if ev.N >= 0 {
		card := &n.Deck.Cards[ev.N]
		n.because(fmt.Sprintf("This is card %s of the deck, and is %s.", card.ID, n.Credit(card.Source)))
	}
	n.tell(ev, Title, "Card %d: %s.", n.Dealt, n.Card(&n.Turn.Card))
}

func (n *Narrator) ordered(ev *event.Event) {
	n.tell(ev, Heading, "%s.", n.Order(event.Order{Faction: n.Seats[ev.Side].Faction, Task: event.Task(ev.N)}))
}

func (n *Narrator) skipped(ev *event.Event) {
	if ev.Side == event.Player {
		n.tell(ev, Heading, "%s is your {faction}, so its order is skipped.", n.Factions[ev.N].Title)
	} else {
		n.tell(ev, Heading, "%s is not in this game, so its order is skipped.", n.Factions[ev.N].Title)
	}
}

func (n *Narrator) regrouped(ev *event.Event) {
	n.tell(ev, Title, "{Regroup} after round %d.", n.Round)
}

func (n *Narrator) baseRemoved(ev *event.Event) {
	n.tell(ev, Step, "Remove %s besieged {base} from %s.", n.Whose(ev.Side), n.Place(ev.From))
}

func (n *Narrator) scored(ev *event.Event) {
	var yields []string
	for a := range n.Harvest().All() {
		yields = append(yields, n.Area(a))
	}
	own := &event.Event{Kind: event.Regrouped, Rule: event.T4, Side: event.Player}
	if yields == nil {
		n.tell(own, Step, "No {area} gives you resources now: give up any that did.")
	} else {
		n.tell(own, Step, "Your resources now come from %s. Give up any others.", names.And(yields))
	}
	for a := range event.Areas(ev.Options).All() {
		n.because(n.Say("You hold %s.", n.Area(a)))
	}
	if ev.N == 0 {
		n.tell(ev, Note, "You score nothing, as you hold no {area} with {points}. You have %d of %d.", n.Score, n.Target)
	} else {
		n.tell(ev, Step, "Score %s. You have %d of %d.%s", n.Words.Count(int(ev.N), "point"), n.Score, n.Target,
			either(n.Score >= n.Target && !n.Final(), " That wins, if you last until the end.", ""))
	}
	for _, step := range n.Credits.Regroup {
		n.tell(own, Step, "%s", step)
	}
}

func (n *Narrator) ended(ev *event.Event) { n.tell(ev, Title, "%s", n.Verdict()) }

// Verdict says how a finished game ended.
func (v Voice) Verdict() string {
	points := v.Words.Count(v.Score, "point")
	switch v.Ending {
	case event.EnoughPoints:
		return v.Say("You win, with %s.", points)
	case event.TooFewPoints:
		return v.Say("You lose: the end has come, and you have %s of the %d that you need.", points, v.Target)
	case event.WipedOut:
		return v.Say("You lose: you have no {unit} and no {base}.")
	}
	return v.Say("You lose: every {area} with {points} is {depleted}, and you have %d of %d.", v.Score, v.Target)
}
