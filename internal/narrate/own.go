package narrate

import (
	"fmt"
	"slices"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
)

// BankedWhenReported is said once, as the simulated player first takes over a game in the reported seat.
const BankedWhenReported = "The program does not know your workers or cards, so the simulated player " +
	"has the simple banked economy in place of P1 to P14."

// wordOwn tells an event of the tracked player's side.
func (n *Narrator) wordOwn(ev *event.Event) {
	cards := rules.Cards(ev.Options)
	switch ev.Kind {
	case event.PlanFixed:
		plan := &n.Own.Plan
		n.tell(ev, Note, "Your orders: %s.", names.And(names.Each(slices.Values(plan.Tokens[:plan.Count]), n.Token)))
	case event.OrderBegan:
		n.closeOrder()
		n.tell(ev, Heading, "Your order: %s.", n.Token(n.Position.Order.Token))
	case event.Dropped:
		n.closeOrder()
		n.tell(ev, Heading, "You drop an order%s.", n.whereDropped(ev))
	case event.Collected:
		if !n.Tracked() {
			n.tell(ev, Note, BankedWhenReported)
			break
		}
		n.tell(ev, Step, "Take your income. You have %s.", n.CostText(n.Purse.Funds))
	case event.Paid:
		n.paid(ev)
	case event.Overworked:
		n.overworked(ev)
	case event.Hired:
		n.hired(ev)
	case event.WorkersDied:
		n.tell(ev, Step, "Put the %s on the card of %s in the box.", workers(ev.Total), n.shortPlace(ev.From))
	case event.WorkersBack:
		n.tell(ev, Step, "Return your workers to the pool, which has %d.", n.Own.Workers.Pool)
	case event.TransportBuilt:
		n.tell(ev, Step, "Put your transport between %s and %s.", n.Place(ev.From), n.Place(ev.To))
	case event.TransportLost:
		n.tell(ev, Step, "Remove your transport between %s and %s: you have no {base} at either end.",
			n.Place(ev.From), n.Place(ev.To))
	case event.Fitted:
		module := &n.Kit().Modules[ev.Item]
		n.because(n.Module(module))
		n.tell(ev, Step, "Take %s module.", names.A(module.Title))
	case event.ShieldSwitched:
		n.tell(ev, Step, "%s", n.shield(ev.Extra))
	case event.UsedUp:
		all := n.gather(ev)
		n.tell(all, Step, "Take %s off %s, to make %s.", n.Group(&all.Units), n.Place(ev.To), n.Unit(ev.Into))
	case event.BaseMoved:
		n.tell(ev, Step, "Move your {base} from %s to %s.", n.Place(ev.From), n.Place(ev.To))
	case event.Studied:
		n.studied(ev)
	case event.CardsDrawn:
		n.cardsDrawn(ev)
	case event.CardsPlayed:
		n.cardsPlayed(ev)
	case event.Discarded:
		n.tell(ev, Step, "Discard %s.", n.cardBriefs(cards))
	case event.EventDrawn:
		n.because(n.clock())
		n.tell(ev, Step, "Draw an event card, face down.")
	case event.EventsRead:
		n.reasons = append(n.reasons, slices.Compact(names.Each(cards.All(), n.EventCard))...)
		n.tell(ev, Note, "Your event cards: %s.", n.eventTitles(cards))
	case event.EventPlayed:
		n.eventPlayed(ev)
	}
}

// seated says how the tracked player's game differs from the pack's usual one.
func (n *Narrator) seated() {
	if !n.Tracked() {
		return
	}
	if why := n.WhyBanked(n.Seats[board.Player].Faction); why != "" {
		n.tell(&event.Event{Kind: event.Started, Rule: event.P4}, Note, "%s", why)
	}
	if !n.Own.Events.Kept && n.LastRound > 0 {
		n.tell(&event.Event{Kind: event.Started, Rule: event.T5}, Note, "The game ends after round %d.", n.LastRound)
	}
}

// whereDropped is "" for an order that was never planned.
func (n *Narrator) whereDropped(ev *event.Event) string {
	if !n.Own.Plan.Fixed {
		return ""
	}
	return " on " + n.Place(ev.To)
}

func (n *Narrator) cardsDrawn(ev *event.Event) {
	cards := rules.Cards(ev.Options)
	count := names.Count(max(int(ev.Total), cards.Len()), "combat card", "combat cards")
	if cards == 0 {
		n.tell(ev, Step, "Draw %s.", count)
		return
	}
	n.because(names.Capital(n.CombatCards(cards)) + ".")
	n.tell(ev, Step, "Draw %s: %s.", count, n.cardBriefs(cards))
}

// Token is "gold build on Mars".
func (v Voice) Token(token rules.Token) string {
	kind := [...]string{"an order", "{build}", "move", "{research}"}[token.Kind]
	if token.Gold {
		kind = "gold " + kind
	}
	return v.Say(kind+" on %s", v.planet(token.Planet))
}

func workers[N int | int16](n N) string { return names.Count(int(n), "worker", "workers") }

func (n *Narrator) paid(ev *event.Event) {
	resource := &n.Resources[ev.Resource]
	switch {
	case !n.Worked():
		n.tell(ev, Step, "Pay %s.", resource.Count(int(ev.Total)))
	case ev.To == board.Nowhere:
		n.tell(ev, Step, "Put %s on your permanent card for %s.", workers(ev.Total), resource.Title)
	default:
		n.tell(ev, Step, "Put %s on the card of %s.", workers(ev.Total), n.Place(ev.To))
	}
}

func (n *Narrator) overworked(ev *event.Event) {
	if a, _ := ev.To.Area(); n.Depleted.Has(a) {
		n.tell(ev, Step, "Mark %s as {depleted}, and give up its card. Its workers are unavailable.", n.Place(ev.To))
		return
	}
	n.tell(ev, Step, "Mark %s as partly {depleted}.", n.Place(ev.To))
}

// hired makes one step of the workers that an order buys.
func (n *Narrator) hired(ev *event.Event) {
	if ev.Rule != event.P6 || ev.Extra {
		n.tell(ev, Step, "Put %s in your pool.", workers(ev.Total))
		return
	}
	all := *ev
	if last := len(n.told) - 1; last >= 0 && n.told[last].Kind == event.Hired {
		all.Total += n.told[last].Total
		n.entries, n.told = n.entries[:last], n.told[:last]
	}
	n.tell(&all, Step, "Take %s, unavailable until the {regroup}.", workers(all.Total))
}

func (n *Narrator) studied(ev *event.Event) {
	technology := &n.Kit().Technologies[ev.Item]
	n.because(n.Technology(technology) + " Its price is " + n.maker(technology.Source) + ".")
	switch kept := rules.Cards(ev.Options); {
	case technology.Cards == 0:
		n.tell(ev, Step, "Take %s, and shuffle your discards into your deck.", technology.Title)
	case kept != 0:
		n.tell(ev, Step, "Take %s into your hand. Shuffle any other new cards and your discards into your deck.",
			n.cardBriefs(kept))
	default:
		n.tell(ev, Step, "Shuffle the cards of %s and your discards into your deck.", technology.Title)
	}
}

func (n *Narrator) cardsPlayed(ev *event.Event) {
	cards, how := rules.Cards(ev.Options), "You play"
	if ev.Extra {
		how = "Your deck gives"
	}
	if cards == 0 {
		n.tell(ev, Note, "You have no standard card to play.")
		return
	}
	f, hand := &n.Battle.Fight, n.HandOf(int(ev.Skirmish), cards)
	front := f.Front(&f.Skirmishes[ev.Skirmish], combat.Player)
	for c := range cards.All() {
		card := &n.Kit().Cards[c]
		n.because(n.Say("%s is %s.", names.Capital(n.CombatCard(c)), n.maker(card.Source)))
		if !card.Reinforces && card.Major(front) == nil {
			n.because("It does not match your " + n.title(front) + ", and so gives its minor values.")
		}
	}
	played := names.And(names.Each(cards.All(), n.CardName))
	n.tell(ev, Note, "%s %s, for %s.", how, played, n.CardValues(&hand, false))
}

func (n *Narrator) eventPlayed(ev *event.Event) {
	card := &n.Clock.Cards[ev.Item]
	n.because("The card is " + n.maker(card.Source) + ".")
	if n.Clock.Ends.Has(rules.Card(ev.Item)) {
		count := fmt.Sprint(n.Ends, " of ", n.EndCards)
		if !n.EndsByCards() {
			count = "in this game it ends nothing"
		}
		n.tell(ev, Step, "Play %s: %s.", card.Title, count)
		return
	}
	n.tell(ev, Note, "%s", sentences("You play "+card.Title+".", card.Text))
}
