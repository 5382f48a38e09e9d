package narrate

import (
	"cmp"
	"fmt"
	"strings"

	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/event"
	"invader/rules/lang"
)

func (n *Narrator) started(ev *event.Event) {
	if n.HasBoard() {
		n.laidOut(ev)
	} else {
		n.tell(ev, Title, "%s, with seed %d.", n.Name, n.game.Luck.Seed)
	}
	n.setCounters()
	n.seated()
	for _, step := range n.Credits.SetUp {
		n.remindReported(event.S5, event.P14, step)
	}
}

func (n *Narrator) laidOut(ev *event.Event) {
	var invaders, planets, routes, forces []string
	for side := range n.Sides.All() {
		name := n.Side(side)
		if p := staff.Commander(n.game, side); p != nil {
			name += " (" + p.Name + ")"
		}
		invaders = append(invaders, name)
	}
	n.tell(&event.Event{Kind: ev.Kind, Rule: event.S1}, Title, "%s: you play %s against %s, with seed %d.",
		n.Name, n.Faction(board.Player).Title, names.And(invaders), n.game.Luck.Seed)
	for p := range n.Planets.All() {
		world := &n.Worlds[p]
		planets = append(planets, fmt.Sprintf("%s (%s)", n.planet(p), n.pathList(world.Paths)))
		for q := range (world.Routes &^ board.FirstN[board.Planet](int(p))).All() {
			routes = append(routes, n.planet(p)+" to "+n.planet(q))
		}
	}
	layout := &event.Event{Kind: ev.Kind, Rule: event.S2}
	n.asNews(n.tell(layout, Step, "Lay out %s.", names.And(planets)), "The {galaxy} is %s.", names.And(planets))
	if routes != nil {
		joined := names.And(routes)
		n.asNews(n.tell(layout, Step, "Lay {routes} from %s.", joined), "{Routes} lead from %s.", joined)
	}
	for _, leader := range n.Faction(board.Player).Leaders {
		forces = append(forces, fmt.Sprintf("%s has %s", leader.Title, n.Force(leader.Units.Units())))
	}
	if forces != nil {
		n.because(strings.Join(forces, "; ") + ".")
	}
	own := &event.Event{Kind: ev.Kind, Rule: event.S5, Side: board.Player, To: ev.To}
	if leader := n.Faction(board.Player).Leader(n.game.Setup.Leader); leader.Title != "" {
		n.tell(own, Step, "Put your {base} in %s. You lead as %s.", n.Place(ev.To), leader.Title)
	} else if n.Tracked() {
		n.tell(own, Step, "Put your {base} in %s.", n.Place(ev.To))
	} else {
		n.tell(own, Step, "Put your {base} in %s, with your starting {units}.", n.Place(ev.To))
	}
	if n.ResourceCards && n.Cards != 0 {
		cards := n.resourceCards(n.Cards)
		n.asNews(n.tell(&event.Event{Kind: event.Reminder, Rule: event.P10}, Step, "Take %s.", cards),
			"You have %s.", cards)
	}
}

func (n *Narrator) roundBegan(ev *event.Event) {
	n.tell(ev, Title, "Round %d.", n.Round)
	n.remindReported(event.T1, event.P9, n.Credits.Round)
	n.lostCause()
}

// cardDrawn names a card by its id, as the tables do, with the orders that are played.
func (n *Narrator) cardDrawn(ev *event.Event) {
	name := "Card"
	card := &n.Turn.Card
	if card.Count > 0 || n.Turn.Drawn == 0 {
		n.because("The card reads: " + n.Card(card) + ".")
	}
	if ev.Card != event.NotInDeck {
		printed := &n.Deck.Cards[ev.Card]
		name += " " + printed.ID
		n.because("It is " + n.maker(printed.Source) + ".")
	}
	var orders []string
	for _, o := range card.Orders[:card.Count] {
		if n.SideOf(o.Faction).Invades() {
			orders = append(orders, n.Order(o))
		}
	}
	if orders == nil && n.Turn.Drawn > 0 {
		n.tell(ev, Title, "%s.", name)
		n.openTurn()
		return
	}
	n.tell(ev, Title, "%s: %s.", name, cmp.Or(strings.Join(orders, ", "), n.Say("no order for the {invaders}")))
}

func (n *Narrator) ordered(ev *event.Event) {
	n.closeOrder()
	n.section = nil
	n.order = openOrder{open: true, heading: len(n.entries)}
	n.tell(ev, Heading, "%s.", n.Order(board.Order{Faction: n.Seats[ev.Side].Faction, Task: ev.Task}))
}

func (n *Narrator) skipped(ev *event.Event) {
	template := "%s is not in this game, so its order is skipped."
	if ev.Side == board.Player {
		template = "%s is your {faction}, so its order is skipped."
	}
	text := n.aside(ev, template, n.Factions[ev.Faction].Title).Text
	if card := n.latest(event.CardDrawn); card != nil {
		card.absorb([]string{text}, nil)
	}
}

func (n *Narrator) baseRemoved(ev *event.Event) {
	n.tell(ev, Step, "Remove %s besieged {base} from %s.", n.Whose(ev.Side), n.Place(ev.From))
	if ev.Side == board.Player && n.Besieged()&n.Bases(board.Player) == 0 {
		n.remindReported(event.P10, event.NoRule, n.Credits.BaseLost)
	}
}

func (v Voice) resourceCards(areas board.Areas) string {
	if areas.Len() == 1 {
		return "the resource card of " + v.AreaList(areas)
	}
	return "the resource cards of " + v.AreaList(areas)
}

// remind adds one of the pack's steps for the player, if it has that one.
func (n *Narrator) remind(rule event.Rule, also event.Rule, step string) {
	if step != "" {
		n.tell(&event.Event{Kind: event.Reminder, Rule: rule, Also: event.Rules{also}}, Step, "%s", step)
	}
}

// remindReported is remind, for what the program does itself in the tracked seat.
func (n *Narrator) remindReported(rule event.Rule, also event.Rule, step string) {
	if !n.Tracked() {
		n.remind(rule, also, step)
	}
}

func (n *Narrator) lostCause() {
	if text := n.LostCause(); text != "" {
		n.tell(&event.Event{Kind: event.OutOfReach, Rule: event.T5}, Note, "%s", text)
	}
}

// LostCause says that the target is out of reach, or is "" while it is not.
func (v Voice) LostCause() string {
	if !v.OutOfReach() {
		return ""
	}
	return v.Say("The target is out of reach: {areas} can bring you to %d of %d at most. "+
		"Unless events give you %d more, you may `end` the game.",
		v.BestScore(), v.Target, v.Target-v.BestScore())
}

func (n *Narrator) scored(ev *event.Event) {
	for a := range ev.Areas.All() {
		n.because(n.Say("You hold %s.", n.Area(a)))
	}
	if ev.Points == 0 {
		n.because(n.Say("You hold no {area} with {points}."))
		n.tell(ev, Note, "You score no {points}, and have %s.", n.score())
	} else {
		template := "Score %s. You have %s."
		if n.Target > 0 && n.Score >= n.Target && !n.Final() {
			template += " That wins, if you last until the end."
		}
		n.tell(ev, Step, template, n.Words.Count(int(ev.Points), "point"), n.score())
	}
	for i, step := range n.Credits.Regroup {
		if n.Tracked() && (i != n.Credits.EndStep || n.Own.Events.Kept || n.LastRound > 0) {
			continue
		}
		n.remind(event.T4, event.P14, step)
		if i == n.Credits.EndStep {
			n.entries[len(n.entries)-1].PlaysEnd = true
		}
	}
}

// score is "3 of 15", or "3" with no target.
func (v Voice) score() string {
	if v.Target == 0 {
		return fmt.Sprint(v.Score)
	}
	return fmt.Sprint(v.Score, " of ", v.Target)
}

func (n *Narrator) ended(ev *event.Event) {
	n.turn = nil
	e := n.tell(ev, Title, "%s", n.Verdict())
	if ending := n.WrittenEnding(); ending != nil {
		e.absorb(n.finale.Why, append([]string{"endings." + ending.ID}, n.finale.Rules...))
		e.Source = ending.Source.String()
	}
	if secrets := n.Secrets(); secrets != "" {
		n.tell(&event.Event{Kind: event.Counted}, Note, "%s", secrets)
	}
}

// Secrets gives away the hidden counters of a finished game, if it has any.
func (v Voice) Secrets() string {
	secrets := v.counterLines(func(c *lang.Counter) bool { return c.Hidden })
	if secrets == nil {
		return ""
	}
	return "These were secret. " + sentences(secrets...)
}

// Verdict says how a finished game ended.
func (v Voice) Verdict() string {
	points := v.Words.Count(v.Score, "point")
	switch v.Ending {
	case event.WrittenWin, event.WrittenLoss:
		ending, verdict := v.WrittenEnding(), "You lose"
		if ending.Won {
			verdict = "You win"
		}
		if ending.Text == "" {
			return verdict + ": " + lang.Noun(ending.ID) + "."
		}
		return verdict + ". " + fullStop(ending.Text)
	case event.Undecided:
		return "The game ends undecided: none of its endings has come."
	case event.EnoughPoints:
		return v.Say("You win, with %s.", points)
	case event.TooFewPoints:
		return v.Say("You lose: the end has come, and you have %s of the %d that you need.", points, v.Target)
	case event.WipedOut:
		return v.Say("You lose: you have no {unit} and no {base}.")
	}
	return v.Say("You lose: every {area} with {points} is {depleted}, and you have %d of %d.", v.Score, v.Target)
}
