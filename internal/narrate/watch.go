package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/event"
	"invader/rules/lang"
)

// written is what a narrator keeps of the written rules that are running.
type written struct {
	step    *lang.Step // that is being told, or nil
	calls   int        // how deep it is
	grounds []ground   // what has led to it, outermost first
	section *lang.Rule // the trigger or card that has the last heading
	turn    *int       // where the turn, action or answer that is being told starts among the entries
	changes []change   // of counters, since anything else was said aloud
	finale  Entry      // the reasons for a written ending
}

// Watch implements game.Watcher.
func (n *Narrator) Watch(h lang.Happening) {
	n.reach(h.Step, h.Calls)
	if h.Step != nil && h.Kind <= lang.Called && builtIn(h.Step) {
		return // its events say it all
	}
	switch h.Kind {
	case lang.Said:
		n.tell(n.eventOf(event.Said, h), Step, "%s", fullStop(h.Text))
	case lang.Counted:
		n.counted(h)
	case lang.Capped:
		n.capped(h)
	case lang.Rolled:
		n.rolledFor(h)
	case lang.Tested:
		n.tested(h)
	case lang.Picked:
		n.pickedMember(h)
	case lang.Called:
		n.stand(ground{dark: h.Secret, calling: true})
	case lang.Drew:
		n.drew(h)
	case lang.Shifted:
		n.shifted(h)
	case lang.Shuffled:
		n.tell(n.eventOf(event.Shuffled, h), Note, "%s is shuffled with its discards.", h.Deck.PileName(lang.Undrawn))
	case lang.Finished:
		n.credit(&n.finale)
	case lang.Answered:
		n.answered(h)
	case lang.Acted:
		n.acted(h)
	}
	if h.Kind != lang.Rolled {
		n.spendRolls()
	}
}

// eventOf is the event that a happening is told as.
func (n *Narrator) eventOf(kind event.Kind, h lang.Happening) *event.Event {
	ev := &event.Event{Kind: kind}
	if h.Self >= lang.Value(board.FirstInvader) {
		ev.Side = board.Side(h.Self)
	}
	if h.Step != nil {
		ev.Rule = cited(h.Step)
	}
	return ev
}

// fullStop ends a pack's text, so that the next does not run on from it.
func fullStop(text string) string {
	text = names.Printable(strings.TrimSpace(text))
	if last, _ := utf8.DecodeLastRuneInString(text); unicode.IsLetter(last) || unicode.IsDigit(last) {
		return text + "."
	}
	return text
}

func (n *Narrator) drew(h lang.Happening) {
	ev, deck := n.eventOf(event.Drew, h), h.Deck
	if h.To == lang.None {
		n.tell(ev, Note, "%s is empty.", deck.PileName(lang.Undrawn))
		return
	}
	text := names.Title(deck.ID) + drawnCard + n.member(deck.Type, h.To) + "."
	if h.Pile != lang.Discards {
		text += " It goes " + destination(deck, h.Pile, lang.OnTop) + "."
	}
	n.tell(ev, Note, "%s", text)
}

func (n *Narrator) shifted(h lang.Happening) {
	what, verb := n.cards(h.Deck, h.Cards), "goes"
	if n.dark() || h.Step.Args[0].Secret {
		what = names.Count(h.Cards.Len(), "card", "cards")
	}
	if h.Cards.Len() > 1 {
		verb = "go"
	}
	n.tell(n.eventOf(event.Shifted, h), Note, "%s %s %s.", what, verb, destination(h.Deck, h.Pile, h.Step.Depth))
}

func destination(d *lang.Deck, pile lang.Pile, depth lang.Depth) string {
	if pile == lang.Out {
		return "out of the game"
	}
	return [...]string{lang.OnTop: "on top of ", lang.Under: "under ", lang.Anywhere: "somewhere into "}[depth] +
		d.PileName(pile)
}

func (n *Narrator) answered(h lang.Happening) {
	ev, answer := n.eventOf(event.Answered, h), names.Capital(n.machine().Show(h.Type, h.To))
	if len(n.entries) > 0 { // a simulated player has answered in mid-turn
		n.tell(ev, Note, "%s %s.", fullStop(h.Text), answer)
		return
	}
	n.tell(ev, Heading, "%s %s.", fullStop(h.Text), answer)
	n.openTurn()
}

func (n *Narrator) acted(h lang.Happening) {
	e := n.tell(&event.Event{Kind: event.Acted, Side: board.Player}, Title, "%s", priced(h.Action, h.Text, h.Prices))
	e.Rules, e.Source = []string{h.Action.Rule.Name}, n.SourceOf(h.Action.Rule).String()
	n.openTurn()
}

// priced is an action's text with what it costs.
func priced(a *lang.Action, text string, prices []lang.Value) string {
	var costs []string
	for i, price := range prices {
		if c := a.Costs[i].Counter; price != 0 && !c.Hidden && !a.Costs[i].Args[0].Secret {
			costs = append(costs, c.Amount(price))
		}
	}
	if costs == nil {
		return fullStop(text)
	}
	return fullStop(text) + " It costs " + names.And(costs) + "."
}

// OpenQuestion is the words of the question that waits for an answer, or "".
func (v Voice) OpenQuestion() string {
	if v.engine == nil || !v.Turn.Rest.Asking() {
		return ""
	}
	_, text := v.machine().Question()
	return names.Capital(fullStop(text))
}

// stop ends what a command has told: with the question that it stopped at, if any.
func (n *Narrator) stop() {
	n.reach(nil, 0)
	if len(n.entries) == 0 || !n.Turn.Rest.Asking() {
		n.closeOrder()
		n.closeTurn()
		return
	}
	m := n.machine()
	q, _ := m.Question()
	n.reach(m.Step(), 0)
	n.section = m.Step().Rule // a question needs no heading
	n.tell(&event.Event{Kind: event.Asked}, Note, "%s Answer %s.", n.OpenQuestion(), Answers(q))
}

// Answers is "yes or no", or "0 to 9".
func Answers(q *lang.Question) string {
	if q.Type == lang.Truth {
		return "yes or no"
	}
	return names.Span(int(q.Min), int(q.Max))
}

// openTurn starts a turn at the entry that has just been told.
func (n *Narrator) openTurn() { n.turn, n.section = new(len(n.entries)), nil }

// closeTurn says so if a turn has given the hands nothing to do.
func (n *Narrator) closeTurn() {
	turn := n.turn
	n.turn, n.section = nil, nil
	busy := func(e Entry) bool { return e.Role == Step || e.Event == event.Ordered || e.Event == event.Shifted }
	if turn != nil && !slices.ContainsFunc(n.entries[*turn:], busy) {
		n.entries = append(n.entries, Entry{Event: event.Idle, Role: Note, Text: "Nothing happens on the table."})
		n.told = append(n.told, event.Event{Kind: event.Idle})
	}
}

// headSection gives a trigger or a card's own steps a heading, once they have something to say.
func (n *Narrator) headSection() {
	if n.step == nil {
		return
	}
	outermost := n.step
	for _, g := range slices.Backward(n.grounds) {
		if g.calling && g.step.Act == lang.Call && g.step.Rules[0].Task > 0 {
			return // the order has its own
		}
		outermost = g.step
	}
	rule := outermost.Rule
	if slices.Contains(n.Program.Moments[:], rule) {
		rule = outermost.Rules[0]
	}
	kind, _, _ := strings.Cut(rule.Name, ".")
	afterOrder := n.order.open && (kind == "deck" || kind == "turn" || kind == "actions")
	if rule == n.section || kind != "triggers" && !afterOrder || n.Battle.Open {
		return
	}
	n.closeOrder()
	n.section, n.changes = rule, nil
	text := names.Capital(RuleTitle(rule.Name)) + "."
	if afterOrder {
		text = strings.TrimSuffix(text, ".") + " goes on."
	}
	n.entries = append(n.entries, Entry{
		Event: event.Fired, Role: Heading, Text: text, Rules: []string{rule.Name}, Source: n.SourceOf(rule).String(),
	})
	n.told = append(n.told, event.Event{Kind: event.Fired})
}

// writtenHindrance words what a written step could not do, where the usual words would not fit. Otherwise it is "".
func (n *Narrator) writtenHindrance(ev *event.Event) string {
	switch {
	case n.step == nil || n.step.Verb == nil || ev.Hindrance == event.AllResearched:
		return ""
	case n.step.Verb.Name == "place":
		reason := map[event.Hindrance]string{event.NoFigure: "the box has run out"}[ev.Hindrance]
		return fmt.Sprintf("%s cannot go to %s: %s.", n.Unit(ev.Unit), n.Place(ev.From),
			cmp.Or(reason, "there is no room for it there"))
	case ev.Unit == board.NoUnit && !builtIn(n.step) && (ev.From == board.Nowhere || needsUnit(ev.Hindrance)):
		return fmt.Sprintf("Nothing happens for %s: %s.", n.Side(ev.Side), lang.Noun(ev.Hindrance.String()))
	}
	return ""
}

func needsUnit(h event.Hindrance) bool {
	return h == event.NoFigure || h == event.NoRoom || h == event.LinesFull
}
